//! A live neighbour is never read.

use std::collections::HashSet;

use super::{centre, tables};
use crate::diagnosis::evidence::accesses::{indices, inner_subscript};
use crate::diagnosis::evidence::steps::{evaluate, evaluation};
use crate::diagnosis::evidence::{Cell, Run};
use crate::diagnosis::finding::bounds;
use crate::diagnosis::finding::check::Check;
use crate::diagnosis::finding::fault::Fault;
use crate::diagnosis::finding::focus::Focus;
use crate::diagnosis::finding::label::Label;
use crate::diagnosis::finding::spot::{Spot, variables_in};
use crate::outline::{Node, Role};
use crate::trace::Value;
use crate::trace::frames::{calls_of, owners_around};

pub const MISSED: Check = Check {
    fault,
    marks: &[
        // The cell's row or column is lost, so every read after that is off.
        centre::reused_name,
        // The helper reads around what it is given, so the call is at fault.
        centre::wrong_arguments,
        // The number of rows stands in for that of the columns, or the other way round.
        |focus, _| bounds::repeated_size(focus.run()),
        // The source alone shows that the table is not the eight offsets.
        |focus, fault| tables::faulty_entry(focus, reader_in_a_loop(focus)?, fault),
        // The indices were the neighbour's, and this condition turned the read away.
        skipping_condition,
        // The loop over the neighbours was left before it came to this one.
        early_exit,
        // The slice does not hold the neighbour's row, or its column.
        short_slice,
        // The loop never makes the neighbour's row, or its column.
        short_range,
        // One statement has all the reads, so it lacks this one.
        |focus, _| focus.whole_count(),
    ],
    shown: |focus, _| match reader_in_a_loop(focus) {
        Some(reader) => vec![Spot::new(reader, None, Label::Quoted)],
        None => focus.sum_and_count(),
    },
};

fn fault(focus: Focus) -> Option<Fault> {
    // A read after the count is too late to be counted, but it is a read.
    let late = focus.run().accesses_in(focus.wrong_count()?.step..focus.turn()?.steps.end).iter();
    let mut read: HashSet<Cell> =
        late.filter_map(|access| focus.traces().copies.cell_read_by(access)).collect();
    read.extend(focus.counting().visits.iter().map(|visit| visit.cell));
    let is_missed = |cell: &Cell| focus.case().is_live(*cell) && !read.contains(cell);
    let neighbour = focus.case().neighbours(focus.cell).into_iter().find(is_missed)?;
    // Code that scatters its counts, or keeps its cells in a set, reads no neighbour in any turn.
    let reads_around =
        |other: Focus| other.counting().visits.iter().any(|visit| visit.cell != other.cell);
    let is_meant_to = focus.all().any(reads_around) || reader_in_a_loop(focus).is_some();
    (focus.habits.summing.reads_all_it_counts && is_meant_to).then_some(Fault::Missed { neighbour })
}

fn neighbour_of(fault: &Fault) -> Option<Cell> {
    if let Fault::Missed { neighbour } = *fault { Some(neighbour) } else { None }
}

/// The subscripts that can read a cell: those with two indices that never read anything else.
fn readers<'a>(focus: Focus<'_, 'a>) -> Vec<Node<'a>> {
    let traces = focus.traces();
    let accesses = traces.calls.iter().flat_map(|call| &call.run.accesses);
    let others = accesses.filter(|access| traces.copies.cell_of(access).is_none());
    let others: HashSet<usize> = others.map(|access| access.node.id).collect();
    let can_read = |subscript: &Node| {
        let has_two_indices =
            inner_subscript(*subscript).is_some() && subscript.also(Role::Container).is_none();
        has_two_indices && subscript.assignment().is_none() && !others.contains(&subscript.id)
    };
    traces.outline.all(Role::Subscript).filter(can_read).collect()
}

/// The subscript that stands in a loop over the neighbours, in the cell's turns or their helpers.
fn reader_in_a_loop<'a>(focus: Focus<'_, 'a>) -> Option<Node<'a>> {
    let turns = focus.call.turns_of(focus.cell).map(|turn| turn.owner);
    let owners: Vec<Node> = turns.chain(focus.inner_frames().map(|frame| frame.owner)).collect();
    let is_inner_loop =
        |owner: &Node| owner.is(Role::Loop) && !focus.traces().is_over_cells(*owner);
    let visited = focus.counting().visits.into_iter().map(|visit| visit.read.node);
    visited.chain(readers(focus)).find(|&reader| {
        owners_around(reader).first().is_some_and(is_inner_loop)
            && owners.iter().any(|owner| owner.contains(reader))
    })
}

