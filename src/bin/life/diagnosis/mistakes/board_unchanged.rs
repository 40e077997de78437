//! The caller's board ends as it began.

use super::{Facts, Found, Mistake};

pub fn find(facts: &Facts) -> Option<Found> {
    facts.boards.are_unchanged.then(|| Found::in_the_boards(Mistake::BoardUnchanged))
}
