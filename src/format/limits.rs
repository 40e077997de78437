//! How much input is accepted. Each limit is checked before the memory is asked for.

use super::ReadError;

pub(super) const MAX_INPUT_BYTES: usize = 512 << 20;
const MAX_CELLS: u64 = 100_000_000;
/// Each row is an allocation of its own, so rows cost more than their cells.
const MAX_ROWS: u64 = 10_000_000;
pub(super) const MAX_POPULATION: u64 = 20_000_000;
/// This leaves an `i64` room for any run that can be waited for.
pub(super) const MAX_SIDE: u64 = 1_000_000_000_000_000_000;
pub(super) const TOO_WIDE: &str = "a pattern is at most 10^18 cells across";

/// Checks a size against the limits of a dense board: 100 million cells and 10 million rows.
#[inline]
pub fn check_size(rows: u64, cols: u64) -> Result<(), ReadError> {
    let limit = if rows.saturating_mul(cols) > MAX_CELLS {
        "100 million cells"
    } else if rows > MAX_ROWS {
        "10 million rows"
    } else {
        return Ok(());
    };
    Err(ReadError::new(format!("a board of {rows}x{cols} is past the limit of {limit}")))
}

pub(super) fn check_population(population: u64) -> Result<(), ReadError> {
    if population > MAX_POPULATION {
        let cause = format!("{population} live cells are past the limit of 20 million");
        return Err(ReadError::new(cause));
    }
    Ok(())
}
