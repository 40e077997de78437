//! The first check: the cell gets its turn.

use std::collections::HashSet;

use super::marks::{Label, Marks};
use super::{Fault, Focus, bounds, result};
use crate::diagnosis::evidence::cell_loops::{Coordinates, Source};
use crate::diagnosis::evidence::steps::controlling;
use crate::diagnosis::evidence::{Run, Turn, count};
use crate::outline::{Node, Role};

pub fn check(focus: Focus) -> Option<Fault> {
    let traces = focus.traces();
    if !focus.case().task.has_board() {
        return None;
    }
    let Some(turn) = focus.turn() else {
        if traces.cell_loops.is_empty() {
            return loop_without_rounds(focus)
                .map(|repeat| Fault::NeverRuns { site: repeat.id, line: repeat.line() });
        }
        // Code that keeps its counts in a map rightly passes by the cells that are not in it.
        let is_common =
            |other: Focus| other.turn().is_none() && other.true_count() > 0 && !other.is_wrong();
        let walks_a_map = !traces.deciding.is_empty()
            && deciding_loop(focus).is_some_and(is_over_pairs)
            && (focus.all().any(is_common) || result::is_untouched(focus));
        return (!walks_a_map).then_some(Fault::NoTurn);
    };

    // Without any count in sight, the rule may still be there, but outside every turn.
    let rules = count::compared_with(traces.outline, &[3]);
    let steps = &focus.run().steps;
    let is_rule_outside =
        |step: usize| rules.contains(&steps[step].node) && focus.call.turn_at(step).is_none();
    let is_rule_elsewhere = !traces.deciding.is_empty() || (0..steps.len()).any(is_rule_outside);
    let writes = focus.run().accesses_in(turn.steps.clone()).iter().any(|access| access.is_write);
    if focus.count().is_some() || !is_rule_elsewhere || writes {
        return None;
    }
    let is_reached =
        |rule: &Node| focus.call.steps_of(focus.cell).any(|step| steps[step].node == *rule);
    let unreached: Vec<Node> = rules.iter().copied().filter(|rule| !is_reached(rule)).collect();
    let rule = unreached.iter().find(|rule| turn.owner.contains(**rule)).or(unreached.first())?;
    Some(Fault::NoRule { site: rule.id, text: rule.one_line(), line: rule.line() })
}

fn deciding_loop<'a>(focus: Focus<'_, 'a>) -> Option<Node<'a>> {
    focus.traces().deciding.iter().min().map(|&owner| focus.traces().node(owner))
}

/// Whether it is one loop for both the row and the column.
fn is_over_pairs(repeat: Node) -> bool {
    repeat.ancestor(Role::Loop).is_none() && repeat.assigned().len() > 1
}

/// The first loop that is reached, and has no round even on the probes.
fn loop_without_rounds<'a>(focus: Focus<'_, 'a>) -> Option<Node<'a>> {
    let traces = focus.traces();
    let frames = traces.calls.iter().flat_map(|call| &call.run.frames);
    let entered: HashSet<usize> = frames.map(|frame| frame.owner.id).collect();
    let was_tested = |repeat: &Node| {
        let test = repeat.child(Role::Test);
        focus.run().steps.iter().any(|step| Some(step.node) == test)
    };
    let mut idle = traces.outline.all(Role::Loop).filter(|repeat| !entered.contains(&repeat.id));
    idle.find(was_tested).filter(|_| traces.calls.len() > 1)
}

pub fn mark<'a>(focus: Focus<'_, 'a>, fault: &Fault, marks: &mut Marks<'_, 'a>) {
    match (fault, focus.turn()) {
        (Fault::NeverRuns { site, .. }, _) => {
            bounds::mark_loop(focus, focus.traces().node(*site), None, marks);
        }
        (Fault::NoRule { site, .. }, Some(turn)) => {
            mark_missing_rule(focus, turn, focus.traces().node(*site), marks);
        }
        _ => mark_passed_by(focus, &focus.traces().deciding, marks),
    }
}

