//! The fifth check: the result reaches the caller's board.

use std::collections::HashSet;

use super::counting::statement_of;
use super::decision::{is_telling, own_write};
use super::marks::{Label, Marks, controlling, values_in};
use super::{Case, Fault, neighbours, turn};
use crate::judge::Outcome;
use crate::judge::evidence::{Access, Call, Cell, List, Run, Value};
use crate::judge::outline::Role;

/// Rows that are one list spoil every later check, so this one comes first.
pub fn check_shared_rows(case: Case) -> Option<Fault> {
    let run = case.run();
    let repeats_a_row = |grid: &List| {
        let mut ids = HashSet::new();
        grid.rows().any(|row| !ids.insert(row.id))
    };
    (0..run.steps.len()).filter(|&step| run.steps[step].node.is(Role::Statement)).find_map(|step| {
        let (name, grid) = run.steps[step]
            .variables()
            .find(|(_, value)| value.list().is_some_and(repeats_a_row))?;
        // A border of zeros may well be one row twice, if nothing writes to it.
        let rows: Vec<u64> = grid.list()?.rows().map(|row| row.id).collect();
        let is_shared = |row: i64| {
            rows.get(row as usize)
                .is_some_and(|id| rows.iter().filter(|other| *other == id).count() > 1)
        };
        let is_written = run
            .accesses
            .iter()
            .any(|write| write.is_write && write.name == name && is_shared(write.place.0));
        let is_all_one =
            rows.iter().all(|id| *id == rows[0]) && grid.list()?.len as i64 >= run.case.size?.0;
        (is_written || is_all_one).then(|| Fault::SharedRows { name: name.to_owned(), step })
    })
}

pub fn check(case: Case) -> Option<Fault> {
    let run = case.run();
    if !run.case.task.has_board() {
        return None;
    }
    if let Some(write) = misplaced_write(case) {
        return Some(Fault::Misplaced { write: case.number_of(write), text: write.text.clone() });
    }
    let is_untouched = case.checks.traces.calls.iter().all(|call| {
        call.run
            .case
            .cells()
            .all(|cell| call.run.case.actual(cell) == Some(call.run.case.is_live(cell)))
            && !call.run.accesses.iter().any(|access| access.is_write && access.on_board)
    });
    if !is_telling(case) && !is_untouched {
        return None;
    }

    let own = own_write(case.checks.traces, case.call, case.cell);
    let old_state = Value::Number(run.case.is_live(case.cell).into());
    let held = own.filter(|write| write.on_board).map_or(old_state, |write| write.value.clone());
    if let Some(write) =
        later_write(case.call, case.cell, case.turn().map_or(0, |turn| turn.steps.end))
    {
        let from = own.map_or(held, |own| own.value.clone());
        let is_only_copied = own.is_some_and(|own| !own.on_board && own.value == write.value);
        return (!is_only_copied).then(|| Fault::Decoded {
            write: case.number_of(write),
            from,
            to: write.value.clone(),
        });
    }
    let has_last_pass = later_pass(case).is_some();
    if held.state().is_none()
        || matches!(held, Value::Bool(_))
        || (has_last_pass && own.is_none_or(|write| write.on_board) && !is_untouched)
    {
        return Some(Fault::Undecoded { marker: held, has_last_pass });
    }
    let is_unchanged = own.is_none_or(|write| !write.on_board);
    is_unchanged.then(|| undelivered(case, own)).flatten()
}

fn later_write<'c, 'a>(call: &'c Call<'a>, cell: Cell, after: usize) -> Option<&'c Access<'a>> {
    let later = call.run.accesses_in(after..usize::MAX).iter();
    later.into_iter().rfind(|write| write.is_write && write.on_board && write.place == cell)
}

/// A write after the count that goes to another cell, while none goes to this one.
fn misplaced_write<'t, 'a>(case: Case<'t, 'a>) -> Option<&'t Access<'a>> {
    let mut writes = case.run().accesses_in(case.count()?.step..case.turn()?.steps.end).iter();
    let is_a_cell = |write: &&Access| write.is_write && write.on_board;
    writes
        .rfind(is_a_cell)
        .filter(|_| own_write(case.checks.traces, case.call, case.cell).is_none())
}

/// The loops over the cells that run after the deciding ones, in any call.
fn later_pass(case: Case) -> Option<HashSet<usize>> {
    let traces = case.checks.traces;
    let mut owners = HashSet::new();
    for call in &traces.calls {
        let Some(last) = call
            .run
            .case
            .cells()
            .filter_map(|cell| traces.deciding_turn(call, cell))
            .map(|turn| turn.steps.end)
            .max()
        else {
            continue;
        };
        owners.extend(
            call.turns.iter().filter(|turn| turn.steps.start >= last).map(|turn| turn.owner.id),
        );
    }
    (!owners.is_empty()).then_some(owners)
}

