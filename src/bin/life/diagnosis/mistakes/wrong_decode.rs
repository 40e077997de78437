//! The last pass turns a correct marker into the wrong state. Only a trace can show that.

use super::{Facts, Found, Mistake};
use crate::diagnosis::finding::Fault;

pub fn find(facts: &Facts) -> Option<Found> {
    facts.weigh(Mistake::WrongDecode, false, |failure| match &failure.fault {
        Fault::Decoded { to, .. } => to.state().is_some(),
        Fault::Undecoded { is_decoded, .. } => *is_decoded && facts.boards.strays.is_empty(),
        _ => false,
    })
}
