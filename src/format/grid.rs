//! A row to a line: digits as a spreadsheet saves them, or a picture.

use std::io::{self, Write};

use super::error::{Line, bad_cell, quote};
use super::limits::MAX_CELLS;
use super::{ReadError, check_size, text};
use crate::{Board, BoardError};

pub(super) const PICTURE_CELLS: &str = "`.` or one of `O*#X`";
/// The first of these that a line holds parts its cells.
const SEPARATORS: [char; 4] = [';', ',', '，', '\t'];
const MAX_TITLE_LINES: usize = 10;

pub(super) fn read(text: &str, notes: &mut Vec<String>) -> Result<Board, ReadError> {
    let (mut reader, mut rows) = (RowReader::default(), Vec::new());
    for line in Line::split(text) {
        if let Some(row) = reader.feed(line)? {
            check_size(rows.len() as u64 + 1, row.len() as u64)?;
            rows.push(row);
        }
    }
    *notes = reader.finish()?;
    Board::new(rows).map_err(ReadError::new)
}

/// Takes lines one at a time and gives back the rows among them.
#[derive(Default)]
pub(super) struct RowReader {
    rows: usize,
    cols: usize,
    is_picture: bool,
    notes: Vec<String>,
    /// Why the first title is no row: the error to give if no row ever comes.
    first_title: Option<ReadError>,
    /// The line number and the text of the latest title.
    last_title: (usize, String),
    /// The error to give if another row follows a blank line.
    gap: Option<ReadError>,
}

impl RowReader {
    pub fn feed(&mut self, line: Line) -> Result<Option<Vec<i32>>, ReadError> {
        let is_fence = line.text.starts_with("```");
        let Some(first) = line.text.chars().find(|&c| !is_filler(c) && !is_fence) else {
            if self.rows > 0 && self.gap.is_none() {
                let cause = "a blank line inside the grid; write a dead row out in full";
                self.gap = Some(line.error(line.text, cause));
            }
            return Ok(None);
        };
        if self.rows == 0 {
            self.is_picture = !first.is_ascii_digit() && !line.text.contains(['0', '1']);
        }
        let cells = match self.cells(line) {
            Ok(cells) => cells,
            Err(error) if self.rows > 0 || is_mostly_cells(line.text) => return Err(error),
            Err(_) => return self.skip_title(line).map(|()| None),
        };
        if let Some(error) = self.gap.take() {
            return Err(error);
        }
        if self.rows == 0 {
            self.check_last_title(line.text.trim(), cells.len())?;
        } else if cells.len() != self.cols {
            let ragged =
                BoardError::Ragged { row: self.rows, found: cells.len(), expected: self.cols };
            return Err(line.error(line.text, ragged));
        }
        (self.rows, self.cols) = (self.rows + 1, cells.len());
        Ok(Some(cells))
    }

    /// The notes on what was skipped, or an error if there was no row at all.
    pub fn finish(self) -> Result<Vec<String>, ReadError> {
        if self.rows == 0 {
            return Err(self.first_title.unwrap_or_else(text::empty));
        }
        Ok(self.notes)
    }

    fn skip_title(&mut self, line: Line) -> Result<(), ReadError> {
        let title = quote(line.text.trim());
        let no_row = line.error(line.text, format!("expected a board, found {title}"));
        let first = self.first_title.get_or_insert(no_row);
        if self.notes.len() == MAX_TITLE_LINES {
            return Err(first.clone());
        }
        self.last_title = (line.number, line.text.trim().to_owned());
        self.notes.push(format!("skipped line {} as a title: {title}", line.number));
        Ok(())
    }

    /// The first row shows what rows look like here. A title that ends in one (`Input: 010`), or
    /// is symbols of just that length (`___`), was meant as a row.
    fn check_last_title(&self, first_row: &str, cols: usize) -> Result<(), ReadError> {
        let title = Line { number: self.last_title.0, text: &self.last_title.1 };
        let start = title.text.len().checked_sub(first_row.len());
        let Some(end) = start.and_then(|start| title.text.get(start..)) else { return Ok(()) };
        let is_row =
            cols > 1 && self.cells(Line { text: end, ..title }).is_ok_and(|it| it.len() == cols);
        if is_row || (end == title.text && !end.contains(char::is_alphabetic)) {
            let cause =
                format!("{} could be a title or a row; mend it or remove it", quote(title.text));
            return Err(title.error(title.text, cause));
        }
        Ok(())
    }

