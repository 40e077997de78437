//! Marked pieces of the source, with the values that they had.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::judge::evidence::frames::calls_of;
use crate::judge::evidence::{Cell, Run, Value};
use crate::judge::outline::{Node, Outline, Role, Span};

/// With these lines and their labels, a report on a small board fits a screen of 24 rows.
const MOST_LINES: usize = 4;
const MOST_VALUES: usize = 3;

/// An expression and its value.
pub type Shown = (String, Value);

#[derive(Clone, Debug, PartialEq)]
pub enum Label {
    /// The line is only quoted, because the marked one depends on it.
    Quoted,
    Values(Vec<Shown>),
    /// A clause, with the values in it.
    Outcome(Value, Vec<Shown>),
    /// The values that a loop's variable took, which may be none.
    Rounds {
        name: String,
        values: Vec<Value>,
        bounds: Vec<Shown>,
    },
    /// An index and its value, with the length that it does not fit if that is known.
    BadIndex {
        shown: Shown,
        length: Option<usize>,
    },
    Wrote {
        text: String,
        value: Value,
    },
    WasUntil {
        cell: Cell,
        was_live: bool,
    },
    /// Cells of the other old state get this marker too.
    AlsoFor {
        was_live: bool,
        marker: Value,
    },
    SharesRows {
        name: String,
    },
    /// A loop's variable has the name of one that holds the row or the column.
    Hides {
        name: String,
    },
    /// A `return`, a `break` or a `continue` ran.
    Jumped,
    /// It makes the extra storage.
    Storage,
    DefinedLater {
        name: String,
    },
    /// A loop was running when the call was stopped.
    StillRunning {
        values: Vec<Shown>,
    },
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub line: u32,
    /// Bytes of that line, counted back from its end. Only a line's start can differ between the
    /// file and the text that was built.
    pub from_end: Range<usize>,
    pub is_primary: bool,
    pub label: Label,
}

impl Mark {
    pub fn new(outline: &Outline, span: Span, is_primary: bool, label: Label) -> Self {
        let line = outline.line_at(span.start);
        let line_end = outline.line_span(line).map_or(span.end, |line| line.end);
        let end = span.start + outline.text()[span.start..span.end.min(line_end)].trim_end().len();
        Self { line, from_end: line_end - end..line_end - span.start, is_primary, label }
    }

    /// All of a line, if it has anything on it.
    pub fn of_line(outline: &Outline, line: u32, label: Label) -> Option<Self> {
        let span = outline.line_span(line)?;
        let text = outline.text()[span.clone()].trim_start();
        let comment = outline
            .all(Role::Comment)
            .find(|comment| comment.line() == line && comment.span().end >= span.end);
        let end = comment.map_or(span.end, |comment| comment.span().start);
        (span.end - text.len() < end)
            .then(|| Self::new(outline, span.end - text.len()..end, true, label))
    }
}

pub struct Marks<'r, 'a> {
    outline: &'a Outline,
    run: &'r Run<'a>,
    marks: Vec<Mark>,
    /// The node that is marked, and the step that it is marked for.
    primary: Option<(Node<'a>, Option<usize>)>,
}

/// Of a loop or a function, only the header is marked.
fn header(node: Node) -> Span {
    match node.child(Role::Body).filter(|_| node.is(Role::Loop) || node.is(Role::Function)) {
        Some(body) if !node.text().starts_with("do") => node.span().start..body.span().start,
        _ => node.span(),
    }
}

impl<'r, 'a> Marks<'r, 'a> {
    pub fn new(outline: &'a Outline, run: &'r Run<'a>) -> Self {
        Self { outline, run, marks: Vec::new(), primary: None }
    }

    /// The first node to be blamed becomes the primary mark. Later ones only support it.
    pub fn blame(&mut self, node: Node<'a>, step: Option<usize>, label: Label) {
        let is_primary = self.primary.is_none();
        self.primary.get_or_insert((node, step));
        self.add(Mark::new(self.outline, header(node), is_primary, label));
    }

    pub fn support(&mut self, node: Node<'a>, label: Label) {
        self.add(Mark::new(self.outline, header(node), false, label));
    }

    /// A mark that overlaps an earlier one is left out.
    pub fn add(&mut self, mark: Mark) {
        let overlaps = |other: &Mark| {
            other.line == mark.line
                && other.from_end.start < mark.from_end.end
                && mark.from_end.start < other.from_end.end
        };
        if !self.marks.iter().any(overlaps) {
            self.marks.push(mark);
        }
    }

    pub fn extend(&mut self, marks: impl IntoIterator<Item = Mark>) {
        marks.into_iter().for_each(|mark| self.add(mark));
    }

    pub fn step(&self) -> Option<usize> {
        self.primary?.1
    }

    /// Blames a statement or an expression, with the values in it.
    pub fn blame_step(&mut self, step: usize) {
        let node = self.run.steps[step].node;
        let label = if node.is(Role::Jump) {
            Label::Jumped
        } else {
            Label::Values(values_in(self.run, step))
        };
        self.blame(node, Some(step), label);
    }

    /// Blames one clause of a condition, by default the last that was evaluated, and shows the
    /// outcomes of the others. If that clause calls a helper, the helper's own condition is blamed.
    pub fn blame_condition(&mut self, condition: usize, clause: Option<usize>) {
        let run = self.run;
        let clauses = clauses(run, condition);
        let culprit = clause.or(clauses.last().copied()).unwrap_or(condition);
        let is_in_helper = |&step: &usize| {
            run.steps[step].is_condition()
                && !run.steps[culprit].node.contains(run.steps[step].node)
        };
        let has_only_a_call = run.steps[culprit].node.also(Role::Call).is_some();
        if let Some(inner) =
            evaluation(run, culprit).rev().find(is_in_helper).filter(|_| has_only_a_call)
        {
            self.blame_condition(inner, None);
        }
        let outcome = |step: usize| run.steps[step].value().clone();
        self.blame(
            run.steps[culprit].node,
            Some(culprit),
            Label::Outcome(outcome(culprit), values_in(run, culprit)),
        );
        for clause in clauses.into_iter().rev() {
            self.support(run.steps[clause].node, Label::Outcome(outcome(clause), Vec::new()));
        }
    }

