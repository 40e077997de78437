//! The mistakes that have a name, and what to tell the learner. None of it gives the solution away.

pub struct Mistake {
    pub kind: Kind,
    /// What was observed.
    pub seen: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    AssumesSquare,
    ThinBoard,
    BoardUnchanged,
    ReadsUpdatedCells,
    WrapsAround,
    SkipsBorder,
    OutOfBounds,
    EdgeMiscount,
    WrongNeighbours,
    CountsItself,
    WrongRule,
    MissingMask,
    NotDecoded,
    KeepsState,
    /// Worth telling, but none of the named mistakes.
    EqualRows,
}

impl Kind {
    pub fn seen(self, seen: impl Into<String>) -> Mistake {
        Mistake { kind: self, seen: seen.into() }
    }

    pub fn id(self) -> Option<&'static str> {
        Some(match self {
            Self::AssumesSquare => "assumes-square",
            Self::ThinBoard => "thin-board",
            Self::BoardUnchanged => "board-unchanged",
            Self::ReadsUpdatedCells => "reads-updated-cells",
            Self::WrapsAround => "wraps-around",
            Self::SkipsBorder => "skips-border",
            Self::OutOfBounds => "out-of-bounds",
            Self::EdgeMiscount => "edge-miscount",
            Self::WrongNeighbours => "wrong-neighbours",
            Self::CountsItself => "counts-itself",
            Self::WrongRule => "wrong-rule",
            Self::MissingMask => "missing-mask",
            Self::NotDecoded => "not-decoded",
            Self::KeepsState => "keeps-state",
            Self::EqualRows => return None,
        })
    }

    /// The likely cause, and what to look at.
    pub fn advice(self) -> (&'static str, &'static str) {
        match self {
            Self::AssumesSquare => (
                "The number of rows is used for the columns, or the other way round.",
                "Every loop bound, bounds check and allocation: which length is it?",
            ),
            Self::ThinBoard => (
                "A special case, or an early return, expects a second row or column.",
                "What happens when the first row or column is also the last.",
            ),
            Self::BoardUnchanged => (
                "The result goes into a new board, a rebound name or a parameter that is a copy. \
                 Or it is never written, or undone again.",
                "What the cells of the board that you were given hold at the end.",
            ),
            Self::ReadsUpdatedCells => (
                "Cells are overwritten while scanning, or a copy shares its rows.",
                "Which board you count from, and whether each of its rows is really a copy.",
            ),
            Self::WrapsAround => (
                "An index of -1, a modulo or a flat index reaches the far side of the board.",
                "Whether both the row and the column are checked against both ends.",
            ),
            Self::SkipsBorder => (
                "The loops leave out the first and last row and column.",
                "Edge cells follow the rules too; they just have fewer neighbours.",
            ),
            Self::OutOfBounds => (
                "An index is -1, or one past the end.",
                "Each `<` against `<=`, and whether the check comes before the read.",
            ),
            Self::EdgeMiscount => (
                "A bound is off there, or a read from outside spoils the count.",
                "The loop bounds and bounds checks for that side.",
            ),
            Self::WrongNeighbours => (
                "A slip in the list of offsets, in a range, or in the test that skips the cell.",
                "Write out the offsets that your code visits. There should be eight.",
            ),
            Self::CountsItself => (
                "The count includes the cell itself, or takes it off once too often.",
                "What happens at the offset (0,0), and which count your rule expects.",
            ),
            Self::WrongRule => (
                "A comparison is off, or a case is missing.",
                "Your conditions, beside the four rules. Does every case write the cell?",
            ),
            Self::MissingMask => (
                "A cell with two bits, or a marker, is read as a plain 0 or 1.",
                "Does each read take only the old state, and each write keep it?",
            ),
            Self::NotDecoded => (
                "The last pass is missing, skips cells, or forgets one of your values.",
                "Whether each value that you store turns into 0 or 1 in the board itself.",
            ),
            Self::KeepsState => (
                "A global, a static, a default argument or an uninitialised variable \
                 keeps its value between calls.",
                "Whether every variable gets a fresh value on every call.",
            ),
            Self::EqualRows => (
                "The rows of the result are one list under many names.",
                "How the new board is made: repeating or filling with a list does not copy it.",
            ),
        }
    }
}

/// "a, b and c".
pub fn list(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
