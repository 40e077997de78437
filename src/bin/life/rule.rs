//! The four rules by name, for everything that explains a cell.

use life_kata::{Approach, Board, solutions};

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    Underpopulation,
    Survival,
    Overcrowding,
    Birth,
    NoBirth,
}

impl Rule {
    pub fn of(live: bool, neighbours: i32) -> Self {
        match (live, neighbours) {
            (true, ..=1) => Self::Underpopulation,
            (true, 2 | 3) => Self::Survival,
            (true, 4..) => Self::Overcrowding,
            (false, 3) => Self::Birth,
            (false, _) => Self::NoBirth,
        }
    }
}

/// The correct next generation, by the solution that spells the four rules out.
pub fn next(board: &Board) -> Board {
    let mut next = board.clone();
    solutions::copy_buffer::CopyBuffer.step(&mut next);
    next
}

/// The eight places around a cell, in reading order.
pub fn around((row, col): (i64, i64)) -> impl Iterator<Item = (i64, i64)> {
    let window =
        (-1..=1).flat_map(move |down| (-1..=1).map(move |right| (row + down, col + right)));
    window.filter(move |&place| place != (row, col))
}

/// The same, on a board whose opposite edges touch.
pub fn around_on_a_torus(
    cell: (i64, i64),
    (rows, cols): (i64, i64),
) -> impl Iterator<Item = (i64, i64)> {
    // `life run --wrap` comes here for every cell, and a division is slow.
    let wrapped = |index: i64, side: i64| {
        if (0..side).contains(&index) { index } else { index.rem_euclid(side) }
    };
    around(cell).map(move |(row, col)| (wrapped(row, rows), wrapped(col, cols)))
}
