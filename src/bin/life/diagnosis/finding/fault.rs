//! What a check can find. A `read` or a `write` is the number of an access, and any other `usize`
//! is a step of the trace.

use crate::diagnosis::evidence::Cell;
use crate::trace::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The loop over the cells passes this one by.
    NoTurn,
    /// The loop with this node has no round on any board.
    NeverRuns { site: usize, line: u32 },
    /// The cell's turns never get to this comparison of the count.
    NoRule { site: usize, text: String, line: u32 },

    /// A live neighbour is not read.
    Missed { neighbour: Cell },
    /// What is read and counted is no neighbour. `text` has the indices as they were evaluated.
    Stranger { read: usize, text: String, has_wrapped: bool },
    /// A neighbour is counted more than once.
    Twice { read: usize, neighbour: Cell },
    /// The cell is counted as its own neighbour.
    Itself { read: Option<usize> },
    /// The neighbours are those of another cell, because the row or the column got lost.
    OtherCell,

    /// The sum starts from what an earlier turn left in it.
    Carried { start: i64, addition: usize },
    /// A neighbour holds a value that cells of both old states can hold.
    Overwritten { read: usize, neighbour: Cell, value: Value },
    /// A neighbour adds the wrong amount. `is_marked` says that its value is not its old state.
    Miscounted { read: usize, neighbour: Cell, value: Value, added: Option<i64>, is_marked: bool },
    /// A copy of the board does not hold a neighbour's old state.
    WrongCopy { read: usize, neighbour: Cell },
    /// The count is wrong, and no more is known.
    Count,

    /// The rule runs a statement before all the neighbours are counted.
    Early { statement: usize },
    /// The count is correct, and the cell does not get its due. If its state should stay, it may get
    /// a marker that cells of the other state get too.
    Decision { shared_marker: Option<Value> },

    /// Several rows of a grid are one list, from this step on.
    SharedRows { name: String, step: usize },
    /// The turn writes its result into another cell.
    Misplaced { write: usize, text: String },
    /// A later pass turns the cell's marker into the wrong value. `place` holds the marker, if the
    /// cell itself does not.
    Decoded { write: usize, from: Value, place: Option<String>, to: Value },
    /// A later line gives the cell a wrong value that does not come from its marker.
    Spoiled { write: usize, to: Value },
    /// The cell keeps what its turn left. `is_decoded` says that a pass which decodes looks at it.
    Undecoded { marker: Value, is_decoded: bool },
    /// The result goes into a grid that is not the caller's board.
    Elsewhere { write: usize, name: String },
    /// A variable that held the board, or one of its rows, is given another list.
    Rebound { step: usize, name: String },
    /// The parameter is a copy of the caller's board.
    PassedByValue { name: String },
    /// The function returns a board.
    Returned { step: usize },
    /// No line changes the caller's board.
    Untouched,

    /// The call crashes. Its marks say it all.
    Crash,
    /// The call is stopped.
    Endless,
    /// No check could be made.
    Unknown,
}

impl Fault {
    pub fn comes_after_the_count(&self) -> bool {
        use Fault::*;
        matches!(
            self,
            Decision { .. }
                | Misplaced { .. }
                | Decoded { .. }
                | Spoiled { .. }
                | Undecoded { .. }
                | Elsewhere { .. }
                | Rebound { .. }
                | PassedByValue { .. }
                | Returned { .. }
                | Untouched
        )
    }
}