fn skipping_condition<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Option<Spot<'a>> {
    let (run, (row, col)) = (focus.run(), neighbour_of(fault)?);
    let readers = readers(focus);
    let mut places: Vec<_> = readers.iter().map(|&reader| (reader, indices(reader))).collect();
    for helper in readers.iter().filter_map(|reader| reader.ancestor(Role::Function)) {
        for call in run.outline.all(Role::Function).flat_map(|caller| calls_of(helper, caller)) {
            let arguments: Vec<Node> = call.parts(Role::Argument).collect();
            places.extend(arguments.windows(2).map(|pair| (call, [Some(pair[0]), Some(pair[1])])));
        }
    }

    // Of the places whose indices may be the neighbour's, it is the one that is surest to be.
    let (mut best, mut most_known) = (None, 0);
    for condition in
        focus.counting().steps.into_iter().filter(|&step| run.steps[step].is_condition())
    {
        for (_, indices) in places.iter().filter(|(place, _)| blocks(run, condition, *place)) {
            let fits = [(indices[0], row), (indices[1], col)]
                .map(|(index, wanted)| Some(evaluate(run, condition, index?)? == wanted));
            let known = fits.iter().flatten().count();
            if !fits.contains(&Some(false)) && known > most_known {
                (best, most_known) = (Some(condition), known);
            }
        }
    }
    best.map(|condition| Spot::of_condition(run, condition))
}

/// Whether a condition is the last one that could lead to a place, which then is not reached.
fn blocks(run: &Run, condition: usize, place: Node) -> bool {
    let Some(frame) = run.frames_at(condition).next() else { return false };
    let can_lead_there =
        |step: usize| run.steps[step].is_condition() && can_lead_to(run.steps[step].node, place);
    let is_the_place = |step: usize| {
        let node = run.steps[step].node;
        let helper = node.parent().filter(|_| node.is(Role::Body) && place.is(Role::Call));
        let is_called = |helper| calls_of(helper, place.parent().unwrap_or(place)).next().is_some();
        node.span() == place.span() || helper.is_some_and(is_called)
    };
    can_lead_there(condition)
        && !(evaluation(run, condition).start..frame.steps.end).any(is_the_place)
        && !(condition + 1..frame.steps.end).any(can_lead_there)
}

/// Whether a place is in a condition, in its branches, or after a jump that it can take.
fn can_lead_to(test: Node, place: Node) -> bool {
    let Some(branch) = test.parent().filter(|outer| !outer.is(Role::Loop)) else { return false };
    let is_in_branch =
        branch.contains(place) && (branch.is(Role::Branch) || branch.is(Role::Comprehension));
    let is_later = test.ancestor(Role::Body).is_some_and(|body| body.contains(place))
        && test.span().end <= place.span().start;
    test.contains(place)
        || is_in_branch
        || (branch.is(Role::Branch) && branch.has(Role::Jump) && is_later)
}

fn early_exit<'a>(focus: Focus<'_, 'a>, _: &Fault) -> Option<Spot<'a>> {
    let run = focus.run();
    let jump = focus.call.steps_of(focus.cell).find(|&step| {
        let is_in_a_loop =
            run.frames_at(step).next().is_some_and(|frame| frame.owner.is(Role::Loop));
        run.steps[step].node.is_an_exit() && is_in_a_loop && focus.call.is_in_inner_loop(step)
    })?;
    Some(Spot::of_step(run, jump))
}

fn short_slice<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Option<Spot<'a>> {
    let (run, (row, col)) = (focus.run(), neighbour_of(fault)?);
    focus.counting().steps.into_iter().find_map(|step| {
        let slice = &run.steps[step];
        let (text, list) = slice.evaluated.clone().zip(slice.value().list())?;
        let index = run.steps[..step].iter().rfind(|earlier| earlier.node.is(Role::Index))?;
        let Value::Range { from, .. } = index.value() else { return None };
        let is_of_rows = list.len > 0 && list.items.iter().all(|item| item.list().is_some());
        let start = from.unwrap_or(0);
        let holds_it =
            (start..start + list.len as i64).contains(if is_of_rows { &row } else { &col });
        let shown = match list.len == 0 || slice.value().can_be_shown() {
            true => vec![(text, slice.value().clone())],
            false => variables_in(run, step, slice.node),
        };
        (start < 0 || !holds_it).then(|| Spot::new(slice.node, Some(step), Label::Values(shown)))
    })
}

fn short_range<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Option<Spot<'a>> {
    let (reader, (row, col)) = (reader_in_a_loop(focus)?, neighbour_of(fault)?);
    let [row_loop, col_loop] = indices(reader).map(|index| tables::loop_behind(focus, index?));
    let start_of = |repeat: Option<Node<'a>>| {
        focus
            .inner_frames()
            .find(|frame| Some(frame.owner) == repeat)
            .map(|frame| frame.steps.start)
    };
    let counting = focus.counting();
    let has_row =
        counting.visits.iter().any(|visit| visit.read.node == reader && visit.cell.0 == row)
            || (row == focus.cell.0 && start_of(row_loop).is_some());
    let is_row_short = !has_row && (start_of(col_loop).is_some() || start_of(row_loop).is_none());
    let (repeat, coordinate) = if is_row_short { (row_loop, row) } else { (col_loop, col) };

    // An index that no inner loop feeds never leaves the cell's own row or column.
    let Some(repeat) = repeat else { return Some(Spot::new(reader, None, Label::Plain)) };
    // A loop over all of a table is as correct as the table.
    if repeat.child(Role::Value).is_some_and(|list| list.also(Role::Identifier).is_some()) {
        return None;
    }
    let step = start_of(Some(repeat)).or(counting.steps.last().copied())?;
    let steps = focus.call.turn_at(step)?.steps.clone();
    bounds::clamp(focus.run(), step, repeat, coordinate)
        .or_else(|| bounds::of_loop(focus.run(), repeat, steps))
}
