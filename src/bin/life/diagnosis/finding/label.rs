//! A marked piece of a line, and what is said of it.

use std::ops::Range;

use crate::diagnosis::evidence::Cell;
use crate::outline::{Outline, Span};
use crate::trace::Value;

/// An expression and its value.
pub type Shown = (String, Value);

#[derive(Clone, Debug, PartialEq)]
pub enum Label {
    /// The line is only quoted, because the marked one depends on it.
    Quoted,
    /// A mark without words.
    Plain,
    /// The values in an expression or a statement.
    Values(Vec<Shown>),
    /// A clause, with the values in it.
    Outcome(Value, Vec<Shown>),
    /// The parameters of a helper.
    CalledWith(Vec<Shown>),
    /// This statement ran.
    Ran,
    /// This was passed over.
    NotReached,
    /// The values that a loop's variable took, which may be none.
    Iterations { name: String, values: Vec<Value>, bounds: Vec<Shown> },
    /// An index, with the length that it does not fit if that is known.
    BadIndex { shown: Shown, length: Option<usize> },
    /// A write made a row of the board longer.
    PastTheEnd { text: String, length: i64 },
    /// What a write left in its place.
    Wrote { text: String, value: Value },
    /// A write changed a cell from its old state.
    WasUntil { cell: Cell, was_live: bool },
    /// Cells of the other old state get this marker too.
    AlsoFor { was_live: bool, marker: Value },
    /// A variable has the board's own rows, and no copy of them.
    SharesRows { name: String },
    /// A loop's variable has the name of one from around it. In Python the two are one variable.
    Reuses { name: String },
    /// A variable is declared outside the function that changes it.
    Outlives { name: String },
    /// A name is defined after its use.
    DefinedLater { name: String },
    /// A parameter or the variable of a loop is a copy of the board, or of a row.
    IsCopy { name: String },
    /// The sum was last set to 0 here.
    LastReset,
    /// A statement only compares.
    NoEffect,
    /// A loop was running when the call was stopped.
    StillRunning(Vec<Shown>),
    /// It makes the extra storage.
    Storage,
    /// Its calls pile up on the stack.
    Recursion,
    /// A note: the condition, with the brackets that the language puts in.
    ReadsAs(String),
    /// A note: a subtraction of unsigned numbers, and what came of it.
    BelowZero(Shown),
}

impl Label {
    /// Whether it stands under its line as a sentence, and underlines nothing.
    pub fn is_note(&self) -> bool {
        matches!(self, Self::ReadsAs(_) | Self::BelowZero(_))
    }
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub line: u32,
    /// Bytes of that line, counted back from its end. Only a line's start can differ between the
    /// file and the text that was built.
    pub from_end: Range<usize>,
    pub is_primary: bool,
    pub label: Label,
}

impl Mark {
    /// Of a span that has several lines, it takes the first.
    pub fn new(outline: &Outline, span: Span, is_primary: bool, label: Label) -> Self {
        let line = outline.line_at(span.start);
        let line_end = outline.line_span(line).map_or(span.end, |line| line.end);
        let span = outline.trimmed(span.start..span.end.min(line_end));
        Self { line, from_end: line_end - span.end..line_end - span.start, is_primary, label }
    }

    /// Where it is in its line of the file.
    pub fn span_in(&self, line: &str) -> Range<usize> {
        line.len().saturating_sub(self.from_end.end)..line.len().saturating_sub(self.from_end.start)
    }
}
