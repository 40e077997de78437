//! What the judge and a driver say to each other.
//!
//! The solution may print, so boards travel through two files in the driver's working folder.
//! `requests` has a line `ROWS COLS CALLS CELLS` for each board, with the cells as 0s and 1s.
//! For `infinite` it is the number of live cells, and then the row and the column of each.
//! The driver appends lines with tab-separated fields to `replies`:
//!
//! | Line | When |
//! |---|---|
//! | `ready` | first, once the file is loaded |
//! | `missing` | instead, if it has no such function |
//! | `unusable LINE MESSAGE` | instead, after a syntax error, or when a failed import is used; alone, if that was printed |
//! | `ok MEASURE BOARD RESULT` | for a board; the last two are JSON |
//! | `error LINE MESSAGE` | for a board that threw, or a file that threw while loading |
//! | `fatal LINE MESSAGE` | the same, if the driver cannot go on |
//!
//! Its one argument is the mode. MEASURE is peak bytes (-1 if unknown) in the mode `space`, and
//! otherwise nanoseconds. The mode `locate` asks for the line of a crash even if that is slow.
//!
//! For `infinite`, BOARD is the list of cells. For `stream` it is the rows that were written, and
//! RESULT has one row: how many rows had been read at each write.

use crate::judge::{Input, Outcome};
use crate::words::say;

/// The driver prints this before each board, which parts one call's prints from the next.
pub const CALL_MARK: char = '\x1e';

#[derive(Clone, Copy)]
pub enum Mode {
    /// Call the function this many times on each board.
    Run(u64),
    Space,
    /// Call it once, and record.
    Trace,
}

pub enum Reply {
    Ready,
    Missing,
    /// `LINE: MESSAGE`, or `None` if the driver printed the message.
    Unusable(Option<String>),
    Answer(Outcome),
    Fatal(Outcome),
}

impl Mode {
    pub fn argument(self, inputs: &[Input]) -> &'static str {
        match (self, inputs) {
            (Self::Space, _) => "space",
            (Self::Trace, _) => "trace",
            (Self::Run(_), [_]) => "locate",
            (Self::Run(_), _) => "run",
        }
    }

    pub fn request(self, input: &Input) -> String {
        let board = match input {
            Input::Board(board) => board,
            Input::Cells(cells) => {
                let numbers: String =
                    cells.iter().map(|(row, col)| format!(" {row} {col}")).collect();
                return format!("{}{numbers}\n", cells.len());
            }
        };
        let calls = if let Self::Run(calls) = self { calls } else { 1 };
        let digits = board.cells().iter().flatten().map(|&cell| char::from(b'0' + cell as u8));
        format!("{} {} {calls} {}\n", board.rows(), board.cols(), digits.collect::<String>())
    }
}

impl Reply {
    pub fn parse(line: &str) -> Option<Self> {
        let crash = |line: &str, message: &str| Outcome::Crashed {
            line: line.parse().ok().filter(|&line| line > 0),
            message: message.to_owned(),
            bad_index: false,
        };
        let fields: Vec<&str> = line.trim_end_matches(['\r', '\n']).splitn(4, '\t').collect();
        Some(match fields[..] {
            ["ready"] => Self::Ready,
            ["missing"] => Self::Missing,
            ["unusable"] => Self::Unusable(None),
            ["unusable", "0", message, ..] => Self::Unusable(Some(format!(" {message}"))),
            ["unusable", line, message, ..] => Self::Unusable(Some(format!("{line}: {message}"))),
            ["error", line, message, ..] => Self::Answer(crash(line, message)),
            ["fatal", line, message, ..] => Self::Fatal(crash(line, message)),
            ["ok", measure, board, result] => Self::Answer(match serde_json::from_str(board) {
                Ok(board) => {
                    let result = serde_json::from_str(result).ok();
                    Outcome::Returned { board, result, measure: measure.parse().ok() }
                }
                Err(_) => crash("", &say!("board-not-numbers")),
            }),
            _ => return None,
        })
    }
}
