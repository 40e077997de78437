//! What went wrong while reading, and where.

use std::fmt;

use super::{Expected, ReadErrorKind};

/// Why some text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    kind: Box<ReadErrorKind>,
    place: Option<(usize, usize)>,
}

impl ReadError {
    pub(super) fn new(kind: ReadErrorKind) -> Self {
        Self { kind: Box::new(kind), place: None }
    }

    /// What is wrong, as data.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }

    /// The line and column in the text, both counted from 1, if one place is to blame.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        write!(f, "{}", self.kind)
    }
}

/// A stretch of the input that starts at the beginning of line `number`.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn split(text: &'a str) -> impl Iterator<Item = Self> {
        text.lines().zip(1..).map(|(text, number)| Self { number, text })
    }

    /// An error that points at the start of `part`, which must be a slice of this text.
    pub fn error(self, part: &str, kind: ReadErrorKind) -> ReadError {
        let before = &self.text[..part.as_ptr().addr() - self.text.as_ptr().addr()];
        let line = self.number + before.matches('\n').count();
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        ReadError { kind: Box::new(kind), place: Some((line, column)) }
    }

    /// The error for a `part` that stands where `what` belongs.
    pub fn expected(self, part: &str, what: Expected) -> ReadError {
        self.error(part, ReadErrorKind::Unexpected { what, found: quote(part) })
    }
}

/// The user's text for a message: short, and with control characters made visible.
pub(super) fn quote(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars().take(40) {
        if c.is_control() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    let more = if text.chars().nth(40).is_some() { "..." } else { "" };
    format!("`{shown}{more}`")
}
