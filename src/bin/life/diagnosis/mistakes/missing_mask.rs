//! A neighbour that holds two bits, or a marker, is not counted as what it was.

use super::{Facts, Found, Mistake};
use crate::diagnosis::evidence::boards::OVERWRITTEN;
use crate::diagnosis::finding::Fault;

pub fn find(facts: &Facts) -> Option<Found> {
    let misread = facts.boards.model().and_then(|model| model.misread);
    let mut accesses = facts.calls.iter().flat_map(|call| &call.run.accesses);
    let can_have_markers = facts.calls.is_empty()
        || accesses.any(|access| access.on_board && access.value.state().is_none());
    let fits_the_boards =
        can_have_markers && misread.is_some_and(|misread| misread.values != OVERWRITTEN);
    // Code that miscounts plain cells too has another mistake.
    let mut faults = facts.failures.iter().map(|failure| &failure.fault);
    let needs_a_marker =
        !faults.any(|fault| matches!(fault, Fault::Miscounted { is_marked: false, .. }));
    facts.weigh(Mistake::MissingMask, fits_the_boards, |failure| match &failure.fault {
        Fault::Miscounted { is_marked, .. } => *is_marked && needs_a_marker,
        Fault::Overwritten { value, .. } | Fault::Decision { shared_marker: Some(value) } => {
            value.state().is_none()
        }
        _ => false,
    })
}