    /// Adds the lines that set the marked line's variables, and keeps as many lines as fit.
    pub fn finish(mut self) -> Vec<Mark> {
        if let Some((node, Some(step))) = self.primary {
            let span = header(node);
            let before = evaluation(self.run, step).start.saturating_sub(1);
            for name in node.identifiers().filter(|name| span.contains(&name.span().start)) {
                let definition = self
                    .run
                    .definition_at(before, name.text())
                    .map(|step| self.run.steps[step].node);
                if let Some(statement) = definition.filter(|node| node.is(Role::Statement)) {
                    self.support(statement, Label::Quoted);
                }
            }
        }
        let mut lines = BTreeSet::new();
        self.marks.sort_by_key(|mark| !mark.is_primary);
        self.marks.retain(|mark| {
            lines.contains(&mark.line) || (lines.len() < MOST_LINES && lines.insert(mark.line))
        });
        self.marks.sort_by_key(|mark| (mark.line, std::cmp::Reverse(mark.from_end.end)));
        self.marks
    }
}

/// The steps that evaluate the node of a step, with the calls that it makes and the step itself.
pub fn evaluation(run: &Run, step: usize) -> Range<usize> {
    let node = run.steps[step].node;
    let belongs = |earlier: usize| {
        let other = run.steps[earlier].node;
        let ended = run.frames_at(earlier).take_while(|frame| !frame.steps.contains(&step)).last();
        match ended.map(|frame| frame.owner) {
            Some(owner) => {
                node.contains(owner)
                    || (owner.is(Role::Function) && calls_of(owner, node).next().is_some())
            }
            None => other != node && node.contains(other),
        }
    };
    (0..step).rev().take_while(|&earlier| belongs(earlier)).last().unwrap_or(step)..step + 1
}

/// The steps of the clauses that a condition evaluated.
pub fn clauses(run: &Run, condition: usize) -> Vec<usize> {
    let is_clause = |&step: &usize| {
        let node = run.steps[step].node;
        let is_own = node
            .ancestors()
            .take_while(|outer| outer.is(Role::Logic) || outer.is(Role::Test))
            .any(|outer| outer == run.steps[condition].node);
        node.is(Role::Test) && node.also(Role::Logic).is_none() && (is_own || step == condition)
    };
    evaluation(run, condition).filter(is_clause).collect()
}

/// The values of the operands and the subscripts in a step's node, and of the variables that it sets.
pub fn values_in(run: &Run, step: usize) -> Vec<Shown> {
    let own = &run.steps[step];
    let mut shown: Vec<Shown> = Vec::new();
    for part in
        evaluation(run, step).map(|index| &run.steps[index]).filter(|part| part.frame == own.frame)
    {
        let is_operand = part.node.is(Role::Operand)
            && !part.node.has(Role::Subscript)
            && part.node.also(Role::Table).is_none_or(|table| table.identifiers().next().is_some());
        let is_cell = part.evaluated.is_some()
            && part.value().is_plain()
            && part.node.ancestor(Role::Index).is_none();
        if is_operand || is_cell {
            shown.push((
                part.evaluated.clone().unwrap_or_else(|| part.node.text().to_owned()),
                part.value().clone(),
            ));
        }
    }
    if shown.is_empty() && own.node.also(Role::Call).is_some() {
        shown.extend(variables_in(run, step, own.node));
    }
    shown.extend(
        own.variables()
            .map(|(name, value)| (name.to_owned(), value.clone()))
            .filter(|(_, value)| value.is_plain()),
    );
    tidy(shown)
}

/// The variables in a node, with the values that they last had before a step.
pub fn variables_in(run: &Run, step: usize, node: Node) -> Vec<Shown> {
    let span = header(node);
    let names = node.identifiers().filter(|name| span.contains(&name.span().start)).map(Node::text);
    let value = |name: &str| {
        run.steps[run.definition_at(step, name)?]
            .variable(name)
            .filter(|value| value.is_plain())
            .cloned()
    };
    tidy(names.filter_map(|name| Some((name.to_owned(), value(name)?))).collect())
}

/// The last value of each expression that fits on a line.
fn tidy(all: Vec<Shown>) -> Vec<Shown> {
    let mut shown: Vec<Shown> = Vec::new();
    for (text, value) in
        all.into_iter().filter(|(text, value)| value.can_be_shown() && !text.contains('\n'))
    {
        shown.retain(|(other, _)| *other != text);
        shown.push((text, value));
    }
    shown.split_off(shown.len().saturating_sub(MOST_VALUES))
}

/// The last condition before a step that chose the branch which the step is in.
pub fn controlling(run: &Run, step: usize) -> Option<usize> {
    let node = run.steps[step].node;
    let frame_start = run.frames_at(step).next()?.steps.start;
    let controls = |&earlier: &usize| {
        let test = &run.steps[earlier];
        let branch = test.node.ancestors().find(|outer| !outer.is(Role::Operand));
        test.is_condition()
            && test.frame == run.steps[step].frame
            && branch.is_some_and(|branch| branch.is(Role::Branch) && branch.contains(node))
    };
    (frame_start..step).rev().find(controls)
}
