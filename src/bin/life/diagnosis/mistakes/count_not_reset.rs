//! A cell's count starts from what earlier cells left in it.

use super::{Facts, Mistake, Supported};
use crate::diagnosis::finding::Fault;

pub fn find(facts: &Facts) -> Option<Supported> {
    facts.weigh(Mistake::CountNotReset, facts.boards.fit_a_carried_count, |failure| {
        matches!(failure.fault, Fault::Carried { .. })
    })
}
