//! The number of rows stands in for the number of columns, or the other way round.

use super::{Facts, Mistake, Supported};

pub fn find(facts: &Facts) -> Option<Supported> {
    // On a board with one or two rows, the first and the last are too close to tell.
    let shapes = &facts.boards.failing_shapes;
    let wide = shapes.iter().any(|&(rows, cols)| cols > rows && rows > 2);
    let tall = shapes.iter().any(|&(rows, cols)| rows > cols && cols > 2);
    // Code that fails on squares too may fail on other shapes by the same mistake.
    let is_about_the_shape = facts.boards.squares_pass || facts.repeats_a_size;
    ((wide || tall) && is_about_the_shape)
        .then(|| Supported::in_the_boards(Mistake::AssumesSquare { wide, tall }))
}
