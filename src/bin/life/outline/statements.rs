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

    /// Whether it is a jump that leaves the loop around it, which `continue` does not.
    pub fn is_an_exit(self) -> bool {
        self.is(Role::Jump) && !self.is(Role::Continue)
    }

    /// Whether it is a statement such as `board[i][j] == 0`.
    pub fn only_compares(self) -> bool {
        let is_all_of_it = |comparison: Self| comparison.span().start == self.span().start;
        self.is(Role::Statement) && self.child(Role::Comparison).is_some_and(is_all_of_it)
    }

    /// Whether it is a statement such as `top = max(i - 1, 0)`, with a call or with a condition.
    pub fn clamps(self) -> bool {
        self.is(Role::Statement)
            && (self.has(Role::Clamp) || (self.has(Role::Arithmetic) && self.has(Role::Test)))
    }

    /// A condition on one line, with the brackets that it lacks, if it mixes `and` and `or`.
    pub fn with_brackets(self) -> Option<String> {
        let mut brackets = Vec::new();
        for group in self.all(Role::Logic).filter(|logic| logic.is(Role::Unbracketed)) {
            brackets.extend([(group.span().start, '('), (group.span().end, ')')]);
        }
        brackets.sort_unstable();
        let mut text = self.text().to_owned();
        for &(offset, bracket) in brackets.iter().rev() {
            text.insert(offset - self.span().start, bracket);
        }
        // Python continues a line after a backslash.
        let words: Vec<&str> = text.split_whitespace().filter(|word| *word != "\\").collect();
        (!brackets.is_empty()).then(|| words.join(" "))
    }
}
