//! Several rows of a grid are one list.

use super::{Facts, Mistake, Supported};
use crate::diagnosis::finding::Fault;

pub fn find(facts: &Facts) -> Option<Supported> {
    facts.weigh(Mistake::SharedRows, facts.boards.have_equal_rows, |failure| {
        matches!(failure.fault, Fault::SharedRows { .. })
    })
}
