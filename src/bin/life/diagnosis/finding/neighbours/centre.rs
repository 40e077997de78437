//! Two ways to read around the wrong cell. Every test of a bound may then be correct.

use crate::diagnosis::finding::fault::Fault;
use crate::diagnosis::finding::focus::Focus;
use crate::diagnosis::finding::label::Label;
use crate::diagnosis::finding::spot::Spot;
use crate::outline::Role;
use crate::trace::Value;
use crate::trace::frames::Frame;

/// A loop within the turn whose variable has the name of a number from around it.
pub fn reused_name<'a>(focus: Focus<'_, 'a>, _: &Fault) -> Option<Spot<'a>> {
    let run = focus.run();
    let mut loops =
        focus.inner_frames().filter(|frame| frame.owner.is(Role::Loop) && !frame.owner.is_clause());
    loops.find_map(|frame| {
        let function = frame.owner.ancestor(Role::Function)?;
        let around = run.frames_from(frame.parent).filter(|outer| function.contains(outer.owner));
        let mut variables = around.flat_map(|outer| run.steps[outer.steps.start].variables());
        let is_set_here = |name: &str| frame.owner.assigned().iter().any(|own| own.text() == name);
        let (name, _) =
            variables.find(|(name, value)| value.int().is_some() && is_set_here(name))?;
        Some(Spot::new(
            frame.owner,
            Some(frame.steps.start),
            Label::Reuses { name: name.to_owned() },
        ))
    })
}

/// The call of a helper with a loop, if no two of its parameters are always the cell's place.
pub fn wrong_arguments<'a>(focus: Focus<'_, 'a>, _: &Fault) -> Option<Spot<'a>> {
    let is_a_helper =
        |frame: &&Frame| frame.owner.is(Role::Function) && frame.owner.has(Role::Loop);
    let numbers = |other: Focus| -> Option<Vec<i64>> {
        let start = other.inner_frames().find(is_a_helper)?.steps.start;
        Some(other.run().steps[start].values.iter().filter_map(Value::int).collect())
    };
    // In a grid with a border, the cell's place is one further.
    let lacks_the_cell = |other: Focus| {
        let (row, col) = other.cell;
        let is_the_cell = |pair: &[i64]| pair == [row, col] || pair == [row + 1, col + 1];
        numbers(other).is_some_and(|given| given.len() > 1 && !given.windows(2).any(is_the_cell))
    };
    let helper =
        focus.inner_frames().find(is_a_helper).filter(|_| focus.all().any(lacks_the_cell))?;
    Spot::of_call(focus.run(), helper)
}
