//! A board while it is read: a byte for each cell, so that refusing a huge one takes little room.

use super::{ReadError, ReadErrorKind as Kind, check_size};
use crate::{Board, BoardError};

#[derive(Debug, Default)]
pub(super) struct Rows {
    pub rows: usize,
    pub cols: usize,
    cells: Vec<u8>,
}

impl Rows {
    /// Adds a row, which [`check_length`] has passed.
    pub fn push(&mut self, row: &[u8]) -> Result<(), ReadError> {
        check_size(self.rows as u64 + 1, row.len() as u64)?;
        (self.rows, self.cols) = (self.rows + 1, row.len());
        self.cells.extend_from_slice(row);
        Ok(())
    }

    pub fn to_board(&self) -> Board {
        Board::from_fn(self.rows, self.cols, |i, j| self.cells[i * self.cols + j] == 1)
    }
}

/// Every row after the first must be as long as those before it.
pub(super) fn check_length(row: usize, found: usize, expected: usize) -> Result<(), Kind> {
    if row > 0 && found != expected {
        return Err(Kind::Board(BoardError::Ragged { row, found, expected }));
    }
    Ok(())
}
