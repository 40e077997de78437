//! A description of what some wrong code computes: how it counts, and what it does with the count.
//!
//! The code's real output is at hand, so a model is tested cell by cell and never has to be run.

use std::collections::BTreeMap;

use life_kata::Board;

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
pub const RIGHT_WEIGHTS: [i32; 9] = [1, 1, 1, 1, 0, 1, 1, 1, 1];

#[derive(Clone)]
pub struct Model {
    /// How often each of the `OFFSETS` is counted.
    pub weights: [i32; 9],
    pub misread: Option<Misread>,
    /// What lies beyond the top, the bottom, the left and the right edge.
    pub beyond: [Beyond; 4],
    /// Where the rule differs from Life's: (live, count) to the next state.
    pub exceptions: BTreeMap<(bool, i32), bool>,
}

/// Neighbours that have been decided already count for something other than their old state.
#[derive(Clone, Copy)]
pub struct Misread {
    /// What a neighbour counts for if it is born, if it dies and if it survives. Right is 0, 1, 1.
    pub values: [i32; 3],
    pub order: Order,
    /// One bit for each of the `OFFSETS` that is affected.
    pub offsets: u16,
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

pub fn life(live: bool, count: i32) -> bool {
    life_kata::solutions::copy_buffer::lives(live, count)
}

impl Model {
    pub fn new(weights: [i32; 9], misread: Option<Misread>) -> Self {
        Self { weights, misread, beyond: [Beyond::Dead; 4], exceptions: BTreeMap::new() }
    }

    pub fn explains(&self, pair: &Pair, (i, j): (usize, usize)) -> bool {
        let (live, count) = (pair.before.is_live(i, j), self.count(pair, (i, j)));
        let next = self.exceptions.get(&(live, count)).copied().unwrap_or(life(live, count));
        next == pair.after.is_live(i, j)
    }

    pub fn count(&self, pair: &Pair, cell: (usize, usize)) -> i32 {
        let value = |index: usize| {
            let (r, c) = self.neighbour(&pair.before, cell, OFFSETS[index])?;
            let old = pair.before.is_live(r, c);
            let misread = self.misread.filter(|misread| {
                let decided = match misread.order {
                    Order::ByRows => (r, c) < cell,
                    Order::ByColumns => (c, r) < (cell.1, cell.0),
                    Order::Backwards => (r, c) > cell,
                };
                decided && misread.offsets >> index & 1 == 1
            });
            let [born, dying, surviving] = misread.map_or([0, 1, 1], |misread| misread.values);
            Some(match (old, pair.after.is_live(r, c)) {
                (false, false) => 0,
                (false, true) => born,
                (true, false) => dying,
                (true, true) => surviving,
            })
        };
        (0..9).map(|index| self.weights[index] * value(index).unwrap_or(0)).sum()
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
