//! The code expects a second row or column.

use super::{Facts, Mistake, Supported, assumes_square};

pub fn find(facts: &Facts) -> Option<Supported> {
    let shapes = &facts.boards.failing_shapes;
    let one_row = shapes.iter().any(|&(rows, cols)| rows == 1 && cols > 1);
    let one_column = shapes.iter().any(|&(rows, cols)| cols == 1 && rows > 1);
    let one_cell = shapes.contains(&(1, 1));
    // Code that assumes a square fails on thin boards too, but not on the 1x1 board.
    let is_found = one_cell || ((one_row || one_column) && assumes_square::find(facts).is_none());
    // If only the 1x1 board fails, it has both.
    let mistake =
        Mistake::ThinBoard { one_row: one_row || !one_column, one_column: one_column || !one_row };
    (is_found && facts.boards.squares_pass).then(|| Supported::in_the_boards(mistake))
}
