//! The code expects a second row or column.

use super::{Facts, Found, Mistake, assumes_square};

pub fn find(facts: &Facts) -> Option<Found> {
    let shapes = &facts.boards.failing_shapes;
    let one_row = shapes.iter().any(|&(rows, _)| rows == 1);
    let one_column = shapes.iter().any(|&(_, cols)| cols == 1);
    // Code that assumes a square fails on thin boards too, but not on the 1x1 board.
    let is_its_own = assumes_square::find(facts).is_none() || shapes.contains(&(1, 1));
    let mistake = Mistake::ThinBoard { one_row, one_column };
    ((one_row || one_column) && is_its_own).then(|| Found::in_the_boards(mistake))
}
