//! The fifth check: the result reaches the caller's board.

use std::collections::HashSet;

use super::check::Check;
use super::fault::Fault;
use super::focus::Focus;
use super::habits::Decision;
use super::label::Label;
use super::spot::Spot;
use super::turn;
use crate::diagnosis::evidence::accesses::root;
use crate::diagnosis::evidence::steps::{call_site, controlling};
use crate::diagnosis::evidence::{Access, Run, Turn};
use crate::judge::Outcome;
use crate::outline::Role;
use crate::trace::{List, Value};

/// Each row of a grid is a list of its own.
pub const SHARED_ROWS: Check = Check { fault: shared_rows, ..CHECK };

pub const CHECK: Check = Check {
    fault,
    marks: &[
        // A write of a constant is correct for other cells, so its condition let in too many.
        wide_condition,
        // The fault names the statement or the parameter.
        own_place,
        // The cell is changed in a parameter or a loop's variable that is a copy.
        copied_variable,
        // A statement of the last pass has `==` in place of `=`.
        |focus, _| focus.idle_statement(last_turn(focus)?),
        // The last pass never comes to the cell.
        |focus, _| {
            let owners = last_pass(focus);
            (!owners.is_empty() && last_turn(focus).is_none())
                .then(|| turn::passed_by(focus, &owners))?
        },
    ],
    shown,
};

fn shared_rows(focus: Focus) -> Option<Fault> {
    let run = focus.run();
    let (step, name, _) =
        run.lists_set().find(|&(step, name, grid)| has_harmful_repeats(run, step, name, grid))?;
    Some(Fault::SharedRows { name: name.to_owned(), step })
}

/// A border of zeros may well be one row twice, if nothing writes to it. So may rows that are
/// replaced before they are used.
fn has_harmful_repeats(run: &Run, step: usize, name: &str, grid: &List) -> bool {
    let rows: Vec<u64> = grid.rows().map(|row| row.id).collect();
    let times = |id: &u64| rows.iter().filter(|other| *other == id).count();
    if rows.iter().all(|id| times(id) == 1) {
        return false;
    }
    let is_shared =
        |write: &Access| rows.get(write.place.0 as usize).is_some_and(|id| times(id) > 1);
    let mut later = run.lists_set().filter(|&(later, other, _)| later > step && other == name);
    let next_change = later.next().map(|(later, ..)| later);
    let mut accesses = run.accesses_in(step..next_change.unwrap_or(usize::MAX)).iter();
    let is_written =
        accesses.any(|access| access.is_write && access.name == name && is_shared(access));
    let is_all_one = next_change.is_none()
        && times(&rows[0]) == rows.len()
        && run.case.size.is_some_and(|(height, _)| grid.len as i64 >= height);
    is_written || is_all_one
}

fn fault(focus: Focus) -> Option<Fault> {
    if !focus.case().task.has_board() {
        return None;
    }
    let own = focus.own_write();
    let old_state = Value::Number(focus.is_live().into());
    let held = own.filter(|write| write.on_board).map_or(old_state, |write| write.value.clone());
    if let Some(write) = later_write(focus) {
        return later_fault(focus, write, held);
    }

    let is_untouched = is_untouched(focus);
    let is_decided_well = focus.has_telling_decision() && focus.habits.markers_determine_the_result;
    let has_a_last_pass = !last_pass(focus).is_empty() && own.is_none_or(|write| write.on_board);
    let is_a_marker = held.state().is_none() || matches!(held, Value::Bool(_));
    if is_a_marker || (is_decided_well && has_a_last_pass && !is_untouched) {
        let decodes_any = focus.all().any(|other| later_write(other).is_some());
        let is_decoded = is_decided_well && last_turn(focus).is_some() && decodes_any;
        return Some(Fault::Undecoded { marker: held, is_decoded });
    }
    let is_lost =
        is_untouched || (focus.has_telling_decision() && own.is_none_or(|write| !write.on_board));
    is_lost.then(|| undelivered(focus).or(is_untouched.then_some(Fault::Untouched)))?
}

/// Whether no traced call changes the caller's board.
fn is_untouched(focus: Focus) -> bool {
    let mut accesses = focus.traces().calls.iter().flat_map(|call| &call.run.accesses);
    !accesses.any(|access| access.is_write && access.on_board)
        && focus.all().all(|other| other.case().actual(other.cell) == Some(other.is_live()))
}

/// The last write into the cell after its turn.
fn later_write<'t, 'a>(focus: Focus<'t, 'a>) -> Option<&'t Access<'a>> {
    let mut later = focus.run().accesses_in(focus.turn()?.steps.end..usize::MAX).iter();
    later.rfind(|write| write.is_write && write.on_board && write.place == focus.cell)
}

/// Gives `None` if the write only copies what was decided.
fn later_fault(focus: Focus, later: &Access, held: Value) -> Option<Fault> {
    let (write, to) = (focus.number_of(later), later.value.clone());
    let mut between = focus.run().accesses_in(focus.turn()?.steps.end..later.step).iter();
    match (focus.own_write(), focus.all().find_map(Focus::own_write)) {
        _ if !focus.has_telling_decision() => None,
        (Some(own), _) if own.on_board => {
            Some(Fault::Decoded { write, from: held, place: None, to })
        }
        (Some(own), _) if own.value == to => None,
        (Some(_), _) if between.all(|read| read.on_board) => undelivered(focus),
        (Some(own), _) => Some(Fault::Decoded {
            write,
            from: own.value.clone(),
            place: Some(own.text.clone()),
            to,
        }),
        (None, marker) => {
            let has_kept_its_state =
                focus.decision() == Some(Decision::NOTHING) && marker?.on_board;
            has_kept_its_state.then_some(Fault::Decoded { write, from: held, place: None, to })
        }
    }
}

