//! The code crashes on an index, even on a square board.

use super::{Facts, Found, Mistake};

pub fn find(facts: &Facts) -> Option<Found> {
    facts.boards.crash_on_an_index.then(|| Found::in_the_boards(Mistake::OutOfBounds))
}
