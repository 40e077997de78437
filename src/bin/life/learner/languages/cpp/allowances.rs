//! C++ as people keep it. `headers.hpp` supplies what LeetCode does.

use crate::learner::languages::text::{enclosed, has};
use crate::learner::languages::{Cause, by_class};
use crate::learner::source::Definition;

pub const CAUSES: &[Cause] = &[];

pub fn allow(text: &str) -> String {
    // The inside of a class, saved without it.
    if has(text, r"(?m)^\s*(?:public|private)\s*:") && !has(text, r"\b(?:class|struct)\b") {
        return enclosed(text, r"#[^\n]*\n|using\s[^;]*;", "struct Solution") + ";";
    }
    text.to_owned()
}

pub fn rank(definition: &Definition) -> (usize, String) {
    (by_class(definition), definition.path("::"))
}
