//! A cell at an edge counts cells from the far side of the board.

use super::{Facts, Mistake, Supported};
use crate::diagnosis::evidence::boards::Beyond;
use crate::diagnosis::finding::Fault;
use crate::judge::Task;

pub fn find(facts: &Facts) -> Option<Supported> {
    let expected = if facts.task == Task::Wrap { Beyond::Wrap } else { Beyond::Dead };
    let is_far_side = |beyond: &Beyond| ![expected, Beyond::Dead].contains(beyond);
    let fits_the_boards =
        facts.boards.model().is_some_and(|model| model.beyond.iter().any(is_far_side));
    facts.weigh(Mistake::WrapsAround, fits_the_boards, |failure| match failure.fault {
        Fault::NotANeighbour { has_wrapped, .. } => {
            facts.task != Task::Wrap
                && (has_wrapped || (fits_the_boards && failure.is_at_an_edge()))
        }
        _ => false,
    })
}
