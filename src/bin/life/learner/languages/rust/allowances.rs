//! Rust as people keep it, often as one module of a crate of solutions.

use crate::learner::languages::{Cause, by_class};
use crate::learner::syntax::{self, Definition, blank};
use crate::outline::{Node, Outline, Role, Span};
use crate::words::say;

pub const CAUSES: &[Cause] = &[
    Cause::new(&["`itertools`"], || say!("leetcode-supplies", name = "itertools")),
    Cause::new(&["`rand`"], || say!("leetcode-supplies", name = "rand")),
];

/// Cuts the ties to the crate around the file. The driver's own `Solution` stands in for that of
/// another module.
pub fn allow(outline: &Outline) -> String {
    let is_foreign = |path: &str| path.starts_with("crate::") || path.starts_with("super::");
    let solutions = syntax::definitions(outline).iter().filter(|found| found.is_solution()).count();
    let mut ties: Vec<Span> = Vec::new();

    for import in outline.all(Role::Import).filter(|import| import.also(Role::Item).is_some()) {
        let path = import.text().rsplit(' ').next().unwrap_or_default();
        if is_foreign(path) && path.ends_with("::Solution;") {
            ties.push(import.span());
        }
    }
    for class in outline.all(Role::Class) {
        let Some(name) = class.name() else { continue };
        if is_foreign(name.text()) {
            ties.push(name.span().start..name.span().end - name.word().len());
        }
        // The `impl` of a parent module's trait either forwards to the solution, or is the solution.
        if let Some(interface) = class.child(Role::Interface).filter(|path| is_foreign(path.text()))
        {
            let forwards =
                solutions > class.all(Role::Function).filter_map(Node::name).count().min(1);
            ties.push(if forwards {
                class.span()
            } else {
                interface.span().start..name.span().start
            });
        }
    }
    blank(outline.text(), ties)
}

/// `Solution` first, and then the shallowest.
pub fn rank(definition: &Definition) -> (usize, String) {
    const AFTER_EVERY_SOLUTION: usize = 100;
    let start = if by_class(definition) == 0 { 0 } else { AFTER_EVERY_SOLUTION };
    (start + definition.scopes.len(), definition.path("::"))
}
