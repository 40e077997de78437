//! The values that a label shows.

use crate::diagnosis::evidence::steps::evaluation;
use crate::diagnosis::evidence::{Run, Step};
use crate::outline::{Node, Role};
use crate::trace::Value;

/// More would not fit beside the code.
const MOST_VALUES: usize = 3;

/// An expression and its value.
pub type Shown = (String, Value);

/// The values of the operands and the subscripts in a step's node, and of the variables that it sets.
pub fn values_in(run: &Run, step: usize) -> Vec<Shown> {
    let own = &run.steps[step];
    let parts = evaluation(run, step).map(|index| &run.steps[index]);
    let mut shown: Vec<Shown> =
        parts.filter(|part| part.frame == own.frame).filter_map(worth_showing).collect();
    if shown.is_empty() && own.node.also(Role::Call).is_some() {
        shown.extend(variables_in(run, step, own.node));
    }
    let set = own.variables().filter(|(_, value)| value.is_plain());
    shown.extend(set.map(|(name, value)| (name.to_owned(), value.clone())));
    last_of_each(shown)
}

fn worth_showing(part: &Step) -> Option<Shown> {
    let node = part.node;
    let is_fixed_table =
        node.also(Role::Table).is_some_and(|table| table.identifiers().next().is_none());
    let is_operand = node.is(Role::Operand) && !node.has(Role::Subscript) && !is_fixed_table;
    let is_cell =
        part.evaluated.is_some() && part.value().is_plain() && node.ancestor(Role::Index).is_none();
    let text = part.evaluated.as_deref().unwrap_or(node.text());
    (is_operand || is_cell).then(|| (text.to_owned(), part.value().clone()))
}

/// The variables in a node, with the values that they last had before a step.
pub fn variables_in(run: &Run, step: usize, node: Node) -> Vec<Shown> {
    let shown = |name: Node| {
        let value = run.steps[run.definition_at(step, name.text())?].variable(name.text())?;
        value.is_plain().then(|| (name.text().to_owned(), value.clone()))
    };
    last_of_each(node.header_identifiers().filter_map(shown).collect())
}

/// The last value of each expression that fits on a line.
fn last_of_each(all: Vec<Shown>) -> Vec<Shown> {
    let mut shown: Vec<Shown> = Vec::new();
    for (text, value) in
        all.into_iter().filter(|(text, value)| value.can_be_shown() && !text.contains('\n'))
    {
        shown.retain(|(other, _)| *other != text);
        shown.push((text, value));
    }
    shown.split_off(shown.len().saturating_sub(MOST_VALUES))
}
