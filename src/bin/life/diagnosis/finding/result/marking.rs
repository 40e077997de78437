//! The line to mark for a result that does not reach the board.

use super::{later_pass, later_write, lost_parameter};
use crate::diagnosis::evidence::steps::controlling;
use crate::diagnosis::evidence::{Access, Run, Turn};
use crate::diagnosis::finding::marks::{Label, Marks};
use crate::diagnosis::finding::{Fault, Focus, neighbours, turn};
use crate::outline::Role;

pub fn mark<'a>(focus: Focus<'_, 'a>, fault: &Fault, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    match *fault {
        Fault::SharedRows { step, .. } | Fault::Rebound { step, .. } | Fault::Returned { step } => {
            marks.blame(run.steps[step].node, Some(step), Label::Plain);
        }
        Fault::PassedByValue { .. } => {
            if let Some(parameter) =
                run.steps[0].names.first().and_then(|name| name.ancestor(Role::Parameter))
            {
                marks.blame(parameter, Some(0), Label::Plain);
            }
        }
        Fault::Misplaced { write, .. } => {
            neighbours::mark_hidden_variable(focus, marks);
            marks.blame_access(&run.accesses[write]);
        }
        Fault::Decoded { write, .. } | Fault::Spoiled { write, .. } => {
            mark_decoding(focus, &run.accesses[write], marks);
        }
        Fault::Undecoded { .. } | Fault::Elsewhere { .. } | Fault::Untouched => {
            mark_undelivered(focus, marks);
        }
        _ => {
            // No check could be made, so the values are shown and nothing is blamed.
            if let Some(write) = later_write(focus).or(focus.own_write()) {
                marks.support(write.statement(), Label::of(write));
            }
            return;
        }
    }
    if let Some(write) = focus.own_write() {
        marks.blame_access(write);
    }
}

/// Blames the condition that led to a wrong write, unless that write is wrong for every cell.
fn mark_decoding<'a>(focus: Focus<'_, 'a>, write: &Access<'a>, marks: &mut Marks<'_, 'a>) {
    let is_correct_for = |other: Focus| {
        !other.is_wrong() && later_write(other).is_some_and(|same| same.node == write.node)
    };
    let writes_a_constant =
        write.statement().child(Role::Value).is_some_and(|value| value.is_constant());
    if let Some(condition) = controlling(focus.run(), write.step)
        && writes_a_constant
        && focus.all().any(is_correct_for)
    {
        marks.blame_condition(condition, None);
    }
    marks.blame_access(write);
}

/// Blames a parameter that is a copy. Otherwise it is what the last pass does for the cell, or what
/// keeps it from the cell.
fn mark_undelivered<'a>(focus: Focus<'_, 'a>, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    for write in run.accesses.iter().filter(|access| access.is_write && access.place == focus.cell)
    {
        if let Some(parameter) = lost_parameter(run, write) {
            marks.blame(parameter, Some(write.step), Label::Plain);
            return marks.blame_access(write);
        }
    }
    let owners = later_pass(focus);
    if owners.is_empty() {
        return focus.turn().into_iter().for_each(|turn| mark_copied_row(run, turn, marks));
    }
    let Some(turn) = focus.call.turns_of(focus.cell).rfind(|turn| owners.contains(&turn.owner.id))
    else {
        return turn::mark_passed_by(focus, &owners, marks);
    };
    mark_copied_row(run, turn, marks);
    let is_telling =
        |&step: &usize| run.steps[step].node.is(Role::Statement) || run.steps[step].is_condition();
    match turn
        .steps
        .clone()
        .filter(|&step| !run.steps[step].node.is_in_loop_header())
        .rfind(is_telling)
    {
        Some(step) if run.steps[step].node.only_compares() => {
            marks.blame(run.steps[step].node, Some(step), Label::NoEffect);
        }
        Some(step) if run.steps[step].is_condition() => marks.blame_condition(step, None),
        Some(step) => marks.blame_step(step),
        None => {}
    }
}

/// Blames a loop around a turn that runs over the board, and whose variable is not the board's row.
fn mark_copied_row<'a>(run: &Run<'a>, turn: &Turn<'a>, marks: &mut Marks<'_, 'a>) {
    let is_the_board = |text: &str| run.steps[0].names.iter().any(|name| name.text() == text);
    for frame in run.frames_at(turn.steps.start).filter(|frame| frame.owner.is(Role::Loop)) {
        let start = frame.steps.start;
        let is_over_the_board =
            frame.owner.child(Role::Value).is_some_and(|value| is_the_board(value.text()));
        for (name, value) in run.steps[start].variables().filter(|_| is_over_the_board) {
            if value.list().is_some_and(|row| !run.board_rows_at(start).contains(&row.id)) {
                marks.blame(frame.owner, Some(start), Label::IsCopy { name: name.to_owned() });
            }
        }
    }
}
