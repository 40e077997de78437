//! Lists of lists, as LeetCode shows them and as any language writes or prints them.
//!
//! `tokens` cuts the text up, `find` says where the board starts, and this file reads it from
//! there. What stands around the board is set aside only if no cell can be lost with it.

mod find;
mod tokens;

use std::io::{self, Write};

use super::error::{Line, quote};
use super::grid::{self, is_mostly_cells};
use super::rows::{Rows, check_length};
use super::signs::{self, Signs, unquote};
use super::{Expected, Note, ReadError, ReadErrorKind, check_size};
use crate::Board;
use find::{INPUT_LABELS, Start};
use tokens::{Kind, Token};

const OUTPUT_LABELS: [&str; 2] = ["Output", "输出"];
/// What may close a sentence, a quotation or some Markdown.
const PUNCTUATION: [char; 5] = ['`', '*', '"', '\'', '.'];

pub(super) fn is_literal(text: &str) -> bool {
    find::start(text).is_some()
}

pub(super) fn read(text: &str, notes: &mut Vec<Note>) -> Result<Rows, ReadError> {
    let start = find::start(text).unwrap_or(Start::Board(Token::first(text), 0));
    let (Start::Board(token, _) | Start::Row(token)) = start;
    let whole = Line { number: 1, text };
    let before = &text[..text.len() - token.onward.len()];
    let (above, label) = before.rsplit_once('\n').unwrap_or(("", before));
    let has_cells = label.split([' ', ',']).filter(|word| signs::digit(word).is_some()).count() > 1;
    let outside = above.lines().find(|line| is_mostly_cells(line));
    if let Some(line) = outside.or((has_cells && is_mostly_cells(label)).then_some(label)) {
        return Err(whole.error(line, ReadErrorKind::OutsideBrackets));
    }

    let mut parser = Parser { whole, token, rows: Rows::default(), signs: Signs::default() };
    match start {
        Start::Board(_, depth) => {
            parser.board()?;
            parser.leave(depth)?;
        }
        Start::Row(_) => parser.loose_rows(label)?,
    }
    parser.end(notes)?;
    parser.signs.finish()?;
    Ok(parser.rows)
}

/// There are two levels of brackets and no recursion, so deep nesting is an error like any other.
struct Parser<'a> {
    whole: Line<'a>,
    /// The first token that is not yet read.
    token: Token<'a>,
    rows: Rows,
    signs: Signs,
}

