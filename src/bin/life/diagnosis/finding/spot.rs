//! A place in the source at one moment of the trace, with the values that it had.

use super::label::{Label, Shown};
use crate::diagnosis::evidence::steps::{call_site, clauses, definition_of_flag, evaluation};
use crate::diagnosis::evidence::{Access, Run, Step};
use crate::outline::{Node, Role, Span};
use crate::trace::frames::Frame;

/// More would not fit beside the code.
const MOST_VALUES: usize = 3;

#[derive(Clone)]
pub struct Spot<'a> {
    pub node: Node<'a>,
    pub span: Span,
    pub step: Option<usize>,
    pub label: Label,
}

/// What a report shows of the source, the most important first.
#[derive(Default)]
pub struct Evidence<'a> {
    pub marked: Option<Spot<'a>>,
    pub shown: Vec<Spot<'a>>,
}

impl<'a> Evidence<'a> {
    pub fn spots(&self) -> impl Iterator<Item = &Spot<'a>> {
        self.marked.iter().chain(&self.shown)
    }
}

impl<'a> Spot<'a> {
    pub fn new(node: Node<'a>, step: Option<usize>, label: Label) -> Self {
        Self { node, span: node.header(), step, label }
    }

    pub fn with(self, label: Label) -> Self {
        Self { label, ..self }
    }

    /// A statement or an expression, with the values in it.
    pub fn of_step(run: &Run<'a>, step: usize) -> Self {
        let node = run.steps[step].node;
        let label = match node.role() {
            Role::Jump => Label::Ran,
            Role::Test => Label::Outcome(run.steps[step].value().clone(), values_in(run, step)),
            _ => Label::Values(values_in(run, step)),
        };
        Self::new(node, Some(step), label)
    }

    /// A read, or the statement of a write.
    pub fn of_access(access: &Access<'a>) -> Self {
        let (text, value) = (access.text.clone(), access.value.clone());
        let label = match access.is_write {
            true => Label::Wrote { text, value },
            false => Label::Values(vec![(text, value)]),
        };
        Self::new(access.statement(), Some(access.step), label)
    }

    /// The call of a helper, with the plain values that it was given. If several calls are
    /// possible, its header stands in.
    pub fn of_call(run: &Run<'a>, helper: &Frame<'a>) -> Option<Self> {
        let given = plain_variables(&run.steps[helper.steps.start]);
        let node = call_site(run, helper).unwrap_or(helper.owner);
        (!given.is_empty())
            .then(|| Self::new(node, helper.steps.start.checked_sub(1), Label::CalledWith(given)))
    }

    /// The clause that settled a condition: the last one that was evaluated. A flag or a call is as
    /// correct as what is behind it, so it gives that.
    pub fn of_condition(run: &Run<'a>, condition: usize) -> Self {
        let clause = clauses(run, condition).pop().unwrap_or(condition);
        let node = run.steps[clause].node;
        let flag =
            definition_of_flag(run, clause).filter(|&set| run.steps[set].node.has(Role::Test));
        let behind = flag.or(node.also(Role::Call).map(|_| clause));
        let is_its_source =
            |&step: &usize| run.steps[step].is_condition() && !node.contains(run.steps[step].node);
        match behind.and_then(|behind| evaluation(run, behind).rfind(is_its_source)) {
            Some(condition) => Self::of_condition(run, condition),
            None => Self::of_step(run, clause),
        }
    }
}

/// The values of the operands and the subscripts in a step's node, and of the variables that it sets.
fn values_in(run: &Run, step: usize) -> Vec<Shown> {
    let own = &run.steps[step];
    let parts = evaluation(run, step).map(|index| &run.steps[index]);
    let mut shown: Vec<Shown> =
        parts.filter(|part| part.frame == own.frame).filter_map(worth_showing).collect();
    if shown.is_empty() && own.node.also(Role::Call).is_some() {
        shown.extend(variables_in(run, step, own.node));
    }
    last_of_each([shown, plain_variables(own)].concat())
}

fn plain_variables(step: &Step) -> Vec<Shown> {
    let plain = step.variables().filter(|(_, value)| value.is_plain());
    plain.map(|(name, value)| (name.to_owned(), value.clone())).collect()
}

fn worth_showing(part: &Step) -> Option<Shown> {
    let node = part.node;
    let is_fixed_table =
        node.also(Role::Table).is_some_and(|table| table.identifiers().next().is_none());
    let is_operand = node.is(Role::Operand) && !node.has(Role::Subscript) && !is_fixed_table;
    let is_cell =
        part.evaluated.is_some() && part.value().is_plain() && node.ancestor(Role::Index).is_none();
    let text = part.evaluated.clone().unwrap_or_else(|| node.one_line());
    (is_operand || is_cell).then(|| (text, part.value().clone()))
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
