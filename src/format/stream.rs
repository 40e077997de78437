//! One generation of a grid that is too large for memory.

use std::io::{self, Read, Write};

use super::error::Line;
use super::grid::{self, RowReader};
use super::text::Lines;
use super::{Format, Note, ReadError, ReadErrorKind as Kind, coordinates, detect, signs};

/// Why [`step_stream`] stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StreamError {
    /// The input is not a grid.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The output could not be written.
    #[error(transparent)]
    Write(#[from] io::Error),
}

/// Reads a [grid](Format::Grid) row by row and writes its next generation, holding three rows.
/// Returns [notes](super::Input::notes) for the user. After an error the output is incomplete.
pub fn step_stream(source: impl Read, out: impl Write) -> Result<Vec<String>, StreamError> {
    Ok(step_stream_with_note_kinds(source, out)?.iter().map(Note::to_string).collect())
}

/// [`step_stream`], with its notes as data.
pub fn step_stream_with_note_kinds(
    source: impl Read,
    mut out: impl Write,
) -> Result<Vec<Note>, StreamError> {
    let mut lines = Lines::new(source);
    let mut reader = RowReader::default();
    let mut window = Window::default();
    let mut bytes = Vec::new();
    let mut number = 0;

    while lines.append_to(&mut bytes)? {
        number += 1;
        let text = String::from_utf8_lossy(&bytes);
        let line = Line { number, text: &signs::plain(text.trim_end_matches('\n')) };
        detect::refuse_foreign(line)?;
        if coordinates::is_marked(line.text) {
            return Err(line.error(line.text, Kind::StreamOfCoordinates).into());
        }
        if window.row.is_empty() && detect::format_of(line.text) != Format::Grid {
            return Err(line.error(line.text, Kind::StreamNotGrid).into());
        }
        reader.feed(line, &mut |below| window.advance(below, &mut out))?;
        bytes.clear();
    }
    let notes = reader.finish(&mut |below| window.advance(below, &mut out))?;
    window.advance(Vec::new(), &mut out)?;
    Ok(notes)
}

/// The row whose next generation is still to be written, and the one above it.
#[derive(Default)]
struct Window {
    above: Vec<i32>,
    row: Vec<i32>,
}

impl Window {
    fn advance(&mut self, below: Vec<u8>, out: &mut impl Write) -> Result<(), StreamError> {
        let below: Vec<i32> = below.into_iter().map(i32::from).collect();
        if !self.row.is_empty() {
            grid::write_row(&next_row([&self.above, &self.row, &below]), out)?;
        }
        self.above = std::mem::replace(&mut self.row, below);
        Ok(())
    }
}

fn next_row(rows: [&[i32]; 3]) -> Vec<i32> {
    let column = |j: usize| rows.iter().filter_map(|row| row.get(j)).sum::<i32>();
    let next = rows[1].iter().enumerate().map(|(j, &cell)| {
        let sum = column(j.wrapping_sub(1)) + column(j) + column(j + 1);
        i32::from(crate::solutions::window_sum::lives(cell, sum))
    });
    next.collect()
}
