//! One traced call, as steps in frames.

use std::collections::HashMap;
use std::iter;
use std::ops::Range;
use std::rc::Rc;

use super::accesses::{self, Access};
use super::case::Case;
use crate::outline::{Node, Outline, Role};
use crate::trace::frames::{self, Frame};
use crate::trace::{List, Record, Value};

pub struct Step<'a> {
    pub node: Node<'a>,
    pub values: Vec<Value>,
    /// The variables that the values belong to. An expression has its own value, and no names.
    pub names: Rc<[Node<'a>]>,
    pub frame: Option<usize>,
    /// A subscript, with its indices as they were evaluated.
    pub evaluated: Option<String>,
}

pub struct Run<'a> {
    pub outline: &'a Outline,
    pub case: Case,
    pub steps: Vec<Step<'a>>,
    pub frames: Vec<Frame<'a>>,
    pub accesses: Vec<Access<'a>>,
    /// Each subtraction of unsigned numbers that went below zero, with what came of it.
    pub underflows: Vec<(Node<'a>, Value)>,
    pub board_id: u64,
    /// Whether the caller's board gets more rows or columns during the call, as for a border.
    pub is_enlarged: bool,
    pub board_changes: Vec<RowChange>,
    /// The IDs of the board's rows, from each step on at which they changed.
    board_rows: Vec<(usize, Vec<u64>)>,
}

/// A row of the caller's board, from a step on.
pub struct RowChange {
    pub step: usize,
    pub row: usize,
    pub id: u64,
    pub cells: Vec<Value>,
}

impl<'a> Step<'a> {
    pub fn value(&self) -> &Value {
        self.values.first().unwrap_or(&Value::Unknown)
    }

    pub fn variables(&self) -> impl Iterator<Item = (&'a str, &Value)> {
        self.names.iter().map(|name| name.text()).zip(&self.values)
    }

    pub fn variable(&self, name: &str) -> Option<&Value> {
        self.variables().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    /// Whether it is the outcome of a whole condition, and not of a part.
    pub fn is_condition(&self) -> bool {
        self.node.is(Role::Test) && !self.node.parent().is_some_and(|outer| outer.is(Role::Logic))
    }

    /// Whether it is that of a condition that does not end a loop.
    pub fn is_branch(&self) -> bool {
        self.is_condition()
            && self.node.also(Role::Operand).is_none()
            && (!self.node.is_in_loop_header() || self.node.ancestor(Role::Comprehension).is_some())
    }

    pub fn holds(&self) -> bool {
        self.value().int().is_some_and(|truth| truth != 0)
    }
}

impl<'a> Run<'a> {
    pub fn new(outline: &'a Outline, case: Case, records: Vec<Record>) -> Self {
        let mut frames = frames::Builder::default();
        let mut accesses = accesses::Builder::default();
        let mut names: HashMap<usize, Rc<[Node]>> = HashMap::new();
        let mut run = Self {
            outline,
            case,
            steps: Vec::new(),
            frames: Vec::new(),
            accesses: Vec::new(),
            underflows: Vec::new(),
            board_id: 0,
            is_enlarged: false,
            board_changes: Vec::new(),
            board_rows: Vec::new(),
        };

        let mut records = records.into_iter().peekable();
        let mut rows = Vec::new();
        while let Some(record) = records.next() {
            let index = run.steps.len();
            match record {
                Record::Call { board } => run.board_id = board,
                Record::Row { row, id, cells } => {
                    let is_beyond = |(rows, cols)| row as i64 >= rows || cells.len() as i64 > cols;
                    run.is_enlarged |=
                        run.case.task.has_board() && run.case.size.is_some_and(is_beyond);
                    rows.push((row, id, cells));
                }
                Record::Hook { site, values } => {
                    let Some(node) = outline.node(site) else { break };
                    if node.is(Role::Arithmetic) {
                        let wrapped = values.into_iter().filter(Value::has_wrapped);
                        run.underflows.extend(wrapped.map(|value| (node, value)));
                        continue;
                    }
                    let has_names = node.is(Role::Statement) || frames::started_by(node).is_some();
                    let names = names.entry(site).or_insert_with(|| {
                        if has_names { node.recorded().into() } else { Rc::default() }
                    });
                    let evaluated = accesses.add(index, node, &values);
                    let step = Step {
                        node,
                        values,
                        names: names.clone(),
                        frame: frames.add(index, node),
                        evaluated,
                    };
                    step.variables().for_each(|(name, value)| accesses.add_variable(name, value));
                    run.steps.push(step);
                }
            }
            // A change of the board is recorded just before the statement that made it.
            let is_settled = run.steps.len() > index || records.peek().is_none();
            if is_settled && !rows.is_empty() {
                let last = run.steps.len().saturating_sub(1);
                let at = run.steps.last().map(|step| (last, step.node));
                for (row, id, cells) in rows.drain(..).filter(|_| run.case.task.has_board()) {
                    run.board_changes.push(RowChange { step: last, row, id, cells: cells.clone() });
                    accesses.add_row(at, row, id, cells);
                }
                run.board_rows.push((last, accesses.board_rows.clone()));
            }
        }
        Self { frames: frames.frames, accesses: accesses.accesses, ..run }
    }

