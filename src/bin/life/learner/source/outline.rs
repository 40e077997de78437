//! The statements of a file, and which governs which.

use std::ops::Range;

use super::tokens::Tokens;
use super::{Blocks, Syntax, braces, indents};

/// Statements are read by recursion, and no solution nests them this deep.
const DEEPEST: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Simple,
    /// `return`, `continue` and their kin.
    Jump,
    /// `if`, `else`, `case`, `try` and their kin.
    Branch,
    Loop,
    /// Also the body of a closure.
    Function,
    /// A class, or another block of declarations.
    Class,
}

pub struct Node {
    pub kind: Kind,
    /// Its tokens, with the body.
    pub span: Range<usize>,
    /// With its braces, if it has any. A simple statement's is empty.
    pub body: Range<usize>,
    pub parent: Option<usize>,
    /// The `if` that an `else` belongs to.
    pub follows: Option<usize>,
}

/// A node comes before all that lie in it.
pub struct Outline<'a> {
    pub syntax: &'a Syntax,
    pub tokens: Tokens<'a>,
    pub nodes: Vec<Node>,
}

impl<'a> Outline<'a> {
    /// Gives `None` if the brackets do not pair up.
    pub fn read(source: &'a str, syntax: &'a Syntax) -> Option<Self> {
        let mut outline = Self { syntax, tokens: Tokens::read(source, syntax)?, nodes: Vec::new() };
        match syntax.blocks {
            Blocks::Indented => indents::read(&mut outline),
            _ => {
                let all = 0..outline.tokens.all.len();
                braces::statements(&mut outline, all, None);
            }
        }
        Some(outline)
    }

    pub(super) fn add(
        &mut self,
        kind: Kind,
        span: Range<usize>,
        body_start: usize,
        parent: Option<usize>,
    ) -> usize {
        self.nodes.push(Node { kind, body: body_start..span.end, span, parent, follows: None });
        self.nodes.len() - 1
    }

    pub(super) fn extend(&mut self, node: usize, end: usize) {
        (self.nodes[node].span.end, self.nodes[node].body.end) = (end, end);
    }

    /// `node`, then the one around it, and so on.
    pub fn around(&self, node: Option<usize>) -> impl Iterator<Item = &Node> {
        std::iter::successors(node, |&index| self.nodes[index].parent).map(|it| &self.nodes[it])
    }

    pub(super) fn is_too_deep(&self, node: Option<usize>) -> bool {
        self.around(node).nth(DEEPEST).is_some()
    }

    /// Whether a node stands in a function, and not among declarations.
    pub fn is_in_function(&self, node: &Node) -> bool {
        let mut kinds = self.around(node.parent).map(|outer| outer.kind);
        kinds.find(|kind| matches!(kind, Kind::Function | Kind::Class)) == Some(Kind::Function)
    }

    /// The byte after the block whose `{` is at the byte `brace`.
    pub fn block_end(&self, brace: usize) -> Option<usize> {
        let index = self.tokens.all.iter().position(|token| token.start == brace)?;
        Some(self.tokens.bytes(index..self.tokens.after(index)).end)
    }

    /// For each token, the innermost node that holds it.
    pub fn owners(&self) -> Vec<Option<usize>> {
        let mut owners = vec![None; self.tokens.all.len()];
        for (index, node) in self.nodes.iter().enumerate() {
            owners[node.span.clone()].fill(Some(index));
        }
        owners
    }
}

pub(super) fn simple_or_jump(first_word: &str) -> Kind {
    match first_word {
        "return" | "continue" | "break" | "throw" | "raise" | "goto" => Kind::Jump,
        _ => Kind::Simple,
    }
}
