//! The third check: the count is correct.

mod markers;
mod marking;
mod saved_row;
mod unexplained;

use super::{Fault, Focus, neighbours};
use crate::diagnosis::evidence::Count;
use crate::diagnosis::evidence::summing::{Counting, Visit};
pub use markers::Markers;
pub use marking::mark;

/// In per cent. A value that is misread goes with a correct count only where two errors cancel.
const MOST_TRUST: usize = 50;

pub fn check(focus: Focus) -> Option<Fault> {
    let counting = focus.counting();
    match focus.count() {
        Some(count) if count.is_wrong() => carried(focus, count, &counting)
            .or_else(|| neighbours::check(focus, count, &counting))
            .or_else(|| count.value.int().and_then(|_| misread(focus, &counting)))
            .or(Some(Fault::Count)),
        Some(count)
            if count.includes_itself && focus.is_live() && is_meant_without_itself(focus) =>
        {
            let own = counting.visits.iter().find(|visit| {
                visit.cell == focus.cell
                    && visit.added != Some(0)
                    && is_among_neighbours(&counting, visit)
            });
            Some(Fault::Itself { read: own.map(|visit| focus.number_of(visit.read)) })
        }
        Some(_) => None,
        // A lost state is a fault even where no count is seen.
        None => {
            misread(focus, &counting).filter(|fault| matches!(fault, Fault::Overwritten { .. }))
        }
    }
}

/// Whether the rule takes a count that includes the cell for one that does not. A live cell then
/// survives with one and two neighbours, and dies with three.
fn is_meant_without_itself(focus: Focus) -> bool {
    // A second mistake may spoil some results, and make others fit by chance.
    let mostly_ends = |neighbours: i64, state: bool| {
        let counted = focus.all().filter(|other| other.is_live() && other.has_correct_count());
        let (fitting, others): (Vec<Focus>, Vec<Focus>) = counted
            .filter(|other| other.true_count() == neighbours)
            .partition(|other| other.case().actual(other.cell) == Some(state));
        fitting.len() > others.len()
    };
    mostly_ends(1, true) && mostly_ends(2, true) && mostly_ends(3, false)
}

/// Whether the subscript of a visit also reads other cells.
fn is_among_neighbours(counting: &Counting, visit: &Visit) -> bool {
    counting
        .visits
        .iter()
        .any(|other| other.read.node == visit.read.node && other.cell != visit.cell)
}

fn carried(focus: Focus, count: &Count, counting: &Counting) -> Option<Fault> {
    let summing = &focus.checks.summing;
    let comparison = (Some(count.text.as_str()) == summing.sum).then_some(count.step);
    let addition = counting.additions.first().copied().or(comparison)?;
    let previous = summing.previous(focus.call, addition)?;
    let start = summing.sum_at(focus.call, previous).filter(|start| *start != 0)?;
    (!counting.steps.contains(&previous)).then_some(Fault::Carried { start, addition })
}

/// The first neighbour that adds the wrong amount. If the amounts are not seen, it is the changed
/// neighbour whose value goes with correct counts least often.
fn misread(focus: Focus, counting: &Counting) -> Option<Fault> {
    let case = focus.case();
    let markers = &focus.checks.markers;
    let is_marked = |visit: &Visit| visit.read.value.state() != Some(case.is_live(visit.cell));
    let includes_itself = focus.count().is_some_and(|count| count.includes_itself);
    let is_relevant = |visit: &&Visit| {
        case.has(visit.cell) && (visit.cell != focus.cell || (includes_itself && is_marked(visit)))
    };
    let around = || counting.visits.iter().filter(is_relevant);

    let adds_wrongly = |visit: &&Visit| {
        visit.added.is_some_and(|added| added != i64::from(case.is_live(visit.cell)))
    };
    let visit = around().find(adds_wrongly).or_else(|| {
        let trust = |visit: &&Visit| markers.trust_in(&visit.read.value, case.is_live(visit.cell));
        let changed = around().filter(|visit| visit.added.is_none() && is_marked(visit));
        let is_telling = |visit: &&Visit| !markers.is_ambiguous(&visit.read.value);
        changed
            .min_by_key(|visit| (trust(visit), is_telling(visit)))
            .filter(|visit| trust(visit) < MOST_TRUST)
    })?;

    let read = focus.number_of(visit.read);
    let neighbour = visit.cell;
    let value = visit.read.value.clone();
    Some(if is_marked(visit) && !was_changed_by_the_rule(focus, visit) {
        Fault::WrongCopy { read, neighbour }
    } else if is_marked(visit) && markers.is_ambiguous(&value) {
        Fault::Overwritten { read, neighbour, value }
    } else {
        Fault::Miscounted {
            read,
            neighbour,
            value,
            added: visit.added,
            is_marked: is_marked(visit),
        }
    })
}

/// Unlike a cell of a copy that was filled wrongly.
fn was_changed_by_the_rule(focus: Focus, visit: &Visit) -> bool {
    let Some(write) = focus.run().last_write(visit.read) else { return false };
    let deciding = focus.call.turn_at(write.step).and_then(|turn| focus.on(turn.cell).turn());
    write.on_board || deciding.is_some_and(|turn| turn.steps.contains(&write.step))
}
