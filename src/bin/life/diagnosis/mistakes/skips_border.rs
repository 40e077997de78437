//! The outermost cells get no turn.

use super::facts::FailingCell;
use super::{Facts, Mistake, Supported};
use crate::diagnosis::evidence::TracedCall;
use crate::diagnosis::finding::Fault;

pub fn find(facts: &Facts) -> Option<Supported> {
    let is_passed_by =
        |failure: &FailingCell| matches!(failure.fault, Fault::NoTurn | Fault::NoRule { .. });
    let mut passed_by = facts.failures.iter().filter(|failure| is_passed_by(failure));
    let only_at_edges = passed_by.all(FailingCell::is_at_an_edge);
    let skips_a_side = facts.calls.iter().all(|call| skips_a_side(call));
    let reaches_the_rest = facts.boards.ignore_the_ring || is_the_inside_counted(facts);
    // Code that is seen to count for a cell at an edge does not skip it.
    let is_open = facts.failures.is_empty();
    facts.weigh(Mistake::SkipsBorder, facts.boards.ignore_the_ring && is_open, |failure| {
        only_at_edges
            && skips_a_side
            && reaches_the_rest
            && is_passed_by(failure)
            && !facts.boards.are_unchanged
    })
}

/// Whether no cell along one of the four sides has a count.
fn skips_a_side(call: &TracedCall) -> bool {
    let (rows, cols) = call.run.case.size.unwrap_or_default();
    let counted = || call.counts.keys();
    [0, rows - 1].iter().any(|side| counted().all(|(row, _)| row != side))
        || [0, cols - 1].iter().any(|side| counted().all(|(_, col)| col != side))
}

/// Whether some traced board has cells that are not at an edge, and all such cells have a count.
fn is_the_inside_counted(facts: &Facts) -> bool {
    let mut are_counted = Vec::new();
    for call in &facts.calls {
        let (rows, cols) = call.run.case.size.unwrap_or_default();
        for row in 1..rows - 1 {
            are_counted.extend((1..cols - 1).map(|col| call.counts.contains_key(&(row, col))));
        }
    }
    !are_counted.is_empty() && !are_counted.contains(&false)
}
