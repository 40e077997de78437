//! The third check: the count is correct.

use super::check::Check;
use super::fault::Fault;
use super::focus::Focus;
use super::label::Label;
use super::spot::Spot;
use crate::diagnosis::evidence::accesses::root;
use crate::diagnosis::evidence::steps::evaluation;
use crate::diagnosis::evidence::summing::{Visit, adds_to};
use crate::diagnosis::evidence::{Access, Step};
use crate::outline::Role;
use crate::trace::Value;

/// In per cent. A value that is misread goes with a correct count only where two errors cancel.
const MOST_TRUST: usize = 50;

/// The count starts from 0.
pub const START: Check = Check {
    fault: carried,
    // The sum was set to 0 before an earlier cell, so that line stands too far out.
    marks: &[last_reset],
    shown: |focus, _| focus.sum_and_count(),
};

/// Each neighbour adds what it was.
pub const CHECK: Check = Check {
    fault: |focus| match focus.count() {
        Some(count) if !count.is_wrong() => None,
        Some(count) => count.value.int().and_then(|_| misread(focus)).or(Some(Fault::Count)),
        // A lost state is a fault even where no count is seen.
        None => misread(focus).filter(|fault| matches!(fault, Fault::Overwritten { .. })),
    },
    marks: &[
        // The read goes through what was meant as a copy, and has the board's own rows.
        false_copy,
        // The write lost the old state, and no copy has it. With a copy, the read may be at fault.
        lost_state,
        // This condition or this addition turns the neighbour's value into the wrong amount.
        wrong_amount,
        // A test of a neighbour is false on every board, so that nothing is ever counted.
        never_true,
        // One statement has all the reads, and they are the correct ones.
        |focus, _| focus.whole_count(),
    ],
    shown: |focus, fault| match focus.read_of(fault) {
        Some(read) => [Spot::of_access(read)].into_iter().chain(last_write(focus, fault)).collect(),
        None => focus.sum_and_count(),
    },
};

fn carried(focus: Focus) -> Option<Fault> {
    let (count, counting, summing) =
        (focus.wrong_count()?, focus.counting(), &focus.habits.summing);
    let comparison = (Some(count.text.as_str()) == summing.sum).then_some(count.step);
    let addition = counting.additions.first().copied().or(comparison)?;
    let previous = summing.previous(focus.call, addition)?;
    let start = summing.sum_at(focus.call, previous).filter(|start| *start != 0)?;
    let is_from_another_turn =
        focus.call.turn_at(previous).is_some_and(|turn| turn.cell != focus.cell);
    is_from_another_turn.then_some(Fault::Carried { start, addition })
}

fn last_reset<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Option<Spot<'a>> {
    let Fault::Carried { addition, .. } = *fault else { return None };
    let sum = focus.habits.summing.sum?;
    let is_reset = |step: &&Step| {
        step.variable(sum).and_then(Value::int) == Some(0) && !adds_to(step.node, sum)
    };
    let reset = focus.run().steps[..addition].iter().rfind(is_reset)?;
    reset.node.is(Role::Statement).then(|| Spot::new(reset.node, Some(addition), Label::LastReset))
}

/// The first neighbour that adds the wrong amount. If the amounts are not seen, it is the changed
/// neighbour whose value goes with correct counts least often.
fn misread(focus: Focus) -> Option<Fault> {
    let (case, habits, visits) = (focus.case(), focus.habits, focus.counting().visits);
    let is_changed = |visit: &Visit| visit.read.value.state() != Some(case.is_live(visit.cell));
    let includes_itself = focus.count().is_some_and(|count| count.includes_itself);
    let is_relevant = |visit: &&Visit| {
        case.has(visit.cell) && (visit.cell != focus.cell || (includes_itself && is_changed(visit)))
    };
    let around = || visits.iter().filter(is_relevant);

    let adds_wrongly = |visit: &&Visit| {
        visit.added.is_some_and(|added| added != i64::from(case.is_live(visit.cell)))
    };
    let visit = around().find(adds_wrongly).or_else(|| {
        let trust = |visit: &&Visit| habits.trust_in(&visit.read.value, case.is_live(visit.cell));
        let changed = around().filter(|visit| visit.added.is_none() && is_changed(visit));
        let least =
            changed.min_by_key(|visit| (trust(visit), !habits.is_ambiguous(&visit.read.value)));
        least.filter(|visit| trust(visit) < MOST_TRUST)
    })?;

    let (read, neighbour) = (focus.number_of(visit.read), visit.cell);
    let (was_live, value) = (case.is_live(neighbour), visit.read.value.clone());
    if is_changed(visit) && !was_changed_by_the_rule(focus, visit.read) {
        None
    } else if is_changed(visit) && habits.is_ambiguous(&value) {
        Some(Fault::Overwritten { read, neighbour, was_live, value })
    } else {
        Some(Fault::Miscounted { read, neighbour, was_live, value, added: visit.added })
    }
}

