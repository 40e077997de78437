//! The last pass turns a correct marker into the wrong state. Only a trace can show that.

use super::{Facts, Found, Mistake};
use crate::judge::finding::Fault;

pub fn find(facts: &Facts) -> Option<Found> {
    facts.weigh(Mistake::WrongDecode, false, |failure| match &failure.fault {
        Fault::Decoded { .. } | Fault::Undecoded { is_decoded: true, .. } => {
            failure.case.actual(failure.cell).is_some()
        }
        _ => false,
    })
}
