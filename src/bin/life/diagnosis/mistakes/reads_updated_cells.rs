//! A neighbour is counted after its new state has replaced the old one.

use super::{Facts, Mistake, Supported};
use crate::diagnosis::evidence::boards::OVERWRITTEN;
use crate::diagnosis::finding::Fault;

pub fn find(facts: &Facts) -> Option<Supported> {
    let misread = facts.boards.model().and_then(|model| model.misread);
    let fits_the_boards = misread.is_some_and(|misread| misread.values == OVERWRITTEN);
    facts.weigh(Mistake::ReadsUpdatedCells, fits_the_boards, |failure| {
        matches!(&failure.fault, Fault::Overwritten { value, .. } if value.state().is_some())
    })
}
