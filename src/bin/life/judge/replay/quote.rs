//! Which lines to quote: the suspects, and what they depend on most directly.
//!
//! Each step from a statement to one that governs or feeds it has a cost, and the cheapest lines win.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashSet};

use crate::learner::source::{Kind, Listing, Statement};

const MOST_LINES: usize = 8;
const HIGHEST_COST: u32 = 40;

const TO_CONDITION: u32 = 6;
const TO_LOOP: u32 = 11;
const TO_JUMP: u32 = 6;
/// To another line that changes the same variable.
const TO_SIBLING: u32 = 10;
/// To where a variable gets its value: inside a loop, or once and for all.
const TO_DEFINITION: u32 = 12;
const TO_SETUP: u32 = 18;
/// To a `return` of what this one has worked out.
const TO_USE: u32 = 14;
const TO_CALLER: u32 = 14;
const TO_NEXT_BRANCH: u32 = 16;
const TO_NEXT_LINE: u32 = 2;

/// Lines of the file with their numbers, in order. Each suspect is a line and its cost. The
/// names of the `board` lead nowhere: the replay knows better which of its writes matter.
pub fn choose(
    listing: &Listing,
    suspects: &[(u32, u32)],
    board: &HashSet<&str>,
) -> Vec<(u32, String)> {
    let (mut queue, mut costs) = (BinaryHeap::new(), BTreeMap::new());
    let mut offer = |line: u32, cost: u32| {
        let known = costs.entry(line).or_insert(cost);
        *known = cost.min(*known);
    };
    for &(line, cost) in suspects {
        offer(line, cost);
        let here = with(listing, |statement| statement.lines.contains(&line));
        queue.extend(here.map(|index| Reverse((cost, index))));
    }
    let mut done = HashSet::new();
    while let Some(Reverse((cost, index))) = queue.pop() {
        if cost > HIGHEST_COST || !done.insert(index) {
            continue;
        }
        let statement = &listing.statements[index];
        if !matches!(statement.kind, Kind::Function | Kind::Class) {
            for (number, &line) in (0..).zip(&statement.lines) {
                offer(line, cost + TO_NEXT_LINE * number);
            }
        }
        queue.extend(
            steps(listing, index, board).into_iter().map(|(to, step)| Reverse((cost + step, to))),
        );
    }

    let mut lines: Vec<(u32, u32)> = costs.into_iter().collect();
    lines.sort_by_key(|&(_, cost)| cost);
    lines.truncate(MOST_LINES);
    lines.sort_unstable();
    let text = |line: u32| listing.lines.get((line as usize).checked_sub(1)?).cloned();
    lines.into_iter().filter_map(|(line, _)| Some((line, text(line)?))).collect()
}

fn with(listing: &Listing, wanted: impl Fn(&Statement) -> bool) -> impl Iterator<Item = usize> {
    (0..listing.statements.len()).filter(move |&index| wanted(&listing.statements[index]))
}

/// The statements around one, from the inside out.
fn around(listing: &Listing, statement: &Statement) -> impl Iterator<Item = usize> {
    std::iter::successors(statement.parent, |&index| listing.statements[index].parent)
}

fn nearest(listing: &Listing, statement: &Statement, kinds: &[Kind]) -> Option<usize> {
    around(listing, statement).find(|&index| kinds.contains(&listing.statements[index].kind))
}

/// The statements that one depends on, each with the cost of the step.
fn steps(listing: &Listing, index: usize, board: &HashSet<&str>) -> Vec<(usize, u32)> {
    let statement = &listing.statements[index];
    let mut steps = Vec::new();
    let mut add = |cost: u32, found: &mut dyn Iterator<Item = usize>| {
        steps.extend(found.map(|to| (to, cost)));
    };
    if let Some(parent) = statement.parent {
        let outer = &listing.statements[parent];
        let cost = match outer.kind {
            _ if outer.lines.is_empty() => 0,
            Kind::Loop => TO_LOOP,
            _ => TO_CONDITION,
        };
        add(cost, &mut std::iter::once(parent));
    }
    add(TO_CONDITION, &mut statement.follows.into_iter());
    add(TO_NEXT_BRANCH, &mut with(listing, |other| other.follows == Some(index)));

    let leaves = |other: &Statement| {
        other.kind == Kind::Jump
            && nearest(listing, other, &[Kind::Loop, Kind::Function]) == Some(index)
    };
    add(TO_JUMP, &mut with(listing, leaves));
    if statement.kind == Kind::Function {
        let calls = |other: &Statement| statement.defines.iter().any(|it| other.uses.contains(it));
        add(TO_CALLER, &mut with(listing, calls));
        // In Rust, its value is that of its last statement.
        let is_inside =
            |other: &Statement| nearest(listing, other, &[Kind::Function]) == Some(index);
        let last = with(listing, is_inside).last().filter(|&it| listing.statements[it].is_open);
        add(TO_JUMP, &mut last.into_iter());
        return steps;
    }

    let is_in_scope = |other: &Statement| {
        let function = nearest(listing, other, &[Kind::Function]);
        function.is_none_or(|function| around(listing, statement).any(|it| it == function))
    };
    for (other_index, other) in listing.statements.iter().enumerate() {
        let gives = |names: &[String]| {
            names.iter().any(|name| other.defines.contains(name) && !board.contains(name.as_str()))
        };
        let cost = match other.kind {
            _ if !is_in_scope(other) => continue,
            _ if gives(&statement.defines) => TO_SIBLING,
            Kind::Jump if statement.defines.iter().any(|it| other.uses.contains(it)) => TO_USE,
            _ if !gives(&statement.uses) => continue,
            Kind::Function => TO_CONDITION,
            _ if nearest(listing, other, &[Kind::Loop]).is_some() => TO_DEFINITION,
            _ => TO_SETUP,
        };
        steps.push((other_index, cost));
    }
    steps
}
