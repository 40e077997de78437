//! A call depends on earlier calls.

use super::{Facts, Found, Mistake};

pub fn find(facts: &Facts) -> Option<Found> {
    facts.boards.keeps_state.then(|| Found::in_the_boards(Mistake::KeepsState))
}
