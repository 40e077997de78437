//! A neighbour that holds two bits, or a marker, is not counted as what it was.

use super::{Facts, Found, Mistake};
use crate::judge::evidence::boards::OVERWRITTEN;
use crate::judge::finding::Fault;

pub fn find(facts: &Facts) -> Option<Found> {
    let misread = facts.boards.model().and_then(|model| model.misread);
    let fits_the_boards = misread.is_some_and(|misread| misread.values != OVERWRITTEN);
    facts.weigh(Mistake::MissingMask, fits_the_boards, |failure| match &failure.fault {
        Fault::Miscounted { is_marked, .. } => *is_marked,
        Fault::Overwritten { value, .. } | Fault::Decision { shared_marker: Some(value) } => {
            value.state().is_none()
        }
        _ => false,
    })
}
