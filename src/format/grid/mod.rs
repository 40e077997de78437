//! A row to a line: digits as a program prints or a spreadsheet saves them, a table, or a picture.

mod dashes;
mod fields;
mod heading;

use std::io::{self, Write};

use super::error::Line;
use super::rows::{Rows, check_length};
use super::signs::{self, Signs};
use super::{Doubt, Expected, Note, ReadError, ReadErrorKind as Kind, check_size};
use dashes::Dashes;
use fields::{Fields, is_filler, is_rule};
use heading::Heading;
pub(super) use heading::is_mostly_cells;

pub(super) fn read(text: &str, notes: &mut Vec<Note>) -> Result<Rows, ReadError> {
    let mut reader = RowReader::default();
    let mut rows = Rows::default();
    let mut add = |row: Vec<u8>| rows.push(&row);
    for line in Line::split(text) {
        reader.feed(line, &mut add)?;
    }
    *notes = reader.finish(&mut add)?;
    Ok(rows)
}

/// Takes lines one at a time and gives back the rows among them.
#[derive(Default)]
pub(super) struct RowReader {
    rows: usize,
    cols: usize,
    signs: Signs,
    heading: Heading,
    dashes: Option<Dashes>,
    /// Whether each row's first field is its number.
    is_numbered: bool,
    /// The first row's number, 0 or 1.
    first_number: usize,
    /// Whether a rule may follow, as it may after a row of a table.
    takes_a_rule: bool,
    /// The error to give if another row follows a break in the grid.
    gap: Option<ReadError>,
}

/// What is given each row.
type Add<'a, E> = &'a mut dyn FnMut(Vec<u8>) -> Result<(), E>;

impl RowReader {
    pub fn feed<E: From<ReadError>>(&mut self, line: Line, add: Add<E>) -> Result<(), E> {
        if self.dashes.as_mut().is_some_and(|dashes| dashes.extend(line)) {
            return Ok(());
        }
        if let Some(dashes) = self.dashes.take() {
            self.settle(&dashes, dashes.go_on_in(line), add)?;
        }
        if self.rows == 0 {
            self.dashes = Dashes::starting_with(line);
        }
        match self.dashes {
            Some(_) => Ok(()),
            None => self.row(line)?.map_or(Ok(()), add),
        }
    }

    /// Takes lines that were held back as rows if they fit the picture, and otherwise as a rule.
    fn settle<E: From<ReadError>>(
        &mut self,
        dashes: &Dashes,
        fit: bool,
        add: Add<E>,
    ) -> Result<(), E> {
        let line = dashes.line();
        if !fit || self.heading.is_underlined_by(line.text) {
            return Ok(self.heading.skip(line, line.error(line.text, Kind::DividerForRow))?);
        }
        self.signs.is_picture = true;
        let fields = Fields::of(line.text);
        let cells = self.cells(line, fields)?;
        self.heading.check(fields, cells.len(), true)?;
        (self.rows, self.cols) = (dashes.count, cells.len());
        (0..dashes.count).try_for_each(|_| add(cells.clone()))
    }

    fn row(&mut self, line: Line) -> Result<Option<Vec<u8>>, ReadError> {
        if self.is_between_rows(line) {
            return Ok(None);
        }
        let fields = Fields::of(line.text);
        let cells = if self.rows == 0 {
            let Some(cells) = self.first_row(line, fields)? else { return Ok(None) };
            cells
        } else {
            self.cells(line, fields)?
        };
        if let Some(error) = self.gap.take() {
            return Err(error);
        }
        check_length(self.rows, cells.len(), self.cols)
            .map_err(|ragged| line.error(line.text, ragged))?;
        (self.rows, self.cols) = (self.rows + 1, cells.len());
        self.takes_a_rule = line.text.contains('|');
        Ok(Some(cells))
    }

