//! The fourth check: the decision fits the count.

use std::collections::HashMap;

use super::counting::statement_of;
use super::marks::{Label, Mark, Marks, clauses, controlling, evaluation};
use super::{Case, Fault};
use crate::judge::evidence::{Access, Call, Cell, Traces, Value};
use crate::judge::outline::Role;
use crate::rule::Rule;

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
        for (call, cell) in traces
            .cells()
            .filter(|(call, cell)| call.counts.get(cell).is_none_or(|count| count.is_correct))
        {
            let board = &call.run.case;
            if let Some(decision) = decision(traces, call, cell) {
                fates.entry((board.is_live(cell), decision)).or_default()
                    [usize::from(board.should_live(cell))] = true;
            }
        }
        Self(fates)
    }
}

/// The last write of a turn into its own cell, in the board or in another grid.
pub fn own_write<'c, 'a>(
    traces: &Traces<'a>,
    call: &'c Call<'a>,
    cell: Cell,
) -> Option<&'c Access<'a>> {
    let turn = traces.deciding_turn(call, cell)?;
    let start = call.counts.get(&cell).map_or(turn.steps.start, |count| count.step);
    let is_own = |write: &&Access| {
        write.place == cell || (!write.on_board && write.place == (cell.0 + 1, cell.1 + 1))
    };
    call.run
        .accesses_in(start..turn.steps.end)
        .iter()
        .filter(|access| access.is_write)
        .rfind(is_own)
}

pub fn decision<'a>(traces: &Traces<'a>, call: &Call<'a>, cell: Cell) -> Option<Decision> {
    if let Some(write) = own_write(traces, call, cell) {
        return Some(Decision::Writes(write.value.clone()));
    }
    let turn = traces.deciding_turn(call, cell)?;
    let Some(count) = call.counts.get(&cell) else { return Some(Decision::Does(Vec::new())) };
    let mut actions = Vec::new();
    for step in &call.run.steps[count.step..turn.steps.end] {
        let is_a_value = step
            .node
            .ancestors()
            .take_while(|outer| !outer.is(Role::Body))
            .any(|outer| outer.is(Role::Statement) || outer.is(Role::Value))
            || !step.node.parent().is_some_and(|outer| outer.is(Role::Branch));
        if step.is_condition() && is_a_value {
            actions.push((step.node.id, Some(step.value().clone())));
        } else if step.node.is(Role::Statement)
            || (step.node.is(Role::Jump) && step.node.has(Role::Value))
        {
            actions.push((step.node.id, None));
        }
    }
    Some(Decision::Does(actions))
}

/// Whether only cells with the same past and the same future get this cell's decision.
pub fn is_telling(case: Case) -> bool {
    let key = decision(case.checks.traces, case.call, case.cell)
        .map(|decision| (case.run().case.is_live(case.cell), decision));
    key.and_then(|key| case.checks.decisions.0.get(&key))
        .is_some_and(|fates| *fates != [true, true])
}

pub fn check_timing(case: Case) -> Option<Fault> {
    let count = case.count()?;
    let run = case.run();
    let counting = case.checks.method.counting(case.checks.traces, case.call, case.cell);
    let last_look = counting.looks.iter().rfind(|look| look.cell != case.cell)?.read.step;
    let is_early = |write: &&Access| {
        let mut before = case.call.steps_of(case.cell).take_while(|&step| step < write.step);
        write.is_write
            && write.place == case.cell
            && case.call.is_in_inner_loop(write.step)
            && before.any(|step| {
                run.steps[step].node.is(Role::Operand) && run.steps[step].node.text() == count.text
            })
    };
    let write = run.accesses_in(case.turn()?.steps.start..last_look).iter().rfind(is_early)?;
    (own_write(case.checks.traces, case.call, case.cell).is_none() || !is_telling(case))
        .then(|| Fault::Early { write: case.number_of(write) })
}

pub fn check(case: Case) -> Option<Fault> {
    case.count()
        .filter(|_| case.run().case.task.has_board() || !is_telling(case))
        .map(|_| Fault::Decision { shared_marker: None })
}

/// Whether a cell that keeps its state gets a marker that is meant for cells that change theirs.
pub fn marks_needlessly(case: Case, value: &Value) -> bool {
    let board = &case.run().case;
    let is_written = own_write(case.checks.traces, case.call, case.cell)
        .is_some_and(|write| write.value == *value);
    let has_correct_count = case.count().is_some_and(|count| count.is_correct);
    is_written
        && has_correct_count
        && board.is_live(case.cell) == board.should_live(case.cell)
        && !is_write_at_fault(case)
}

/// The conditions of the rule: those from the count on, and those that led to the count.
fn conditions(case: Case) -> Vec<usize> {
    let run = case.run();
    let (Some(turn), Some(count)) = (case.turn(), case.count()) else { return Vec::new() };
    let is_rule = |&step: &usize| {
        let branch = run.steps[step].node.parent().filter(|outer| !outer.is(Role::Loop));
        let leads_to_count =
            branch.is_some_and(|branch| branch.contains(run.steps[count.step].node));
        run.steps[step].is_condition()
            && branch.is_some()
            && (step > count.step || (leads_to_count && !case.call.is_in_inner_loop(step)))
    };
    turn.steps.clone().filter(is_rule).collect()
}

