//! The count is correct, and the cell's next state is not.

use super::{Facts, Found, Mistake};
use crate::judge::finding::Fault;

/// A trace has too few cells to tell a wrong rule from a wrong state that is given to a correct
/// one, so the boards must fit too.
pub fn find(facts: &Facts) -> Option<Found> {
    let exceptions = &facts.boards.model().filter(|model| !model.exceptions.is_empty())?.exceptions;
    facts.weigh(Mistake::WrongRule { exceptions: exceptions.clone() }, true, |failure| {
        let case = failure.case;
        let cell = failure.cell;
        matches!(failure.fault, Fault::Decision { .. })
            && exceptions.contains_key(&(case.is_live(cell), case.true_count(cell) as i32))
    })
}
