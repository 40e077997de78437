//! The fourth check: the decision fits the count.

use super::check::Check;
use super::fault::Fault;
use super::focus::Focus;
use super::label::Label;
use super::spot::Spot;
use crate::diagnosis::evidence::Access;
use crate::diagnosis::evidence::steps::controlling;
use crate::outline::Role;
use crate::rule::Rule;
use crate::trace::Value;

/// The rule waits for the whole count.
pub const TIMING: Check = Check {
    fault: too_early,
    // This condition stands in the loop over the neighbours, and tests a part of the count.
    marks: &[|focus, fault| {
        let Fault::Early { statement } = *fault else { return None };
        Some(Spot::of_step(focus.run(), controlling(focus.run(), statement).unwrap_or(statement)))
    }],
    shown: |focus, fault| match *fault {
        Fault::Early { statement } => vec![Spot::of_step(focus.run(), statement)],
        _ => Vec::new(),
    },
};

pub const CHECK: Check = Check {
    fault: |focus| {
        let is_decided_wrongly = focus.case().task.has_board() || !focus.has_telling_decision();
        focus
            .count()
            .filter(|_| is_decided_wrongly)
            .map(|_| Fault::Decision { shared_marker: None })
    },
    marks: &[
        // A statement with `==` in place of `=` does nothing.
        |focus, _| focus.idle_statement(focus.turn()?),
        // Exactly the right cells come to this write, so its value is wrong.
        |focus, _| focus.own_write().filter(|_| is_write_at_fault(focus)).map(Spot::of_access),
        // This test of the count held, and led to the wrong write.
        held_wrongly,
        // This branch was not taken, and other cells take it wrongly, or none ever does.
        misdirected_branch,
        // The wrong write depends on no other test of the count.
        |focus, _| match tests_of_the_count(focus)[..] {
            [only] => focus.own_write().map(|_| Spot::of_condition(focus.run(), only)),
            _ => None,
        },
    ],
    shown,
};

/// Whether a condition on the count leads to a statement while there are neighbours left to read.
fn too_early(focus: Focus) -> Option<Fault> {
    let (run, count, turn) = (focus.run(), focus.count()?, focus.turn()?);
    let is_a_visit = |read: &&Access| {
        focus.traces().copies.cell_read_by(read).is_some_and(|cell| cell != focus.cell)
    };
    let last_visit = run.accesses_in(turn.steps.clone()).iter().rfind(is_a_visit)?.step;

    let additions = focus.counting().additions;
    let is_early = |&step: &usize| {
        run.steps[step].node.is(Role::Statement)
            && !additions.contains(&step)
            && focus.call.is_in_inner_loop(step)
            && [Some(step), controlling(run, step)]
                .into_iter()
                .flatten()
                .any(|step| tests_the_count(focus, step))
    };
    let statement = (turn.steps.start..last_visit).rfind(is_early)?;
    let is_corrected = focus.own_write().is_some() && focus.has_telling_decision();
    let is_harmful = if count.is_wrong() { count.step < last_visit } else { !is_corrected };
    is_harmful.then_some(Fault::Early { statement })
}

/// Whether a cell that keeps its state gets a marker that is meant for cells that change theirs.
pub fn marks_needlessly(focus: Focus, value: &Value) -> bool {
    focus.own_write().is_some_and(|write| write.value == *value)
        && focus.has_correct_count()
        && focus.is_live() == focus.should_live()
        && !focus.is_wrong()
        && !is_write_at_fault(focus)
}

/// What ran for the cell, and each branch that was tested.
fn shown<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Vec<Spot<'a>> {
    let run = focus.run();
    let write = focus.own_write().map(|write| match fault {
        Fault::Decision { shared_marker: Some(marker) } => Spot::of_access(write)
            .with(Label::AlsoFor { was_live: !focus.is_live(), marker: marker.clone() }),
        _ => Spot::of_access(write),
    });
    let branches = conditions(focus).into_iter().map(|condition| Spot::of_step(run, condition));
    let after_the_count =
        focus.own_steps().filter(|&step| focus.count().is_some_and(|count| step > count.step));
    let ran = after_the_count
        .filter(|&step| [Role::Statement, Role::Jump].contains(&run.steps[step].node.role()));
    write
        .into_iter()
        .chain(branches)
        .chain(ran.map(|step| Spot::of_step(run, step).with(Label::Ran)))
        .collect()
}

/// The conditions of the rule: those from the count on, and those that led to the count.
fn conditions(focus: Focus) -> Vec<usize> {
    let run = focus.run();
    let Some((turn, count)) = focus.turn().zip(focus.count()) else { return Vec::new() };
    let is_of_the_rule = |&step: &usize| {
        let branch = run.steps[step].node.ancestor(Role::Branch);
        let leads_to_count =
            branch.is_some_and(|branch| branch.contains(run.steps[count.step].node));
        run.steps[step].is_branch()
            && (step >= count.step || leads_to_count)
            && !focus.call.is_in_inner_loop(step)
    };
    turn.steps.clone().filter(is_of_the_rule).collect()
}

fn tests_the_count(focus: Focus, step: usize) -> bool {
    let count = focus.count().map(|count| focus.traces().node(count.site));
    let mut operands = focus.run().steps[step].node.all(Role::Operand);
    count.is_some_and(|count| {
        operands.any(|operand| operand.is_like(count) || operand.mentions(count.text()))
    })
}

/// The conditions of the rule that compare the count.
pub fn tests_of_the_count(focus: Focus) -> Vec<usize> {
    conditions(focus).into_iter().filter(|&condition| tests_the_count(focus, condition)).collect()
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

/// The last test of the count that held for a cell.
fn taken_branch(focus: Focus) -> Option<usize> {
    tests_of_the_count(focus).into_iter().rfind(|&step| focus.run().steps[step].holds())
}

/// A cell that is put on a list with only its like was decided correctly.
fn held_wrongly<'a>(focus: Focus<'_, 'a>, _: &Fault) -> Option<Spot<'a>> {
    let is_wrong = focus.own_write().is_some() || !focus.has_telling_decision();
    taken_branch(focus)
        .filter(|_| is_wrong)
        .map(|condition| Spot::of_condition(focus.run(), condition))
}

fn misdirected_branch<'a>(focus: Focus<'_, 'a>, _: &Fault) -> Option<Spot<'a>> {
    let run = focus.run();
    let wrong = focus.all().filter(|other| other.has_correct_count() && other.is_wrong());
    let taken: Vec<_> =
        wrong.filter_map(|other| Some(other.run().steps[taken_branch(other)?].node)).collect();
    let is_suspect = |&step: &usize| {
        taken.contains(&run.steps[step].node) || focus.never_holds(run.steps[step].node)
    };
    conditions(focus)
        .into_iter()
        .filter(|&step| !run.steps[step].holds())
        .find(is_suspect)
        .map(|condition| Spot::of_condition(run, condition))
}