/// The last condition that uses the count.
fn last_on_the_count(case: Case) -> Option<usize> {
    let run = case.run();
    let text = run.steps[case.count()?.step].node.text();
    let uses_count = |&condition: &usize| {
        evaluation(run, condition).any(|step| {
            run.steps[step].node.is(Role::Operand) && run.steps[step].node.text().contains(text)
        })
    };
    conditions(case).into_iter().rfind(uses_count)
}

/// The marks of the condition that decided a cell, whether rightly or not.
pub fn marks_of_turn<'a>(case: Case<'_, 'a>) -> Vec<Mark> {
    let mut marks = Marks::new(case.checks.traces.outline, case.run());
    if let Some(condition) = last_on_the_count(case) {
        marks.blame_condition(condition, None);
    }
    let mut marks = marks.finish();
    marks.retain(|mark| mark.label != Label::Quoted);
    marks
}

/// Whether the statement that writes is reached by all cells under one of the four rules, and by no
/// cell with another future. Its condition is then correct.
fn is_write_at_fault(case: Case) -> bool {
    let traces = case.checks.traces;
    let Some(write) = own_write(traces, case.call, case.cell)
        .filter(|write| !statement_of(write).has(Role::Test))
    else {
        return false;
    };
    let rule = |call: &Call, cell: Cell| {
        Rule::of(call.run.case.is_live(cell), call.run.case.true_count(cell) as i32)
    };
    let mut counted = traces
        .cells()
        .filter(|(call, cell)| call.counts.get(cell).is_some_and(|count| count.is_correct));
    counted.all(|(call, cell)| {
        let reaches_it =
            own_write(traces, call, cell).is_some_and(|other| other.node == write.node);
        let has_same_future =
            call.run.case.should_live(cell) == case.run().case.should_live(case.cell);
        if reaches_it { has_same_future } else { rule(call, cell) != rule(case.call, case.cell) }
    })
}

/// The condition and the clause at which this cell's path leaves that of the most similar cell
/// that comes out correct.
fn parting_clause(case: Case) -> Option<(usize, usize)> {
    let traces = case.checks.traces;
    let board = &case.run().case;
    let own = decision(traces, case.call, case.cell);
    let similar = traces.cells().filter(|(call, cell)| {
        let other = &call.run.case;
        other.is_live(*cell) == board.is_live(case.cell)
            && other.should_live(*cell) == board.should_live(case.cell)
            && !other.is_wrong(*cell)
            && call.counts.get(cell).is_some_and(|count| count.is_correct)
            && decision(traces, call, *cell) != own
    });
    let count = board.true_count(case.cell);
    let (call, cell) =
        similar.min_by_key(|(call, cell)| call.run.case.true_count(*cell).abs_diff(count))?;

    let path = |case: Case| {
        let steps = conditions(case).into_iter().flat_map(|condition| {
            clauses(case.run(), condition).into_iter().map(move |clause| (condition, clause))
        });
        steps.collect::<Vec<_>>()
    };
    // Two cells that should fare alike may take different branches, as with 1 and with 4 neighbours.
    let pairs = path(case).into_iter().zip(path(Case { call, cell, ..case }));
    let differs = |((_, own), (_, other)): &((usize, usize), (usize, usize))| {
        let (own, other) = (&case.run().steps[*own], &call.run.steps[*other]);
        own.node == other.node && own.value() != other.value()
    };
    let parting = pairs.into_iter().find(differs).map(|(own, _)| own);
    let is_next_to_it = call.run.case.true_count(cell).abs_diff(count) <= 2;
    parting.filter(|_| is_next_to_it)
}

pub fn mark<'a>(case: Case<'_, 'a>, fault: &Fault, marks: &mut Marks<'_, 'a>) {
    let run = case.run();
    let write = match *fault {
        Fault::Early { write } => Some(&run.accesses[write]),
        _ => own_write(case.checks.traces, case.call, case.cell),
    };
    let label = |write: &Access| match fault {
        Fault::Decision { shared_marker: Some(marker) } => {
            Label::AlsoFor { was_live: !run.case.is_live(case.cell), marker: marker.clone() }
        }
        _ => Label::Wrote { text: write.text.clone(), value: write.value.clone() },
    };
    let to_the_write = write.and_then(|write| controlling(run, write.step));

    if let Fault::Early { .. } = fault {
        let in_the_write =
            write.and_then(|write| (0..write.step).rfind(|&step| run.steps[step].is_condition()));
        to_the_write
            .or(in_the_write)
            .into_iter()
            .for_each(|condition| marks.blame_condition(condition, None));
    } else if let Some(write) = write.filter(|_| is_write_at_fault(case)) {
        marks.blame(statement_of(write), Some(write.step), label(write));
        to_the_write.into_iter().for_each(|condition| marks.blame_condition(condition, None));
    } else if let Some((condition, clause)) = parting_clause(case) {
        marks.blame_condition(condition, Some(clause));
    } else if let Some(condition) = to_the_write.or(last_on_the_count(case)) {
        marks.blame_condition(condition, None);
    } else if let Some(count) = case.count() {
        marks.blame_step(count.step);
    }
    if let Some(write) = write {
        marks.support(statement_of(write), label(write));
    } else {
        // With nothing written, each condition that was passed tells why.
        for condition in conditions(case).into_iter().rev() {
            marks.support(
                run.steps[condition].node,
                Label::Outcome(run.steps[condition].value().clone(), Vec::new()),
            );
        }
    }
}
