//! The numbers that a file fixes: its literals, and what it works out from them.

use std::collections::{HashMap, HashSet};

use super::arithmetic::parse_number;
use super::{Node, Outline, Role};

pub struct Constants<'a> {
    /// The value of each name that gets just one.
    values: HashMap<&'a str, i64>,
}

impl<'a> Constants<'a> {
    pub fn of(outline: &'a Outline) -> Self {
        let parameters =
            outline.all(Role::Parameter).flat_map(|parameter| parameter.all(Role::Variable));
        let mut set_before: HashSet<&str> =
            parameters.flat_map(Node::identifiers).map(Node::word).collect();
        let mut variables = set_before.clone();
        let mut definitions = Vec::new();
        for target in outline.all(Role::Target).filter(|target| !target.has(Role::Subscript)) {
            let is_plain =
                target.ancestor(Role::Assignment).is_some_and(|set| !set.is(Role::Update));
            for name in target.identifiers().map(Node::word) {
                let is_first = set_before.insert(name);
                match target
                    .value_for(name)
                    .filter(|_| is_first && is_plain && !target.is_in_loop_header())
                {
                    Some(value) => definitions.push((name, value)),
                    None => drop(variables.insert(name)),
                }
            }
        }
        definitions.retain(|(name, _)| !variables.contains(name));

        // A field may use one that is defined below it, so the file is gone through twice.
        let mut constants = Self { values: HashMap::new() };
        for (name, expression) in definitions.iter().chain(&definitions) {
            if let Some(value) = constants.value(*expression) {
                constants.values.insert(name, value);
            }
        }
        constants
    }

    pub fn value(&self, expression: Node<'a>) -> Option<i64> {
        expression.evaluate(&|part| match part.also(Role::Macro) {
            Some(text) => self.sum_of_products(text.text()),
            None => self.values.get(part.also(Role::Identifier)?.word()).copied(),
        })
    }

    /// For text that no grammar has parsed: `(N * N + 5)` after a `#define`, or `[0; N * N]`.
    fn sum_of_products(&self, text: &str) -> Option<i64> {
        let factor = |factor: &str| {
            let word = factor
                .split(|c: char| "()[]".contains(c) || c.is_whitespace())
                .rfind(|word| !word.is_empty())?;
            parse_number(word).or(self.values.get(word).copied())
        };
        let product = |term: &str| {
            term.split('*').try_fold(1_i64, |product, part| product.checked_mul(factor(part)?))
        };
        let text = text.split("//").next()?.rsplit(';').next()?;
        let is_simple = !text.contains(['-', '/', '<', '>', '?', ',']);
        text.split('+')
            .try_fold(0_i64, |sum, term| sum.checked_add(product(term)?))
            .filter(|_| is_simple)
    }
}
