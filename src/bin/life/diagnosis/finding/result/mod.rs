//! The fifth check: the result reaches the caller's board.

mod marking;

use std::collections::HashSet;

use super::decision::Decision;
use super::{Fault, Focus};
use crate::diagnosis::evidence::steps::evaluation;
use crate::diagnosis::evidence::{Access, Run};
use crate::judge::Outcome;
use crate::outline::{Node, Role};
use crate::trace::{List, Value};
pub use marking::mark;

/// Rows that are one list spoil every later check, so this one comes first.
pub fn check_shared_rows(focus: Focus) -> Option<Fault> {
    let run = focus.run();
    let mut statements =
        (0..run.steps.len()).filter(|&step| run.steps[step].node.is(Role::Statement));
    statements.find_map(|step| {
        let mut grids =
            run.steps[step].variables().filter_map(|(name, value)| Some((name, value.list()?)));
        let (name, _) = grids.find(|(name, grid)| has_harmful_repeats(run, step, name, grid))?;
        Some(Fault::SharedRows { name: name.to_owned(), step })
    })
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
    let changes_it = |&later: &usize| {
        run.steps[later].node.is(Role::Statement) && run.steps[later].variable(name).is_some()
    };
    let next_change = (step + 1..run.steps.len()).find(changes_it);
    let is_written = run
        .accesses_in(step..next_change.unwrap_or(usize::MAX))
        .iter()
        .any(|access| access.is_write && access.name == name && is_shared(access));
    let is_all_one = next_change.is_none()
        && times(&rows[0]) == rows.len()
        && run.case.size.is_some_and(|(height, _)| grid.len as i64 >= height);
    is_written || is_all_one
}

pub fn check(focus: Focus) -> Option<Fault> {
    if !focus.case().task.has_board() {
        return None;
    }
    if let Some(write) = misplaced_write(focus) {
        return Some(Fault::Misplaced { write: focus.number_of(write), text: write.text.clone() });
    }
    let is_untouched = is_untouched(focus);
    // No decision is to blame for a marker that stays in the board.
    let keeps_a_marker = focus.case().actual(focus.cell).is_none() && later_write(focus).is_none();
    if !focus.has_telling_decision() && !is_untouched && !keeps_a_marker {
        return None;
    }

    let own = focus.own_write();
    let old_state = Value::Number(focus.is_live().into());
    let held = own.filter(|write| write.on_board).map_or(old_state, |write| write.value.clone());
    if let Some(write) = later_write(focus) {
        return check_later_write(focus, write, held);
    }
    let last_pass = later_pass(focus);
    let is_marker = held.state().is_none() || matches!(held, Value::Bool(_));
    let is_meant_to_be_decoded =
        !last_pass.is_empty() && own.is_none_or(|write| write.on_board) && !is_untouched;
    if is_marker || is_meant_to_be_decoded {
        let is_visited =
            focus.call.turns_of(focus.cell).any(|turn| last_pass.contains(&turn.owner.id));
        let decodes_any = focus.all().any(|other| later_write(other).is_some());
        return Some(Fault::Undecoded { marker: held, is_decoded: is_visited && decodes_any });
    }
    let is_unchanged = own.is_none_or(|write| !write.on_board);
    is_unchanged.then(|| undelivered(focus, is_untouched)).flatten()
}

/// Whether no traced call changes the caller's board.
pub fn is_untouched(focus: Focus) -> bool {
    let mut accesses = focus.traces().calls.iter().flat_map(|call| &call.run.accesses);
    !accesses.any(|access| access.is_write && access.on_board)
        && focus.all().all(|other| other.case().actual(other.cell) == Some(other.is_live()))
}

/// The last write into the cell after its turn.
fn later_write<'t, 'a>(focus: Focus<'t, 'a>) -> Option<&'t Access<'a>> {
    let after = focus.turn().map_or(0, |turn| turn.steps.end);
    let mut later = focus.run().accesses_in(after..usize::MAX).iter();
    later.rfind(|write| write.is_write && write.on_board && write.place == focus.cell)
}

/// Gives `None` if the write only copies what the turn decided.
fn check_later_write(focus: Focus, write: &Access, held: Value) -> Option<Fault> {
    let run = focus.run();
    let statement = write.statement();
    let end = (write.step..run.steps.len()).find(|&step| run.steps[step].node.contains(statement));
    let inside = run.accesses_in(evaluation(run, end.unwrap_or(write.step)));
    let source = inside.iter().rfind(|read| !read.is_write && !read.on_board);
    let works_it_out = [Role::Arithmetic, Role::Test, Role::Comprehension, Role::Function]
        .iter()
        .any(|role| statement.has(*role));
    let copies_a_row =
        write.is_of_a_whole_row() && !works_it_out && !statement.text().contains(">>=");
    let is_in_a_loop = write.is_of_a_whole_row()
        || run.frames_at(write.step).any(|frame| frame.owner.is(Role::Loop));

    let to = write.value.clone();
    let spoiled = Fault::Spoiled { write: focus.number_of(write), to: to.clone() };
    let place = focus.own_write().filter(|own| !own.on_board).map(|own| own.text.clone());
    let decoded =
        |from| Fault::Decoded { write: focus.number_of(write), from, place, to: to.clone() };
    let has_done_nothing = focus.decision() == Some(Decision::Does(Vec::new()));
    match focus.own_write() {
        Some(own) if !own.on_board && own.value == to => None,
        Some(own) if lost_parameter(run, own).is_some() => {
            Some(Fault::Elsewhere { write: focus.number_of(own), name: own.name.to_owned() })
        }
        Some(own) if !is_in_a_loop || source.is_some_and(|read| read.place != own.place) => {
            Some(spoiled)
        }
        Some(own) => Some(decoded(own.value.clone())),
        None if has_done_nothing && (source.is_some() || copies_a_row) => None,
        None if has_done_nothing && is_in_a_loop && writes_markers(focus) => Some(decoded(held)),
        None => Some(spoiled),
    }
}

