//! Just enough reading of a learner's source to find its solutions, and to trace and quote them: tokens, statements and
//! subscripts. It is no parser. A misreading ends in a traced build that fails or behaves
//! differently, and such a build is not used.

mod braces;
mod hooks;
mod indents;
mod listing;
mod outline;
mod subscripts;
#[cfg(test)]
mod tests;
mod tokens;

pub use hooks::{Hooks, Site, instrument};
pub use listing::{Listing, Statement};
pub use outline::{Kind, Outline};

/// What has to be known of a language to read it.
pub struct Syntax {
    /// Patterns for what is skipped, and for a string or a character.
    pub comment: &'static str,
    pub string: &'static str,
    pub blocks: Blocks,
    /// Methods that take an index, as `[]` does.
    pub index_methods: &'static [&'static str],
    /// Whether `int a[3]` declares an array, and `p->a` is a member.
    pub is_c: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Blocks {
    Indented,
    /// `if (a) b;`
    Braces,
    /// The same, but the end of a line can end a statement.
    BracesOrLines,
    /// `if a { b }`, which has a value.
    Expressions,
}
