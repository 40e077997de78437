//! What a check can find. A `read` or a `write` is the number of an access, a `site` is that of a
//! node, and any other `usize` is a step of the trace.

use crate::diagnosis::evidence::Cell;
use crate::trace::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The pass that applies the rule leaves this cell out.
    NoTurn,
    /// The cell's turns never get to this comparison of the count.
    NoRule { site: usize, text: String, line: u32 },

    /// A live neighbour is not read.
    Missed { neighbour: Cell },
    /// What is read and counted is no neighbour. `text` has the indices as they were evaluated.
    NotANeighbour { read: usize, text: String, has_wrapped: bool },
    /// A neighbour is counted more than once.
    Twice { read: usize, neighbour: Cell },
    /// The cell is counted as its own neighbour.
    Itself { read: Option<usize> },

    /// The sum starts from what an earlier turn left in it.
    Carried { start: i64, addition: usize },
    /// A neighbour holds a value that cells of both old states can hold.
    Overwritten { read: usize, neighbour: Cell, was_live: bool, value: Value },
    /// A neighbour adds the wrong amount.
    Miscounted { read: usize, neighbour: Cell, was_live: bool, value: Value, added: Option<i64> },
    /// The count is wrong, and no more is known.
    Count,

    /// The rule runs a statement before all the neighbours are counted.
    Early { statement: usize },
    /// The count is correct, and the decision is not. If the cell's state should stay, it may get a
    /// marker that cells of the other state get too.
    Decision { shared_marker: Option<Value> },

    /// Several rows of a grid are one list, from this step on.
    SharedRows { name: String, step: usize },
    /// A later line turns the cell's marker into the wrong value. `place` holds the marker, if the
    /// cell itself does not.
    Decoded { write: usize, from: Value, place: Option<String>, to: Value },
    /// The cell keeps what its turn left. `is_decoded` says that a pass which decodes comes to it.
    Undecoded { marker: Value, is_decoded: bool },
    /// The result goes into a grid that is not the caller's board.
    Elsewhere { name: String },
    /// A variable that held the board, or one of its rows, is given another list.
    Rebound { step: usize, name: String },
    /// The parameter is a copy of the caller's board.
    PassedByValue { name: String },
    /// The function returns a board.
    Returned { step: usize },
    /// No line changes the caller's board.
    Untouched,
}

impl Fault {
    /// The read that it is about.
    pub fn read(&self) -> Option<usize> {
        match *self {
            Self::NotANeighbour { read, .. }
            | Self::Twice { read, .. }
            | Self::Overwritten { read, .. }
            | Self::Miscounted { read, .. } => Some(read),
            Self::Itself { read } => read,
            _ => None,
        }
    }
}
