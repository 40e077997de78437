//! Plaintext pattern files: `!` comments, then a picture whose rows may stop early.

use std::io::{self, Write};

use super::error::Line;
use super::runs::Runs;
use super::signs::Signs;
use super::{ReadError, ReadErrorKind as Kind};
use crate::Board;

pub(super) fn read(text: &str) -> Result<Runs, ReadError> {
    let mut runs = Runs::default();
    let mut signs = Signs::picture();
    for line in Line::split(text) {
        if line.text.trim_start().starts_with('!') {
            // Blank lines among the opening comments are not rows.
            if runs.cols == 0 {
                runs.rows = 0;
            }
            continue;
        }
        let row = runs.rows;
        runs.rows += 1;
        for (symbol, col) in line.text.trim_end().split_inclusive(|_| true).zip(0..) {
            let cell = signs.read(line, symbol, (row as usize, col as usize))?;
            runs.push(row, col, col + 1, cell == 1);
        }
    }
    if runs.cols == 0 {
        return Err(ReadError::new(Kind::OnlyComments));
    }
    signs.finish()?;
    Ok(runs)
}

pub(super) fn write(board: &Board, out: &mut impl Write) -> io::Result<()> {
    // The comment is what marks the format when the text has no file name.
    writeln!(out, "!{} rows, {} columns", board.rows(), board.cols())?;
    for row in board.cells() {
        let symbols = row.iter().map(|&cell| if cell == 1 { b'O' } else { b'.' });
        out.write_all(&symbols.chain([b'\n']).collect::<Vec<u8>>())?;
    }
    Ok(())
}