    fn cells(&self, line: Line) -> Result<Vec<i32>, ReadError> {
        let mut cells = Vec::with_capacity(self.cols);
        for field in fields(line.text) {
            let word = unquote(field);
            let (cell, allowed) = match self.is_picture {
                true => (picture_cell(word), PICTURE_CELLS),
                false => (number(word), "0 or 1"),
            };
            let cause = || bad_cell(self.rows, cells.len(), word, allowed);
            cells.push(cell.ok_or_else(|| line.error(field, cause()))?);
            if cells.len() as u64 > MAX_CELLS {
                check_size(1, cells.len() as u64)?;
            }
        }
        Ok(cells)
    }
}

fn fields(line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let trimmed = line.trim();
    if let Some(separator) = SEPARATORS.into_iter().find(|&c| trimmed.contains(c)) {
        // The start is not trimmed: a leading tab is an empty cell.
        Box::new(line.trim_end().split(separator).map(str::trim))
    } else if trimmed.contains(char::is_whitespace) || number(unquote(trimmed)).is_some() {
        Box::new(trimmed.split_whitespace())
    } else {
        Box::new(unquote(trimmed).split_inclusive(|_| true))
    }
}

fn unquote(field: &str) -> &str {
    field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field)
}

/// `0` or `1`, also as the floats `1.`, `1.0` and `1.00e+00`.
pub(super) fn number(word: &str) -> Option<i32> {
    let (digit, fraction) = word.split_at_checked(1)?;
    let fraction =
        fraction.strip_suffix("e+00").or(fraction.strip_suffix("E+00")).unwrap_or(fraction);
    let is_zeros = |digits: &str| digits.bytes().all(|digit| digit == b'0');
    let whole = fraction.is_empty() || fraction.strip_prefix('.').is_some_and(is_zeros);
    match digit {
        "0" if whole => Some(0),
        "1" if whole => Some(1),
        _ => None,
    }
}

pub(super) fn picture_cell(word: &str) -> Option<i32> {
    match word {
        "." => Some(0),
        "O" | "*" | "#" | "X" => Some(1),
        _ => None,
    }
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || c == '"' || SEPARATORS.contains(&c)
}

/// Whether a line is more likely a mistyped row than a title, going by its fields (`NaN,1,0`) or
/// by its characters (`0l0`).
pub(super) fn is_mostly_cells(line: &str) -> bool {
    let words = || fields(line).map(unquote).filter(|word| !word.is_empty());
    let is_cell = |word: &&str| number(word).or(picture_cell(word)).is_some();
    let by_fields =
        is_most(words().filter(is_cell).count(), words().count(), line.contains(SEPARATORS));

    let characters = || line.chars().filter(|&c| !is_filler(c));
    let could_be_cell = |c: &char| c.is_numeric() || ".O*#X".contains(*c);
    let all = characters().count();
    let by_characters = is_most(characters().filter(could_be_cell).count(), all, all <= 4);
    let looks_alike = characters().all(|c| could_be_cell(&c) || "olIx".contains(c));
    all > 0 && (by_fields || by_characters || looks_alike)
}

fn is_most(part: usize, all: usize, half_will_do: bool) -> bool {
    part * 2 + usize::from(half_will_do) > all
}

pub(super) fn join(row: &[i32], separator: u8) -> Vec<u8> {
    let mut text: Vec<u8> = row.iter().flat_map(|&cell| [b'0' + cell as u8, separator]).collect();
    text.pop();
    text
}

pub(super) fn write_row(row: &[i32], out: &mut impl Write) -> io::Result<()> {
    out.write_all(&join(row, b' '))?;
    out.write_all(b"\n")
}
