//! A description of what some wrong code computes: how it counts, and what it does with the count.
//!
//! The code's real output is at hand, so a model is tested cell by cell and never has to be run.

use std::collections::BTreeMap;

use life_kata::Board;
use life_kata::solutions::copy_buffer::lives;

/// A board, and what the code made of it.
pub struct Pair {
    pub before: Board,
    pub after: Board,
}

impl Pair {
    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (rows, cols) = (self.before.rows(), self.before.cols());
        (0..rows).flat_map(move |i| (0..cols).map(move |j| (i, j)))
    }
}

/// The 3x3 window in reading order.
pub const OFFSETS: [(isize, isize); 9] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0), (1, 1)];
pub const MIDDLE: usize = 4;

/// How often each of the `OFFSETS` is counted.
pub type Weights = [i32; 9];
pub const CORRECT_WEIGHTS: Weights = [1, 1, 1, 1, 0, 1, 1, 1, 1];

/// What a neighbour counts for once its new state has replaced the old one. See [`Misread`].
pub const OVERWRITTEN: [i32; 3] = [1, 0, 1];

#[derive(Clone)]
pub struct Model {
    pub weights: Weights,
    pub misread: Option<Misread>,
    /// What lies beyond the top, the bottom, the left and the right edge.
    pub beyond: [Beyond; 4],
    /// Where the rule differs from Life's: (live, count) to the next state.
    pub exceptions: BTreeMap<(bool, i32), bool>,
}

/// Neighbours that have been decided already count for something other than their old state.
#[derive(Clone, Copy)]
pub struct Misread {
    /// What a neighbour counts for if it is born, if it dies and if it survives. The correct values are 0, 1, 1.
    pub values: [i32; 3],
    pub order: Order,
    /// One bit for each of the `OFFSETS` that is affected.
    pub offsets: u16,
}

impl Misread {
    /// Whether `cell` misreads `neighbour`, which lies at `OFFSETS[index]`.
    fn affects(self, index: usize, neighbour: (usize, usize), cell: (usize, usize)) -> bool {
        let is_decided = match self.order {
            Order::ByRows => neighbour < cell,
            Order::ByColumns => (neighbour.1, neighbour.0) < (cell.1, cell.0),
            Order::Backwards => neighbour > cell,
        };
        is_decided && (self.offsets >> index) & 1 == 1
    }
}

#[derive(Clone, Copy)]
pub enum Order {
    ByRows,
    ByColumns,
    Backwards,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Beyond {
    Dead,
    /// The opposite edge.
    Wrap,
    /// The end of the row before, or the start of the row after.
    Spill,
}

impl Model {
    pub fn new(weights: Weights, misread: Option<Misread>) -> Self {
        Self { weights, misread, beyond: [Beyond::Dead; 4], exceptions: BTreeMap::new() }
    }

    pub fn explains(&self, pair: &Pair, (i, j): (usize, usize)) -> bool {
        let live = pair.before.is_live(i, j);
        let count = self.count(pair, (i, j));
        let next = self.exceptions.get(&(live, count)).copied().unwrap_or(lives(live, count));
        next == pair.after.is_live(i, j)
    }

    pub fn count(&self, pair: &Pair, cell: (usize, usize)) -> i32 {
        let mut count = 0;
        for (index, offset) in OFFSETS.into_iter().enumerate() {
            let Some((r, c)) = self.neighbour(&pair.before, cell, offset) else { continue };
            let [born, dying, surviving] = match self.misread {
                Some(misread) if misread.affects(index, (r, c), cell) => misread.values,
                _ => [0, 1, 1],
            };
            let value = match (pair.before.is_live(r, c), pair.after.is_live(r, c)) {
                (false, false) => 0,
                (false, true) => born,
                (true, false) => dying,
                (true, true) => surviving,
            };
            count += self.weights[index] * value;
        }
        count
    }

    fn neighbour(
        &self,
        board: &Board,
        (i, j): (usize, usize),
        (di, dj): (isize, isize),
    ) -> Option<(usize, usize)> {
        let (rows, cols) = (board.rows() as isize, board.cols() as isize);
        let [top, bottom, left, right] = self.beyond;
        let (mut r, mut c) = (i as isize + di, j as isize + dj);
        if !(0..cols).contains(&c) {
            match if c < 0 { left } else { right } {
                Beyond::Dead => return None,
                Beyond::Wrap => {}
                Beyond::Spill => r += dj,
            }
            c = c.rem_euclid(cols);
        }
        if !(0..rows).contains(&r) {
            if (if r < 0 { top } else { bottom }) == Beyond::Dead {
                return None;
            }
            r = r.rem_euclid(rows);
        }
        Some((r as usize, c as usize))
    }
}