    pub fn board_rows_at(&self, step: usize) -> &[u64] {
        let count = self.board_rows.partition_point(|(since, _)| *since <= step);
        count.checked_sub(1).map_or(&[], |index| &self.board_rows[index].1)
    }

    /// Each list that a statement gives to a variable, with the step and the name.
    pub fn lists_set(&self) -> impl DoubleEndedIterator<Item = (usize, &'a str, &List)> {
        let statements =
            self.steps.iter().enumerate().filter(|(_, step)| step.node.is(Role::Statement));
        statements.flat_map(|(index, step)| {
            let pairs = step.names.iter().zip(&step.values);
            pairs.filter_map(move |(name, value)| Some((index, name.text(), value.list()?)))
        })
    }

    /// Whether a name is that of the solution's parameter, as `board` and `self.board` are.
    pub fn names_the_board(&self, name: Node) -> bool {
        self.steps[0].names.iter().any(|parameter| parameter.word() == name.word())
    }

    /// Whether a list is the caller's board at a step, or one of its rows.
    pub fn is_the_boards(&self, list: &List, step: usize) -> bool {
        list.id == self.board_id || self.board_rows_at(step).contains(&list.id)
    }

    /// Whether a grid has one of the board's rows at a step.
    pub fn shares_a_row(&self, grid: &List, step: usize) -> bool {
        grid.rows().any(|row| self.board_rows_at(step).contains(&row.id))
    }

    pub fn accesses_in(&self, steps: Range<usize>) -> &[Access<'a>] {
        let start = self.accesses.partition_point(|access| access.step < steps.start);
        let end = self.accesses.partition_point(|access| access.step < steps.end);
        &self.accesses[start..end.max(start)]
    }

    /// The write that a read gets its value from.
    pub fn last_write(&self, read: &Access) -> Option<&Access<'a>> {
        self.accesses_in(0..read.step).iter().rfind(|write| {
            let is_same_grid =
                write.on_board == read.on_board && (read.on_board || write.name == read.name);
            write.is_write && write.place == read.place && is_same_grid
        })
    }

    /// A frame and those around it, the innermost first.
    pub fn frames_from(&self, frame: Option<usize>) -> impl Iterator<Item = &Frame<'a>> {
        let indices = iter::successors(frame, |&inner| self.frames[inner].parent);
        indices.map(|index| &self.frames[index])
    }

    pub fn frames_at(&self, step: usize) -> impl Iterator<Item = &Frame<'a>> {
        self.frames_from(self.steps[step].frame)
    }

    /// The steps from this one backwards, without those in frames that have ended.
    pub fn in_scope_at(&self, step: usize) -> impl Iterator<Item = usize> {
        let mut next = Some(step);
        iter::from_fn(move || {
            loop {
                let index = next?;
                match self.frames_at(index).take_while(|frame| !frame.steps.contains(&step)).last()
                {
                    Some(ended) => next = ended.steps.start.checked_sub(1),
                    None => {
                        next = index.checked_sub(1);
                        return Some(index);
                    }
                }
            }
        })
    }

    /// The last value in scope of a variable, or of an expression like this one.
    pub fn value_at(&self, step: usize, expression: Node) -> Option<&Value> {
        self.in_scope_at(step).map(|index| &self.steps[index]).find_map(|earlier| {
            let is_expression = earlier.names.is_empty() && earlier.node.is_like(expression);
            if is_expression { earlier.values.first() } else { earlier.variable(expression.text()) }
        })
    }

    /// The step that last set a variable, in the function of the given step or around that function.
    pub fn definition_at(&self, step: usize, name: &str) -> Option<usize> {
        self.steps
            .get(step)?
            .variable(name)
            .map(|_| step)
            .or_else(|| self.definition_before(step, name))
    }

    /// The same, without what that step itself sets.
    pub fn definition_before(&self, step: usize, name: &str) -> Option<usize> {
        let place = self.steps.get(step)?.node;
        let is_visible = |other: Node| {
            other.ancestor(Role::Function).is_some_and(|function| function.contains(place))
        };
        (0..step).rev().find(|&index| {
            self.steps[index].variable(name).is_some() && is_visible(self.steps[index].node)
        })
    }
}
