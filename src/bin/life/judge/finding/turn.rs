//! The first check: the cell gets its turn.

use std::collections::HashSet;

use super::marks::{Label, Marks, controlling};
use super::{Case, Fault, bounds};
use crate::judge::evidence::cell_loops::{Coordinates, Source};
use crate::judge::evidence::{Run, count};
use crate::judge::outline::{Node, Role};

pub fn check(case: Case) -> Option<Fault> {
    let traces = case.checks.traces;
    if !case.run().case.task.has_board() {
        return None;
    }
    if case.turn().is_none() {
        let gives_turns = !traces.deciding.is_empty() || !traces.cell_loops.is_empty();
        let never_runs =
            loop_without_rounds(case).map(|repeat| Fault::NeverRuns { site: repeat.id });
        return if gives_turns { Some(Fault::NoTurn) } else { never_runs };
    }

    // Without any count in sight, the rule may still be there, but outside every turn.
    let rules = count::compared_with(traces.outline, &[3]);
    let is_rule_outside = |step: usize| {
        rules.contains(&case.run().steps[step].node) && case.call.turn_at(step).is_none()
    };
    let counts_elsewhere =
        !traces.deciding.is_empty() || (0..case.run().steps.len()).any(is_rule_outside);
    let writes =
        case.run().accesses_in(case.turn()?.steps.clone()).iter().any(|access| access.is_write);
    let is_cut_short = last_jump(case).is_some() || traces.deciding.is_empty();
    (case.count().is_none() && counts_elsewhere && is_cut_short && !writes).then_some(Fault::NoRule)
}

/// The first loop that is reached, and has no round even on the probes.
fn loop_without_rounds<'a>(case: Case<'_, 'a>) -> Option<Node<'a>> {
    let traces = case.checks.traces;
    let frames = traces.calls.iter().flat_map(|call| &call.run.frames);
    let entered: HashSet<usize> = frames.map(|frame| frame.owner.id).collect();
    let was_tested = |repeat: &Node| match repeat.child(Role::Test) {
        Some(test) => case.run().steps.iter().any(|step| step.node == test),
        None => false,
    };
    let mut idle = traces.outline.all(Role::Loop).filter(|repeat| !entered.contains(&repeat.id));
    idle.find(was_tested).filter(|_| traces.calls.len() > 1)
}

/// The jump that ends the cell's turn.
fn last_jump(case: Case) -> Option<usize> {
    let run = case.run();
    let turn = case.turn()?;
    let is_own = |&step: &usize| {
        run.frames_at(step).next().is_some_and(|frame| frame.steps.start == turn.steps.start)
    };
    turn.steps.clone().rfind(is_own).filter(|&step| run.steps[step].node.is(Role::Jump))
}

pub fn mark_missing_rule<'a>(case: Case<'_, 'a>, marks: &mut Marks<'_, 'a>) {
    match (last_jump(case), case.turn()) {
        (Some(jump), _) => mark_jump(case.run(), jump, marks),
        (None, Some(turn)) => {
            marks.blame(turn.owner, Some(turn.steps.start), Label::Values(Vec::new()));
            for rule in count::compared_with(case.checks.traces.outline, &[3]).into_iter().take(1) {
                marks.support(rule, Label::Quoted);
            }
        }
        (None, None) => {}
    }
}

/// Blames the condition that led to a jump, or else the jump.
pub fn mark_jump<'a>(run: &Run<'a>, jump: usize, marks: &mut Marks<'_, 'a>) {
    if let Some(condition) = controlling(run, jump) {
        marks.blame_condition(condition, None);
    }
    marks.blame_step(jump);
}

/// Marks what kept a pass from reaching the cell. `owners` are that pass's loops over the cells.
pub fn mark_passed_by<'a>(case: Case<'_, 'a>, owners: &HashSet<usize>, marks: &mut Marks<'_, 'a>) {
    let traces = case.checks.traces;
    let mut loops =
        traces.cell_loops.iter().filter(|(owner, _)| owners.is_empty() || owners.contains(owner));
    let Some((&owner, &coordinates)) = loops.next() else { return };
    let owner = traces.node(owner);

    let next_turn =
        case.call.turns.iter().find(|turn| turn.owner == owner && turn.cell > case.cell);
    let end = next_turn.map_or(case.run().steps.len(), |turn| turn.steps.start);
    if let Some(jump) = (0..end).rfind(|&step| leaves(case.run().steps[step].node, owner)) {
        return mark_jump(case.run(), jump, marks);
    }

    let mut sources = match coordinates {
        Coordinates::Pair { row, col, padding } => {
            vec![(row, case.cell.0 + padding), (col, case.cell.1 + padding)]
        }
        Coordinates::Flat(_) => Vec::new(),
    };
    let loop_of = |source: Source<'a>| match source {
        Source::Variable { owner, .. } => owner,
        Source::Execution => owner.ancestor(Role::Loop).unwrap_or(owner),
        Source::Round => owner,
    };
    sources.sort_by_key(|(source, _)| loop_of(*source).id);
    let reaches = |(source, wanted): &(Source<'a>, i64)| {
        let mut frames = case.run().frames.iter().filter(|frame| frame.owner == loop_of(*source));
        frames.any(|frame| {
            matches!(source, Source::Execution) || source.read(case.run(), frame) == Some(*wanted)
        })
    };
    let falls_short = sources.iter().find(|source| !reaches(source));
    bounds::mark_loop(case, falls_short.map_or(owner, |(source, _)| loop_of(*source)), None, marks);
}

/// Whether a node is a jump that skips rounds of a loop.
fn leaves(jump: Node, repeat: Node) -> bool {
    let scope = if jump.text().starts_with("return") { Role::Function } else { Role::Loop };
    let Some(left) = jump.ancestor(scope).filter(|_| jump.is(Role::Jump)) else { return false };
    let is_next_round = left == repeat && !jump.text().starts_with("break");
    left.contains(repeat) && !is_next_round && jump.span().start < repeat.span().end
}
