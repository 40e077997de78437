//! The rule acts on a part of the count. Only a trace can show that.

use super::{Facts, Mistake, Supported};
use crate::diagnosis::finding::Fault;

pub fn find(facts: &Facts) -> Option<Supported> {
    facts.weigh(Mistake::DecidesTooEarly, false, |failure| {
        matches!(failure.fault, Fault::Early { .. })
    })
}
