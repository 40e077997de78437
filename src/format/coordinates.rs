//! Life 1.06: a first line that says so, then the column and the row of each live cell.

use super::error::Line;
use super::limits::{self, MAX_SIDE};
use super::runs::Runs;
use super::{Expected, ReadError, ReadErrorKind as Kind};

const MARK: &str = "#Life 1.06";

pub(super) fn is_marked(text: &str) -> bool {
    text.trim_start().get(..MARK.len()).is_some_and(|start| start.eq_ignore_ascii_case(MARK))
}

/// The board is the box around the cells.
pub(super) fn read(text: &str) -> Result<Runs, ReadError> {
    let mut cells = Vec::new();
    for line in Line::split(text) {
        let content = line.text.trim();
        if content.starts_with('#') {
            // A comment can still name another rule.
            super::rle_header::Header::default().read_comment(line)?;
        } else if !content.is_empty() {
            cells.push(cell(line)?);
            limits::check_population(cells.len() as u64)?;
        }
    }
    cells.sort_unstable();
    cells.dedup();

    let top = cells.first().map_or(0, |cell| cell.0);
    let left = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
    let mut runs = Runs::default();
    for (row, col) in cells {
        let (row, col) = (row.abs_diff(top), col.abs_diff(left));
        if row.max(col) >= MAX_SIDE {
            return Err(ReadError::new(Kind::TooWide));
        }
        runs.push(row, col, col + 1, true);
    }
    Ok(runs)
}

fn cell(line: Line) -> Result<(i64, i64), ReadError> {
    let words = line.text.split(|c: char| c.is_whitespace() || c == ',');
    let mut numbers = words.filter(|word| !word.is_empty()).map(str::parse);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(x)), Some(Ok(y)), None) => Ok((y, x)),
        _ => Err(line.expected(line.text, Expected::Coordinates)),
    }
}
