//! Every reason to refuse a text, with its English.

use super::{Allowed, Doubt, Expected, Shape};
use crate::{BoardError, OutOfMemory};

/// The cause of a [`ReadError`](super::ReadError), for a caller who has words of its own.
///
/// Text that is *quoted* from the input is ready to show: in backticks, cut short, and with its
/// control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(tag = "variant", content = "value"))]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The source failed, with this message.
    #[error("{0}")]
    Io(String),
    /// The bytes are not text.
    #[error("this is binary data, not a board in text")]
    Binary,
    /// There is nothing but white space.
    #[error("the input is empty; a board looks like [[0,1],[1,1]]")]
    Empty,
    /// A pattern file has no cells.
    #[error("there are only comments here, and no cells")]
    OnlyComments,
    /// The named format is known, but not read.
    #[error("this is a {0} file, which is not read; save it as RLE")]
    Foreign(&'static str),
    /// Something else belongs here.
    #[error("expected {what}, found {found}")]
    Unexpected {
        /// What belongs here.
        what: Expected,
        /// What stands here, quoted.
        found: String,
    },
    /// The text ends where this belongs.
    #[error("expected {0}, but the text ends")]
    EndsEarly(Expected),
    /// The rows make no board.
    #[error("{0}")]
    Board(BoardError),
    /// A cell is neither dead nor live.
    #[error("the cell at row {row}, column {col} is {found}, but a cell is {allowed}")]
    BadCell {
        /// Its row, from 0.
        row: usize,
        /// Its column, from 0.
        col: usize,
        /// What it is, quoted.
        found: String,
        /// What it may be.
        allowed: Allowed,
    },
    /// A cell is left empty.
    #[error("the cell at row {row}, column {col} is empty, but a cell is {allowed}")]
    EmptyCell {
        /// Its row, from 0.
        row: usize,
        /// Its column, from 0.
        col: usize,
        /// What it may be.
        allowed: Allowed,
    },
    /// No dead cell is written out, and this could be one.
    #[error("ambiguous: {0} could stand for dead cells; write those as `0` or `.`")]
    Ambiguous(Doubt),
    /// The text is longer than is read.
    #[error("the text is over the limit of 512 MiB")]
    TextTooLong,
    /// A dense board has too many cells.
    #[error("a board of {rows}x{cols} is over the limit of 100 million cells")]
    TooManyCells {
        /// Its rows.
        rows: u64,
        /// Its columns.
        cols: u64,
    },
    /// A dense board has too many rows.
    #[error("a board of {rows}x{cols} is over the limit of 10 million rows")]
    TooManyRows {
        /// Its rows.
        rows: u64,
        /// Its columns.
        cols: u64,
    },
    /// This many live cells are too many.
    #[error("{0} live cells are over the limit of 20 million")]
    TooManyLive(u64),
    /// Live cells lie too far apart.
    #[error("a pattern is at most 10^18 cells across")]
    TooWide,
    /// The plane does not fit in memory.
    #[error("{0}")]
    OutOfMemory(OutOfMemory),
    /// A board is too small to wrap.
    #[error("a torus is at least 3x3, but this board is {rows}x{cols}")]
    TorusTooSmall {
        /// Its rows.
        rows: usize,
        /// Its columns.
        cols: usize,
    },
    /// Cells stand before a literal.
    #[error("these cells stand outside the board's brackets")]
    OutsideBrackets,
    /// A literal lists places, not rows.
    #[error("this is a set of coordinates; save those as Life 1.06")]
    SetOfCoordinates,
    /// A literal is one flat list.
    #[error("expected `[` to open a row, or more rows on the lines right below")]
    LoneRow,
    /// A literal has a third level of brackets.
    #[error("nested too deeply: a board is a list of lists of cells")]
    TooDeep,
    /// A literal was printed in short.
    #[error("`...` stands for cells that were left out; print them all")]
    Ellipsis,
    /// Java printed a row's address.
    #[error("this is an address; print `Arrays.deepToString(board)`")]
    Address,
    /// Another `Input:` follows.
    #[error("a second example starts here; give one board at a time")]
    SecondExample,
    /// Another literal follows.
    #[error("a second board starts here; give one at a time")]
    SecondBoard,
    /// A blank line parts the rows of a grid.
    #[error("a blank line inside the grid; write a dead row out in full")]
    BlankInGrid,
    /// A comment parts the rows of a grid.
    #[error("a comment inside the grid; give one board at a time")]
    CommentInGrid,
    /// A line such as `---` parts the rows of a grid.
    #[error("a divider line inside the grid; give one board at a time")]
    DividerInGrid,
    /// A line such as `---` stands in place of a row.
    #[error("expected a row, found a divider line")]
    DividerForRow,
    /// A row of a grid has no cells.
    #[error("this row has no cells")]
    EmptyRow,
    /// The quoted line above a grid looks like a row.
    #[error("{0} could be a title or a row; fix it or remove it")]
    TitleOrRow(String),
    /// A stream is in Life 1.06.
    #[error("Life 1.06 cannot be streamed; only a grid can")]
    StreamOfCoordinates,
    /// A stream is in another format than a grid.
    #[error("only a grid, a row to a line, can be streamed")]
    StreamNotGrid,
    /// An RLE header has a bad size.
    #[error("{key} is {found}, not a size from 0 to 10^18")]
    BadSize {
        /// `x` or `y`.
        key: String,
        /// Its value, quoted.
        found: String,
    },
    /// The quoted rule is not Life.
    #[error("the rule {0} is not Life (B3/S23), the only rule here")]
    OtherRule(String),
    /// A rule with edges does not say where they are.
    #[error("the rule {rule} needs two sizes above 0, as in `:{letter}30,20`")]
    RuleWithoutSizes {
        /// The rule, quoted.
        rule: String,
        /// `P` or `T`.
        letter: char,
    },
    /// The quoted rule asks for a torus, and the caller for something else.
    #[error("the rule {0} asks for a torus, which only `life run` steps")]
    Torus(String),
    /// A rule asks for edges that are neither dead nor wrapped.
    #[error("the rule {rule} asks for {shape}, but edges here are dead (`:P`) or wrap (`:T`)")]
    OtherShape {
        /// The rule, quoted.
        rule: String,
        /// What it asks for.
        shape: Shape,
    },
    /// A rule with edges follows the cells.
    #[error("a rule with edges must come before the cells")]
    LateRule,
    /// A count in RLE counts nothing.
    #[error("this count is not followed by `b`, `o` or `$`")]
    LoneCount,
    /// A count in RLE has a space in it.
    #[error("a space splits this count in two")]
    SplitCount,
    /// A count in RLE is 0.
    #[error("a count is at least 1")]
    ZeroCount,
    /// A count in RLE leads too far.
    #[error("this count overflows: a pattern is at most 10^18 cells across")]
    HugeCount,
    /// Live cells lie beyond the edges that the rule gives.
    #[error("these live cells lie outside the board that the rule declares")]
    OutsideEdges,
    /// The quoted letter in RLE is a state that Life lacks.
    #[error("{0} is a third state; cells are dead (`b`) or live (`o`)")]
    ThirdState(String),
}
