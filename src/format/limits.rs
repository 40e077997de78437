//! How much input is accepted. Each limit is checked before the memory is asked for.

use super::{ReadError, ReadErrorKind as Kind};

pub(super) const MAX_INPUT_BYTES: usize = 512 << 20;
const MAX_CELLS: u64 = 100_000_000;
/// Each row is an allocation of its own, so rows cost more than their cells.
const MAX_ROWS: u64 = 10_000_000;
pub(super) const MAX_POPULATION: u64 = 20_000_000;
/// This leaves an `i64` room for any run that can be waited for.
pub(super) const MAX_SIDE: u64 = 1_000_000_000_000_000_000;

/// Checks a size against the limits of a dense board: 100 million cells and 10 million rows.
#[inline]
pub fn check_size(rows: u64, cols: u64) -> Result<(), ReadError> {
    if rows.saturating_mul(cols) > MAX_CELLS {
        Err(ReadError::new(Kind::TooManyCells { rows, cols }))
    } else if rows > MAX_ROWS {
        Err(ReadError::new(Kind::TooManyRows { rows, cols }))
    } else {
        Ok(())
    }
}

pub(super) fn check_population(population: u64) -> Result<(), ReadError> {
    if population > MAX_POPULATION {
        return Err(ReadError::new(Kind::TooManyLive(population)));
    }
    Ok(())
}
