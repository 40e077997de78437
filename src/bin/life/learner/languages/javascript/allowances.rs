//! JavaScript as people keep it. `loader.cjs` supplies what LeetCode does.

use crate::learner::languages::{Cause, by_class};
use crate::learner::syntax::Definition;
use crate::outline::{Outline, Role};
use crate::words::say;

pub const CAUSES: &[Cause] = &[
    Cause {
        phrases: &["is not a function", "does not provide an export"],
        sign: Some(uses_lodash),
        say: || say!("lodash"),
    },
    Cause::new(&["Queue is not defined", "Deque is not defined", "@datastructures-js"], || {
        say!("leetcode-supplies", name = "datastructures-js")
    }),
];

fn uses_lodash(outline: &Outline) -> bool {
    let is_lodash =
        |callee: &str| callee == "_" || (callee.starts_with("_.") && callee != "_.cloneDeep");
    outline.all(Role::Callee).any(|callee| is_lodash(callee.text()))
        || outline.all(Role::Literal).any(|name| name.text().trim_matches(['\'', '"']) == "lodash")
}

/// A free function first, as LeetCode has it.
pub fn rank(definition: &Definition) -> (usize, String) {
    let rank = if definition.class().is_none() { 0 } else { 1 + by_class(definition) };
    (rank, String::new())
}
