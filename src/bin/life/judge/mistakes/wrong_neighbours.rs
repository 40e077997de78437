//! An offset is never counted, or is counted twice.

use super::{Facts, Found, Mistake};
use crate::judge::evidence::Cell;
use crate::judge::evidence::boards::{MIDDLE, OFFSETS};
use crate::judge::finding::Fault;

pub fn find(facts: &Facts) -> Option<Found> {
    let with_weight = |wanted: i32| -> Vec<Cell> {
        let weights = facts.boards.model().into_iter().flat_map(|model| model.weights);
        let matching = weights
            .zip(OFFSETS)
            .filter(|&(weight, offset)| weight == wanted && offset != OFFSETS[MIDDLE]);
        matching.map(|(_, (row, col))| (row as i64, col as i64)).collect()
    };
    let (never, doubly) = match facts.offsets.are_seen() {
        true => (facts.offsets.never_read(), facts.offsets.always_read_twice()),
        false => (with_weight(0), with_weight(2)),
    };
    if never.is_empty() && doubly.is_empty() {
        return None;
    }

    let fits_the_boards = never == with_weight(0) && doubly == with_weight(2);
    let mistake = Mistake::WrongNeighbours { never: never.clone(), doubly: doubly.clone() };
    facts.weigh(mistake, fits_the_boards, |failure| match failure.fault {
        Fault::Missed { neighbour } => never.contains(&failure.offset_of(neighbour)),
        Fault::Twice { neighbour, .. } => doubly.contains(&failure.offset_of(neighbour)),
        _ => false,
    })
}
