//! The line to mark for a wrong count.

use super::{saved_row, unexplained};
use crate::diagnosis::evidence::steps::evaluation;
use crate::diagnosis::evidence::summing::adds_to;
use crate::diagnosis::evidence::{Access, Cell, Run};
use crate::diagnosis::finding::marks::{Label, Marks};
use crate::diagnosis::finding::{Fault, Focus};
use crate::outline::{Node, Role};
use crate::trace::frames::calls_of;
use crate::trace::{List, Value};

pub fn mark<'a>(focus: Focus<'_, 'a>, fault: &Fault, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    match *fault {
        Fault::Carried { addition, .. } => mark_reset(focus, addition, marks),
        Fault::Overwritten { read, neighbour, .. } => {
            mark_lost_state(focus, &run.accesses[read], neighbour, marks);
        }
        Fault::Miscounted { read, neighbour, is_marked, .. } => {
            let read = &run.accesses[read];
            mark_addition(focus, read, marks);
            if let Some(write) = run.last_write(read).filter(|_| is_marked) {
                marks.support(write.statement(), was_until(run, neighbour));
            }
        }
        Fault::WrongCopy { read, .. } => mark_filling(run, &run.accesses[read], marks),
        _ => unexplained::mark(focus, marks),
    }
}

fn was_until(run: &Run, cell: Cell) -> Label {
    Label::WasUntil { cell, was_live: run.case.is_live(cell) }
}

/// Blames the last line that set the sum to 0, or else its declaration.
fn mark_reset<'a>(focus: Focus<'_, 'a>, addition: usize, marks: &mut Marks<'_, 'a>) {
    let steps = &focus.run().steps;
    let sum = focus.checks.summing.sum.unwrap_or_default();
    let is_reset = |&step: &usize| {
        steps[step].variable(sum).and_then(Value::int) == Some(0) && !adds_to(steps[step].node, sum)
    };
    let word = sum.rsplit(['.', '>']).next().unwrap_or(sum);
    if let Some(reset) = (0..addition).rfind(is_reset) {
        marks.blame(steps[reset].node, Some(addition), Label::LastReset);
    } else if let Some(declared) =
        focus.traces().outline.all(Role::Variable).find(|variable| variable.word() == word)
    {
        marks.blame(declared, None, Label::Plain);
    }
    marks.blame_step(addition);
}

/// Blames the copy that shares the board's rows. If there is a true copy, it is the call or the read
/// that does not use it. Otherwise it is the write.
fn mark_lost_state<'a>(
    focus: Focus<'_, 'a>,
    read: &Access<'a>,
    neighbour: Cell,
    marks: &mut Marks<'_, 'a>,
) {
    let run = focus.run();
    let Some(write) = run.last_write(read) else { return marks.blame_access(read) };
    if let Some((name, step)) = false_copy(run, read, write) {
        marks.blame(
            run.steps[step].node,
            Some(read.step),
            Label::SharesRows { name: name.to_owned() },
        );
    } else if saved_row::mark(focus, marks) {
        marks.blame_access(read);
    } else if has_true_copy(focus, write) {
        if let Some(argument) = board_as_argument(focus, read) {
            marks.blame(argument, Some(read.step), Label::Plain);
        }
        marks.blame_access(read);
    }
    marks.blame(write.statement(), Some(read.step), was_until(run, neighbour));
    marks.blame_access(read);
}

/// Whether the old states were saved before a write to the board: they are read from elsewhere, or
/// a grid was made from the board and never written.
fn has_true_copy(focus: Focus, write: &Access) -> bool {
    let run = focus.run();
    let is_copy_read =
        |access: &Access| !access.on_board && focus.traces().copies.cell_of(access).is_some();
    let is_unused_copy = |step: usize| {
        let is_written = |name: &str| {
            run.accesses
                .iter()
                .any(|other| other.is_write && other.name == name && other.step > write.step)
        };
        let is_whole = |grid: &List| {
            grid.rows().count() == run.board_rows_at(step).len() && !run.shares_a_row(grid, step)
        };
        let is_from_the_board =
            run.steps[0].names.iter().any(|name| run.steps[step].node.mentions(name.text()));
        is_from_the_board
            && run.steps[step]
                .variables()
                .any(|(name, value)| value.list().is_some_and(is_whole) && !is_written(name))
    };
    write.on_board && (run.accesses.iter().any(is_copy_read) || (0..write.step).any(is_unused_copy))
}

