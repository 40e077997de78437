//! The line to mark for a wrong decision.

use super::is_write_at_fault;
use crate::diagnosis::evidence::Access;
use crate::diagnosis::evidence::steps::{clauses, controlling, evaluation};
use crate::diagnosis::finding::marks::{Label, Marks};
use crate::diagnosis::finding::{Decision, Fault, Focus};
use crate::outline::Role;

/// Cells with one and with four neighbours fare alike, but may rightly take different branches.
const MOST_COUNT_DISTANCE: u64 = 2;

/// The condition that decided a cell, whether correctly or not.
pub fn of_turn(focus: Focus) -> Option<Decision> {
    let condition = last_on_the_count(focus)?;
    let mut marks = Marks::new(focus.traces().outline, focus.run());
    marks.blame_condition(condition, None);
    let mut marks = marks.finish();
    marks.retain(|mark| mark.label != Label::Quoted);
    Some(Decision { step: condition, marks })
}

pub fn mark<'a>(focus: Focus<'_, 'a>, fault: &Fault, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    if let Fault::Early { statement } = *fault {
        if let Some(condition) = controlling(run, statement) {
            marks.blame_condition(condition, None);
        }
        return marks.blame_step(statement);
    }
    if let Some(statement) = fallen_through(focus) {
        marks.blame(run.steps[statement].node, Some(statement), Label::FallsThrough);
    }
    let Some(write) = focus.own_write() else { return mark_without_a_write(focus, marks) };
    let label = match fault {
        Fault::Decision { shared_marker: Some(marker) } => {
            Label::AlsoFor { was_live: !focus.is_live(), marker: marker.clone() }
        }
        _ => Label::of(write),
    };

    let to_the_write = controlling(run, write.step);
    if is_write_at_fault(focus) {
        marks.blame(write.statement(), Some(write.step), label.clone());
        to_the_write.into_iter().for_each(|condition| marks.blame_condition(condition, None));
    } else if let Some((condition, clause)) = parting_clause(focus) {
        marks.blame_flag(clause);
        marks.blame_condition(condition, Some(clause));
    } else if let Some(condition) =
        to_the_write.max(last_on_the_count(focus).filter(|&last| last < write.step))
    {
        marks.blame_condition(condition, None);
    }
    marks.blame(write.statement(), Some(write.step), label);
}

/// The last statement of a `case` that ran on into the next one.
fn fallen_through(focus: Focus) -> Option<usize> {
    let run = focus.run();
    let after_the_count = focus.count()?.step..focus.turn()?.steps.end;
    let statements: Vec<usize> =
        after_the_count.filter(|&step| run.steps[step].node.is(Role::Statement)).collect();
    let crosses_a_label = |pair: &&[usize]| {
        let first = run.steps[pair[0]].node;
        let second = run.steps[pair[1]].node;
        let gap = second.span().start.saturating_sub(first.span().end);
        let next_word = first.text_after()[..gap]
            .split_whitespace()
            .find(|word| word.contains(char::is_alphabetic));
        let is_one_switch =
            first.ancestor(Role::Branch).is_some_and(|switch| switch.contains(second));
        is_one_switch && next_word.is_some_and(|word| word == "case" || word.starts_with("default"))
    };
    statements.windows(2).find(crosses_a_label).map(|pair| pair[0])
}

fn mark_without_a_write<'a>(focus: Focus<'_, 'a>, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    let Some((turn, count)) = focus.turn().zip(focus.count()) else { return };
    let mut earlier = run.accesses_in(turn.steps.start..count.step).iter();
    let is_in_a_test =
        |write: &&Access| write.is_write && write.node.ancestor(Role::Test).is_some();
    if let Some(write) = earlier.find(is_in_a_test) {
        marks.blame_access(write);
    } else if let Some(idle) =
        (count.step..turn.steps.end).find(|&step| run.steps[step].node.only_compares())
    {
        marks.blame(run.steps[idle].node, Some(idle), Label::NoEffect);
    } else if let Some((condition, clause)) = parting_clause(focus) {
        marks.blame_flag(clause);
        marks.blame_condition(condition, Some(clause));
    } else if let Some(condition) = last_on_the_count(focus) {
        marks.blame_condition(condition, None);
    } else {
        marks.blame_step(count.step);
    }
    // With nothing written, each condition that was passed tells why.
    for condition in conditions(focus).into_iter().rev() {
        let step = &run.steps[condition];
        marks.support(step.node, Label::Outcome(step.value().clone(), Vec::new()));
    }
}

/// The conditions of the rule: those from the count on, and those that led to the count.
fn conditions(focus: Focus) -> Vec<usize> {
    let run = focus.run();
    let Some((turn, count)) = focus.turn().zip(focus.count()) else { return Vec::new() };
    let is_of_the_rule = |&step: &usize| {
        let node = run.steps[step].node;
        let leads_to_count = node
            .ancestor(Role::Branch)
            .is_some_and(|branch| branch.contains(run.steps[count.step].node));
        run.steps[step].is_condition()
            && !node.is_in_loop_header()
            && (step >= count.step || (leads_to_count && !focus.call.is_in_inner_loop(step)))
    };
    turn.steps.clone().filter(is_of_the_rule).collect()
}

/// The last condition that uses the count.
fn last_on_the_count(focus: Focus) -> Option<usize> {
    let run = focus.run();
    let count = run.steps[focus.count()?.step].node;
    let is_the_count = |step: usize| {
        let node = run.steps[step].node;
        node.is(Role::Operand) && (node.text() == count.text() || node.mentions(count.text()))
    };
    conditions(focus).into_iter().rfind(|&condition| evaluation(run, condition).any(is_the_count))
}

/// The condition and the clause at which this cell's path leaves that of the most similar cell
/// that comes out correct.
fn parting_clause(focus: Focus) -> Option<(usize, usize)> {
    let decision = focus.decision();
    let distance = |other: &Focus| other.true_count().abs_diff(focus.true_count());
    let mut similar: Vec<Focus> = focus
        .all()
        .filter(|other| {
            other.is_live() == focus.is_live()
                && other.should_live() == focus.should_live()
                && distance(other) <= MOST_COUNT_DISTANCE
                && other.has_correct_count()
                && !other.is_wrong()
                && other.decision() != decision
        })
        .collect();
    similar.sort_by_key(distance);
    let other = *similar.first()?;

    let differs = |((_, own), (_, others)): &((usize, usize), (usize, usize))| {
        let own = &focus.run().steps[*own];
        let others = &other.run().steps[*others];
        own.node == others.node && own.value() != others.value()
    };
    path(focus).into_iter().zip(path(other)).find(differs).map(|(own, _)| own)
}

/// Each clause of the rule that was evaluated, after its condition.
fn path(focus: Focus) -> Vec<(usize, usize)> {
    let with_clauses = |condition| {
        clauses(focus.run(), condition).into_iter().map(move |clause| (condition, clause))
    };
    conditions(focus).into_iter().flat_map(with_clauses).collect()
}
