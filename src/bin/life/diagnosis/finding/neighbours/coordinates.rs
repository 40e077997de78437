//! Three ways to lose the cell's own row or column: a loop that reuses the name, a loop that gives
//! it as text, and a wrong argument.

use crate::diagnosis::evidence::summing::Counting;
use crate::diagnosis::finding::Focus;
use crate::diagnosis::finding::marks::{Label, Marks, variables_in};
use crate::outline::{Node, Role};
use crate::trace::Value;
use crate::trace::frames::{Frame, calls_of};

pub fn are_lost(focus: Focus, counting: &Counting) -> bool {
    hiding_loop(focus).is_some()
        || loop_over_text(focus).is_some()
        || misled_helper(focus, counting).is_some()
}

pub fn mark<'a>(focus: Focus<'_, 'a>, counting: &Counting, marks: &mut Marks<'_, 'a>) {
    mark_hidden_variable(focus, marks);
    mark_loop_over_text(focus, marks);
    let Some((call, helper)) = misled_helper(focus, counting) else { return };
    let start = helper.steps.start;
    let parameters = focus.run().steps[start].variables().filter(|(_, value)| value.is_plain());
    let parameters = parameters.map(|(name, value)| (name.to_owned(), value.clone()));
    marks.blame(call, Some(start), Label::Values(variables_in(focus.run(), start - 1, call)));
    marks.support(helper.owner, Label::Values(parameters.collect()));
}

pub fn mark_hidden_variable<'a>(focus: Focus<'_, 'a>, marks: &mut Marks<'_, 'a>) {
    if let Some((frame, name)) = hiding_loop(focus) {
        marks.blame(frame.owner, Some(frame.steps.start), Label::Reuses { name: name.to_owned() });
    }
}

pub fn mark_loop_over_text<'a>(focus: Focus<'_, 'a>, marks: &mut Marks<'_, 'a>) {
    if let Some(start) = loop_over_text(focus) {
        let step = &focus.run().steps[start];
        let shown = step.variables().map(|(name, value)| (name.to_owned(), value.clone()));
        marks.blame(
            step.node.parent().unwrap_or(step.node),
            Some(start),
            Label::Values(shown.collect()),
        );
    }
}

/// The start of a round around one of the cell's turns whose variable is text, as after JavaScript's
/// `for ... in`. A `+` then joins, and does not add.
fn loop_over_text(focus: Focus) -> Option<usize> {
    let run = focus.run();
    let rounds = focus
        .turn()
        .into_iter()
        .chain(focus.call.turns_of(focus.cell))
        .flat_map(|turn| run.frames_at(turn.steps.start));
    let mut starts =
        rounds.filter(|frame| frame.owner.is(Role::Loop)).map(|frame| frame.steps.start);
    starts.find(|&start| matches!(run.steps[start].value(), Value::Text(_)))
}

/// A loop within the turn whose variable has the name of a number from around it.
fn hiding_loop<'t, 'a>(focus: Focus<'t, 'a>) -> Option<(&'t Frame<'a>, &'a str)> {
    let run = focus.run();
    let mut loops =
        focus.inner_frames().filter(|frame| frame.owner.is(Role::Loop) && !frame.owner.is_clause());
    loops.find_map(|frame| {
        let function = frame.owner.ancestor(Role::Function)?;
        let around = run.frames_from(frame.parent).filter(|outer| function.contains(outer.owner));
        let variables = around.flat_map(|outer| run.steps[outer.steps.start].variables());
        let numbers: Vec<&str> =
            variables.filter(|(_, value)| value.int().is_some()).map(|(name, _)| name).collect();
        let name = frame
            .owner
            .assigned()
            .into_iter()
            .map(Node::text)
            .find(|name| numbers.contains(name))?;
        Some((frame, name))
    })
}

/// The call of the helper that counts, if it counts around another cell that it was given.
fn misled_helper<'t, 'a>(
    focus: Focus<'t, 'a>,
    counting: &Counting,
) -> Option<(Node<'a>, &'t Frame<'a>)> {
    let (row, col) = focus.cell;
    let others = || counting.visits.iter().filter(|visit| visit.cell != focus.cell);
    let helper = focus.inner_frames().find(|frame| {
        let repeats = frame.owner.has(Role::Loop) || frame.owner.has(Role::Function);
        frame.owner.is(Role::Function)
            && repeats
            && others().all(|visit| frame.steps.contains(&visit.read.step))
    })?;
    let call = calls_of(helper.owner, focus.turn()?.owner).next()?;

    let given: Vec<i64> =
        focus.run().steps[helper.steps.start].values.iter().filter_map(Value::int).collect();
    let is_the_cell =
        |pair: &[i64]| [[row, col], [row + 1, col + 1], [col, row]].iter().any(|cell| cell == pair);
    let is_given_another = given.len() >= 2 && !given.windows(2).any(is_the_cell);

    let looks_around = |(row, col): (i64, i64)| {
        others().all(|visit| visit.cell.0.abs_diff(row) <= 1 && visit.cell.1.abs_diff(col) <= 1)
    };
    let is_mirrored = looks_around((col, row)) && !looks_around((row, col));
    (is_given_another || is_mirrored).then_some((call, helper))
}
