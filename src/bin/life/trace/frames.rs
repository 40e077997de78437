//! Which call of a function, and which iteration of a loop, each step of a trace belongs to.
//!
//! A tracer records only where such a frame starts. It ends at the first step from outside it.

use std::collections::HashMap;
use std::ops::Range;

use crate::outline::{Node, Role};

pub struct Frame<'a> {
    /// The loop or the function.
    pub owner: Node<'a>,
    pub parent: Option<usize>,
    /// The first holds the values of its variables.
    pub steps: Range<usize>,
    /// How many frames of this owner came before it in the same parent.
    pub iteration: i64,
    /// How many parents had frames of this owner before.
    pub execution: i64,
}

/// The loop or the function that a step at this node starts a frame of.
pub fn started_by(node: Node) -> Option<Node> {
    match node.role() {
        Role::Body => node.parent(),
        Role::Loop => Some(node),
        _ => None,
    }
}

/// The loops around a node and then its function, the innermost first.
pub fn owners_around(node: Node) -> Vec<Node> {
    let mut owners = Vec::new();
    for outer in node.ancestors() {
        if outer.is(Role::Comprehension) {
            let clauses: Vec<Node> = outer
                .all(Role::Loop)
                .filter(|clause| clause.ancestor(Role::Comprehension) == Some(outer))
                .collect();
            let is_element = clauses.first().is_some_and(|first| node.id < first.id);
            let is_around = |clause: &&Node| is_element || clause.span().end <= node.span().start;
            owners.extend(clauses.iter().rev().filter(is_around));
        } else if let Some(owner) = outer.parent().filter(|_| outer.is(Role::Body)) {
            owners.push(owner);
            if owner.is(Role::Function) {
                break;
            }
        }
    }
    owners
}

/// The calls of a function within a loop or a function.
pub fn calls_of<'a>(function: Node<'a>, within: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    let name = function.name().map(Node::word);
    let scope = if within.is_clause() { within.parent().unwrap_or(within) } else { within };
    let callees = scope.all(Role::Callee).filter(move |callee| Some(callee.word()) == name);
    callees.filter_map(|callee| callee.ancestor(Role::Call))
}

#[derive(Default)]
pub struct Builder<'a> {
    pub frames: Vec<Frame<'a>>,
    stack: Vec<usize>,
    /// The last frame of each owner.
    latest: HashMap<usize, usize>,
    owners: HashMap<usize, Vec<Node<'a>>>,
    can_call: HashMap<(usize, usize), bool>,
}

impl<'a> Builder<'a> {
    /// Gives the frame of the next step.
    pub fn add(&mut self, step: usize, node: Node<'a>) -> Option<usize> {
        match started_by(node) {
            Some(function) if function.is(Role::Function) => {
                self.return_to_caller_of(function);
                self.push(step, function);
            }
            Some(repeat) => {
                self.return_to(step, repeat);
                self.push(step, repeat);
            }
            None => self.return_to(step, node),
        }
        for &frame in &self.stack {
            self.frames[frame].steps.end = step + 1;
        }
        self.stack.last().copied()
    }

    fn push(&mut self, step: usize, owner: Node<'a>) {
        let parent = self.stack.last().copied();
        let (iteration, execution) =
            match self.latest.get(&owner.id).map(|&last| &self.frames[last]) {
                Some(last) if last.parent == parent => (last.iteration + 1, last.execution),
                Some(last) => (0, last.execution + 1),
                None => (0, 0),
            };
        self.latest.insert(owner.id, self.frames.len());
        self.stack.push(self.frames.len());
        self.frames.push(Frame { owner, parent, steps: step..step, iteration, execution });
    }

    /// Ends the frames that are not around a node.
    fn return_to(&mut self, step: usize, node: Node<'a>) {
        let owners = self.owners.entry(node.id).or_insert_with(|| owners_around(node));
        let function = owners.last().copied();
        match self.stack.iter().rposition(|&frame| owners.contains(&self.frames[frame].owner)) {
            Some(depth) => self.stack.truncate(depth + 1),
            // A generator goes on where it stopped.
            None => function.into_iter().for_each(|function| self.push(step, function)),
        }
    }

    /// Ends the frames that cannot have called a function. Recursion counts as a row of calls.
    fn return_to_caller_of(&mut self, function: Node<'a>) {
        if let Some(depth) =
            self.stack.iter().position(|&frame| self.frames[frame].owner == function)
        {
            self.stack.truncate(depth);
        }
        let caller = self.stack.iter().rposition(|&frame| {
            let owner = self.frames[frame].owner;
            let can_call =
                || owner.contains(function) || calls_of(function, owner).next().is_some();
            *self.can_call.entry((owner.id, function.id)).or_insert_with(can_call)
        });
        if let Some(depth) = caller {
            self.stack.truncate(depth + 1);
        }
    }
}
