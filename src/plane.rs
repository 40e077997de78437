//! The infinite board, as the set of its live cells.

use std::collections::HashSet;

use crate::Board;
use crate::solutions::live_set::next_live_cells;

/// A board without edges. Its memory is proportional to the live cells, however far apart.
///
/// ```
/// use life_kata::{Board, Plane};
///
/// let glider: Board = "[[0,1,0],[0,0,1],[1,1,1]]".parse()?;
/// let mut plane = Plane::from(&glider);
/// plane.advance(400);
///
/// let bounds = plane.bounds();
/// assert_eq!((bounds.top, bounds.left, plane.population()), (100, 100, 5));
/// # Ok::<(), life_kata::format::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plane {
    live: HashSet<(i64, i64)>,
}

/// The smallest box around the live cells of a [`Plane`]. With none, every field is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    /// Its first row, counted from row 0 of the starting board.
    pub top: i64,
    /// Its first column, counted from column 0 of the starting board.
    pub left: i64,
    /// Its height.
    pub rows: u64,
    /// Its width.
    pub cols: u64,
}

impl Plane {
    pub(crate) fn new(live: impl Iterator<Item = (i64, i64)>) -> Self {
        Self { live: live.collect() }
    }

    /// Moves on by `generations`.
    pub fn advance(&mut self, generations: u64) {
        for _ in 0..generations {
            if self.live.is_empty() {
                break;
            }
            self.live = next_live_cells(&self.live);
        }
    }

    /// The number of live cells.
    pub fn population(&self) -> usize {
        self.live.len()
    }

    /// The row and column of every live cell, in no particular order.
    pub fn live_cells(&self) -> impl Iterator<Item = (i64, i64)> + '_ {
        self.live.iter().copied()
    }

    /// The smallest box around the live cells.
    pub fn bounds(&self) -> Bounds {
        let span = |axis: fn((i64, i64)) -> i64| {
            let first = self.live_cells().map(axis).min();
            let last = self.live_cells().map(axis).max();
            first.zip(last).map_or((0, 0), |(first, last)| (first, last.abs_diff(first) + 1))
        };
        let ((top, rows), (left, cols)) = (span(|cell| cell.0), span(|cell| cell.1));
        Bounds { top, left, rows, cols }
    }
}

impl From<&Board> for Plane {
    fn from(board: &Board) -> Self {
        Self::new(board.live_cells().map(|(row, col)| (row as i64, col as i64)))
    }
}
