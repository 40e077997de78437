//! A solution with a dial for each thing that people get wrong.

use life_kata::Board;

use super::Grid;

#[derive(Clone, Copy, Debug)]
pub struct Program {
    /// How often each cell of the 3x3 window is counted.
    pub weights: [[i32; 3]; 3],
    /// One bit for each count at which a dead cell is born, and at which a live one survives.
    pub births: u32,
    pub survivals: u32,
    /// What a cell that is born, dies and survives holds, and counts for, until the last pass.
    pub markers: [i32; 3],
    pub order: fn(&mut [(usize, usize)]),
    /// The row and the column that an index reaches, given the length.
    pub row: fn(isize, isize) -> Option<isize>,
    pub col: fn(isize, isize) -> Option<isize>,
}

pub fn inside(index: isize, length: isize) -> Option<isize> {
    (0..length).contains(&index).then_some(index)
}

pub fn wrapping(index: isize, length: isize) -> Option<isize> {
    Some(index.rem_euclid(length))
}

/// As `index > 0` for `index >= 0`.
pub fn without_first(index: isize, length: isize) -> Option<isize> {
    (1..length).contains(&index).then_some(index)
}

pub fn without_last(index: isize, length: isize) -> Option<isize> {
    inside(index, length - 1)
}

impl Program {
    pub const CORRECT: Self = Self {
        weights: [[1, 1, 1], [1, 0, 1], [1, 1, 1]],
        births: 0b1000,
        survivals: 0b1100,
        markers: [0, 1, 1],
        order: |_| {},
        row: inside,
        col: inside,
    };

    pub fn run(&self, board: &Board) -> Grid {
        let (rows, cols) = (board.rows(), board.cols());
        let mut places: Vec<_> = (0..rows * cols).map(|n| (n / cols, n % cols)).collect();
        (self.order)(&mut places);
        let mut held = board.cells().to_vec();
        let mut next = board.cells().to_vec();
        for (i, j) in places {
            let mut count = 0;
            for (di, dj) in (0..9).map(|n| (n / 3, n % 3)) {
                let r = (self.row)((i + di) as isize - 1, rows as isize);
                let c = (self.col)((j + dj) as isize - 1, cols as isize);
                if let Some((r, c)) = r.zip(c) {
                    count += self.weights[di][dj] * held[r as usize][c as usize];
                }
            }
            let counts = if board.is_live(i, j) { self.survivals } else { self.births };
            let lives = (0..32).contains(&count) && (counts >> count) & 1 == 1;
            next[i][j] = i32::from(lives);
            held[i][j] = match (board.is_live(i, j), lives) {
                (false, false) => 0,
                (false, true) => self.markers[0],
                (true, false) => self.markers[1],
                (true, true) => self.markers[2],
            };
        }
        next
    }
}
