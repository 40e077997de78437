//! The cell's own state is added to its count, or taken off it.

use super::{Facts, Mistake, Supported};
use crate::diagnosis::evidence::boards::MIDDLE;
use crate::diagnosis::finding::Fault;

pub fn find(facts: &Facts) -> Option<Supported> {
    let fits_the_boards = facts.boards.model().is_some_and(|model| model.weights[MIDDLE] != 0);
    // At an edge, a clamped index reaches the cell itself too.
    facts.weigh(Mistake::CountsItself, fits_the_boards, |failure| {
        matches!(failure.fault, Fault::Itself { .. })
            && (fits_the_boards || !failure.is_at_an_edge())
    })
}
