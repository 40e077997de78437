//! The code crashes on an index, even on a square board.

use super::{Facts, Mistake, Supported};

pub fn find(facts: &Facts) -> Option<Supported> {
    facts.boards.crash_on_an_index.then(|| Supported::in_the_boards(Mistake::OutOfBounds))
}
