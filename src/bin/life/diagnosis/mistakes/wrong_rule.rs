//! The count is correct, and the cell's next state is not.

use super::{Facts, Mistake, Supported};
use crate::diagnosis::evidence::{Case, Cell};
use crate::diagnosis::finding::Fault;

/// A trace has too few cells to tell a wrong rule from a wrong state that is given to a correct
/// one, so the boards must fit too.
pub fn find(facts: &Facts) -> Option<Supported> {
    let exceptions = &facts.boards.model().filter(|model| !model.exceptions.is_empty())?.exceptions;
    let is_an_exception = |case: &Case, cell: Cell| {
        exceptions.contains_key(&(case.is_live(cell), case.true_count(cell) as i32))
    };

    // The traced cells that the inferred rule gets wrong must be counted correctly, and end wrong.
    let mut are_counted_correctly = Vec::new();
    for call in &facts.calls {
        let case = &call.run.case;
        for (&cell, count) in call.counts.iter().filter(|(cell, _)| is_an_exception(case, **cell)) {
            if count.is_correct && !case.is_wrong(cell) && !facts.boards.are_unchanged {
                return None;
            }
            are_counted_correctly.push(count.is_correct);
        }
    }
    let can_be_the_rule = are_counted_correctly.is_empty() || are_counted_correctly.contains(&true);
    let mistake = Mistake::WrongRule { exceptions: exceptions.clone() };
    facts.weigh(mistake, can_be_the_rule, |failure| {
        matches!(failure.fault, Fault::Decision { .. })
            && is_an_exception(failure.case, failure.cell)
    })
}
