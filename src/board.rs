//! A rectangle of 0s and 1s, checked once, when it is made.

use std::fmt;

/// A rectangle of dead (0) and live (1) cells. Everything outside it is dead.
///
/// It prints as a picture, and parses from any [format](crate::format).
///
/// ```
/// use life_kata::{Board, BoardError};
///
/// let board = Board::new(vec![vec![0, 1], vec![1, 1]])?;
/// assert_eq!(board.to_string(), ".#\n##\n");
///
/// let error = Board::new(vec![vec![0, 7]]).unwrap_err();
/// assert_eq!(error, BoardError::BadCell { row: 0, col: 1, value: 7 });
/// # Ok::<(), BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    cells: Vec<Vec<i32>>,
}

/// Why some rows are not a [`Board`]. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(tag = "variant", content = "value"))]
#[non_exhaustive]
pub enum BoardError {
    /// A row is longer or shorter than the first.
    #[error("ragged board: row {row} has length {found}, but row 0 has length {expected}")]
    Ragged {
        /// The first row that differs.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of row 0.
        expected: usize,
    },
    /// A cell is neither 0 nor 1.
    #[error("the cell at row {row}, column {col} is {value}, but a cell is 0 or 1")]
    BadCell {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        col: usize,
        /// What it holds.
        value: i32,
    },
}

impl Board {
    /// Checks that `cells` is a rectangle of 0s and 1s. `[]` and `[[]]` are boards too.
    pub fn new(cells: Vec<Vec<i32>>) -> Result<Self, BoardError> {
        let expected = cells.first().map_or(0, Vec::len);
        for (row, values) in cells.iter().enumerate() {
            if values.len() != expected {
                return Err(BoardError::Ragged { row, found: values.len(), expected });
            }
            if let Some(col) = values.iter().position(|value| !matches!(value, 0 | 1)) {
                return Err(BoardError::BadCell { row, col, value: values[col] });
            }
        }
        Ok(Self { cells })
    }

    /// Makes a board by asking, row by row, whether each cell is live.
    pub fn from_fn(rows: usize, cols: usize, mut live: impl FnMut(usize, usize) -> bool) -> Self {
        let cells = (0..rows).map(|row| (0..cols).map(|col| live(row, col).into()).collect());
        Self { cells: cells.collect() }
    }

    /// The number of rows, LeetCode's m.
    pub fn rows(&self) -> usize {
        self.cells.len()
    }

    /// The number of columns, LeetCode's n.
    pub fn cols(&self) -> usize {
        self.cells.first().map_or(0, Vec::len)
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[Vec<i32>] {
        &self.cells
    }

    /// Whether a cell is live. A cell outside the board is not.
    pub fn is_live(&self, row: usize, col: usize) -> bool {
        self.cells.get(row).and_then(|cells| cells.get(col)) == Some(&1)
    }

    /// The row and column of every live cell, in reading order.
    pub fn live_cells(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.cells.iter().enumerate().flat_map(|(row, cells)| {
            (0..cells.len()).filter(|&col| cells[col] == 1).map(move |col| (row, col))
        })
    }

    /// The caller must leave a rectangle of 0s and 1s behind.
    pub(crate) fn cells_mut(&mut self) -> &mut [Vec<i32>] {
        &mut self.cells
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.cells {
            let picture: String =
                row.iter().map(|&cell| if cell == 1 { '#' } else { '.' }).collect();
            writeln!(f, "{picture}")?;
        }
        Ok(())
    }
}
