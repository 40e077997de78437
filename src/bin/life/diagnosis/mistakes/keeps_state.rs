//! A call depends on earlier calls.

use super::{Facts, Mistake, Supported};

pub fn find(facts: &Facts) -> Option<Supported> {
    facts.boards.keeps_state.then(|| Supported::in_the_boards(Mistake::KeepsState))
}
