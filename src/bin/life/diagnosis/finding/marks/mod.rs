//! Marked pieces of the source, with the values that they had.

mod values;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use crate::diagnosis::evidence::steps::{clauses, definition_of_flag, evaluation, next_condition};
use crate::diagnosis::evidence::{Access, Cell, Run};
use crate::outline::{Node, Outline, Role, Span};
use crate::trace::Value;
pub use values::{Shown, values_in, variables_in};

/// With these lines and their labels, a report on a small board fits a screen of 24 rows.
const MOST_LINES: usize = 3;
/// Each label on a line takes a row of its own.
const MOST_MARKS_ON_A_LINE: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Label {
    /// The line is only quoted, because the marked one depends on it.
    Quoted,
    /// A mark without words.
    Plain,
    Values(Vec<Shown>),
    /// A clause, with the values in it.
    Outcome(Value, Vec<Shown>),
    /// A clause or a read that was passed over.
    NotReached,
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
    /// The rows and the columns of a grid that is too small.
    Size {
        name: String,
        rows: usize,
        cols: usize,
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
    /// A saved row holds states that the rule has changed.
    HoldsNewStates {
        name: String,
    },
    IsCopy {
        name: String,
    },
    /// A variable has the name of another, which the code needs.
    Hides {
        name: String,
    },
    /// A loop's variable has the name of one from around it. In Python the two are one variable.
    Reuses {
        name: String,
    },
    /// A variable is declared outside the function that changes it.
    Outlives {
        name: String,
    },
    /// A `return`, a `break` or a `continue` ran.
    Jumped,
    /// The sum was last set to 0 here.
    LastReset,
    /// The next `case` ran too.
    FallsThrough,
    /// A statement only compares.
    NoEffect,
    /// It makes the extra storage.
    Storage,
    /// Its calls pile up on the stack.
    Recursion,
    DefinedLater {
        name: String,
    },
    /// A loop was running when the call was stopped.
    StillRunning {
        values: Vec<Shown>,
    },
}

impl Label {
    pub fn of(access: &Access) -> Self {
        let text = access.text.clone();
        let value = access.value.clone();
        if access.is_write {
            Self::Wrote { text, value }
        } else {
            Self::Values(vec![(text, value)])
        }
    }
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

    /// All the code on a line, if it has any.
    pub fn of_line(outline: &Outline, line: u32, label: Label) -> Option<Self> {
        let span = outline.line_span(line)?;
        let start = span.end - outline.text()[span.clone()].trim_start().len();
        let ends_the_line =
            |comment: &Node| comment.line() == line && comment.span().end >= span.end;
        let comment = outline.all(Role::Comment).find(ends_the_line);
        let end = comment.map_or(span.end, |comment| comment.span().start);
        (start < end).then(|| Self::new(outline, start..end, true, label))
    }

    /// Where it is in its line of the file.
    pub fn span_in(&self, line: &str) -> Range<usize> {
        line.len().saturating_sub(self.from_end.end)..line.len().saturating_sub(self.from_end.start)
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.line == other.line
            && self.from_end.start < other.from_end.end
            && other.from_end.start < self.from_end.end
    }
}

/// The marks of one finding, the most important first.
pub struct Marks<'r, 'a> {
    outline: &'a Outline,
    run: &'r Run<'a>,
    marks: Vec<Mark>,
    /// The node that is marked.
    primary: Option<Node<'a>>,
    /// The first step that anything is blamed for.
    step: Option<usize>,
}

impl<'r, 'a> Marks<'r, 'a> {
    pub fn new(outline: &'a Outline, run: &'r Run<'a>) -> Self {
        Self { outline, run, marks: Vec::new(), primary: None, step: None }
    }

    pub fn step(&self) -> Option<usize> {
        self.step
    }

    /// The first node to be blamed becomes the primary mark. Later ones only support it.
    pub fn blame(&mut self, node: Node<'a>, step: Option<usize>, label: Label) {
        let is_primary = self.primary.is_none();
        self.primary.get_or_insert(node);
        self.step = self.step.or(step);
        self.add(Mark::new(self.outline, node.header(), is_primary, label));
    }

    pub fn blame_line(&mut self, line: u32, step: Option<usize>, label: Label) {
        self.step = self.step.or(step);
        if let Some(mark) = Mark::of_line(self.outline, line, label) {
            self.add(Mark { is_primary: self.primary.is_none(), ..mark });
        }
    }

    pub fn support(&mut self, node: Node<'a>, label: Label) {
        self.add(Mark::new(self.outline, node.header(), false, label));
    }

    /// A mark that overlaps an earlier one is left out.
    fn add(&mut self, mark: Mark) {
        let on_its_line = self.marks.iter().filter(|other| other.line == mark.line).count();
        if on_its_line < MOST_MARKS_ON_A_LINE
            && !self.marks.iter().any(|other| other.overlaps(&mark))
        {
            self.marks.push(mark);
        }
    }

    /// Blames a read, or the statement of a write.
    pub fn blame_access(&mut self, access: &Access<'a>) {
        self.blame(access.statement(), Some(access.step), Label::of(access));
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

    /// Blames a clause within the condition that it belongs to.
    pub fn blame_clause(&mut self, clause: usize) {
        let condition = next_condition(self.run, clause);
        self.blame_condition(condition.unwrap_or(clause), Some(clause));
    }

    /// A clause that is only a name is as correct as the line that set it, so this blames that line.
    pub fn blame_flag(&mut self, clause: usize) {
        if let Some(definition) = definition_of_flag(self.run, clause) {
            self.blame_step(definition);
        }
    }

    /// Blames one clause of a condition, by default the last that was evaluated, and shows the
    /// outcomes of the others. If that clause calls a helper, the helper's own condition is blamed.
    pub fn blame_condition(&mut self, condition: usize, clause: Option<usize>) {
        let run = self.run;
        let clauses = clauses(run, condition);
        let culprit = clause.or(clauses.last().copied()).unwrap_or(condition);
        let node = run.steps[culprit].node;
        let is_in_helper =
            |&step: &usize| run.steps[step].is_condition() && !node.contains(run.steps[step].node);
        if node.also(Role::Call).is_some()
            && let Some(inner) = evaluation(run, culprit).rev().find(is_in_helper)
        {
            self.blame_condition(inner, None);
        }
        let outcome = |step: usize| run.steps[step].value().clone();
        self.blame(node, Some(culprit), Label::Outcome(outcome(culprit), values_in(run, culprit)));
        for clause in clauses.into_iter().rev() {
            self.support(run.steps[clause].node, Label::Outcome(outcome(clause), Vec::new()));
        }
    }

    /// Adds the lines that set the marked line's variables, and keeps as many lines as fit.
    pub fn finish(mut self) -> Vec<Mark> {
        if let Some((node, step)) = self.primary.zip(self.step) {
            let before = evaluation(self.run, step).start.saturating_sub(1);
            for name in node.header_identifiers() {
                let definition = self.run.definition_at(before, name.text());
                let statement = definition.map(|step| self.run.steps[step].node);
                if let Some(statement) = statement.filter(|node| node.is(Role::Statement)) {
                    self.support(statement, Label::Quoted);
                }
            }
        }
        let mut lines = BTreeSet::new();
        self.marks.sort_by_key(|mark| !mark.is_primary);
        self.marks.retain(|mark| {
            lines.contains(&mark.line) || (lines.len() < MOST_LINES && lines.insert(mark.line))
        });
        self.marks.sort_by_key(|mark| (mark.line, Reverse(mark.from_end.end)));
        self.marks
    }
}
