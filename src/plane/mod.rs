//! The infinite board, as tiles of bits wherever there are live cells.
//!
//! `tile` steps one tile with the adders of `packed`, and `tiles` decides which to step.

#[cfg(test)]
mod tests;
mod tile;
mod tiles;

use std::{fmt, iter};

use fearless_simd::{Level, dispatch};

use crate::Board;
use crate::packed::ones;
use tile::ROWS;
use tiles::Tiles;

/// A board without edges. Its memory follows the live cells, however far apart they are, and its
/// time follows those that neither keep still nor blink.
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
#[derive(Clone, Default)]
pub struct Plane {
    tiles: Tiles,
}

/// A [`Plane`] needed more memory than it was allowed, or than the system would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for this pattern")]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[non_exhaustive]
pub struct OutOfMemory;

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
    pub(crate) fn new(live: impl Iterator<Item = (i64, i64)>) -> Result<Self, OutOfMemory> {
        Ok(Self { tiles: Tiles::new(live)? })
    }

    /// Moves on by `generations`, with as much memory as that takes.
    ///
    /// # Panics
    /// If the system has no more memory to give.
    pub fn advance(&mut self, generations: u64) {
        self.advance_within(generations, usize::MAX).expect("memory for the plane");
    }

    /// Moves on by `generations`, but stops at the last one whose [`memory`](Self::memory) is
    /// within `max_bytes`.
    pub fn advance_within(
        &mut self,
        generations: u64,
        max_bytes: usize,
    ) -> Result<(), OutOfMemory> {
        self.advance_at(Level::new(), generations, max_bytes)
    }

    fn advance_at(
        &mut self,
        level: Level,
        generations: u64,
        max: usize,
    ) -> Result<(), OutOfMemory> {
        dispatch!(level, simd => self.tiles.advance(simd, generations, max))
    }

    /// About how many bytes are in use.
    pub fn memory(&self) -> usize {
        self.tiles.bytes()
    }

    /// The number of live cells.
    pub fn population(&self) -> usize {
        let words = self.tiles.occupied().flat_map(|id| self.tiles.cells(id));
        words.map(|word| word.count_ones() as usize).sum()
    }

    /// The row and column of every live cell, in no particular order.
    pub fn live_cells(&self) -> impl Iterator<Item = (i64, i64)> + '_ {
        self.tiles
            .occupied()
            .flat_map(move |id| (0..ROWS).flat_map(move |i| self.live_in_row(id, i)))
    }

    /// The live cells row by row. Only the tiles are sorted, so this takes little memory.
    pub(crate) fn in_reading_order(&self) -> impl Iterator<Item = (i64, i64)> + '_ {
        let mut ids: Vec<u32> = self.tiles.occupied().collect();
        ids.sort_unstable_by_key(|&id| self.tiles.corner(id));
        let mut ids = ids.into_iter().peekable();
        // A band is the tiles that lie side by side.
        let bands = iter::from_fn(move || {
            let top = self.tiles.corner(*ids.peek()?).0;
            Some(Vec::from_iter(iter::from_fn(|| {
                ids.next_if(|&id| self.tiles.corner(id).0 == top)
            })))
        });
        bands.flat_map(move |band| {
            let width = band.len();
            (0..ROWS * width).flat_map(move |k| self.live_in_row(band[k % width], k / width))
        })
    }

    fn live_in_row(&self, id: u32, i: usize) -> impl Iterator<Item = (i64, i64)> {
        let (top, left) = self.tiles.corner(id);
        ones(self.tiles.cells(id)[i]).map(move |j| (top + i as i64, left + i64::from(j)))
    }

    /// The smallest box around the live cells.
    pub fn bounds(&self) -> Bounds {
        let mut cells = self.live_cells();
        let Some(first) = cells.next() else { return Bounds::default() };
        let ((mut top, mut left), (mut bottom, mut right)) = (first, first);
        cells.for_each(|(row, col)| {
            (top, bottom) = (top.min(row), bottom.max(row));
            (left, right) = (left.min(col), right.max(col));
        });
        Bounds { top, left, rows: bottom.abs_diff(top) + 1, cols: right.abs_diff(left) + 1 }
    }
}

impl From<&Board> for Plane {
    fn from(board: &Board) -> Self {
        Self::new(board.live_cells().map(|(row, col)| (row as i64, col as i64)))
            .expect("memory for the plane")
    }
}

/// Two planes are equal if the same cells are live, whatever came before.
impl PartialEq for Plane {
    fn eq(&self, other: &Self) -> bool {
        self.in_reading_order().eq(other.in_reading_order())
    }
}

impl Eq for Plane {}

impl fmt::Debug for Plane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plane").field("live", &Vec::from_iter(self.in_reading_order())).finish()
    }
}
