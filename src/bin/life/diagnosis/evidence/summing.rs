//! How a cell's count came about: the cells that its turn read, and what each one added.

use std::collections::BTreeMap;

use super::accesses::Access;
use super::call::TracedCall;
use super::case::Cell;
use super::steps::evaluation;
use super::traces::Traces;
use crate::outline::{Node, Role};

/// One or more reads in a row of one cell, as in `board[r][c] == 1 || board[r][c] == 2`.
pub struct Visit<'c, 'a> {
    pub read: &'c Access<'a>,
    pub cell: Cell,
    /// The step at which the next visit starts, or the count is compared.
    pub end: usize,
    /// The steps that added to the sum after it.
    pub additions: Vec<usize>,
    /// What those added, if that can be told.
    pub added: Option<i64>,
}

pub struct Counting<'c, 'a> {
    /// The steps of the cell's turns, up to the comparison of the count.
    pub steps: Vec<usize>,
    pub visits: Vec<Visit<'c, 'a>>,
    /// The steps that added to the sum.
    pub additions: Vec<usize>,
}

/// How the code counts, as all the calls show.
pub struct Summing<'a> {
    /// The variable in which it adds the neighbours up.
    pub sum: Option<&'a str>,
    /// Whether that variable always ends as the count, with nothing taken off later.
    pub is_sum_the_count: bool,
    /// Whether each addition is for the cell that was read last.
    adds_after_each_visit: bool,
    /// Whether its subscripts account for all that it counts. They do not if it keeps a set.
    pub reads_all_it_counts: bool,
}

/// Whether a statement changes a variable by way of its old value.
pub fn adds_to(statement: Node, name: &str) -> bool {
    statement.all(Role::Assignment).any(|assignment| {
        assignment.child(Role::Target).is_some_and(|target| {
            let is_the_variable =
                |used: Node| used.text() == name && used.also(Role::Callee).is_none();
            let value = assignment.child(Role::Value);
            let uses_old_value =
                value.is_some_and(|value| value.identifiers().any(is_the_variable));
            target.mentions(name) && (assignment.is(Role::Update) || uses_old_value)
        })
    })
}

impl<'a> Summing<'a> {
    pub fn learn(traces: &Traces<'a>) -> Self {
        let mut summing = Self {
            sum: sum_variable(traces),
            is_sum_the_count: true,
            adds_after_each_visit: true,
            reads_all_it_counts: true,
        };
        let mut fitting_turns = 0;
        let mut other_turns = 0;
        for (call, cell) in traces.cells() {
            let Some(count) = call.counts.get(&cell) else { continue };
            let Counting { visits, additions, .. } = summing.counting(traces, call, cell);
            let values = visits.iter().filter_map(|visit| visit.read.value.int());
            let most: i64 = values.map(i64::abs).sum();
            let is_accounted_for = has_one_visit_an_iteration(call, &visits, &additions)
                || count.value.int().is_none_or(|count| count <= most);
            summing.reads_all_it_counts &= is_accounted_for
                && !additions.iter().any(|&addition| adds_unseen_cells(traces, call, addition));
            if let Some(&last) = additions.last() {
                summing.is_sum_the_count &= summing.sum_at(call, last) == count.value.int();
            }

            let case = &call.run.case;
            let fits = |visit: &Visit| {
                visit.cell == cell || visit.added == Some(case.is_live(visit.cell).into())
            };
            match (count.is_correct && case.true_count(cell) > 0, visits.iter().all(fits)) {
                (true, true) => fitting_turns += 1,
                (true, false) => other_turns += 1,
                (false, _) => {}
            }
        }
        Self { adds_after_each_visit: fitting_turns >= other_turns, ..summing }
    }

