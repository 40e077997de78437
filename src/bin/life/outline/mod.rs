//! A learner's source as a tree of the parts that matter here. The parts are the same in every
//! language, so code that reads an outline knows no language.

mod arithmetic;
mod constants;
mod role;
mod statements;
mod variables;

use std::collections::HashMap;
use std::iter;
use std::ops::Range;

pub use constants::Constants;
pub use role::Role;

/// Byte offsets in the source.
pub type Span = Range<usize>;

#[derive(Default)]
pub struct Outline {
    text: String,
    /// The same, with spaces in place of the comments.
    code: String,
    line_starts: Vec<usize>,
    /// Each node comes before those inside it.
    entries: Vec<Entry>,
}

struct Entry {
    role: Role,
    details: Vec<Role>,
    span: Span,
    parent: Option<usize>,
    /// One past the last node inside it.
    end: usize,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    outline: &'a Outline,
    pub id: usize,
}

impl Outline {
    /// Nests the parts by their spans. Of two with one span, the earlier role is the outer.
    pub fn new(text: String, code: String, mut parts: Vec<(Role, Span)>) -> Self {
        parts.sort_by_key(|(role, span)| (span.start, std::cmp::Reverse(span.end), *role));
        parts.dedup();
        let mut details: HashMap<Span, Vec<Role>> = HashMap::new();
        for (role, span) in parts.extract_if(.., |(role, _)| role.is_a_detail()) {
            details.entry(span).or_default().push(role);
        }

        let count = parts.len();
        let mut entries: Vec<Entry> = Vec::with_capacity(count);
        let mut open: Vec<usize> = Vec::new();
        for (id, (role, span)) in parts.into_iter().enumerate() {
            while let Some(closed) = open.pop_if(|outer| entries[*outer].span.end < span.end) {
                entries[closed].end = id;
            }
            let details = details.get(&span).cloned().unwrap_or_default();
            entries.push(Entry { role, details, span, parent: open.last().copied(), end: count });
            open.push(id);
        }
        let after_breaks = text.match_indices('\n').map(|(offset, _)| offset + 1);
        let line_starts = iter::once(0).chain(after_breaks).collect();
        Self { text, code, line_starts, entries }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn node(&self, id: usize) -> Option<Node<'_>> {
        (id < self.entries.len()).then_some(Node { outline: self, id })
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.entries.len()).map(|id| Node { outline: self, id })
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |node| node.is(role))
    }

    pub fn has(&self, role: Role) -> bool {
        self.all(role).next().is_some()
    }

    /// Lines count from 1.
    pub fn line_at(&self, offset: usize) -> u32 {
        self.line_starts.partition_point(|&start| start <= offset) as u32
    }

    /// Without the line break.
    pub fn line_span(&self, line: u32) -> Option<Span> {
        let start = *self.line_starts.get((line as usize).checked_sub(1)?)?;
        let end = self.line_starts.get(line as usize).map_or(self.text.len(), |next| next - 1);
        Some(start..end)
    }

    /// A span without the spaces and the comments at its ends.
    pub fn trimmed(&self, span: Span) -> Span {
        let start = span.end - self.code[span.clone()].trim_start().len();
        start..start + self.code[span].trim().len()
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.outline.entries[self.id]
    }

    fn other(self, id: usize) -> Self {
        Self { id, ..self }
    }

    pub fn role(self) -> Role {
        self.entry().role
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == role || self.entry().details.contains(&role)
    }

    pub fn span(self) -> Span {
        self.entry().span.clone()
    }

    /// Comments are spaces here.
    pub fn text(self) -> &'a str {
        &self.outline.code[self.span()]
    }

    /// Whether the two are the same code, however they are spaced.
    pub fn is_like(self, other: Self) -> bool {
        let letters = |node: Self| node.text().bytes().filter(|byte| !byte.is_ascii_whitespace());
        letters(self).eq(letters(other))
    }

    /// Its text, to be quoted in a sentence.
    pub fn one_line(self) -> String {
        self.text().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn line(self) -> u32 {
        self.outline.line_at(self.span().start)
    }

    pub fn last_line(self) -> u32 {
        self.outline.line_at(self.span().end - 1)
    }

    /// What stands before it on its first line.
    pub fn text_before(self) -> &'a str {
        let line_start = self.outline.line_starts[self.line() as usize - 1];
        &self.outline.code[line_start..self.span().start]
    }

    /// The rest of the source.
    pub fn text_after(self) -> &'a str {
        &self.outline.code[self.span().end..]
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|id| self.other(id))
    }

    /// The nearest first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(self.parent(), |node| node.parent())
    }

    pub fn ancestor(self, role: Role) -> Option<Self> {
        self.ancestors().find(|node| node.is(role))
    }

    /// Every node inside it, in the order of the source.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.id + 1..self.entry().end).map(move |id| self.other(id))
    }

    pub fn all(self, role: Role) -> impl DoubleEndedIterator<Item = Self> {
        self.descendants().filter(move |node| node.is(role))
    }

    pub fn has(self, role: Role) -> bool {
        self.all(role).next().is_some()
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let inside = move |id: usize| (id < self.entry().end).then(|| self.other(id));
        iter::successors(inside(self.id + 1), move |child| inside(child.entry().end))
    }

    /// The children that have a role, among others or alone.
    pub fn children_with(self, role: Role) -> impl Iterator<Item = Self> {
        self.children().filter_map(move |node| node.also(role))
    }

    pub fn child(self, role: Role) -> Option<Self> {
        self.children_with(role).next()
    }

    /// Its own nodes with a role, and not those of a node like it that is inside it: the operands
    /// of a comparison, or the index of a subscript.
    pub fn parts(self, role: Role) -> impl DoubleEndedIterator<Item = Self> {
        self.all(role).filter(move |part| part.ancestor(self.role()) == Some(self))
    }

    /// A node contains itself.
    pub fn contains(self, other: Self) -> bool {
        (self.id..self.entry().end).contains(&other.id)
    }

    /// The same piece of source in another role. An operand may also be a subscript, for example.
    pub fn also(self, role: Role) -> Option<Self> {
        let is_same = |node: &Self| node.span() == self.span();
        let outer = self.ancestors().take_while(is_same);
        let inner = self.descendants().take_while(is_same);
        outer.chain([self]).chain(inner).find(|node| node.is(role))
    }

    /// The name of a function or a class: its own, or else that of the variable that holds it.
    pub fn name(self) -> Option<Self> {
        let holder = || self.also(Role::Value)?.parent()?.child(Role::Target);
        self.child(Role::Name).or_else(holder)
    }

    /// The last part of a name such as `self.count` or `Solution::count`.
    pub fn word(self) -> &'a str {
        self.text().rsplit(['.', ':', '>']).next().unwrap_or_default().trim()
    }
}
