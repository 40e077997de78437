//! What a check can find. Each `usize` is a step of the trace, or for a `read` or a `write` the
//! number of an access.

use crate::judge::evidence::{Cell, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The loop over the cells passes this one by.
    NoTurn,
    /// The loop with this node has no round on any board.
    NeverRuns {
        site: usize,
    },
    /// The turn ends before any count is compared.
    NoRule,

    /// A live neighbour is not read.
    Missed {
        neighbour: Cell,
    },
    /// What is read and counted is no neighbour. `text` has the indices as they were evaluated.
    Stranger {
        read: usize,
        text: String,
        has_wrapped: bool,
    },
    Twice {
        read: usize,
        neighbour: Cell,
    },
    /// The cell is counted as its own neighbour.
    Itself {
        read: Option<usize>,
    },

    /// The sum starts from what an earlier turn left in it.
    Carried {
        start: i64,
        addition: usize,
    },
    /// A neighbour holds a value that cells of both old states can hold. `copy` is the variable
    /// that shares the board's rows, if there is one, and the step at which it got them.
    Overwritten {
        read: usize,
        neighbour: Cell,
        value: Value,
        copy: Option<(String, usize)>,
    },
    /// A neighbour adds the wrong amount. `is_marked` says that its value is not its old state.
    Miscounted {
        read: usize,
        neighbour: Cell,
        value: Value,
        added: Option<i64>,
        is_marked: bool,
    },
    /// A copy of the board does not hold a neighbour's old state.
    WrongCopy {
        read: usize,
        neighbour: Cell,
    },
    /// The count is wrong, and no more is known.
    Count,

    /// The rule writes the cell before all its neighbours are counted.
    Early {
        write: usize,
    },
    /// The count is correct, and the cell does not get its due. If its state should stay, it may get
    /// a marker that cells of the other state get too.
    Decision {
        shared_marker: Option<Value>,
    },

    /// Several rows of a grid are one list, from this step on.
    SharedRows {
        name: String,
        step: usize,
    },
    /// The turn writes its result into another cell.
    Misplaced {
        write: usize,
        text: String,
    },
    /// A later pass gives the cell the wrong value.
    Decoded {
        write: usize,
        from: Value,
        to: Value,
    },
    /// The cell keeps the marker that its turn left. `has_last_pass` says that other cells do not.
    Undecoded {
        marker: Value,
        has_last_pass: bool,
    },
    /// The result goes into a grid that is not the caller's board.
    Elsewhere {
        write: usize,
        name: String,
    },
    /// The parameter is given another grid.
    Rebound {
        step: usize,
        name: String,
    },
    /// The parameter is a copy of the caller's board.
    PassedByValue {
        name: String,
    },
    Returned {
        step: usize,
    },

    /// A crash, and an endless loop. Their marks say it all.
    Crash,
    Endless,
    /// No check could be made.
    Unknown,
}
