//! What came of one call of the learner's function.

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

#[derive(Debug)]
pub enum Outcome {
    Returned {
        board: Cells,
        /// The function's result, if that was a board.
        result: Option<Cells>,
        /// Nanoseconds or bytes, depending on the mode.
        measure: Option<u64>,
    },
    Crashed {
        line: Option<u32>,
        message: String,
    },
    Runaway(Runaway),
}

#[derive(Clone, Copy, Debug)]
pub enum Runaway {
    Time,
    Memory,
    Output,
}

/// How the runtimes say that an index was out of range.
const INDEX_ERRORS: [&str; 9] = [
    "index out of bounds",
    "out of range for slice",
    "IndexError",
    "IndexOutOfBoundsException",
    "properties of undefined",
    "out-of-bounds index",
    "out_of_range",
    "past-the-end iterator",
    "outside its valid range",
];

/// How they say that memory ran out.
const MEMORY_ERRORS: [&str; 5] =
    ["MemoryError", "bad_alloc", "memory allocation of", "heap out of memory", "allocation failed"];

/// How they begin to print why they are about to abort.
const LAST_WORDS: [&str; 6] = [
    "Error: attempt to",
    "libc++ Hardening",
    "terminate called",
    "fatal runtime error",
    "memory allocation of",
    "FATAL ERROR",
];

/// The state that a cell stands for. JavaScript's `-0` and Python's `1.0` will do; `true` will not.
pub fn state(cell: &Value) -> Option<bool> {
    cell.as_f64().filter(|&number| number == 0.0 || number == 1.0).map(|number| number == 1.0)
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

    pub fn measure(&self) -> Option<u64> {
        match self {
            Self::Returned { measure, .. } => *measure,
            _ => None,
        }
    }

    pub fn is(&self, expected: &Board) -> bool {
        self.board().is_some_and(|board| equals(board, expected))
    }

    pub fn is_right_for(&self, input: &Board) -> bool {
        self.is(&crate::rule::next(input))
    }

    pub fn is_runaway(&self) -> bool {
        matches!(self, Self::Runaway(_))
    }

    pub fn is_index_error(&self) -> bool {
        let Self::Crashed { message, .. } = self else { return false };
        INDEX_ERRORS.iter().any(|words| message.contains(words))
    }
}

impl Call {
    /// A runtime that aborts prints the reason, which so ends up among the learner's prints. This
    /// moves it to the message.
    pub fn new(mut outcome: Outcome, mut printed: String) -> Self {
        if let Outcome::Crashed { message, .. } = &mut outcome {
            if let Some(at) = LAST_WORDS.iter().filter_map(|words| printed.find(words)).min() {
                let reason = printed[at..].split("\n\n").next().unwrap_or_default().lines().take(2);
                *message = reason.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
                printed.truncate(start_of_preamble(&printed[..at]));
            }
            if MEMORY_ERRORS.iter().any(|words| message.contains(words)) {
                outcome = Outcome::Runaway(Runaway::Memory);
            }
        }
        Self { outcome, printed }
    }
}

/// Before its last words, a runtime may name a header of its own, a thread or a collection.
fn start_of_preamble(printed: &str) -> usize {
    let header = printed.rfind("/c++/").map(|at| printed[..at].rfind('\n').map_or(0, |at| at + 1));
    let others = ["\nthread '", "\n<--- Last few GCs"].map(|words| printed.rfind(words));
    others.into_iter().chain([header]).flatten().min().unwrap_or(printed.len())
}