    pub fn counting<'c>(
        &self,
        traces: &Traces<'a>,
        call: &'c TracedCall<'a>,
        cell: Cell,
    ) -> Counting<'c, 'a> {
        let steps = steps_before_the_rule(traces, call, cell);
        let mut visits: Vec<Visit> = Vec::new();
        let mut additions = Vec::new();
        for &step in &steps {
            for read in call.run.accesses_in(step..step + 1) {
                let Some(cell) = traces.copies.cell_read_by(read) else { continue };
                let goes_on = |last: &Visit| {
                    let frame_of = |read: &Access| call.run.steps[read.step].frame;
                    let is_the_same_use =
                        last.additions.is_empty() && frame_of(last.read) == frame_of(read);
                    last.cell == cell && last.read.node != read.node && is_the_same_use
                };
                if !visits.last().is_some_and(goes_on) {
                    visits.push(Visit {
                        read,
                        cell,
                        end: step,
                        additions: Vec::new(),
                        added: None,
                    });
                }
            }
            let addition = self.sum.filter(|sum| is_addition(call, step, sum)).map(|_| step);
            additions.extend(addition);
            if let Some(last) = visits.last_mut() {
                last.end = step + 1;
                last.additions.extend(addition);
            }
        }

        if self.can_tell_each_amount(call, &visits, &additions) {
            for visit in &mut visits {
                visit.added = visit.additions.iter().map(|&step| self.change_at(call, step)).sum();
            }
        }
        Counting { steps, visits, additions }
    }

    fn can_tell_each_amount(
        &self,
        call: &TracedCall,
        visits: &[Visit],
        additions: &[usize],
    ) -> bool {
        let adds_several = |&addition: &usize| {
            let inside = evaluation(&call.run, addition);
            visits.iter().filter(|visit| inside.contains(&visit.read.step)).count() > 1
        };
        let is_usual = self.adds_after_each_visit && !additions.iter().any(adds_several);
        self.sum.is_some()
            && self.reads_all_it_counts
            && (is_usual || has_one_visit_an_iteration(call, visits, additions))
    }

    pub fn sum_at(&self, call: &TracedCall, step: usize) -> Option<i64> {
        call.run.steps[step].variable(self.sum?)?.int()
    }

    /// The step that last set the sum before this one.
    pub fn previous(&self, call: &TracedCall, step: usize) -> Option<usize> {
        let sum = self.sum?;
        (0..step).rev().find(|&earlier| call.run.steps[earlier].variable(sum).is_some())
    }

    pub fn change_at(&self, call: &TracedCall, step: usize) -> Option<i64> {
        self.sum_at(call, step)?.checked_sub(self.sum_at(call, self.previous(call, step)?)?)
    }
}

fn has_one_visit_an_iteration(call: &TracedCall, visits: &[Visit], additions: &[usize]) -> bool {
    let has_one_visit = |&addition: &usize| {
        let iteration =
            call.run.frames_at(addition).next().map_or(0..0, |frame| frame.steps.clone());
        visits.iter().filter(|visit| iteration.contains(&visit.read.step)).count() == 1
    };
    !additions.is_empty() && additions.iter().all(has_one_visit)
}

/// Whether an addition takes an item of a list that is not known as a grid, such as a saved row.
fn adds_unseen_cells(traces: &Traces, call: &TracedCall, addition: usize) -> bool {
    evaluation(&call.run, addition).any(|step| {
        let part = &call.run.steps[step];
        let only_leads_to_it = [Role::Index, Role::Argument, Role::Target]
            .iter()
            .any(|role| part.node.ancestor(*role).is_some());
        let mut accesses = call.run.accesses_in(step..step + 1).iter();
        part.evaluated.is_some()
            && part.value().state().is_some()
            && part.frame == call.run.steps[addition].frame
            && !only_leads_to_it
            && !accesses.any(|access| traces.copies.cell_of(access).is_some())
    })
}

fn steps_before_the_rule(traces: &Traces, call: &TracedCall, cell: Cell) -> Vec<usize> {
    let turn_end = || traces.deciding_turn(call, cell).map_or(0, |turn| turn.steps.end);
    let end = call.counts.get(&cell).map_or_else(turn_end, |count| count.step);
    call.steps_of(cell).take_while(|&step| step < end).collect()
}

fn is_addition(call: &TracedCall, step: usize, name: &str) -> bool {
    let step = &call.run.steps[step];
    step.variable(name).is_some_and(|value| value.is_plain())
        && step.node.is(Role::Statement)
        && adds_to(step.node, name)
}

/// Of the variables that a turn adds to, the one that most often ends as the count, or as the true
/// count.
fn sum_variable<'a>(traces: &Traces<'a>) -> Option<&'a str> {
    let mut scores: BTreeMap<&str, usize> = BTreeMap::new();
    for (call, cell) in traces.cells() {
        let Some(count) = call.counts.get(&cell) else { continue };
        let mut finals = BTreeMap::new();
        for step in steps_before_the_rule(traces, call, cell) {
            let variables = call.run.steps[step].variables();
            finals.extend(variables.filter(|(name, _)| is_addition(call, step, name)));
        }
        for (name, value) in finals {
            let is_true_count = value.int() == Some(call.run.case.true_count(cell));
            let signs = [*value == count.value, is_true_count, name == count.text];
            *scores.entry(name).or_default() += signs.into_iter().filter(|sign| *sign).count();
        }
    }
    // Of two that are as good, it is the later one in the file, whatever they are called.
    let place =
        |name: &str| traces.outline.all(Role::Target).position(|target| target.mentions(name));
    scores.into_iter().max_by_key(|(name, score)| (*score, place(name))).map(|(name, _)| name)
}
