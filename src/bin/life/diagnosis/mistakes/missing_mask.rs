//! A neighbour that holds two bits, or a marker, is not counted as what it was.

use super::facts::FailingCell;
use super::{Facts, Mistake, Supported};
use crate::diagnosis::evidence::boards::OVERWRITTEN;
use crate::diagnosis::finding::Fault;

pub fn find(facts: &Facts) -> Option<Supported> {
    let misread = facts.boards.model().and_then(|model| model.misread);
    let can_have_markers = facts.calls.is_empty() || facts.has_markers();
    let fits_the_boards =
        can_have_markers && misread.is_some_and(|misread| misread.values != OVERWRITTEN);
    // Code that miscounts plain cells too has another mistake.
    let is_plain = |failure: &FailingCell| match &failure.fault {
        Fault::Miscounted { value, was_live, .. } => value.state() == Some(*was_live),
        fault => *fault == Fault::Count,
    };
    if facts.failures.iter().any(is_plain) {
        return None;
    }
    // A marker that cells of both old states get is misplaced, and no mask would help.
    facts.weigh(Mistake::MissingMask, fits_the_boards, |failure| {
        matches!(failure.fault, Fault::Miscounted { .. })
    })
}