/// Where the turn passes the board to the helper that reads it, if that gets no other grid.
fn board_as_argument<'a>(focus: Focus<'_, 'a>, read: &Access) -> Option<Node<'a>> {
    let run = focus.run();
    let helper = focus
        .inner_frames()
        .find(|frame| frame.owner.is(Role::Function) && frame.steps.contains(&read.step))?;
    let grids = run.steps[helper.steps.start].values.iter().filter_map(Value::list).count();
    let call = calls_of(helper.owner, focus.turn()?.owner).next().filter(|_| grids == 1)?;
    let is_the_board =
        |argument: &Node| run.steps[0].names.iter().any(|name| argument.mentions(name.text()));
    call.parts(Role::Argument).find(is_the_board)
}

/// A variable that was given the board's rows, and through which the read or the write went.
fn false_copy<'a>(
    run: &Run<'a>,
    read: &Access<'a>,
    write: &Access<'a>,
) -> Option<(&'a str, usize)> {
    let is_used = |name: &str| {
        let helpers = run.frames_at(read.step).filter(|frame| frame.owner.is(Role::Function));
        let mut calls = helpers.flat_map(|helper| calls_of(helper.owner, run.frames[0].owner));
        let is_passed = calls.any(|call| call.mentions(name));
        is_passed || read.name == name || write.name == name
    };
    let is_parameter = |name: &str| {
        run.steps[0].names.iter().any(|parameter| name.rsplit('.').next() == Some(parameter.word()))
    };
    let statements = (0..write.step).filter(|&step| run.steps[step].node.is(Role::Statement));
    let mut aliases = statements.filter_map(|step| {
        let shares_rows =
            |value: &Value| value.list().is_some_and(|grid| run.shares_a_row(grid, step));
        let mut variables = run.steps[step].variables();
        variables
            .find(|(name, value)| shares_rows(value) && !is_parameter(name) && is_used(name))
            .map(|(name, _)| (name, step))
    });
    aliases.next().filter(|_| read.name != write.name)
}

/// Blames the line that filled a copy, or else the one that made it.
fn mark_filling<'a>(run: &Run<'a>, read: &Access<'a>, marks: &mut Marks<'_, 'a>) {
    let any_write =
        run.accesses_in(0..read.step).iter().rfind(|write| write.is_write && !write.on_board);
    let made = run
        .definition_at(read.step, read.name)
        .filter(|&step| run.steps[step].node.is(Role::Statement));
    if let Some(write) = run.last_write(read).or(any_write) {
        marks.blame_access(write);
    } else if let Some(made) = made {
        marks.blame_step(made);
    }
    marks.blame_access(read);
}

/// Blames what turned a neighbour's value into an amount: a condition on it, or else the addition.
fn mark_addition<'a>(focus: Focus<'_, 'a>, read: &Access<'a>, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    let counting = focus.counting();
    let Some(visit) = counting.visits.iter().find(|visit| std::ptr::eq(visit.read, read)) else {
        return;
    };
    let addition = visit.additions.first().copied();

    let is_the_value = |step: usize| {
        let part = &run.steps[step];
        step == read.step
            || (part.node.is(Role::Operand)
                && *part.value() == read.value
                && !part.node.is_constant())
    };
    let tests_the_value = |&step: &usize| {
        run.steps[step].is_condition()
            && !run.steps[step].node.is_in_loop_header()
            && evaluation(run, step).any(is_the_value)
    };
    let round = run.frames_at(read.step).find(|frame| frame.owner.is(Role::Loop));
    let end = addition.unwrap_or(visit.end).min(round.map_or(usize::MAX, |frame| frame.steps.end));
    let is_added_directly = addition
        .map(|step| run.steps[step].node)
        .is_some_and(|node| node.contains(read.node) && !node.has(Role::Test));
    let is_amount_wrong = visit.added.is_some_and(|added| !(0..=1).contains(&added));

    match ((read.step..end).find(tests_the_value), addition) {
        (Some(condition), _) if !is_added_directly && !is_amount_wrong => {
            marks.blame_condition(condition, None);
        }
        (_, Some(addition)) => {
            let is_read_in_helper = evaluation(run, addition).contains(&read.step)
                && !run.steps[addition].node.contains(read.node);
            if is_read_in_helper {
                marks.blame_access(read);
            }
            marks.blame_step(addition);
        }
        _ => marks.blame_access(read),
    }
}
