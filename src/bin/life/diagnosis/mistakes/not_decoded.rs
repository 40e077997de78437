//! Values other than 0 and 1 are left in the board.

use super::{Facts, Found, Mistake};

pub fn find(facts: &Facts) -> Option<Found> {
    let strays = facts.boards.strays.clone();
    (!strays.is_empty()).then(|| Found::in_the_boards(Mistake::NotDecoded { strays }))
}