    /// The notes on what was skipped, or an error if there was no row or the rows are ambiguous.
    pub fn finish<E: From<ReadError>>(mut self, add: Add<E>) -> Result<Vec<Note>, E> {
        if let Some(dashes) = self.dashes.take() {
            self.settle(&dashes, dashes.count > 1, add)?;
        }
        if self.rows == 0 {
            return Err(self.heading.no_row().into());
        }
        self.signs.finish()?;
        Ok(self.heading.notes())
    }

    /// Takes blank lines, comments, Markdown's fences and the rules below the first row.
    fn is_between_rows(&mut self, line: Line) -> bool {
        let text = line.text.trim();
        let is_comment = ["```", "//"].iter().any(|mark| text.starts_with(mark))
            || (self.rows > 0 && !self.signs.is_picture && text.starts_with("# "));
        let what = if text.chars().all(is_filler) {
            if !line.text.is_empty() {
                self.signs.doubt(line, line.text, Doubt::EmptyRow);
            }
            Kind::BlankInGrid
        } else if is_comment {
            Kind::CommentInGrid
        } else if self.rows > 0 && is_rule(text) && !self.is_a_dead_row(line) {
            if std::mem::take(&mut self.takes_a_rule) {
                return true;
            }
            Kind::DividerInGrid
        } else {
            return false;
        };
        if self.rows > 0 && self.gap.is_none() {
            self.gap = Some(line.error(line.text, what));
        }
        true
    }

    /// `---` is a row in a picture whose dead sign can be `-`.
    fn is_a_dead_row(&self, line: Line) -> bool {
        let mut signs = self.signs.clone();
        let fields = Fields::of(line.text);
        fields.iter().all(|field| signs.read(line, field, (0, 0)).is_ok())
            && (self.signs.dead_sign().is_some() || fields.iter().count() == self.cols)
    }

    /// The cells, or none if the line belongs to the heading.
    fn first_row(&mut self, line: Line, fields: Fields) -> Result<Option<Vec<u8>>, ReadError> {
        let untouched = self.signs.clone();
        self.is_numbered = self.heading.numbers_the_rows(fields);
        let mut words = fields.iter().skip(self.is_numbered.into()).map(signs::unquote);
        self.signs.is_picture = !words.any(|word| {
            word.starts_with(|c: char| c.is_ascii_digit()) || signs::digit(word).is_some()
        });
        let cells = match is_rule(line.text) {
            true => Err(line.error(line.text, Kind::DividerForRow)),
            false => self.cells(line, fields),
        };
        match cells {
            Ok(cells) => {
                self.heading.check(fields, cells.len(), self.signs.is_picture)?;
                Ok(Some(cells))
            }
            Err(error) => {
                self.signs = untouched;
                self.heading.skip(line, error).map(|()| None)
            }
        }
    }

    fn cells(&mut self, line: Line, fields: Fields) -> Result<Vec<u8>, ReadError> {
        let mut words = fields.iter();
        if let Some(number) = if self.is_numbered { words.next() } else { fields.label } {
            self.check_number(line, number)?;
        }
        let mut cells = Vec::with_capacity(self.cols);
        for field in words {
            cells.push(self.signs.read(line, field, (self.rows, cells.len()))?);
            check_size(1, cells.len() as u64)?;
        }
        if cells.is_empty() {
            return Err(line.error(line.text, Kind::EmptyRow));
        }
        if self.signs.dead_sign().is_none() && !self.is_numbered {
            if let Some(blank) = fields.blank(self.signs.is_picture) {
                self.signs.doubt(line, blank, Doubt::Blanks);
            }
            if !fields.trailing.is_empty() {
                self.signs.doubt(line, fields.trailing, Doubt::EmptyCells);
            }
        }
        Ok(cells)
    }

    fn check_number(&mut self, line: Line, number: &str) -> Result<(), ReadError> {
        let number = signs::unquote(number);
        if self.rows == 0 {
            self.first_number = usize::from(number == "1");
        }
        let expected = self.first_number + self.rows;
        if number.parse() != Ok(expected) {
            return Err(line.expected(number, Expected::RowNumber(expected)));
        }
        Ok(())
    }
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
