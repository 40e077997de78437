//! The fourth check: the decision fits the count.

mod marking;

use std::collections::HashMap;

use super::{Fault, Focus};
use crate::diagnosis::evidence::steps::{controlling, evaluation};
use crate::diagnosis::evidence::{Access, Cell, Count, Step, TracedCall, Traces};
use crate::outline::Role;
use crate::rule::Rule;
use crate::trace::Value;
pub use marking::{mark, of_turn};

/// What a turn does with its cell once it has the count.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Decision {
    Writes(Value),
    /// The statements that it runs, and the outcomes that it keeps as values.
    Does(Vec<(usize, Option<Value>)>),
}

/// For each old state and decision: whether a cell that should be dead gets it, and one that should
/// be live.
pub struct Decisions(HashMap<(bool, Decision), [bool; 2]>);

impl Decisions {
    pub fn learn(traces: &Traces) -> Self {
        let mut fates: HashMap<_, [bool; 2]> = HashMap::new();
        for (call, cell) in traces.cells() {
            let case = &call.run.case;
            let is_miscounted = call.counts.get(&cell).is_some_and(|count| !count.is_correct);
            if let Some(decision) = decision(traces, call, cell).filter(|_| !is_miscounted) {
                fates.entry((case.is_live(cell), decision)).or_default()
                    [usize::from(case.should_live(cell))] = true;
            }
        }
        Self(fates)
    }
}

/// The writes of a turn into its own cell, in the board or in another grid.
fn own_writes<'c, 'a>(
    traces: &Traces<'a>,
    call: &'c TracedCall<'a>,
    cell: Cell,
) -> Vec<&'c Access<'a>> {
    let Some(turn) = traces.deciding_turn(call, cell) else { return Vec::new() };
    let start = call.counts.get(&cell).map_or(turn.steps.start, |count| count.step);
    let behind_a_border = (cell.0 + 1, cell.1 + 1);
    let is_own = |write: &&Access| {
        write.place == cell || (!write.on_board && write.place == behind_a_border)
    };
    call.run
        .accesses_in(start..turn.steps.end)
        .iter()
        .filter(|access| access.is_write)
        .filter(is_own)
        .collect()
}

fn decision<'a>(traces: &Traces<'a>, call: &TracedCall<'a>, cell: Cell) -> Option<Decision> {
    if let Some(write) = own_writes(traces, call, cell).pop() {
        return Some(Decision::Writes(write.value.clone()));
    }
    let turn = traces.deciding_turn(call, cell)?;
    let start = call.counts.get(&cell).map_or(turn.steps.end, |count| count.step);
    Some(Decision::Does(call.run.steps[start..turn.steps.end].iter().filter_map(action).collect()))
}

fn action(step: &Step) -> Option<(usize, Option<Value>)> {
    let node = step.node;
    let mut around = node.ancestors().take_while(|outer| !outer.is(Role::Body));
    let is_kept = around.any(|outer| outer.is(Role::Statement) || outer.is(Role::Value))
        || !node.parent().is_some_and(|outer| outer.is(Role::Branch));
    if step.is_condition() && is_kept {
        return Some((node.id, Some(step.value().clone())));
    }
    let acts = node.is(Role::Statement) || (node.is(Role::Jump) && node.has(Role::Value));
    (acts && !node.only_compares()).then_some((node.id, None))
}

impl<'t, 'a> Focus<'t, 'a> {
    /// The last write of its turn into its own cell, in the board or in another grid.
    pub fn own_write(self) -> Option<&'t Access<'a>> {
        own_writes(self.traces(), self.call, self.cell).pop()
    }

    pub fn decision(self) -> Option<Decision> {
        decision(self.traces(), self.call, self.cell)
    }

    /// Whether only cells with the same past and the same future get this cell's decision.
    pub fn has_telling_decision(self) -> bool {
        let fates = self
            .decision()
            .and_then(|decision| self.checks.decisions.0.get(&(self.is_live(), decision)));
        fates.is_some_and(|fates| *fates != [true, true])
    }
}

/// Whether a condition on the count leads to a statement while there are neighbours left to read.
pub fn check_timing(focus: Focus) -> Option<Fault> {
    let count = focus.count()?;
    let run = focus.run();
    if let Some(jump) = early_exit(focus, count) {
        return Some(Fault::Early { statement: jump });
    }
    let counting = focus.counting();
    let turn = focus.turn()?;
    let is_a_look = |read: &&Access| {
        focus.traces().copies.cell_read_by(read).is_some_and(|cell| cell != focus.cell)
    };
    let last_look = run.accesses_in(turn.steps.clone()).iter().rfind(is_a_look)?.step;

    let is_the_count = |step: usize| {
        run.steps[step].node.is(Role::Operand) && run.steps[step].node.text() == count.text
    };
    let is_on_the_count = |step: usize| evaluation(run, step).any(is_the_count);
    let is_early = |&step: &usize| {
        run.steps[step].node.is(Role::Statement)
            && !counting.additions.contains(&step)
            && focus.call.is_in_inner_loop(step)
            && (is_on_the_count(step) || controlling(run, step).is_some_and(is_on_the_count))
    };
    let statement = (turn.steps.start..last_look).rfind(is_early)?;
    let is_corrected = focus.own_write().is_some() && focus.has_telling_decision();
    let is_harmful = if count.is_wrong() { count.step < last_look } else { !is_corrected };
    is_harmful.then_some(Fault::Early { statement })
}

/// The jump by which a test of the count leaves the loop that makes it, while the count is too low.
fn early_exit(focus: Focus, count: &Count) -> Option<usize> {
    let run = focus.run();
    let jump = run.frames_at(count.step).next()?.steps.end - 1;
    let leaves = run.steps[jump].node.is_an_exit();
    let is_on_the_count = evaluation(run, controlling(run, jump)?).contains(&count.step);
    let is_too_low = count.is_wrong() && count.value.int()? < count.expected;
    (leaves && is_on_the_count && is_too_low && focus.call.is_in_inner_loop(jump)).then_some(jump)
}

pub fn check(focus: Focus) -> Option<Fault> {
    let is_decided_wrongly = focus.case().task.has_board() || !focus.has_telling_decision();
    (focus.count().is_some() && is_decided_wrongly)
        .then_some(Fault::Decision { shared_marker: None })
}

/// Whether a cell that keeps its state gets a marker that is meant for cells that change theirs.
pub fn marks_needlessly(focus: Focus, value: &Value) -> bool {
    focus.own_write().is_some_and(|write| write.value == *value)
        && focus.has_correct_count()
        && focus.is_live() == focus.should_live()
        && !focus.is_wrong()
        && !is_write_at_fault(focus)
}

/// Whether the statement that writes is reached by all cells under one of the four rules, and by no
/// cell with another future. Its condition is then correct.
fn is_write_at_fault(focus: Focus) -> bool {
    let Some(write) = focus.own_write().filter(|write| !write.statement().has(Role::Test)) else {
        return false;
    };
    let rule = |focus: Focus| Rule::of(focus.is_live(), focus.true_count() as i32);
    focus.all().filter(|other| other.has_correct_count()).all(|other| {
        match other.own_write().is_some_and(|other_write| other_write.node == write.node) {
            true => other.should_live() == focus.should_live(),
            false => rule(other) != rule(focus),
        }
    })
}
