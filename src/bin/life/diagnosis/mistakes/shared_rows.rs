//! Several rows of a grid are one list.

use super::{Facts, Found, Mistake};
use crate::diagnosis::finding::Fault;

pub fn find(facts: &Facts) -> Option<Found> {
    facts.weigh(Mistake::SharedRows, facts.boards.have_equal_rows, |failure| {
        matches!(failure.fault, Fault::SharedRows { .. })
    })
}
