//! Nested lists, as LeetCode, Java, C++, Rust and numpy write them.

use std::io::{self, Write};

use super::error::{Line, bad_cell, quote};
use super::{ReadError, check_size, grid};
use crate::{Board, BoardError};

const OPENERS: [char; 2] = ['[', '{'];
/// What may stand before an opening bracket and mean nothing.
const CONSTRUCTORS: [&str; 2] = ["vec!", "new int[]"];
const INPUT_LABELS: [&str; 2] = ["Input", "输入"];
const OUTPUT_LABELS: [&str; 2] = ["Output", "输出"];

/// The text from the board's opening bracket on. Brackets in a type (`int[][]`, `[[i32; 3]; 4]`)
/// or in a title do not open a board.
pub(super) fn find_start(text: &str) -> Option<&str> {
    let label = INPUT_LABELS.iter().find_map(|label| text.find(label));
    let after_label = label.and_then(|at| first_list(&text[at..]));
    after_label.or_else(|| first_list(text))
}

fn first_list(text: &str) -> Option<&str> {
    text.match_indices(OPENERS).map(|(at, _)| text.split_at(at)).find_map(|(before, list)| {
        let before = before.trim_end();
        let announced = before.is_empty() || before.ends_with(['=', ':', '：', '!']);
        let inner = skip_constructor(list[1..].trim_start()).strip_prefix(OPENERS);
        let is_type = inner.is_some_and(|inner| inner.starts_with("i32"));
        ((announced || inner.is_some()) && !is_type).then_some(list)
    })
}

fn skip_constructor(text: &str) -> &str {
    CONSTRUCTORS.iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text).trim_start()
}

pub(super) fn read(text: &str) -> Result<Board, ReadError> {
    let whole = Line { number: 1, text };
    let rest = find_start(text).unwrap_or(text);
    let before = &text[..text.len() - rest.len()];
    if let Some(line) = before.lines().find(|line| grid::is_mostly_cells(line)) {
        return Err(whole.error(line, "these cells stand outside the board's brackets"));
    }
    let mut parser = Parser { whole, rest, commas: None };
    let board = parser.board()?;
    parser.end()?;
    Ok(board)
}

/// There are two levels of brackets and no recursion, so deep nesting is an error like any other.
struct Parser<'a> {
    whole: Line<'a>,
    rest: &'a str,
    /// Whether items are parted by commas, or by spaces as numpy does. The first gap decides.
    commas: Option<bool>,
}

impl Parser<'_> {
    fn board(&mut self) -> Result<Board, ReadError> {
        let mut rows: Vec<Vec<i32>> = Vec::new();
        self.list("`[` to open the board", |parser| {
            let (start, row, mut cells) = (parser.rest, rows.len(), Vec::new());
            parser.list("`[` to open a row", |parser| {
                check_size(row as u64 + 1, cells.len() as u64 + 1)?;
                cells.push(parser.cell(row, cells.len())?);
                Ok(())
            })?;
            let (found, expected) = (cells.len(), rows.first().unwrap_or(&cells).len());
            if found != expected {
                return Err(parser.whole.error(start, BoardError::Ragged { row, found, expected }));
            }
            check_size(row as u64 + 1, found as u64)?;
            cells.shrink_to_fit();
            rows.push(cells);
            Ok(())
        })?;
        Board::new(rows).map_err(ReadError::new)
    }

    fn list(
        &mut self,
        opening: &str,
        mut item: impl FnMut(&mut Self) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        self.rest = skip_constructor(self.rest);
        let closer = if self.rest.starts_with('{') { '}' } else { ']' };
        if !self.eat(&OPENERS) {
            return Err(self.expected(opening));
        }
        self.skip_space();
        while !self.eat(&[closer]) {
            item(self)?;
            let spaced = self.skip_space();
            let gap = self.rest;
            let comma = self.eat(&[',', '，']);
            self.skip_space();
            if self.rest.starts_with(closer) {
                continue;
            }
            let parted = comma || (spaced && !self.rest.is_empty());
            if !parted || *self.commas.get_or_insert(comma) != comma {
                self.rest = gap;
                let separator = if self.commas == Some(false) { "a space" } else { "`,`" };
                return Err(self.expected(&format!("{separator} or `{closer}`")));
            }
        }
        Ok(())
    }

    fn cell(&mut self, row: usize, col: usize) -> Result<i32, ReadError> {
        if self.rest.starts_with(OPENERS) {
            return Err(self.error("nested too deeply: a board is a list of lists of cells"));
        }
        if self.rest.is_empty() {
            return Err(self.expected("a cell"));
        }
        let length = self.rest.find(|c: char| c.is_whitespace() || ",，[]{}".contains(c));
        let (word, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        if word == "..." {
            return Err(self.error("`...` stands for cells that were left out; print them all"));
        }
        let cell =
            grid::number(word).ok_or_else(|| self.error(bad_cell(row, col, word, "0 or 1")))?;
        self.rest = rest;
        Ok(cell)
    }

    /// After the board may come the end of a statement, and the `Output:` part of an example.
    fn end(&mut self) -> Result<(), ReadError> {
        while self.skip_space() || self.eat(&[';', ',', ')', '`', '*', '"', '\'']) {}
        if let Some(dtype) = self.rest.strip_prefix("dtype=") {
            self.rest = dtype.trim_start_matches(|c: char| c.is_alphanumeric() || c == '.');
            while self.skip_space() || self.eat(&[')']) {}
        }
        if OUTPUT_LABELS.iter().any(|label| self.rest.starts_with(label)) {
            let Some(at) = INPUT_LABELS.iter().find_map(|label| self.rest.find(label)) else {
                return Ok(());
            };
            self.rest = &self.rest[at..];
            return Err(self.error("a second example starts here; give one board at a time"));
        }
        if self.rest.is_empty() { Ok(()) } else { Err(self.expected("nothing after the board")) }
    }

    /// Skips white space and line comments, and says whether there were any.
    fn skip_space(&mut self) -> bool {
        let length = self.rest.len();
        self.rest = self.rest.trim_start();
        while self.rest.starts_with("//") || self.rest.starts_with("# ") {
            self.rest = self.rest.trim_start_matches(|c| c != '\n').trim_start();
        }
        self.rest.len() < length
    }

    fn eat(&mut self, any_of: &[char]) -> bool {
        self.rest.strip_prefix(any_of).map(|rest| self.rest = rest).is_some()
    }

    fn expected(&self, what: &str) -> ReadError {
        match self.rest.lines().next() {
            Some(found) => self.error(format!("expected {what}, found {}", quote(found))),
            None => {
                let end = &self.whole.text[self.whole.text.trim_end().len()..];
                self.whole.error(end, format!("expected {what}, but the text ends"))
            }
        }
    }

    fn error(&self, cause: impl ToString) -> ReadError {
        self.whole.error(self.rest, cause)
    }
}

pub(super) fn write(board: &Board, out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"[")?;
    for (i, row) in board.cells().iter().enumerate() {
        out.write_all(if i == 0 { b"[" } else { b",[" })?;
        out.write_all(&grid::join(row, b','))?;
        out.write_all(b"]")?;
    }
    out.write_all(b"]\n")
}
