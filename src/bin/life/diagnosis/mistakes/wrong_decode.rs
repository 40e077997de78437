//! The last pass turns a correct marker into the wrong state. Only a trace can show that.

use super::{Facts, Mistake, Supported};
use crate::diagnosis::finding::Fault;

pub fn find(facts: &Facts) -> Option<Supported> {
    if !facts.has_markers() || !facts.markers_determine_the_result {
        return None;
    }
    facts.weigh(Mistake::WrongDecode, false, |failure| match &failure.fault {
        Fault::Decoded { to, place: None, .. } => to.state().is_some(),
        Fault::Undecoded { is_decoded, .. } => *is_decoded && facts.boards.strays.is_empty(),
        _ => false,
    })
}
