//! The variables that a part of the source sets, and which of them a tracer records there.

use std::collections::HashSet;
use std::iter;

use super::{Node, Role};

impl<'a> Node<'a> {
    /// The names in it, each as a whole: `self.count`, and not also `self` or `count`.
    pub fn identifiers(self) -> impl Iterator<Item = Self> {
        let is_whole = |name: &Self| {
            let before = name.text_before();
            let is_member = [".", "->", "::"].iter().any(|sign| before.ends_with(sign));
            !name.parent().is_some_and(|outer| outer.is(Role::Identifier))
                && (!is_member || before.ends_with(".."))
        };
        let all = iter::once(self).chain(self.descendants());
        all.filter(|node| node.is(Role::Identifier)).filter(is_whole)
    }

    pub fn mentions(self, name: &str) -> bool {
        self.identifiers().any(|identifier| identifier.text() == name)
    }

    /// Whether it is a loop of a comprehension.
    pub fn is_clause(self) -> bool {
        self.is(Role::Loop)
            && self.parent().is_some_and(|outer| outer.also(Role::Comprehension).is_some())
    }

    /// The assignment that writes to this subscript.
    pub fn assignment(self) -> Option<Self> {
        let mut outer =
            self.ancestors().take_while(|node| !node.is(Role::Container) && !node.is(Role::Index));
        let target = outer.find(|node| node.is(Role::Target))?;
        let after = self.text_after().trim_start();
        let is_whole = !after.starts_with('.') && !after.starts_with("->");
        target.ancestor(Role::Assignment).filter(|_| is_whole)
    }

    /// What a target gives to one of its names. In `x, y = a, b` each has a value of its own.
    pub fn value_for(self, name: &str) -> Option<Self> {
        let setter =
            self.ancestors().find(|outer| outer.is(Role::Assignment) || outer.is(Role::Loop))?;
        let value = setter.child(Role::Value)?;
        let names: Vec<Self> = self.identifiers().collect();
        let parts: Vec<Self> = value.also(Role::Table).unwrap_or(value).children().collect();
        let is_paired =
            setter.is(Role::Assignment) && names.len() > 1 && names.len() == parts.len();
        let position = names.iter().position(|own| own.word() == name).filter(|_| is_paired);
        Some(position.map_or(value, |position| parts[position]))
    }

    /// The variables whose values are recorded with a body, a clause or a statement, in order.
    pub fn recorded(self) -> Vec<Self> {
        let owner = self.parent().filter(|_| self.is(Role::Body));
        let mut names = match owner {
            Some(function) if function.also(Role::Function).is_some() => function.parameter_names(),
            Some(repeat) => repeat.loop_variables(self),
            None if self.is(Role::Jump) => Vec::new(),
            None => self.assigned(),
        };
        let mut seen = HashSet::new();
        names.retain(|name| name.is_value() && seen.insert(name.text()));
        names
    }

    fn parameter_names(self) -> Vec<Self> {
        let variables =
            self.children_with(Role::Parameter).flat_map(|parameter| parameter.all(Role::Variable));
        variables.flat_map(Self::identifiers).collect()
    }

    /// What a loop's header sets, and what its condition tests and its body changes.
    fn loop_variables(self, body: Self) -> Vec<Self> {
        let mut names = self.assigned();
        let tested =
            self.children_with(Role::Test).filter(|test| *test != body).flat_map(Self::identifiers);
        names.extend(
            tested.filter(|name| body.all(Role::Target).any(|target| target.text() == name.text())),
        );
        names
    }

    /// What a statement or a header gives a value to, or changes. A subscript is no variable.
    pub fn assigned(self) -> Vec<Self> {
        let mut names: Vec<Self> = Vec::new();
        let mut pending: Vec<Self> = self.children().collect();
        while let Some(node) = pending.pop() {
            match node.role() {
                Role::Target | Role::Changed => names.extend(node.outermost_names()),
                Role::Body | Role::Function | Role::Comprehension => {}
                _ => pending.extend(node.children()),
            }
        }
        names.sort_by_key(|name| name.id);
        names
    }

    /// For `rows[i]` that is `rows`, whose rows a write may change. For `rows[i][j]` it is nothing.
    fn outermost_names(self) -> impl Iterator<Item = Self> {
        self.identifiers().filter(move |name| {
            let between = name.ancestors().take_while(|outer| *outer != self);
            let subscripts =
                between.filter(|outer| outer.is(Role::Subscript) || outer.is(Role::Call)).count();
            subscripts == 0
                || (subscripts == 1
                    && self.is(Role::Target)
                    && name.also(Role::Container).is_some())
        })
    }

    /// Unlike `Some` in `Some(cell)`, `Arrays` in `Arrays.fill`, and `_`.
    fn is_value(self) -> bool {
        let after = self.text_after();
        let is_type =
            self.text().starts_with(char::is_uppercase) && after.starts_with(['.', '(', ':']);
        !is_type && self.text() != "_"
    }
}
