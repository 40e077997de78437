//! The caller's board ends as it began.

use super::{Facts, Mistake, Supported};

pub fn find(facts: &Facts) -> Option<Supported> {
    facts.boards.are_unchanged.then(|| Supported::in_the_boards(Mistake::BoardUnchanged))
}
