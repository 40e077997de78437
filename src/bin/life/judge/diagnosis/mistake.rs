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
    BoardUnchanged {
        returns_answer: bool,
    },
    ReadsUpdatedCells,
    /// All rows are one list: in the copy that is counted from, or else in the result.
    SharedRows {
        in_copy: bool,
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
    OutOfBounds,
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
    MissingMask {
        counts_as: [i32; 3],
    },
    /// The values left in the board that are neither 0 nor 1.
    NotDecoded {
        strays: Vec<String>,
    },
    KeepsState,
}

impl Mistake {
    /// Gives `None` for what is worth telling, but has no name.
    pub fn id(&self) -> Option<&'static str> {
        Some(match self {
            Self::AssumesSquare { .. } => "assumes-square",
            Self::ThinBoard { .. } => "thin-board",
            Self::BoardUnchanged { .. } => "board-unchanged",
            Self::ReadsUpdatedCells | Self::SharedRows { in_copy: true } => "reads-updated-cells",
            Self::SharedRows { in_copy: false } => return None,
            Self::WrapsAround { .. } => "wraps-around",
            Self::SkipsBorder { .. } => "skips-border",
            Self::OutOfBounds => "out-of-bounds",
            Self::EdgeMiscount { .. } => "edge-miscount",
            Self::WrongNeighbours { .. } => "wrong-neighbours",
            Self::CountsItself { .. } => "counts-itself",
            Self::WrongRule { .. } => "wrong-rule",
            Self::MissingMask { .. } => "missing-mask",
            Self::NotDecoded { .. } => "not-decoded",
            Self::KeepsState => "keeps-state",
        })
    }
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