/// The loops over the cells that run after the deciding ones, in any call.
fn last_pass(focus: Focus) -> HashSet<usize> {
    let traces = focus.traces();
    let mut owners = HashSet::new();
    for call in &traces.calls {
        let deciding = call.run.case.cells().filter_map(|cell| traces.deciding_turn(call, cell));
        if let Some(end) = deciding.map(|turn| turn.steps.end).max() {
            let later = call.turns.iter().filter(|turn| turn.steps.start >= end);
            owners.extend(later.map(|turn| turn.owner.id));
        }
    }
    owners
}

/// The cell's turn in the last pass.
fn last_turn<'t, 'a>(focus: Focus<'t, 'a>) -> Option<&'t Turn<'a>> {
    let owners = last_pass(focus);
    focus.call.turns_of(focus.cell).rfind(|turn| owners.contains(&turn.owner.id))
}

/// Why a result that is not in the board never gets there.
fn undelivered(focus: Focus) -> Option<Fault> {
    let run = focus.run();
    let entry = run.steps.first()?;
    let (name, given) = entry.variables().find_map(|(name, value)| Some((name, value.list()?)))?;
    if given.id != run.board_id {
        return Some(Fault::PassedByValue { name: name.to_owned() });
    }
    let is_return = |&step: &usize| {
        run.steps[step].node.is(Role::Return) && run.steps[step].frame == entry.frame
    };
    let has_result = matches!(run.case.outcome, Outcome::Returned { result: Some(_), .. });
    let returned = (0..run.steps.len()).rfind(is_return).filter(|_| has_result);
    // Without a count before it, a write is no result. It may only fill a copy.
    let result = focus.count().and(focus.own_write());
    rebinding(run)
        .or(returned.map(|step| Fault::Returned { step }))
        .or(result.map(|write| Fault::Elsewhere { name: write.name.to_owned() }))
}

/// The last statement that gives another list to a parameter or a loop's variable that held the
/// board or one of its rows.
fn rebinding(run: &Run) -> Option<Fault> {
    let (step, name, _) = run.lists_set().rfind(|&(step, name, list)| {
        let held_it = run.definition_before(step, name).is_some_and(|earlier| {
            let old = run.steps[earlier].variable(name).and_then(Value::list);
            run.steps[earlier].node.is(Role::Body)
                && old.is_some_and(|old| run.is_the_boards(old, earlier))
        });
        held_it && !run.is_the_boards(list, step)
    })?;
    Some(Fault::Rebound { step, name: name.to_owned() })
}

/// The writes of the cell's value, and what the last pass did if it did not write.
fn shown<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Vec<Spot<'a>> {
    let run = focus.run();
    let writes = later_write(focus).into_iter().chain(focus.count().and(focus.own_write()));
    let idle = last_turn(focus).filter(|_| matches!(fault, Fault::Undecoded { .. }));
    let is_telling =
        |&step: &usize| run.steps[step].is_branch() || run.steps[step].node.is(Role::Statement);
    let steps = idle.into_iter().flat_map(|turn| turn.steps.clone()).filter(is_telling);
    writes.map(Spot::of_access).chain(steps.map(|step| Spot::of_step(run, step))).collect()
}

fn wide_condition<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Option<Spot<'a>> {
    let write = later_write(focus).filter(|_| matches!(fault, Fault::Decoded { .. }))?;
    let is_correct_for = |other: Focus| {
        !other.is_wrong() && later_write(other).is_some_and(|same| same.node == write.node)
    };
    let is_constant = write.statement().child(Role::Value)?.is_constant();
    let condition = controlling(focus.run(), write.step)?;
    (is_constant && focus.habits.markers_determine_the_result && focus.all().any(is_correct_for))
        .then(|| Spot::of_condition(focus.run(), condition))
}

fn own_place<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Option<Spot<'a>> {
    let run = focus.run();
    match *fault {
        Fault::SharedRows { step, .. } | Fault::Rebound { step, .. } | Fault::Returned { step } => {
            Some(Spot::of_step(run, step).with(Label::Plain))
        }
        Fault::PassedByValue { .. } => Some(Spot::new(
            run.steps[0].names.first()?.ancestor(Role::Parameter)?,
            Some(0),
            Label::Plain,
        )),
        // A last pass that could not know better is not at fault.
        Fault::Decoded { write, .. } => {
            focus.habits.markers_determine_the_result.then(|| Spot::of_access(&run.accesses[write]))
        }
        _ => None,
    }
}

fn copied_variable<'a>(focus: Focus<'_, 'a>, _: &Fault) -> Option<Spot<'a>> {
    let run = focus.run();
    let write = focus.own_write().filter(|write| !write.on_board);
    let step = write.map(|write| write.step).or(last_turn(focus).map(|turn| turn.steps.start))?;
    run.frames_at(step).find_map(|frame| {
        let (start, source) =
            (frame.steps.start, frame.owner.child(Role::Value).or(call_site(run, frame))?);
        let is_from_the_board = source.identifiers().any(|name| run.names_the_board(name));
        let (name, list) =
            run.steps[start].variables().find_map(|(name, value)| Some((name, value.list()?)))?;
        let is_changed = write.is_none_or(|write| root(write.node).text() == name);
        (is_from_the_board && is_changed && !run.is_the_boards(list, start))
            .then(|| Spot::new(frame.owner, Some(start), Label::IsCopy { name: name.to_owned() }))
    })
}
