//! Text to board and back: literals, grids, `.cells` and RLE. Life 1.06 is read too.
//!
//! Text that could mean two boards is an error with its line and column, never a guess.
//!
//! ```
//! use life_kata::format::{self, Format};
//!
//! let input = format::read("x = 3, y = 2\n3o$bo!".as_bytes(), None)?;
//! assert_eq!(input.format(), Format::Rle);
//!
//! let mut json = Vec::new();
//! format::write(&input.into_board()?, Format::Json, &mut json)?;
//! assert_eq!(json, b"[[1,1,1],[0,1,0]]\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod coordinates;
mod details;
mod detect;
mod error;
mod grid;
mod kind;
mod limits;
mod literal;
mod rle;
mod rle_header;
mod rows;
mod runs;
mod signs;
mod stream;
mod text;

use std::io::{self, Read, Write};
use std::str::FromStr;

pub use details::{Allowed, Doubt, Expected, Note, Shape};
pub use error::ReadError;
pub use kind::ReadErrorKind;
pub use limits::check_size;
pub use stream::{StreamError, step_stream, step_stream_with_note_kinds};

use crate::{Board, Plane};
use rows::Rows;
use runs::Runs;

/// A way to write a board down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// LeetCode's literal, `[[0,1],[1,1]]`. Its cousins in other languages are read too.
    Json,
    /// A row to a line, `0 1`. Spreadsheet exports and pictures are read too.
    Grid,
    /// A plaintext pattern file, `.cells`.
    Cells,
    /// A run-length encoded pattern file, `.rle`.
    Rle,
    /// RLE whose rule ends in `:Pw,h`, which tells Golly that the board has dead edges.
    BoundedRle,
    /// RLE whose rule ends in `:Tw,h`, a torus. Only [`Input::into_torus`] takes it.
    WrappedRle,
}

impl Format {
    /// Whether this is RLE, whatever its edges.
    pub fn is_rle(self) -> bool {
        matches!(self, Self::Rle | Self::BoundedRle | Self::WrappedRle)
    }
}

/// What [`read`] found. A huge, nearly empty pattern takes no room until it is made a [`Board`].
#[derive(Debug)]
pub struct Input {
    format: Format,
    content: Content,
    notes: Vec<String>,
    note_kinds: Vec<Note>,
    /// For a torus, the error to give to whoever asks for anything else.
    only_a_torus: Option<ReadError>,
}

#[derive(Debug)]
enum Content {
    Dense(Rows),
    Sparse(Runs),
}

impl Input {
    /// The format that the text was in. Life 1.06, which is never written, counts as RLE.
    pub fn format(&self) -> Format {
        self.format
    }

    /// What the user should be told, such as that a title line was skipped.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The same [notes](Self::notes), as data.
    pub fn note_kinds(&self) -> &[Note] {
        &self.note_kinds
    }

    /// The board, unless it is a torus or past the [limits](check_size) of a dense board.
    pub fn into_board(self) -> Result<Board, ReadError> {
        self.refuse_torus()?;
        self.content.into_board()
    }

    /// The board, for a caller who will step it with opposite edges touching. It must be at least
    /// 3×3, or a cell would meet one neighbour twice.
    pub fn into_torus(self) -> Result<Board, ReadError> {
        let board = self.content.into_board()?;
        let (rows, cols) = (board.rows(), board.cols());
        if rows < 3 || cols < 3 {
            return Err(ReadError::new(ReadErrorKind::TorusTooSmall { rows, cols }));
        }
        Ok(board)
    }

    /// The live cells on an infinite board, unless there are more than 20 million.
    pub fn into_plane(self) -> Result<Plane, ReadError> {
        self.refuse_torus()?;
        match self.content {
            Content::Dense(rows) => {
                let board = rows.to_board();
                limits::check_population(board.live_cells().count() as u64)?;
                Ok(Plane::from(&board))
            }
            Content::Sparse(runs) => runs.to_plane(),
        }
    }

