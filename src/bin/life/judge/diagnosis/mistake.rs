//! The mistakes that have a name, each with the evidence for it.

use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    /// Which oblong boards go wrong in a way that squares do not.
    AssumesSquare {
        wide: bool,
        tall: bool,
    },
    /// Which thin boards go wrong in a way that larger ones do not.
    ThinBoard {
        one_row: bool,
        one_column: bool,
    },
    BoardUnchanged(Unchanged),
    /// `false_copy` is the variable that is counted from, if that is the board under another name.
    ReadsUpdatedCells {
        false_copy: Option<String>,
    },
    /// All rows of a variable are one list. Its name is known only from a replay.
    SharedRows {
        name: Option<String>,
    },
    /// The count carries over from cell to cell, perhaps only within a row.
    CountNotReset {
        per_row: bool,
    },
    DecidesTooEarly,
    /// The markers that the last pass gets wrong, each with the state that it gives. `restores`
    /// says that the board so ends as it began.
    WrongDecode {
        markers: Vec<(String, bool)>,
        restores: bool,
    },
    /// `spills` says that a row runs on into the next, as in a flat array.
    WrapsAround {
        sides: Vec<Side>,
        spills: bool,
    },
    /// The outer ring comes out dead, or else stays as it was.
    SkipsBorder {
        comes_out_dead: bool,
    },
    /// The loop over the cells stops short of these sides.
    SkipsSides {
        sides: Vec<Side>,
    },
    OutOfBounds,
    /// Without zones, a bound cuts off neighbours all over the board.
    EdgeMiscount {
        zones: Vec<Zone>,
    },
    /// The offsets that are never counted, and those that are counted twice.
    WrongNeighbours {
        never: Vec<(isize, isize)>,
        doubly: Vec<(isize, isize)>,
    },
    /// The cell is added to its own count, or else taken off it.
    CountsItself {
        added: bool,
    },
    /// Where the rule differs from Life's: (live, count) to the next state.
    WrongRule {
        exceptions: BTreeMap<(bool, i32), bool>,
    },
    /// What a neighbour that was handled earlier counts for if it is born, dies and survives.
    /// `is_erased` says that the write destroys the old state, so that no read could get it.
    MissingMask {
        counts_as: [i32; 3],
        is_erased: bool,
    },
    /// The values left in the board that are neither 0 nor 1.
    NotDecoded {
        strays: Vec<String>,
    },
    KeepsState,
}

impl Mistake {
    pub fn id(&self) -> &'static str {
        match self {
            Self::AssumesSquare { .. } => "assumes-square",
            Self::ThinBoard { .. } => "thin-board",
            Self::BoardUnchanged(_) => "board-unchanged",
            Self::ReadsUpdatedCells { .. } => "reads-updated-cells",
            Self::SharedRows { .. } => "shared-rows",
            Self::CountNotReset { .. } => "count-not-reset",
            Self::DecidesTooEarly => "decides-too-early",
            Self::WrongDecode { .. } => "wrong-decode",
            Self::WrapsAround { .. } => "wraps-around",
            Self::SkipsBorder { .. } | Self::SkipsSides { .. } => "skips-border",
            Self::OutOfBounds => "out-of-bounds",
            Self::EdgeMiscount { .. } => "edge-miscount",
            Self::WrongNeighbours { .. } => "wrong-neighbours",
            Self::CountsItself { .. } => "counts-itself",
            Self::WrongRule { .. } => "wrong-rule",
            Self::MissingMask { .. } => "missing-mask",
            Self::NotDecoded { .. } => "not-decoded",
            Self::KeepsState => "keeps-state",
        }
    }
}

/// Why the board ends as it began.
#[derive(Clone, Debug, PartialEq)]
pub enum Unchanged {
    /// The function returns a board, which is right or not.
    Returns {
        is_right: bool,
    },
    /// The new states go into this variable.
    WritesElsewhere(String),
    /// Cells change, and change back.
    Undone,
    Somehow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];
}

/// A part of the board, by which of [`Side::ALL`] it is near: one for an edge, two for a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Zone(pub(super) [bool; 4]);

impl Zone {
    pub fn edge(side: Side) -> Self {
        Self(Side::ALL.map(|other| other == side))
    }

    pub fn sides(self) -> Vec<Side> {
        Side::ALL.into_iter().filter(|&side| self.0[side as usize]).collect()
    }

    /// An edge includes its two corners.
    pub(super) fn includes(self, other: Self) -> bool {
        self.sides().into_iter().all(|side| other.0[side as usize])
    }
}
