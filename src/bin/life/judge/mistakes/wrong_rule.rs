//! The count is correct, and the cell's next state is not.

use std::collections::BTreeMap;

use super::facts::Failure;
use super::{Facts, Found, Mistake};
use crate::judge::finding::Fault;

pub fn find(facts: &Facts) -> Option<Found> {
    let exception = |failure: &Failure| exception(facts, failure);
    let mut exceptions: BTreeMap<_, _> = facts.failures().iter().filter_map(exception).collect();
    let modelled = facts.boards.model().map(|model| model.exceptions.clone()).unwrap_or_default();
    let fits_the_boards = !modelled.is_empty();
    // The model has seen far more cells than the trace, so it is used where the two agree.
    if exceptions.iter().all(|(case, next)| modelled.get(case) == Some(next)) {
        exceptions = modelled;
    }
    let mistake = Mistake::WrongRule { exceptions };
    facts.weigh(mistake, fits_the_boards, |failure| exception(failure).is_some())
}

/// The state and the count of a cell whose decision is wrong, and the state that it gets. It is no
/// matter of the rule if other cells with that state and that count come out correct.
fn exception(
    facts: &Facts,
    Failure { case, cell, fault, .. }: &Failure,
) -> Option<((bool, i32), bool)> {
    let key = (case.is_live(*cell), case.true_count(*cell) as i32);
    let is_always_wrong = case.is_wrong(*cell) && !facts.correct_decisions.contains(&key);
    let next = case
        .actual(*cell)
        .filter(|_| matches!(fault, Fault::Decision { .. }) && is_always_wrong)?;
    Some((key, next))
}
