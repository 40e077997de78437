//! Values other than 0 and 1 are left in the board.

use super::{Facts, Mistake, Supported};

pub fn find(facts: &Facts) -> Option<Supported> {
    let strays = facts.boards.strays.clone();
    (!strays.is_empty()).then(|| Supported::in_the_boards(Mistake::NotDecoded { strays }))
}
