//! A pattern as its live cells alone, so that its size can be checked before it is laid out.

use super::{ReadError, ReadErrorKind as Kind, check_size, limits};
use crate::{Board, Plane};

#[derive(Debug, Default)]
pub(super) struct Runs {
    pub rows: u64,
    pub cols: u64,
    population: u64,
    stretches: Vec<Stretch>,
}

/// Up to 64 cells of a row. Bit `j` is the cell in column `start + j`.
#[derive(Debug)]
struct Stretch {
    row: u64,
    start: u64,
    bits: u64,
}

impl Runs {
    /// Adds the cells `start..end` of `row`, growing the box to fit. Runs come in reading order.
    pub fn push(&mut self, row: u64, start: u64, end: u64, live: bool) {
        self.rows = self.rows.max(row + 1);
        self.cols = self.cols.max(end);
        if !live {
            return;
        }
        self.population = self.population.saturating_add(end - start);
        // What is too large for a board and for a plane is only counted, for the error.
        if self.population > limits::MAX_POPULATION && check_size(self.rows, self.cols).is_err() {
            return;
        }
        for col in start..end {
            match self.stretches.last_mut() {
                Some(last) if last.row == row && col - last.start < 64 => {
                    last.bits |= 1 << (col - last.start);
                }
                _ => self.stretches.push(Stretch { row, start: col, bits: 1 }),
            }
        }
    }

    pub fn to_board(&self) -> Result<Board, ReadError> {
        check_size(self.rows, self.cols)?;
        let mut board = Board::from_fn(self.rows as usize, self.cols as usize, |_, _| false);
        self.live_cells().for_each(|(row, col)| board.cells_mut()[row as usize][col as usize] = 1);
        Ok(board)
    }

    pub fn to_plane(&self) -> Result<Plane, ReadError> {
        limits::check_population(self.population)?;
        Plane::new(self.live_cells().map(|(row, col)| (row as i64, col as i64)))
            .map_err(|error| ReadError::new(Kind::OutOfMemory(error)))
    }

    fn live_cells(&self) -> impl Iterator<Item = (u64, u64)> + '_ {
        self.stretches.iter().flat_map(|stretch| {
            crate::packed::ones(stretch.bits).map(|j| (stretch.row, stretch.start + u64::from(j)))
        })
    }
}
