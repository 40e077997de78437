//! The numbers that a file fixes: its literals, and what it works out from them.

use std::cell::RefCell;
use std::collections::HashMap;

use super::{Node, Outline, Role};

pub struct Constants<'a> {
    /// The value of each name that gets just one. The others have `None`.
    definitions: HashMap<&'a str, Option<Node<'a>>>,
    /// A name that is being worked out has `None`, which ends a circle.
    values: RefCell<HashMap<&'a str, Option<i64>>>,
}

impl<'a> Constants<'a> {
    pub fn of(outline: &'a Outline) -> Self {
        let mut definitions = HashMap::new();
        let mut define = |name: Node<'a>, value: Option<Node<'a>>| {
            definitions.entry(name.word()).and_modify(|known| *known = None).or_insert(value);
        };
        for parameter in outline.all(Role::Parameter) {
            parameter
                .all(Role::Variable)
                .flat_map(Node::identifiers)
                .for_each(|name| define(name, None));
        }
        for target in outline.all(Role::Target).filter(|target| !target.has(Role::Subscript)) {
            let is_plain = target.text_after().trim_start().starts_with(['=', ':'])
                || target.text_before().contains("define");
            let assignment = target.ancestors().find(|outer| !outer.is(Role::Variable));
            let value = assignment
                .filter(|outer| outer.is(Role::Assignment) && is_plain)
                .and_then(|outer| outer.child(Role::Value));
            let names: Vec<Node> = target.identifiers().collect();
            // `DYING, BORN = 2, 3`
            let values: Vec<Node> = match value {
                Some(value) if names.len() > 1 => {
                    value.also(Role::Table).unwrap_or(value).children().collect()
                }
                _ => Vec::from_iter(value),
            };
            for (index, name) in names.iter().enumerate() {
                define(*name, values.get(index).copied().filter(|_| values.len() == names.len()));
            }
        }
        let mut constants = Self { definitions, values: RefCell::default() };
        // In the order of the file, so that a long chain of names never makes a deep recursion.
        for name in outline.all(Role::Target).flat_map(Node::identifiers) {
            constants.value(name);
        }
        constants.definitions.clear();
        constants
    }

    pub fn value(&self, expression: Node<'a>) -> Option<i64> {
        expression.evaluate(&|part| {
            let name = part.also(Role::Identifier)?.word();
            if let Some(known) = self.values.borrow().get(name) {
                return *known;
            }
            self.values.borrow_mut().insert(name, None);
            let value = self.value((*self.definitions.get(name)?)?);
            self.values.borrow_mut().insert(name, value);
            value
        })
    }
}
