//! The mistakes that have a name. Each is one function of the [`Facts`], in a file of its own.

mod assumes_square;
mod board_unchanged;
mod count_not_reset;
mod counts_itself;
mod decides_too_early;
mod edge_miscount;
mod facts;
mod keeps_state;
mod missing_mask;
mod not_decoded;
mod out_of_bounds;
mod reads_updated_cells;
mod shared_rows;
mod skips_border;
mod thin_board;
mod wraps_around;
mod wrong_decode;
mod wrong_neighbours;
mod wrong_rule;

use std::collections::BTreeMap;

use life_kata::Board;

use super::evidence::Cell;
pub use facts::Facts;

/// A mistake, with what its sentence needs.
#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    KeepsState,
    BoardUnchanged,
    /// Which boards go wrong in a way that square ones do not.
    AssumesSquare {
        wide: bool,
        tall: bool,
    },
    ThinBoard {
        one_row: bool,
        one_column: bool,
    },
    /// The values left in the board that are neither 0 nor 1.
    NotDecoded {
        strays: Vec<String>,
    },
    SharedRows,
    CountNotReset,
    ReadsUpdatedCells,
    MissingMask,
    /// The offsets that are always left out, left out on some boards, and counted twice.
    WrongNeighbours {
        missed: Vec<Cell>,
        sometimes: Vec<Cell>,
        doubly: Vec<Cell>,
    },
    CountsItself,
    DecidesTooEarly,
    /// Where the result differs from Life's: from the state and the count to the next state.
    WrongRule {
        exceptions: BTreeMap<(bool, i32), bool>,
    },
    WrongDecode,
    WrapsAround,
    SkipsBorder,
    EdgeMiscount,
    OutOfBounds,
}

/// Each ID with its function, in the order of a report.
const ALL: [(&str, Find); 18] = [
    ("keeps-state", keeps_state::find),
    ("board-unchanged", board_unchanged::find),
    ("assumes-square", assumes_square::find),
    ("thin-board", thin_board::find),
    ("not-decoded", not_decoded::find),
    ("shared-rows", shared_rows::find),
    ("count-not-reset", count_not_reset::find),
    ("reads-updated-cells", reads_updated_cells::find),
    ("missing-mask", missing_mask::find),
    ("wrong-neighbours", wrong_neighbours::find),
    ("counts-itself", counts_itself::find),
    ("decides-too-early", decides_too_early::find),
    ("wrong-rule", wrong_rule::find),
    ("wrong-decode", wrong_decode::find),
    ("wraps-around", wraps_around::find),
    ("skips-border", skips_border::find),
    ("edge-miscount", edge_miscount::find),
    ("out-of-bounds", out_of_bounds::find),
];

/// A mistake, and those that it makes appear. Those are then not named.
const EXPLAINS: [(&str, &[&str]); 7] = [
    ("shared-rows", &["assumes-square", "thin-board"]),
    ("wrong-decode", &["board-unchanged"]),
    ("decides-too-early", &["reads-updated-cells", "missing-mask", "wrong-rule", "thin-board"]),
    ("skips-border", &["edge-miscount", "thin-board"]),
    ("wrong-neighbours", &["edge-miscount"]),
    ("keeps-state", &["wrong-decode"]),
    ("count-not-reset", &["wrong-rule"]),
];

type Find = fn(&Facts) -> Option<Supported>;

/// A mistake, and what speaks for it.
pub struct Supported {
    pub mistake: Mistake,
    pub support: Support,
}

pub enum Support {
    /// Its sentence only says what came of the boards.
    Boards,
    /// The trace shows it. `example` is a board that fails by it, if the report's own does not.
    Trace { example: Option<Board> },
    /// It would explain the boards, and no trace can tell.
    Model,
}

pub struct Named {
    pub id: &'static str,
    pub mistake: Mistake,
    /// Whether it is an inference that no trace confirms.
    pub is_likely: bool,
    pub example: Option<Board>,
}

pub fn name(facts: &Facts) -> Vec<Named> {
    let found: Vec<(&str, Supported)> =
        ALL.iter().filter_map(|(id, find)| Some((*id, find(facts)?))).collect();
    let is_found = |id: &str| found.iter().any(|(other, _)| *other == id);
    let explained: Vec<&str> =
        EXPLAINS.iter().filter(|(id, _)| is_found(id)).flat_map(|(_, ids)| *ids).copied().collect();
    let kept: Vec<_> = found.into_iter().filter(|(id, _)| !explained.contains(id)).collect();

    // With several mistakes, a model can imitate almost any code.
    let is_inferred = |found: &Supported| matches!(found.support, Support::Model);
    let are_several = kept.iter().filter(|(_, found)| is_inferred(found)).count() > 1;
    let mut named = Vec::new();
    for (id, Supported { mistake, support }) in kept {
        let (is_likely, example) = match support {
            Support::Boards => (!facts.is_traced, None),
            Support::Trace { example } => (false, example),
            Support::Model if are_several => continue,
            Support::Model => (true, None),
        };
        named.push(Named { id, mistake, is_likely, example });
    }
    named
}

#[cfg(test)]
mod tests {
    use crate::words::{Locale, fixes};

    #[test]
    fn each_mistake_has_a_fix_in_plain_text() {
        for (locale, label) in [(Locale::English, "Fix: "), (Locale::Chinese, "改法：")] {
            for (id, _) in super::ALL {
                let fix = locale.speaking(|| fixes::of(id).unwrap_or_default());
                assert!(fix.starts_with(label) && !fix.contains(".md"), "{id}: {fix}");
            }
        }
    }
}