impl Parser<'_> {
    fn board(&mut self) -> Result<(), ReadError> {
        if self.token.text == "{" && self.token.next().text == "(" {
            return Err(self.error(ReadErrorKind::SetOfCoordinates));
        }
        self.list(Expected::BoardBracket, |parser| {
            // Words such as `vec!` and `new int[]` mean nothing, unlike the `3 *` of `3 * [0]`.
            let mut bracket = parser.token;
            while bracket.kind == Kind::Word
                && !signs::is_cell(unquote(bracket.text))
                && !bracket.text.contains(['*', '…'])
                && !bracket.text.ends_with([':', '.'])
            {
                bracket = bracket.next();
            }
            if bracket.kind == Kind::Open && !find::is_a_row_in_quotes(parser.token) {
                parser.token = bracket;
            }
            if parser.token.text == "(" && parser.token.next().text == "[" {
                // A row in a call, as in `array([0, 1])`.
                parser.token = parser.token.next();
                parser.row()?;
                return parser.leave(1);
            }
            parser.row()
        })
    }

    /// Rows one after the other. Their labels, as in `row 0:`, may differ only in their numbers.
    fn loose_rows(&mut self, first_label: &str) -> Result<(), ReadError> {
        let shape = |label: &str| label.replace(|c: char| c.is_numeric() || c.is_whitespace(), "");
        let first = self.token;
        let first_shape = shape(first_label);
        let mut is_numbered = false;
        loop {
            self.row()?;
            if matches!(self.token.kind, Kind::Comma | Kind::Semicolon) {
                self.token = self.token.next();
            }
            let mut bracket = self.token;
            while !find::opens_a_row(bracket) && bracket.kind != Kind::End {
                bracket = bracket.next();
            }
            let label = self.token.up_to(bracket);
            let lines_down = self.token.gap.matches('\n').count();
            let fits = label.is_empty() || (lines_down > 0 && shape(label) == first_shape);
            let starts_again = is_numbered && label.trim() == first_label.trim();
            // In `[0] [1]`, the brackets may be around cells.
            let is_a_cell = lines_down == 0 && self.rows.cols == 1;
            if bracket.kind == Kind::End || !fits || starts_again || is_a_cell || lines_down > 1 {
                break;
            }
            is_numbered |= !label.is_empty() && label.trim() != first_label.trim();
            self.token = bracket;
        }
        if self.rows.rows == 1 {
            // One list could as well be a whole board, flattened.
            return Err(self.whole.error(first.next().onward, ReadErrorKind::LoneRow));
        }
        Ok(())
    }

    fn row(&mut self) -> Result<(), ReadError> {
        let start = self.token;
        let mut cells = Vec::with_capacity(self.rows.cols);
        let word = unquote(start.text);
        if word.len() < start.text.len() && !signs::is_cell(word) && !word.is_empty() {
            for field in word.split_inclusive(|_| true) {
                self.cell(field, &mut cells)?;
            }
            self.token = start.next();
        } else {
            self.list(Expected::RowBracket, |parser| {
                match parser.token.kind {
                    Kind::Open => {
                        return Err(parser.error(ReadErrorKind::TooDeep));
                    }
                    Kind::End => return Err(parser.expected(Expected::Cell)),
                    Kind::Word => parser.cell(parser.token.text, &mut cells)?,
                    _ => parser.cell(&parser.token.text[..0], &mut cells)?,
                }
                parser.token = parser.token.next();
                Ok(())
            })?;
        }
        check_length(self.rows.rows, cells.len(), self.rows.cols)
            .map_err(|ragged| self.whole.error(start.text, ragged))?;
        self.rows.push(&cells)
    }

    fn cell(&mut self, field: &str, cells: &mut Vec<u8>) -> Result<(), ReadError> {
        let place = (self.rows.rows, cells.len());
        if place == (0, 0) {
            self.signs.is_picture = signs::sign(unquote(field)).is_some();
        }
        check_size(place.0 as u64 + 1, place.1 as u64 + 1)?;
        cells.push(self.signs.read(self.whole, field, place)?);
        Ok(())
    }

    /// Items are separated by commas, or by spaces as numpy does. A list's first gap decides.
    fn list(
        &mut self,
        opening: Expected,
        mut item: impl FnMut(&mut Self) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        if self.token.kind != Kind::Open {
            return Err(self.expected(opening));
        }
        let closer = self.token.closer();
        let mut commas = None;
        self.token = self.token.next();
        while self.token.text != closer {
            if self.token.text.starts_with("...") || self.token.text.starts_with('…') {
                return Err(self.error(ReadErrorKind::Ellipsis));
            }
            if self.token.text.starts_with("I@") {
                return Err(self.error(ReadErrorKind::Address));
            }
            item(self)?;
            let comma = self.token.kind == Kind::Comma;
            let next = if comma { self.token.next() } else { self.token };
            let is_separated = comma || (!next.gap.is_empty() && next.kind != Kind::End);
            if next.text != closer && (!is_separated || *commas.get_or_insert(comma) != comma) {
                let what =
                    if commas == Some(false) { Expected::SpaceOr } else { Expected::CommaOr };
                return Err(self.expected(what(closer)));
            }
            self.token = next;
        }
        self.token = self.token.next();
        Ok(())
    }

    /// Goes to the end of the call or the object that a list stands in, `depth` brackets deep.
    fn leave(&mut self, mut depth: usize) -> Result<(), ReadError> {
        if depth == 0 || matches!(self.token.kind, Kind::Word | Kind::Open) {
            return Ok(());
        }
        let start = self.token;
        while depth > 0 && self.token.kind != Kind::End {
            depth += usize::from(self.token.kind == Kind::Open);
            depth -= usize::from(self.token.kind == Kind::Close);
            self.token = self.token.next();
        }
        self.refuse_another(start.up_to(self.token))
    }

    /// After the board may come punctuation, then the `Output:` of an example or lines of prose.
    fn end(&mut self, notes: &mut Vec<Note>) -> Result<(), ReadError> {
        let mut is_a_new_line = self.token.gap.contains('\n');
        while self.token.kind != Kind::End
            && self.token.text.chars().all(|c| PUNCTUATION.contains(&c) || ",;)".contains(c))
        {
            self.token = self.token.next();
            is_a_new_line |= self.token.gap.contains('\n');
        }
        let rest = self.token.onward;
        let unmarked = rest.trim_start_matches(PUNCTUATION);
        if OUTPUT_LABELS.iter().any(|label| unmarked.starts_with(label)) {
            let Some(at) = INPUT_LABELS.iter().find_map(|label| rest.find(label)) else {
                return Ok(());
            };
            return Err(self.whole.error(&rest[at..], ReadErrorKind::SecondExample));
        }
        let Some(line) = rest.lines().next() else { return Ok(()) };
        let mut token = self.token;
        while token.kind != Kind::End && !find::opens_a_row(token) {
            token = token.next();
        }
        let has_cells = token.kind != Kind::End || rest.lines().any(is_mostly_cells);
        if !is_a_new_line || has_cells || self.token.kind == Kind::Close {
            return Err(self.expected(Expected::End));
        }
        notes.push(Note::SkippedText(quote(line)));
        Ok(())
    }

    fn refuse_another(&self, text: &str) -> Result<(), ReadError> {
        let Some(Start::Board(token, _) | Start::Row(token)) = find::by_its_rows(text) else {
            return Ok(());
        };
        Err(self.whole.error(token.text, ReadErrorKind::SecondBoard))
    }

    fn expected(&self, what: Expected) -> ReadError {
        match self.token.onward.lines().next() {
            Some(found) => self.whole.expected(found, what),
            None => {
                let end = &self.whole.text[self.whole.text.trim_end().len()..];
                self.whole.error(end, ReadErrorKind::EndsEarly(what))
            }
        }
    }

    fn error(&self, kind: ReadErrorKind) -> ReadError {
        self.whole.error(self.token.onward, kind)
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
