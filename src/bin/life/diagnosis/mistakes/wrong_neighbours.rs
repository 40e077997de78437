//! An offset is not counted, or is counted twice, wherever the cell is.

use super::facts::FailingCell;
use super::{Facts, Mistake, Supported};
use crate::diagnosis::evidence::Cell;
use crate::diagnosis::evidence::boards::{MIDDLE, OFFSETS};
use crate::diagnosis::finding::Fault;

pub fn find(facts: &Facts) -> Option<Supported> {
    let offsets = &facts.offsets;
    let modelled = (with_weight(facts, 0), with_weight(facts, 2));
    let (missed, doubly) = match offsets.are_seen() {
        true => (offsets.never_read(), offsets.always_read_twice()),
        false => modelled.clone(),
    };
    let fits_the_boards = (&missed, &doubly) == (&modelled.0, &modelled.1);

    let missed_offset = |failure: &FailingCell| match failure.fault {
        Fault::Missed { neighbour } => Some(failure.offset_of(neighbour)),
        _ => None,
    };
    let skipped = facts.failures.iter().filter_map(missed_offset);
    let mut sometimes: Vec<Cell> =
        skipped.filter(|&offset| offsets.are_seen() && offsets.depends_on_values(offset)).collect();
    sometimes.sort_unstable();
    sometimes.dedup();
    let left_out = [&missed[..], &sometimes].concat();
    // Bounds that cut neighbours off can keep an offset from ever being read, too.
    let has_faulty_bounds = facts
        .failures
        .iter()
        .filter_map(missed_offset)
        .any(|offset| offsets.depends_on_the_place(offset));
    if (left_out.is_empty() && doubly.is_empty()) || (has_faulty_bounds && !fits_the_boards) {
        return None;
    }

    let mistake = Mistake::WrongNeighbours { missed, sometimes, doubly: doubly.clone() };
    facts.weigh(mistake, fits_the_boards, |failure| match failure.fault {
        Fault::Missed { neighbour } => left_out.contains(&failure.offset_of(neighbour)),
        Fault::Twice { neighbour, .. } => doubly.contains(&failure.offset_of(neighbour)),
        _ => false,
    })
}

/// The offsets that the model of the boards counts this many times.
fn with_weight(facts: &Facts, wanted: i32) -> Vec<Cell> {
    let weights = facts.boards.model().into_iter().flat_map(|model| model.weights);
    let matching = weights
        .zip(OFFSETS)
        .filter(|&(weight, offset)| weight == wanted && offset != OFFSETS[MIDDLE]);
    matching.map(|(_, (row, col))| (row as i64, col as i64)).collect()
}
