//! How the steps of a run belong together: the parts of an expression, and the condition behind a
//! statement.

use std::ops::Range;

use super::run::Run;
use crate::outline::{Node, Role};
use crate::trace::Value;
use crate::trace::frames::{Frame, calls_of};

/// The steps that evaluate the node of a step, with the calls that it makes and the step itself.
pub fn evaluation(run: &Run, step: usize) -> Range<usize> {
    let node = run.steps[step].node;
    let belongs = |earlier: usize| {
        let other = run.steps[earlier].node;
        let ended = run.frames_at(earlier).take_while(|frame| !frame.steps.contains(&step)).last();
        match ended.map(|frame| frame.owner) {
            Some(owner) if owner.is(Role::Function) && calls_of(owner, node).next().is_some() => {
                true
            }
            Some(owner) => node.contains(owner),
            None => other != node && node.contains(other),
        }
    };
    let start = (0..step).rev().take_while(|&earlier| belongs(earlier)).last();
    start.unwrap_or(step)..step + 1
}

/// The steps of the clauses that a condition evaluated.
pub fn clauses(run: &Run, condition: usize) -> Vec<usize> {
    let whole = run.steps[condition].node;
    let is_clause = |&step: &usize| {
        let node = run.steps[step].node;
        let mut logic =
            node.ancestors().take_while(|outer| outer.is(Role::Logic) || outer.is(Role::Test));
        let is_own = step == condition || logic.any(|outer| outer == whole);
        is_own && node.is(Role::Test) && node.also(Role::Logic).is_none()
    };
    evaluation(run, condition).filter(is_clause).collect()
}

/// The first condition from a step on. That of a clause is the one that it belongs to.
pub fn next_condition(run: &Run, step: usize) -> Option<usize> {
    (step..run.steps.len()).find(|&later| run.steps[later].is_condition())
}

/// The statement that set a clause, if the clause is only a name.
pub fn definition_of_flag(run: &Run, clause: usize) -> Option<usize> {
    let name = run.steps[clause].node.also(Role::Identifier)?;
    run.definition_at(clause, name.text()).filter(|&step| run.steps[step].node.is(Role::Statement))
}

/// The last condition before a step that chose the branch which the step is in.
pub fn controlling(run: &Run, step: usize) -> Option<usize> {
    let node = run.steps[step].node;
    let frame_start = run.frames_at(step).next()?.steps.start;
    let controls = |&earlier: &usize| {
        let test = &run.steps[earlier];
        let branch = test.node.ancestors().find(|outer| !outer.is(Role::Operand));
        test.is_condition()
            && test.frame == run.steps[step].frame
            && branch.is_some_and(|branch| branch.is(Role::Branch) && branch.contains(node))
    };
    (frame_start..step).rev().find(controls)
}

/// The call that started a frame, if only one can have.
pub fn call_site<'a>(run: &Run<'a>, frame: &Frame<'a>) -> Option<Node<'a>> {
    let caller = run.frames_from(frame.parent).next().filter(|_| frame.owner.is(Role::Function))?;
    let mut calls: Vec<Node> = calls_of(frame.owner, caller.owner).collect();
    if calls.len() > 1 {
        let next = run.steps.get(frame.steps.end)?.node;
        calls.retain(|call| !next.is(Role::Body) && next.contains(*call));
    }
    let is_recursive = calls_of(frame.owner, frame.owner).next().is_some();
    calls.pop().filter(|_| calls.is_empty() && !is_recursive)
}

/// The value that an expression has at a step, or would have if it were reached.
pub fn evaluate(run: &Run, step: usize, expression: Node) -> Option<i64> {
    expression.evaluate(&|part| {
        if let Some(value) = run.value_at(step, part) {
            return value.int();
        }
        if let Some(subscript) = part.also(Role::Subscript) {
            let index = evaluate(run, step, subscript.parts(Role::Index).next()?)?;
            let container = subscript.parts(Role::Container).next()?;
            let list = run.value_at(step, container).and_then(Value::list)?;
            return list.items.get(usize::try_from(index).ok()?)?.int();
        }
        // A variable may be set between the step and the expression.
        let body = part.also(Role::Identifier)?.ancestor(Role::Body)?;
        let comes_first = |node: &Node| node.span().end < part.span().start;
        let sets_it = |target: &Node| !target.has(Role::Subscript) && target.mentions(part.text());
        let target = body
            .all(Role::Target)
            .filter(|target| !target.is_in_loop_header())
            .filter(comes_first)
            .find(sets_it)?;
        let value = target.value_for(part.word()).filter(comes_first)?;
        evaluate(run, step, value)
    })
}

/// The condition that may have kept the code from a loop, if no step is of the loop itself.
pub fn guard_of(run: &Run, steps: impl Iterator<Item = usize>, repeat: Node) -> Option<usize> {
    let steps: Vec<usize> = steps.collect();
    let node_of = |step: usize| run.steps[step].node;
    if steps.iter().any(|&step| repeat.contains(node_of(step))) {
        return None;
    }
    let step = steps.into_iter().rfind(|&step| !node_of(step).is_in_loop_header())?;
    let node = node_of(step);
    if node.is(Role::Jump) {
        let jumps_past = node.ancestor(Role::Loop).is_none_or(|outer| outer.contains(repeat));
        return controlling(run, step).filter(|_| jumps_past);
    }
    let is_around = |branch: Node| branch.is(Role::Branch) && branch.contains(repeat);
    let is_false = run.steps[step].is_condition() && run.steps[step].value().int() == Some(0);
    (is_false && node.parent().is_some_and(is_around)).then_some(step)
}