/// Unlike a cell of a copy that was filled wrongly.
fn was_changed_by_the_rule(focus: Focus, read: &Access) -> bool {
    let Some(write) = focus.run().last_write(read) else { return false };
    let deciding = focus.call.turn_at(write.step).and_then(|turn| focus.on(turn.cell).turn());
    write.on_board || deciding.is_some_and(|turn| turn.steps.contains(&write.step))
}

/// The write by which a neighbour no longer holds its old state.
fn last_write<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Option<Spot<'a>> {
    let read = focus.read_of(fault)?;
    let cell = focus.traces().copies.cell_of(read)?;
    let was_live = focus.case().is_live(cell);
    let write =
        focus.run().last_write(read).filter(|write| write.value.state() != Some(was_live))?;
    let spot = Spot::of_access(write);
    Some(if write.on_board { spot.with(Label::WasUntil { cell, was_live }) } else { spot })
}

fn false_copy<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Option<Spot<'a>> {
    let run = focus.run();
    let read = focus.read_of(fault).filter(|_| matches!(fault, Fault::Overwritten { .. }))?;
    let (read_in, written_in) = (root(read.node), root(run.last_write(read)?.node));
    let (step, name, _) = run.lists_set().rfind(|&(step, name, list)| {
        let shares = run.shares_a_row(list, step)
            || (name == read_in.text() && run.is_the_boards(list, step));
        // Neither `self.board` nor the one name that all the code uses is meant as a copy.
        let is_another_name = !run.steps[step].names.iter().any(|name| run.names_the_board(*name))
            && (name != written_in.text() || run.names_the_board(read_in));
        step < read.step && shares && is_another_name
    })?;
    let label = Label::SharesRows { name: name.to_owned() };
    Some(Spot::new(run.steps[step].node, Some(read.step), label))
}

fn lost_state<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Option<Spot<'a>> {
    let run = focus.run();
    let read = focus.read_of(fault).filter(|_| matches!(fault, Fault::Overwritten { .. }))?;
    let has_a_copy = run.lists_set().any(|(step, _, grid)| {
        let is_from_the_board =
            run.steps[step].node.identifiers().any(|name| run.names_the_board(name));
        is_from_the_board && grid.rows().next().is_some() && !run.shares_a_row(grid, step)
    });
    last_write(focus, fault).filter(|_| !has_a_copy || !read.on_board)
}

fn wrong_amount<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Option<Spot<'a>> {
    let run = focus.run();
    let read = focus.read_of(fault).filter(|_| matches!(fault, Fault::Miscounted { .. }))?;
    let visit = focus.counting().visits.into_iter().find(|visit| std::ptr::eq(visit.read, read))?;
    let is_one_or_none = visit.added.is_none_or(|added| (0..=1).contains(&added));
    if let Some(condition) = test_of(focus, &visit).filter(|_| is_one_or_none) {
        return Some(Spot::of_condition(run, condition));
    }
    // If the read is in a helper that the addition calls, the helper made the amount.
    let has_the_read = |&step: &usize| {
        run.steps[step].node.contains(read.node) || !evaluation(run, step).contains(&read.step)
    };
    let addition = visit.additions.first().copied().filter(has_the_read);
    addition
        .map(|step| Spot::of_step(run, step))
        .or(visit.added.is_none_or(|added| added != 0).then(|| Spot::of_access(read)))
}

/// The condition that tests what a visit read: at once, in a variable, or as an argument.
fn test_of(focus: Focus, visit: &Visit) -> Option<usize> {
    let (run, read) = (focus.run(), visit.read);
    let got_the_value = |set: usize| {
        evaluation(run, set).contains(&read.step)
            || (set == read.step + 1 && read.node.also(Role::Argument).is_some())
    };
    let has_the_value = |step: usize| {
        let mut names = run.steps[step].node.identifiers();
        step == read.step
            || names.any(|name| run.definition_before(step, name.text()).is_some_and(got_the_value))
    };
    let end = visit.additions.first().copied().unwrap_or(visit.end);
    (read.step..end)
        .find(|&step| run.steps[step].is_branch() && evaluation(run, step).any(has_the_value))
}

fn never_true<'a>(focus: Focus<'_, 'a>, _: &Fault) -> Option<Spot<'a>> {
    let visits = focus.counting().visits;
    let live =
        visits.iter().find(|visit| visit.cell != focus.cell && focus.case().is_live(visit.cell))?;
    let condition = test_of(focus, live)?;
    focus
        .never_holds(focus.run().steps[condition].node)
        .then(|| Spot::of_condition(focus.run(), condition))
}
