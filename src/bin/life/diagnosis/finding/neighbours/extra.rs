//! Something is counted that should not be: another cell, a neighbour again, or the cell itself.

use std::collections::HashSet;

use super::{centre, tables};
use crate::diagnosis::evidence::Count;
use crate::diagnosis::evidence::accesses::indices;
use crate::diagnosis::evidence::steps::evaluate;
use crate::diagnosis::evidence::summing::{Counting, Visit};
use crate::diagnosis::finding::bounds::{self, Index};
use crate::diagnosis::finding::check::Check;
use crate::diagnosis::finding::fault::Fault;
use crate::diagnosis::finding::focus::Focus;
use crate::diagnosis::finding::habits::Habits;
use crate::diagnosis::finding::spot::Spot;
use crate::outline::Role;

pub const EXTRA: Check = Check {
    fault,
    marks: &[
        // The cell's row or column is lost, so every read after that is off.
        centre::reused_name,
        // The helper reads around what it is given, so the call is at fault.
        centre::wrong_arguments,
        // The source alone shows that the table is not the eight offsets.
        |focus, fault| tables::faulty_entry(focus, focus.read_of(fault)?.node, fault),
        // An index is off the board or too far, and something made it or let it through.
        far_index,
        // Nothing stands between the code and this read.
        |focus, fault| focus.read_of(fault).map(Spot::of_access),
    ],
    shown: |focus, fault| match focus.read_of(fault) {
        Some(read) => vec![Spot::of_access(read)],
        None => focus.sum_and_count(),
    },
};

fn fault(focus: Focus) -> Option<Fault> {
    let count = focus.count()?;
    let counting = focus.counting();
    if count.is_wrong() {
        return wrong_visit(focus, count, &counting).or_else(|| itself(focus, count, &counting));
    }
    if !count.includes_itself || !focus.is_live() || !is_ruled_without_itself(focus.habits) {
        return None;
    }
    let reads_others = |own: &Visit| {
        counting
            .visits
            .iter()
            .any(|other| other.read.node == own.read.node && other.cell != own.cell)
    };
    let mut own = counting.visits.iter().filter(|visit| visit.cell == focus.cell);
    let read = own.find(|visit| visit.added == Some(1) || reads_others(visit));
    Some(Fault::Itself { read: read.map(|visit| focus.number_of(visit.read)) })
}

/// Whether the rule takes its count for one without the cell. A live cell then survives with a
/// count of 2, and dies with 4.
pub fn is_ruled_without_itself(habits: &Habits) -> bool {
    // A second mistake may spoil some results, and make others fit by chance.
    let mostly_ends = |value: i64, state: bool| {
        let cells = habits.traces.cells().filter(|(call, cell)| {
            call.run.case.is_live(*cell)
                && call.counts.get(cell).is_some_and(|count| count.value.int() == Some(value))
        });
        let fits: Vec<bool> =
            cells.map(|(call, cell)| call.run.case.actual(cell) == Some(state)).collect();
        2 * fits.iter().filter(|fits| **fits).count() > fits.len()
    };
    mostly_ends(2, true) && mostly_ends(3, true) && mostly_ends(4, false)
}

/// Where the amount is not seen, a read may have been thrown away. Only a count that is too high
/// shows that it was not. In a sum of several reads, one that is only tested adds nothing.
fn is_counted(focus: Focus, visit: &Visit, count: &Count) -> bool {
    let is_tested = visit.read.node.ancestor(Role::Test).is_some();
    let can_add = !is_tested || focus.habits.summing.sum.is_none();
    match (visit.added, visit.read.value.int(), count.value.int()) {
        (Some(added), _, _) => added != 0,
        (None, Some(value), Some(total)) => can_add && value != 0 && total > count.expected,
        // What is no number makes the whole count no number.
        (None, None, None) => !is_tested,
        _ => false,
    }
}

/// The first visit to a cell that is no neighbour, or to a neighbour for the second time.
fn wrong_visit(focus: Focus, count: &Count, counting: &Counting) -> Option<Fault> {
    let neighbours = focus.case().neighbours(focus.cell);
    let mut seen = HashSet::new();
    for visit in counting.visits.iter().filter(|visit| is_counted(focus, visit, count)) {
        let read = focus.number_of(visit.read);
        let is_new = seen.insert(visit.cell);
        let is_neighbour = neighbours.contains(&visit.cell);
        let has_wrapped = visit.read.has_negative_index && focus.case().has(visit.cell);
        if (has_wrapped && !(is_neighbour && is_new)) || (!is_neighbour && visit.cell != focus.cell)
        {
            return Some(Fault::NotANeighbour { read, text: visit.read.text.clone(), has_wrapped });
        }
        let is_surely_added = visit.added.is_some() || focus.habits.summing.sum.is_none();
        if is_neighbour && !is_new && is_surely_added {
            return Some(Fault::Twice { read, neighbour: visit.cell });
        }
    }
    None
}

fn itself(focus: Focus, count: &Count, counting: &Counting) -> Option<Fault> {
    let own = || counting.visits.iter().filter(|visit| visit.cell == focus.cell);
    let added: Option<i64> = own().map(|visit| visit.added).sum();
    let summing = &focus.habits.summing;
    // A sum may start from minus the cell, to make up for it.
    let first = counting.additions.first().and_then(|&step| summing.previous(focus.call, step));
    let start = first.and_then(|step| summing.sum_at(focus.call, step)).unwrap_or(0).min(0);
    let adds_too_much = summing.is_sum_the_count
        && added.is_some_and(|added| start + added > count.includes_itself.into());
    let counted: Vec<&Visit> = own().filter(|visit| is_counted(focus, visit, count)).collect();
    let again =
        counted.windows(2).find(|pair| pair[0].read.node == pair[1].read.node).map(|pair| &pair[1]);
    let read = again.or(counted.last()).map(|visit| focus.number_of(visit.read));
    (focus.is_live() && (again.is_some() || adds_too_much)).then_some(Fault::Itself { read })
}

fn far_index<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Option<Spot<'a>> {
    let (run, read) = (focus.run(), focus.read_of(fault)?);
    let border = read.place.0 - focus.traces().copies.cell_of(read)?.0;
    let (rows, cols) = run.case.size?;
    let axes = [(focus.cell.0, rows), (focus.cell.1, cols)];
    indices(read.node).into_iter().zip(axes).find_map(|(node, (own, length))| {
        let index = Index {
            node: node?,
            step: read.step,
            value: evaluate(run, read.step, node?)? - border,
        };
        if index.value.abs_diff(own) > 1 && tables::of_index(focus, index.node).is_none() {
            let repeat = tables::loop_behind(focus, index.node)?;
            let steps = focus.call.turn_at(read.step)?.steps.clone();
            bounds::clamp(run, read.step, repeat, index.value)
                .or_else(|| bounds::of_loop(run, repeat, steps))
        } else if (0..length).contains(&index.value) {
            None
        } else {
            bounds::origin_of(focus.traces(), run, index)
        }
    })
}
