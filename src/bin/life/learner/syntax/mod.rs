//! Parsing a learner's source, and editing it. Nothing here knows a language by name: a language
//! is a tree-sitter grammar, and a query whose capture names are the [`Role`]s.
//!
//! The compiler alone decides whether code is valid. Where the grammar fails, the outline holds
//! what did parse.

mod definitions;
mod edits;
pub mod hooks;
pub mod notes;
pub mod prints;
#[cfg(test)]
mod tests;
pub mod usage;

use std::ops::ControlFlow;
use std::sync::OnceLock;

use anyhow::{Context, Result, bail};
use tree_sitter::{
    Node, ParseOptions, ParseState, Parser, Query, QueryCursor, StreamingIterator, Tree,
};

use crate::outline::{Outline, Role, Span};
use crate::system::interrupt;
use crate::words::say;
pub use definitions::{Definition, definitions, without_rivals};
pub use edits::{Edits, blank};

/// Compilers and interpreters give up at a few hundred levels. A chain of `else if` is two levels
/// of the tree for each link.
const MOST_DEPTH: u32 = 1000;

pub struct Grammar {
    pub language: fn() -> tree_sitter::Language,
    pub query: &'static str,
    /// Compiling the query takes longer than parsing a file, so it is done once.
    pub compiled: OnceLock<Query>,
    /// The parts of a text that the compiler never reads, and that would mislead the grammar.
    pub skipped: fn(&str) -> Vec<Span>,
    /// Changes what the grammar would take for something else. Every byte keeps its place.
    pub disambiguate: fn(String) -> String,
    /// Whether the indentation makes the blocks.
    pub is_indented: bool,
    /// What stands in for a statement that is removed.
    pub empty_statement: &'static str,
}

impl Grammar {
    /// Fails if the text is nested too deeply.
    pub fn outline(&self, text: &str) -> Result<Outline> {
        let visible = (self.disambiguate)(blank(text, (self.skipped)(text)));
        // A comment may stand anywhere in the tree, so the query gets one that has none.
        let comments = spans_of(&self.parse(&visible)?, comment)?;
        let visible = blank(&visible, comments.clone());
        let tree = self.parse(&visible)?;
        let root = tree.root_node();

        let errors = spans_of(&tree, error)?;
        let mut parts = Vec::from_iter(errors.into_iter().map(|span| (Role::Error, span)));
        parts.extend(root.children(&mut root.walk()).map(|item| (Role::Item, item.byte_range())));
        let query = self.query();
        // A capture that starts with `_` only serves a predicate of the query.
        let role = |name: &&str| Role::named(name).filter(|_| !name.starts_with('_'));
        let roles: Vec<Option<Role>> = query.capture_names().iter().map(role).collect();
        let mut cursor = QueryCursor::new();
        let mut matches = cursor.matches(query, root, visible.as_bytes());
        while let Some(found) = matches.next() {
            interrupt::check()?;
            for capture in found.captures() {
                if let Some(role) = roles[capture.index as usize] {
                    parts.push((role, without_parentheses(capture.node).byte_range()));
                }
            }
        }
        // A node may end in a line break, or be a token that the grammar has made up.
        for (_, span) in &mut parts {
            span.end = span.start + visible[span.clone()].trim_end().len();
        }
        parts.retain(|(_, span)| !span.is_empty());
        Ok(Outline::new(text.to_owned(), blank(text, comments), parts))
    }

    fn query(&self) -> &Query {
        self.compiled.get_or_init(|| {
            Query::new(&(self.language)(), self.query).expect("a query that fits its grammar")
        })
    }

    fn parse(&self, text: &str) -> Result<Tree> {
        let mut parser = Parser::new();
        parser.set_language(&(self.language)()).expect("a grammar that fits the parser");
        let mut goes_on = |_: &ParseState| match interrupt::check() {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        };
        let options = ParseOptions::new().progress_callback(&mut goes_on);
        let mut read = |offset: usize, _| text.as_bytes().get(offset..).unwrap_or_default();
        let tree = parser.parse_with_options(&mut read, None, Some(options));
        tree.context(interrupt::Interrupted)
    }
}

fn comment(node: Node) -> Option<Node> {
    ["comment", "line_comment", "block_comment"].contains(&node.kind()).then_some(node)
}

/// The part that the grammar could not parse, if a node shows one.
fn error(node: Node) -> Option<Node> {
    if node.is_missing() { node.parent() } else { node.is_error().then_some(node) }
}

/// What `pick` gives for the nodes of a tree. This walk also checks the depth.
fn spans_of(tree: &Tree, pick: fn(Node) -> Option<Node>) -> Result<Vec<Span>> {
    let mut spans = Vec::new();
    let mut cursor = tree.walk();
    let mut depth = 0;
    loop {
        let node = cursor.node();
        spans.extend(pick(node).map(|picked| picked.byte_range()));
        if depth > MOST_DEPTH {
            bail!(say!(
                "nested-too-deeply",
                line = node.start_position().row + 1,
                most = MOST_DEPTH
            ));
        }
        if cursor.goto_first_child() {
            depth += 1;
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return Ok(spans);
            }
            depth -= 1;
        }
    }
}

fn without_parentheses(mut node: Node) -> Node {
    while node.kind() == "parenthesized_expression" && node.named_child_count() == 1 {
        node = node.named_child(0).expect("one child");
    }
    node
}
