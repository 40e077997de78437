//! A row buffer that is filled too late.

use crate::diagnosis::finding::Focus;
use crate::diagnosis::finding::marks::{Label, Marks};
use crate::outline::Role;
use crate::trace::Value;

/// Blames the line that saves a row of the board after the rule has changed it.
pub fn mark<'a>(focus: Focus<'_, 'a>, marks: &mut Marks<'_, 'a>) -> bool {
    let run = focus.run();
    let above = focus.cell.0 - 1;
    let (_, cols) = run.case.size.unwrap_or_default();
    let old_row: Vec<Value> =
        (0..cols).map(|col| Value::Number(run.case.is_live((above, col)).into())).collect();
    let end = focus.turn().map_or(0, |turn| turn.steps.start);

    let mut new_row = old_row.clone();
    let mut saving = None;
    for step in 0..end {
        let writes = run
            .accesses_in(step..step + 1)
            .iter()
            .filter(|access| access.is_write && access.on_board);
        for write in writes.filter(|write| write.place.0 == above && run.case.has(write.place)) {
            new_row[write.place.1 as usize] = write.value.clone();
        }
        // A row that is saved within its own round is meant for the next, unlike `board[i - 1]`.
        let node = run.steps[step].node;
        let is_saving = node.is(Role::Statement)
            && new_row != old_row
            && !node.has(Role::Arithmetic)
            && !node.all(Role::Target).any(|target| target.has(Role::Subscript))
            && run.accesses_in(step..step + 1).is_empty();
        let mut saved = run.steps[step].variables().filter(|_| is_saving);
        if let Some((name, _)) =
            saved.find(|(_, value)| value.list().is_some_and(|row| holds(&row.items, &new_row)))
        {
            saving = saving.or(Some((step, name)));
        }
    }
    // With markers, a changed row is as good as the old one.
    let saving = saving.filter(|_| new_row.iter().all(|value| value.state().is_some()));
    if let Some((step, name)) = saving {
        marks.blame(
            run.steps[step].node,
            Some(step),
            Label::HoldsNewStates { name: name.to_owned() },
        );
    }
    saving.is_some()
}

/// Whether a list is a row, with or without a border.
fn holds(list: &[Value], row: &[Value]) -> bool {
    list == row || matches!(list, [_, inside @ .., _] if inside == row)
}