    fn refuse_torus(&self) -> Result<(), ReadError> {
        self.only_a_torus.clone().map_or(Ok(()), Err)
    }
}

impl Content {
    fn into_board(self) -> Result<Board, ReadError> {
        match self {
            Self::Dense(rows) => Ok(rows.to_board()),
            Self::Sparse(runs) => runs.to_board(),
        }
    }
}

/// Reads UTF-8 or UTF-16 text in the given `format`, or else in the one that it looks like.
pub fn read(source: impl Read, format: Option<Format>) -> Result<Input, ReadError> {
    let text = text::read_all(source)?;
    let text = signs::plain(&text);
    detect::refuse_foreign(error::Line { number: 1, text: &text })?;
    let mut format = format.unwrap_or_else(|| detect::format_of(&text));
    let mut note_kinds = Vec::new();
    let mut only_a_torus = None;
    let content = match format {
        _ if coordinates::is_marked(&text) => {
            format = Format::Rle;
            Content::Sparse(coordinates::read(&text)?)
        }
        Format::Json => Content::Dense(literal::read(&text, &mut note_kinds)?),
        Format::Grid => Content::Dense(grid::read(&text, &mut note_kinds)?),
        Format::Cells => Content::Sparse(cells::read(&text)?),
        Format::Rle | Format::BoundedRle | Format::WrappedRle => {
            let (runs, header) = rle::read(&text, &mut note_kinds)?;
            (format, only_a_torus) = (header.format(), header.torus);
            Content::Sparse(runs)
        }
    };
    let notes = note_kinds.iter().map(Note::to_string).collect();
    Ok(Input { format, content, notes, note_kinds, only_a_torus })
}

/// Writes a board so that it reads back the same, dead margins included. Only
/// [`Json`](Format::Json) can do that for a board without any cell.
pub fn write(board: &Board, format: Format, mut out: impl Write) -> io::Result<()> {
    match format {
        Format::Json => literal::write(board, &mut out),
        Format::Grid => board.cells().iter().try_for_each(|row| grid::write_row(row, &mut out)),
        Format::Cells => cells::write(board, &mut out),
        Format::Rle | Format::BoundedRle | Format::WrappedRle => {
            let size = (board.rows() as u64, board.cols() as u64);
            let live = board.live_cells().map(|(row, col)| (row as u64, col as u64));
            rle::write(size, live, format, &mut out)
        }
    }
}

/// Writes the box around a plane's live cells. RLE takes a box up to 10¹⁸ cells across, and the
/// other formats one within the [limits](check_size) of a dense board. Past that, the error is
/// [`io::ErrorKind::InvalidInput`].
pub fn write_plane(plane: &Plane, format: Format, mut out: impl Write) -> io::Result<()> {
    let bounds = plane.bounds();
    let in_the_box = |(row, col): (i64, i64)| (row.abs_diff(bounds.top), col.abs_diff(bounds.left));
    let mut live = plane.in_reading_order().map(in_the_box).peekable();

    if format.is_rle() {
        if bounds.rows.max(bounds.cols) > limits::MAX_SIDE {
            let error = ReadError::new(ReadErrorKind::TooWide);
            return Err(io::Error::new(io::ErrorKind::InvalidInput, error));
        }
        return rle::write((bounds.rows, bounds.cols), live, Format::Rle, &mut out);
    }
    check_size(bounds.rows, bounds.cols)
        .map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
    let board = Board::from_fn(bounds.rows as usize, bounds.cols as usize, |row, col| {
        live.next_if_eq(&(row as u64, col as u64)).is_some()
    });
    write(&board, format, out)
}

impl FromStr for Board {
    type Err = ReadError;

    /// Reads any format. Use [`read`] to learn the format and see the [notes](Input::notes).
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes(), None)?.into_board()
    }
}
