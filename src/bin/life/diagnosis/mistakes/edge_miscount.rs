//! A bound leaves out neighbours that are on the board, or lets in what is not.

use super::{Facts, Mistake, Supported};
use crate::diagnosis::finding::Fault;
use crate::judge::Task;

pub fn find(facts: &Facts) -> Option<Supported> {
    let boards = facts.boards;
    let zones = boards.edges.as_ref().map_or(&[][..], |edges| &edges.faulty);
    // Stray values leave marks of their own along an edge.
    let fits_the_boards = !zones.is_empty() && boards.strays.is_empty();
    facts.weigh(Mistake::EdgeMiscount, fits_the_boards, |failure| match failure.fault {
        // On a board that wraps, a neighbour that is missed across an edge has a clue of its own.
        Fault::Missed { neighbour } => {
            facts.offsets.depends_on_the_place(failure.offset_of(neighbour))
                && (facts.task != Task::Wrap || fits_the_boards)
        }
        Fault::NotANeighbour { has_wrapped: false, .. }
        | Fault::Twice { .. }
        | Fault::Itself { .. } => fits_the_boards && failure.is_at_an_edge(),
        _ => false,
    })
}
