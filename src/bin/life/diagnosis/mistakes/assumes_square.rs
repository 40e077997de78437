//! The number of rows stands in for the number of columns, or the other way round.

use super::{Facts, Found, Mistake};

pub fn find(facts: &Facts) -> Option<Found> {
    // On a board with one or two rows, the first and the last are too close to tell.
    let shapes = &facts.boards.failing_shapes;
    let wide = shapes.iter().any(|&(rows, cols)| cols > rows && rows > 2);
    let tall = shapes.iter().any(|&(rows, cols)| rows > cols && cols > 2);
    (wide || tall).then(|| Found::in_the_boards(Mistake::AssumesSquare { wide, tall }))
}
