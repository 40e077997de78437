//! Rust as people keep it, often as one module of a crate of solutions.

use crate::learner::languages::text::{code_only, enclosed, has, without};
use crate::learner::languages::{Cause, by_class, regex};
use crate::learner::source::{Definition, Outline, blank};

pub const CAUSES: &[Cause] = &[];

/// The driver's own `Solution` stands in for that of another module.
const FOREIGN: &str = r"\b((?:pub\s+)?use\s+(?:crate|super)::(?:\w+::)+Solution\s*;)|\bimpl\s+((?:crate|super)::(?:\w+::)*)Solution\s*\{";
const FOREIGN_TRAIT: &str = r"\bimpl\s+((?:crate|super)::[\w:]+\s+for)\s+\w+\s*\{";

pub fn allow(text: &str) -> String {
    let mut text = without(text, FOREIGN);
    let code = code_only(&text);
    // A trait of the parent module: its `impl` either forwards to the solution, or is the solution.
    if let Some(header) = regex(FOREIGN_TRAIT).find(&code) {
        let outline = Outline::read(&code, &super::RUST.syntax);
        let end = outline.and_then(|outline| outline.block_end(header.end() - 1));
        let is_elsewhere = |end: &usize| {
            has(&[&code[..header.start()], &code[*end..]].concat(), r"fn\s+game_of_life\s*\(")
        };
        match end.filter(is_elsewhere) {
            Some(end) => blank(&mut text, header.start()..end),
            None => text = without(&text, FOREIGN_TRAIT),
        }
    }
    if has(&text, r"\bSelf::") && !has(&text, r"\bimpl\s+[\w:<> ]+\{") {
        return enclosed(&text, r"use\s[^;]*;", "impl Solution");
    }
    text
}

pub fn rank(definition: &Definition) -> (usize, String) {
    let is_solution = by_class(definition) == 0;
    (if is_solution { 0 } else { 100 } + definition.scopes.len(), definition.path("::"))
}
