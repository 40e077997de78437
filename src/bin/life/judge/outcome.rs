//! What came of one call of the learner's function.

use std::collections::BTreeSet;
use std::time::Duration;

use life_kata::Board;
use serde_json::Value;

/// A board as the learner's code left it: of any shape, and with anything in its cells.
pub type Cells = Vec<Vec<Value>>;

#[derive(Debug)]
pub struct Call {
    pub outcome: Outcome,
    /// What the code printed during the call.
    pub printed: String,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Returned {
        board: Cells,
        /// The function's result, if that was a board.
        result: Option<Cells>,
        /// Nanoseconds or bytes, depending on what was asked.
        measure: Option<u64>,
    },
    Crashed {
        line: Option<u32>,
        message: String,
        /// Whether an index was out of range.
        bad_index: bool,
    },
    Runaway(Runaway),
}

/// The limit that the code ran into.
#[derive(Clone, Copy, Debug)]
pub enum Runaway {
    Time(Duration),
    /// In bytes, as is the next.
    Memory(u64),
    Output(u64),
}

/// The state that a cell stands for. JavaScript's `-0` and Python's `1.0` will do; `true` will not.
pub fn state(cell: &Value) -> Option<bool> {
    cell.as_f64().filter(|&number| number == 0.0 || number == 1.0).map(|number| number == 1.0)
}

/// Whatever a cell holds, in a few characters.
pub fn short_text(cell: &Value) -> String {
    match cell.as_str() {
        // JSON has no way to write these but as strings.
        Some(word @ ("undefined" | "NaN")) => word.to_owned(),
        _ => format!("{:.12}", cell.to_string()),
    }
}

/// The values that stand for no state, each once.
pub fn strays<'a>(cells: impl Iterator<Item = &'a Value>) -> Vec<String> {
    let strays: BTreeSet<String> =
        cells.filter(|cell| state(cell).is_none()).map(short_text).collect();
    strays.into_iter().collect()
}

pub fn cells_of(board: &Board) -> Cells {
    board.cells().iter().map(|row| row.iter().map(|&cell| cell.into()).collect()).collect()
}

pub fn has_shape(cells: &Cells, board: &Board) -> bool {
    cells.len() == board.rows() && cells.iter().all(|row| row.len() == board.cols())
}

/// The cells that differ from `expected`, in reading order. The shapes must be equal.
pub fn wrong_cells<'a>(
    cells: &'a Cells,
    expected: &'a Board,
) -> impl Iterator<Item = (usize, usize)> + 'a {
    let places = (0..expected.rows()).flat_map(|i| (0..expected.cols()).map(move |j| (i, j)));
    places.filter(|&(i, j)| state(&cells[i][j]) != Some(expected.is_live(i, j)))
}

pub fn equals(cells: &Cells, expected: &Board) -> bool {
    has_shape(cells, expected) && wrong_cells(cells, expected).next().is_none()
}

impl Outcome {
    pub fn board(&self) -> Option<&Cells> {
        match self {
            Self::Returned { board, .. } => Some(board),
            _ => None,
        }
    }

    /// That of a crash, if the runtime gave it.
    pub fn line(&self) -> Option<u32> {
        match self {
            Self::Crashed { line, .. } => *line,
            _ => None,
        }
    }

    /// That of a crash. Any other outcome has an empty one.
    pub fn message(&self) -> &str {
        if let Self::Crashed { message, .. } = self { message } else { "" }
    }

    pub fn measure(&self) -> Option<u64> {
        match self {
            Self::Returned { measure, .. } => *measure,
            _ => None,
        }
    }

    pub fn is(&self, expected: &Board) -> bool {
        self.board().is_some_and(|board| equals(board, expected))
    }

    /// Whether both left the same board, both crashed, or both ran into a limit.
    pub fn ends_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
            && self.board() == other.board()
    }

    pub fn is_runaway(&self) -> bool {
        matches!(self, Self::Runaway(_))
    }

    /// Whether it crashed on an index of -1, which in an unsigned type is the largest number.
    pub fn is_negative_index(&self) -> bool {
        let Self::Crashed { message, bad_index: true, .. } = self else { return false };
        let numbers = ["-1".to_owned(), u64::MAX.to_string()];
        let words = || message.split(|c: char| !c.is_alphanumeric() && c != '-');
        numbers.iter().any(|number| words().any(|word| word == number))
    }

    pub fn is_index_error(&self) -> bool {
        matches!(self, Self::Crashed { bad_index: true, .. })
    }
}
