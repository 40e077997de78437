//! Mistakes about the shape of the board.

use super::mistake::Mistake;

/// From the (rows, columns) of the boards that go wrong in a way that roomy squares do not.
pub fn mistakes(shapes: &[(usize, usize)]) -> Vec<Mistake> {
    let wide = shapes.iter().any(|&(rows, cols)| cols > rows && rows > 2);
    let tall = shapes.iter().any(|&(rows, cols)| rows > cols && cols > 2);
    let one_row = shapes.iter().any(|&(rows, _)| rows == 1);
    let one_column = shapes.iter().any(|&(_, cols)| cols == 1);

    let mut mistakes = Vec::new();
    if wide || tall {
        mistakes.push(Mistake::AssumesSquare { wide, tall });
    }
    // Thin boards are oblong too. Only the 1x1 board shows a second mistake.
    if (one_row || one_column) && (mistakes.is_empty() || shapes.contains(&(1, 1))) {
        mistakes.push(Mistake::ThinBoard { one_row, one_column });
    }
    mistakes
}
