//! The second check: the cell looks at its neighbours, each once.

mod coordinates;
mod missed;
mod tables;

use std::collections::HashSet;

use super::marks::{Label, Marks};
use super::{Fault, Focus, bounds, counting};
use crate::diagnosis::evidence::accesses::inner_subscript;
use crate::diagnosis::evidence::steps::{controlling, evaluate, next_condition};
use crate::diagnosis::evidence::summing::{Counting, Visit};
use crate::diagnosis::evidence::{Access, Count};
use crate::outline::{Node, Role};
pub use coordinates::{mark_hidden_variable, mark_loop_over_text};

/// For a cell whose count is wrong.
pub fn check(focus: Focus, count: &Count, counting: &Counting) -> Option<Fault> {
    let fault = wrong_visit(focus, count, counting)
        .or_else(|| counts_itself(focus, count, counting))
        .or_else(|| missed::check(focus, counting))?;
    Some(if coordinates::are_lost(focus, counting) { Fault::OtherCell } else { fault })
}

/// Where the amount is not seen, a read may have been thrown away. Only a count that is too high
/// shows that it was not.
fn is_counted(visit: &Visit, count: &Count) -> bool {
    let is_in_a_test = visit.read.node.ancestor(Role::Test).is_some();
    match (visit.added, visit.read.value.int(), count.value.int()) {
        (Some(added), _, _) => added != 0,
        (None, Some(value), Some(total)) => value != 0 && total > count.expected,
        // What is no number makes the whole count no number.
        (None, None, None) => !is_in_a_test,
        _ => false,
    }
}

/// The first visit at a cell that is no neighbour, or at a neighbour for the second time.
fn wrong_visit(focus: Focus, count: &Count, counting: &Counting) -> Option<Fault> {
    let neighbours = focus.case().neighbours(focus.cell);
    let mut seen = HashSet::new();
    for visit in counting.visits.iter().filter(|visit| is_counted(visit, count)) {
        let read = focus.number_of(visit.read);
        let is_new = seen.insert(visit.cell);
        let is_neighbour = neighbours.contains(&visit.cell);
        let has_wrapped = visit.read.has_negative_index && focus.case().has(visit.cell);
        if (has_wrapped && !(is_neighbour && is_new)) || (!is_neighbour && visit.cell != focus.cell)
        {
            return Some(Fault::Stranger { read, text: visit.read.text.clone(), has_wrapped });
        }
        let is_surely_added = visit.added.is_some() || focus.checks.summing.sum.is_none();
        if is_neighbour && !is_new && is_surely_added {
            return Some(Fault::Twice { read, neighbour: visit.cell });
        }
    }
    None
}

fn counts_itself(focus: Focus, count: &Count, counting: &Counting) -> Option<Fault> {
    let own: Vec<&Visit> =
        counting.visits.iter().filter(|visit| visit.cell == focus.cell).collect();
    let added: Option<i64> = own.iter().map(|visit| visit.added).sum();
    let summing = &focus.checks.summing;
    // A sum may start from minus the cell, to make up for it.
    let first = counting.additions.first().and_then(|&step| summing.previous(focus.call, step));
    let start = first.and_then(|step| summing.sum_at(focus.call, step)).unwrap_or(0).min(0);
    let adds_too_much = summing.is_sum_the_count
        && added.is_some_and(|added| start + added > count.includes_itself.into());
    let counted: Vec<&Access> =
        own.iter().filter(|visit| is_counted(visit, count)).map(|visit| visit.read).collect();
    let is_repeated = counted.windows(2).any(|pair| pair[0].node == pair[1].node);
    let read = counted.last().map(|read| focus.number_of(read));
    (focus.is_live() && (is_repeated || adds_too_much)).then_some(Fault::Itself { read })
}

pub fn mark<'a>(focus: Focus<'_, 'a>, fault: &Fault, marks: &mut Marks<'_, 'a>) {
    let accesses = &focus.run().accesses;
    let counting = focus.counting();
    match *fault {
        Fault::OtherCell => coordinates::mark(focus, &counting, marks),
        Fault::Missed { neighbour } => missed::mark(focus, &counting, neighbour, marks),
        Fault::Stranger { read, .. } => mark_stranger(focus, &accesses[read], marks),
        Fault::Twice { read, neighbour } => {
            mark_offsets(focus, &accesses[read], marks);
            if let Some(first) = counting.visits.iter().find(|visit| visit.cell == neighbour) {
                marks.support(first.read.node, Label::of(first.read));
            }
        }
        Fault::Itself { read: Some(read) } => mark_itself(focus, &counting, &accesses[read], marks),
        _ => counting::mark(focus, &Fault::Count, marks),
    }
}

