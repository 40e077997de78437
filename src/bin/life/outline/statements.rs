//! What a loop, a condition or a statement is like, from its source alone.

use super::{Node, Role, Span};

impl<'a> Node<'a> {
    /// A loop or a function without its body, and all of any other node.
    pub fn header(self) -> Span {
        let has_header =
            (self.is(Role::Loop) && !self.text().starts_with("do")) || self.is(Role::Function);
        match self.child(Role::Body).filter(|_| has_header) {
            Some(body) => self.span().start..body.span().start,
            None => self.span(),
        }
    }

    pub fn header_identifiers(self) -> impl Iterator<Item = Self> {
        let header = self.header();
        self.identifiers().filter(move |name| header.contains(&name.span().start))
    }

    /// Whether it is in the header of a loop, and not in its body.
    pub fn is_in_loop_header(self) -> bool {
        let mut around =
            self.ancestors().filter(|outer| outer.is(Role::Body) || outer.is(Role::Loop));
        around.next().is_some_and(|outer| outer.is(Role::Loop))
    }

    /// As `r == i` does, and unlike `board[r][c] == 1`.
    pub fn tests_places_for_equality(self) -> bool {
        let mut comparisons =
            self.all(Role::Comparison).filter(|comparison| !comparison.has(Role::Subscript));
        comparisons
            .any(|comparison| comparison.text().contains("==") || comparison.text().contains("!="))
    }

    /// Whether it is a jump that leaves the loop around it, which `continue` does not.
    pub fn is_an_exit(self) -> bool {
        self.is(Role::Jump) && !self.text().starts_with("continue")
    }

    /// Whether it is a statement such as `board[i][j] == 0`.
    pub fn only_compares(self) -> bool {
        let is_all_of_it =
            |comparison: Self| comparison.text() == self.text().trim_end_matches([';', ' ']);
        self.is(Role::Statement) && self.all(Role::Comparison).any(is_all_of_it)
    }
}