/// Blames the jump that ends the turn, or else what the rule stands in.
fn mark_missing_rule<'a>(
    focus: Focus<'_, 'a>,
    turn: &Turn<'a>,
    rule: Node<'a>,
    marks: &mut Marks<'_, 'a>,
) {
    let run = focus.run();
    let is_own = |&step: &usize| run.steps[step].frame == run.steps[turn.steps.start].frame;
    if let Some(jump) =
        turn.steps.clone().rfind(is_own).filter(|&step| run.steps[step].node.is(Role::Jump))
    {
        return mark_jump(run, jump, marks);
    }

    let leads_to_it = |&step: &usize| {
        let branch = run.steps[step].node.parent().filter(|outer| outer.is(Role::Branch));
        run.steps[step].is_condition() && branch.is_some_and(|branch| branch.contains(rule))
    };
    let is_a_block = |outer: &Node| outer.is(Role::Loop) || outer.is(Role::Branch);
    let blocks = rule.ancestors().take_while(|outer| *outer != turn.owner).filter(is_a_block);
    match (turn.steps.clone().rfind(leads_to_it), blocks.last()) {
        (Some(condition), _) => marks.blame_condition(condition, None),
        (None, Some(block)) if turn.owner.contains(rule) => {
            marks.blame_line(block.line(), Some(turn.steps.start), Label::Plain);
        }
        _ => marks.blame(turn.owner, Some(turn.steps.start), Label::Plain),
    }
    marks.support(rule, Label::NotReached);
}

/// Blames the condition that led to a jump, or else the jump.
pub fn mark_jump<'a>(run: &Run<'a>, jump: usize, marks: &mut Marks<'_, 'a>) {
    if let Some(condition) = controlling(run, jump) {
        marks.blame_condition(condition, None);
    }
    marks.blame_step(jump);
}

/// Marks what kept a pass from reaching the cell. `owners` are that pass's loops over the cells.
pub fn mark_passed_by<'a>(
    focus: Focus<'_, 'a>,
    owners: &HashSet<usize>,
    marks: &mut Marks<'_, 'a>,
) {
    let run = focus.run();
    let mut loops = focus.traces().cell_loops.iter();
    let Some((&owner, &coordinates)) =
        loops.find(|(owner, _)| owners.is_empty() || owners.contains(owner))
    else {
        return;
    };
    let owner = focus.traces().node(owner);

    let next_turn =
        focus.call.turns.iter().find(|turn| turn.owner == owner && turn.cell > focus.cell);
    let end = next_turn.map_or(run.steps.len(), |turn| turn.steps.start);
    if let Some(jump) = (0..end).rfind(|&step| leaves(run.steps[step].node, owner)) {
        return mark_jump(run, jump, marks);
    }

    let mut sources = match coordinates {
        Coordinates::Pair { row, col, padding } => {
            vec![(row, focus.cell.0 + padding), (col, focus.cell.1 + padding)]
        }
        Coordinates::Flat(_) => Vec::new(),
    };
    let loop_of = |source: Source<'a>| match source {
        Source::Variable { owner, .. } => owner,
        Source::Execution => owner.ancestor(Role::Loop).unwrap_or(owner),
        Source::Iteration => owner,
    };
    let reaches = |&(source, wanted): &(Source<'a>, i64)| {
        let mut frames = run.frames.iter().filter(|frame| frame.owner == loop_of(source));
        frames.any(|frame| source == Source::Execution || source.read(run, frame) == Some(wanted))
    };
    sources.sort_by_key(|(source, _)| loop_of(*source).id);
    let falls_short = sources.iter().find(|source| !reaches(source));
    bounds::mark_loop(
        focus,
        falls_short.map_or(owner, |(source, _)| loop_of(*source)),
        None,
        marks,
    );
}

/// Whether a node is a jump that skips rounds of a loop.
fn leaves(jump: Node, repeat: Node) -> bool {
    let scope = if jump.text().starts_with("return") { Role::Function } else { Role::Loop };
    let Some(left) = jump.ancestor(scope).filter(|_| jump.is(Role::Jump)) else { return false };
    let is_next_round = left == repeat && !jump.text().starts_with("break");
    let comes_first = jump.span().start < repeat.span().end && !jump.contains(repeat);
    left.contains(repeat) && !is_next_round && comes_first
}
