//! The parts of an error that vary, and the notes, with their English.

use std::fmt;

/// What belongs at a place in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(tag = "variant", content = "value"))]
#[non_exhaustive]
pub enum Expected {
    /// A board in any format.
    Board,
    /// A literal's first bracket.
    BoardBracket,
    /// A row's first bracket.
    RowBracket,
    /// A cell of a literal.
    Cell,
    /// A comma, or this closing bracket.
    CommaOr(&'static str),
    /// A space, or this closing bracket.
    SpaceOr(&'static str),
    /// The end of the text.
    End,
    /// This number, before a row of a table.
    RowNumber(usize),
    /// A piece of RLE.
    Run,
    /// The value of Golly's `Pos=`.
    Position,
    /// A line of Life 1.06.
    Coordinates,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board => write!(f, "a board"),
            Self::BoardBracket => write!(f, "`[` to open the board"),
            Self::RowBracket => write!(f, "`[` to open a row"),
            Self::Cell => write!(f, "a cell"),
            Self::CommaOr(closer) => write!(f, "`,` or `{closer}`"),
            Self::SpaceOr(closer) => write!(f, "a space or `{closer}`"),
            Self::End => write!(f, "nothing after the board"),
            Self::RowNumber(n) => write!(f, "the row number {n}"),
            Self::Run => write!(f, "a count, `b`, `o`, `$` or `!`"),
            Self::Position => write!(f, "a position such as `-3,7`"),
            Self::Coordinates => write!(f, "a cell such as `-3 7`"),
        }
    }
}

/// How a cell may be written on the board at hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(tag = "variant", content = "value"))]
#[non_exhaustive]
pub enum Allowed {
    /// As a digit.
    Digit,
    /// As a sign of a picture.
    Sign,
    /// As a live sign, or as the dead sign that came first.
    LiveOr(char),
}

impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Digit => write!(f, "0 or 1"),
            Self::Sign => write!(f, "`.` or one of `O*#X`"),
            Self::LiveOr(dead) => write!(f, "live or `{dead}` in this picture"),
        }
    }
}

/// What could stand for dead cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(tag = "variant", content = "value"))]
#[non_exhaustive]
pub enum Doubt {
    /// One of two live signs.
    TwoSigns {
        /// The one that came first.
        first: char,
        /// The other.
        second: char,
    },
    /// A line of spaces or separators.
    EmptyRow,
    /// Spaces in a row.
    Blanks,
    /// Separators at a row's end.
    EmptyCells,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TwoSigns { first, second } => write!(f, "one of `{first}` and `{second}`"),
            Self::EmptyRow => write!(f, "this empty row"),
            Self::Blanks => write!(f, "the blanks"),
            Self::EmptyCells => write!(f, "the empty cells at the end"),
        }
    }
}

/// One of Golly's boards that cannot be stepped here.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(tag = "variant", content = "value"))]
#[non_exhaustive]
pub enum Shape {
    /// `:T` with a shift.
    ShiftedTorus,
    /// `:K`.
    KleinBottle,
    /// `:C`.
    CrossSurface,
    /// `:S`.
    Sphere,
    /// Any other letter.
    Unknown,
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ShiftedTorus => write!(f, "a torus with a shift"),
            Self::KleinBottle => write!(f, "a Klein bottle"),
            Self::CrossSurface => write!(f, "a cross-surface"),
            Self::Sphere => write!(f, "a sphere"),
            Self::Unknown => write!(f, "an unknown shape"),
        }
    }
}

/// What the user should be told about a text that was read. Text is quoted as in a
/// [`ReadErrorKind`](super::ReadErrorKind).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(tag = "variant", content = "value"))]
#[non_exhaustive]
pub enum Note {
    /// A line above a grid was skipped.
    SkippedTitle {
        /// Its number, from 1.
        line: usize,
        /// The line, quoted.
        title: String,
    },
    /// Text after a literal was skipped. This is its first line, quoted.
    SkippedText(String),
    /// RLE ends without `!`.
    Unclosed,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SkippedTitle { line, title } => {
                write!(f, "skipped line {line} as a title: {title}")
            }
            Self::SkippedText(text) => write!(f, "skipped the text after the board: {text}"),
            Self::Unclosed => write!(f, "there is no closing `!`, so the pattern may be cut short"),
        }
    }
}
