//! The outermost cells get no turn.

use super::facts::Failure;
use super::{Facts, Found, Mistake};
use crate::judge::finding::Fault;

pub fn find(facts: &Facts) -> Option<Found> {
    let is_passed_by = |failure: &Failure| matches!(failure.fault, Fault::NoTurn | Fault::NoRule);
    let mut passed_by = facts.failures().iter().filter(|failure| is_passed_by(failure));
    let only_at_edges = passed_by.all(Failure::is_at_an_edge);
    // Code that is seen to count for a cell at an edge does not skip it.
    let is_open = facts.failures().iter().all(|failure| failure.fault == Fault::Unknown);
    facts.weigh(Mistake::SkipsBorder, facts.boards.ignore_the_ring && is_open, |failure| {
        only_at_edges && is_passed_by(failure) && !facts.boards.are_unchanged
    })
}
