//! A board that comes a row at a time, and goes out a row at a time.

use life_kata::Board;

use super::Input;
use crate::judge::cases::{self, MAX_SIDE};
use crate::judge::subject::NEVER;
use crate::judge::{Call, Halt, Outcome, Purpose, Subject};

const MOST_ROWS: usize = 4096;
/// Row i, from 0, must be written before more than i and this many rows have been read.
const MOST_AHEAD: usize = 5;
/// Less than two bytes for each row, and more than any runtime's noise.
const PLAIN_GROWTH: u64 = 8000;

/// How code that writes the correct rows fails to stream.
#[derive(Debug, PartialEq)]
pub enum StreamFault {
    /// Of a board with so many `rows`, it had `read` this many before it wrote `row`.
    ReadsAhead { rows: usize, row: usize, read: usize },
    /// The rows of a low and of a tall board, each with the bytes that it holds.
    Grows([(usize, u64); 2]),
}

pub fn is_legal(board: &Board) -> bool {
    (1..=MOST_ROWS).contains(&board.rows()) && (1..=MAX_SIDE).contains(&board.cols())
}

pub fn boards() -> Vec<Board> {
    let mut boards = super::classic::boards();
    boards.extend([cases::random(300, MAX_SIDE, 0.4, 289), cases::random(MOST_ROWS, 3, 0.4, 289)]);
    boards
}

/// The first row that was written too late, on the tallest small board that shows one.
pub fn reads_ahead(inputs: &[Input], calls: &[Call]) -> Option<StreamFault> {
    let mut found = Vec::new();
    for (input, call) in inputs.iter().zip(calls) {
        let Outcome::Returned { result: Some(reads), .. } = &call.outcome else { continue };
        let reads =
            reads.iter().flatten().filter_map(|read| read.as_u64()).map(|read| read as usize);
        let late = reads.enumerate().find(|&(row, read)| read > row + MOST_AHEAD);
        found.extend(late.zip(input.board()).map(|((row, read), board)| (board.rows(), row, read)));
    }
    // On a taller board it shows whether the code reads all, or only too much.
    let (rows, row, read) = found.into_iter().min_by_key(|(rows, ..)| rows.abs_diff(MAX_SIDE))?;
    Some(StreamFault::ReadsAhead { rows, row, read })
}

/// The live heap on a low board and on a tall one, if it can be measured.
pub fn heap(subject: &dyn Subject) -> Result<Option<[(usize, u64); 2]>, Halt> {
    // The first only warms up whatever is allocated once.
    let heights = [512, 16, MOST_ROWS];
    let boards = heights.map(|rows| cases::random(rows, 8, 0.4, 289));
    let calls = subject.run_boards(&boards, Purpose::Space, NEVER)?;
    let bytes = |index: usize| Some((heights[index], calls.get(index)?.outcome.measure()?));
    Ok(bytes(1).zip(bytes(2)).map(<[_; 2]>::from))
}

pub fn grows([low, tall]: [(usize, u64); 2]) -> Option<StreamFault> {
    (tall.1 > low.1 + PLAIN_GROWTH).then_some(StreamFault::Grows([low, tall]))
}