/// The parameter that a write goes into, if it is a copy that ends with its function.
fn lost_parameter<'a>(run: &Run<'a>, write: &Access) -> Option<Node<'a>> {
    let start = run.definition_at(write.step, write.name).filter(|_| !write.on_board)?;
    let parameter = run.steps[start].names.iter().find(|name| name.text() == write.name)?;
    let grid = run.steps[start].variable(write.name)?.list()?;
    let is_the_grid = |value: &Value| value.list().is_some_and(|other| other.id == grid.id);
    let mut before = run.in_scope_at(start).skip(1);
    let is_callers = before.any(|step| run.steps[step].values.iter().any(is_the_grid));
    let returns_it = |jump: Node| jump.mentions(write.name) && !jump.has(Role::Subscript);
    let is_returned = parameter.ancestor(Role::Function)?.all(Role::Jump).any(returns_it);
    parameter.ancestor(Role::Parameter).filter(|_| !is_callers && !is_returned)
}

/// Whether any turn leaves its decision in a grid, and not in a list of changes.
fn writes_markers(focus: Focus) -> bool {
    focus.all().any(|other| other.own_write().is_some())
}

/// A write after the count that goes to another cell, while none goes to this one.
fn misplaced_write<'t, 'a>(focus: Focus<'t, 'a>) -> Option<&'t Access<'a>> {
    let mut accesses = focus.run().accesses_in(focus.count()?.step..focus.turn()?.steps.end).iter();
    accesses
        .rfind(|access| access.is_write && access.on_board)
        .filter(|_| focus.own_write().is_none())
}

/// The loops over the cells that run after the deciding ones, in any call.
fn later_pass(focus: Focus) -> HashSet<usize> {
    let traces = focus.traces();
    let mut owners = HashSet::new();
    for call in &traces.calls {
        let deciding = call.run.case.cells().filter_map(|cell| traces.deciding_turn(call, cell));
        if let Some(end) = deciding.map(|turn| turn.steps.end).max() {
            owners.extend(
                call.turns.iter().filter(|turn| turn.steps.start >= end).map(|turn| turn.owner.id),
            );
        }
    }
    owners
}

/// Why a result that is not in the board never gets there.
fn undelivered(focus: Focus, is_untouched: bool) -> Option<Fault> {
    let run = focus.run();
    let entry = run.steps.first()?;
    let (name, given) = entry.variables().find_map(|(name, value)| Some((name, value.list()?)))?;
    if given.id != run.board_id {
        return Some(Fault::PassedByValue { name: name.to_owned() });
    }
    if let Some((step, name)) = rebinding(run) {
        return Some(Fault::Rebound { step, name: name.to_owned() });
    }
    let is_return =
        |&step: &usize| run.steps[step].node.is(Role::Jump) && run.steps[step].frame == entry.frame;
    if let Outcome::Returned { result: Some(_), .. } = run.case.outcome
        && let Some(step) = (0..run.steps.len()).rfind(is_return)
    {
        return Some(Fault::Returned { step });
    }
    match focus.own_write() {
        Some(write) => {
            Some(Fault::Elsewhere { write: focus.number_of(write), name: write.name.to_owned() })
        }
        None => (is_untouched && focus.has_telling_decision()).then_some(Fault::Untouched),
    }
}

/// The last statement that gives another list to a parameter or a loop's variable that held the
/// board or one of its rows.
fn rebinding<'a>(run: &Run<'a>) -> Option<(usize, &'a str)> {
    let is_the_boards = |value: &Value, step: usize| {
        value.list().is_some_and(|list| {
            list.id == run.board_id || run.board_rows_at(step).contains(&list.id)
        })
    };
    let statements = (1..run.steps.len()).filter(|&step| run.steps[step].node.is(Role::Statement));
    statements.rev().find_map(|step| {
        let is_rebound = |&(name, value): &(&str, &Value)| {
            let before =
                run.definition_before(step, name).map(|earlier| (earlier, &run.steps[earlier]));
            let held_it = before.is_some_and(|(earlier, set)| {
                set.node.is(Role::Body)
                    && set.variable(name).is_some_and(|old| is_the_boards(old, earlier))
            });
            held_it && value.list().is_some() && !is_the_boards(value, step)
        };
        run.steps[step].variables().find(is_rebound).map(|(name, _)| (step, name))
    })
}
