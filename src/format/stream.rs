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
    let (mut lines, mut reader) = (Lines::new(source), RowReader::default());
    // An empty row stands for the dead cells beyond the top and the bottom.
    let (mut above, mut row) = (Vec::new(), Vec::new());
    let (mut bytes, mut number) = (Vec::new(), 0);

    while lines.append_to(&mut bytes)? {
        number += 1;
        let text = String::from_utf8_lossy(&bytes);
        let line = Line { number, text: &signs::plain(text.trim_end_matches('\n')) };
        detect::refuse_foreign(line)?;
        if coordinates::is_marked(line.text) {
            return Err(line.error(line.text, Kind::StreamOfCoordinates).into());
        }
        if row.is_empty() && detect::format_of(line.text) != Format::Grid {
            return Err(line.error(line.text, Kind::StreamNotGrid).into());
        }
        if let Some(below) = reader.feed(line)? {
            let below: Vec<i32> = below.into_iter().map(i32::from).collect();
            if !row.is_empty() {
                grid::write_row(&next_row([&above, &row, &below]), &mut out)?;
            }
            (above, row) = (row, below);
        }
        bytes.clear();
    }
    let notes = reader.finish()?;
    grid::write_row(&next_row([&above, &row, &[]]), &mut out)?;
    Ok(notes)
}

fn next_row(rows: [&[i32]; 3]) -> Vec<i32> {
    let column = |j: usize| rows.iter().filter_map(|row| row.get(j)).sum::<i32>();
    let next = rows[1].iter().enumerate().map(|(j, &cell)| {
        let sum = column(j.wrapping_sub(1)) + column(j) + column(j + 1);
        i32::from(crate::solutions::window_sum::lives(cell, sum))
    });
    next.collect()
}