/// Why a result that is not in the board never gets there.
fn undelivered(case: Case, own: Option<&Access>) -> Option<Fault> {
    let run = case.run();
    let entry = run.steps.first()?;
    let (name, given) = entry.variables().find_map(|(name, value)| Some((name, value.list()?)))?;
    if given.id != run.board_id {
        return Some(Fault::PassedByValue { name: name.to_owned() });
    }
    let is_rebinding = |&step: &usize| {
        let other = run.steps[step].variable(name).and_then(Value::list);
        run.steps[step].node.is(Role::Statement)
            && other.is_some_and(|other| other.id != run.board_id && !run.shares_a_row(other, step))
    };
    if let Some(step) = (0..run.steps.len()).find(is_rebinding) {
        return Some(Fault::Rebound { step, name: name.to_owned() });
    }
    let returns_a_board = matches!(run.case.outcome, Outcome::Returned { result: Some(_), .. });
    let is_return =
        |&step: &usize| run.steps[step].node.is(Role::Jump) && run.steps[step].frame == entry.frame;
    if let Some(step) = (0..run.steps.len()).rfind(is_return).filter(|_| returns_a_board) {
        return Some(Fault::Returned { step });
    }
    own.map(|write| Fault::Elsewhere { write: case.number_of(write), name: write.name.to_owned() })
}

fn wrote(write: &Access) -> Label {
    Label::Wrote { text: write.text.clone(), value: write.value.clone() }
}

pub fn mark<'a>(case: Case<'_, 'a>, fault: &Fault, marks: &mut Marks<'_, 'a>) {
    let run = case.run();
    let own = own_write(case.checks.traces, case.call, case.cell);
    match *fault {
        Fault::SharedRows { step, .. } | Fault::Rebound { step, .. } | Fault::Returned { step } => {
            marks.blame(run.steps[step].node, Some(step), Label::Values(Vec::new()));
        }
        Fault::PassedByValue { .. } => {
            let parameter =
                run.steps[0].names.first().and_then(|name| name.ancestor(Role::Parameter));
            parameter
                .into_iter()
                .for_each(|parameter| marks.blame(parameter, Some(0), Label::Values(Vec::new())));
        }
        Fault::Misplaced { write, .. } => {
            neighbours::mark_hidden_coordinate(case, marks);
            let write = &run.accesses[write];
            marks.blame(statement_of(write), Some(write.step), wrote(write));
        }
        Fault::Decoded { write, .. } => mark_decoding(case, &run.accesses[write], marks),
        Fault::Undecoded { .. } => mark_last_pass(case, marks),
        Fault::Elsewhere { write, .. } if later_pass(case).is_none() => {
            mark_copy(run, &run.accesses[write], marks)
        }
        Fault::Elsewhere { .. } => mark_last_pass(case, marks),
        _ => {
            // No check could be made, so the values are shown and nothing is blamed.
            if let Some(write) = later_write(case.call, case.cell, 0) {
                marks.support(statement_of(write), wrote(write));
            }
            return;
        }
    }
    if let Some(write) = own {
        marks.blame(statement_of(write), Some(write.step), wrote(write));
    }
}

/// Blames the condition that led to a wrong write, unless that write is wrong for every cell.
fn mark_decoding<'a>(case: Case<'_, 'a>, write: &Access<'a>, marks: &mut Marks<'_, 'a>) {
    let run = case.run();
    let is_ever_right = case.checks.traces.cells().any(|(call, cell)| {
        !call.run.case.is_wrong(cell)
            && later_write(call, cell, 0).is_some_and(|other| other.node == write.node)
    });
    let is_fixed = statement_of(write).child(Role::Value).is_some_and(|value| value.is_constant());
    if let Some(condition) = controlling(run, write.step).filter(|_| is_ever_right && is_fixed) {
        marks.blame_condition(condition, None);
    }
    marks.blame(statement_of(write), Some(write.step), wrote(write));
}

/// Blames what the last pass does for the cell, or what keeps it from the cell.
fn mark_last_pass<'a>(case: Case<'_, 'a>, marks: &mut Marks<'_, 'a>) {
    let run = case.run();
    let Some(owners) = later_pass(case) else { return };
    let Some(turn) = case.call.turns_of(case.cell).rfind(|turn| owners.contains(&turn.owner.id))
    else {
        return turn::mark_passed_by(case, &owners, marks);
    };
    let statement = turn.steps.clone().rfind(|&step| run.steps[step].node.is(Role::Statement));
    let condition = turn.steps.clone().rfind(|&step| run.steps[step].is_condition());
    match (statement, condition) {
        (Some(step), _) if condition < statement => {
            marks.blame(run.steps[step].node, Some(step), Label::Values(values_in(run, step)))
        }
        (_, Some(condition)) => marks.blame_condition(condition, None),
        _ => {}
    }
}

/// Blames the parameter or the loop variable that a write went into, since that is a copy.
fn mark_copy<'a>(run: &Run<'a>, write: &Access<'a>, marks: &mut Marks<'_, 'a>) {
    let Some(definition) = run.definition_at(write.step, write.name).map(|step| &run.steps[step])
    else {
        return;
    };
    let variable = definition.names.iter().find(|name| name.text() == write.name);
    match variable.filter(|_| definition.node.is(Role::Body)) {
        Some(name) => marks.blame(
            name.ancestor(Role::Parameter).unwrap_or(*name),
            Some(write.step),
            Label::Values(Vec::new()),
        ),
        None => marks.support(definition.node, Label::Quoted),
    }
}