/// The row's and the column's index of `a[i][j]`.
fn indices(subscript: Node) -> [Option<Node>; 2] {
    [inner_subscript(subscript), Some(subscript)].map(|level| level?.parts(Role::Index).next())
}

/// Blames the table that a read's offset comes from, or the line that clamps an index, or the read.
fn mark_offsets<'a>(focus: Focus<'_, 'a>, read: &Access<'a>, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    if let Some(entry) = tables::faulty_entry(focus, read.node) {
        marks.blame(entry, Some(read.step), Label::Plain);
    }
    let is_used_as_index = |name: &Node| {
        let mut uses = focus
            .traces()
            .outline
            .nodes()
            .filter(|node| node.is(Role::Index) || node.is(Role::Argument));
        uses.any(|used| used.mentions(name.text()) && !used.is_in_loop_header())
    };
    let clamps_an_index = |&step: &usize| {
        bounds::is_a_clamp(run.steps[step].node)
            && run.steps[step].names.iter().any(is_used_as_index)
    };
    if let Some(clamp) = focus
        .counting()
        .steps
        .into_iter()
        .take_while(|&step| step < read.step)
        .filter(clamps_an_index)
        .last()
    {
        marks.blame_step(clamp);
    }
    marks.blame_access(read);
}

fn mark_stranger<'a>(focus: Focus<'_, 'a>, read: &Access<'a>, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    let border = read.place.0 - focus.traces().copies.cell_of(read).map_or(0, |cell| cell.0);
    let (rows, cols) = run.case.size.unwrap_or_default();
    let axes = [(focus.cell.0, rows), (focus.cell.1, cols)];
    for (index, (own, length)) in indices(read.node).into_iter().zip(axes) {
        let Some(index) = index else { continue };
        let Some(value) = evaluate(run, read.step, index).map(|value| value - border) else {
            continue;
        };
        let is_too_far = value.abs_diff(own) > 1 && tables::find(focus, read.node).is_none();
        if let Some(repeat) = tables::loop_behind(focus, index).filter(|_| is_too_far) {
            bounds::mark_loop(focus, repeat, focus.turn().map(|turn| turn.steps.clone()), marks);
        }
        if is_too_far || !(0..length).contains(&value) {
            bounds::mark_origin_of_index(focus.checks, run, read.step, index, value, marks);
            return marks.blame_access(read);
        }
    }
    mark_offsets(focus, read, marks);
}

fn mark_itself<'a>(
    focus: Focus<'_, 'a>,
    counting: &Counting,
    read: &Access<'a>,
    marks: &mut Marks<'_, 'a>,
) {
    let by_this_read = |visit: &&Visit| visit.cell == focus.cell && visit.read.node == read.node;
    let is_read_once = counting.visits.iter().filter(by_this_read).count() == 1;
    if let Some(entry) = tables::faulty_entry(focus, read.node) {
        marks.blame(entry, Some(read.step), Label::Plain);
    }
    let guards = if is_read_once { guards_of(focus, read) } else { Vec::new() };
    let tests_places = |&&step: &&usize| focus.run().steps[step].node.tests_places_for_equality();
    if let Some(&condition) = guards.iter().find(tests_places) {
        marks.blame_condition(condition, None);
    } else if let Some(&bounds) = guards.first() {
        // No clause of it is wrong, but it is the place for the one that is missing.
        marks.blame_step(bounds);
    }
    mark_offsets(focus, read, marks);
}

/// The conditions that could have kept the cell out of its own count.
fn guards_of(focus: Focus, read: &Access) -> Vec<usize> {
    let run = focus.run();
    let start = run.frames_at(read.step).next().map_or(read.step, |frame| frame.steps.start);
    let end =
        controlling(run, read.step).map_or(read.step, |condition| condition + 1).max(read.step);
    let own_condition =
        next_condition(run, read.step).filter(|&step| run.steps[step].node.contains(read.node));
    let is_a_guard =
        |&step: &usize| run.steps[step].is_condition() && !run.steps[step].node.is_in_loop_header();
    (start..end).chain(own_condition).filter(is_a_guard).collect()
}
