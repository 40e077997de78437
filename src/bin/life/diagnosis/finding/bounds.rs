//! The loop or the condition that lets an index be too small or too large.

use std::ops::Range;

use super::label::Label;
use super::spot::{Spot, variables_in};
use crate::diagnosis::evidence::steps::{evaluation, guard_of};
use crate::diagnosis::evidence::{Run, Traces};
use crate::outline::{Node, Role};
use crate::trace::frames::Frame;

/// An index, and the value that it had at a step.
#[derive(Clone, Copy)]
pub struct Index<'a> {
    pub node: Node<'a>,
    pub step: usize,
    pub value: i64,
}

/// A loop, with the values that its variable took the first time that it ran in some steps. If a
/// condition kept the code from the loop, it is that.
pub fn of_loop<'a>(run: &Run<'a>, repeat: Node<'a>, steps: Range<usize>) -> Option<Spot<'a>> {
    let is_before = |&step: &usize| {
        let node = run.steps[step].node;
        node.ancestor(Role::Function) == repeat.ancestor(Role::Function)
            && node.span().start < repeat.span().end
    };
    if let Some(guard) = guard_of(run, steps.clone().filter(is_before), repeat) {
        return Some(Spot::of_condition(run, guard));
    }
    let frames = run.frames.iter().filter(|frame| frame.owner == repeat);
    let frames: Vec<_> = frames.filter(|frame| steps.contains(&frame.steps.start)).collect();
    let first_time = frames.iter().filter(|frame| frame.execution == frames[0].execution);
    let starts: Vec<usize> = first_time.map(|frame| frame.steps.start).collect();
    let step = starts.first().copied().or_else(|| steps.rev().find(is_before))?;

    let mut bounds = variables_in(run, step, repeat);
    bounds.retain(|(name, _)| repeat.assigned().iter().all(|own| own.text() != name));
    let label = match run.steps[step].variables().find(|(_, value)| value.can_be_shown()) {
        _ if starts.is_empty() => {
            Label::Iterations { name: String::new(), values: Vec::new(), bounds }
        }
        None => Label::Values(bounds),
        Some((name, _)) => {
            let values = starts.iter().filter_map(|&start| run.steps[start].variable(name));
            Label::Iterations { name: name.to_owned(), values: values.cloned().collect(), bounds }
        }
    };
    repeat.is(Role::Loop).then(|| Spot::new(repeat, Some(step), label))
}

/// The second of two variables that hold the same side of a board that is not square.
pub fn repeated_size<'a>(run: &Run<'a>) -> Option<Spot<'a>> {
    let (rows, cols) = run.case.size.filter(|(rows, cols)| rows != cols)?;
    let setups = (0..run.steps.len()).filter(|&step| is_setup(run, step));
    let numbers = setups.flat_map(|step| {
        run.steps[step].variables().map(move |(name, value)| (step, name, value.int()))
    });
    let sizes: Vec<_> =
        numbers.filter(|(.., size)| [Some(rows), Some(cols)].contains(size)).collect();
    let [(_, first, size), (step, second, same)] = sizes[..] else { return None };
    let is_a_size = run.steps[step].node.identifiers().any(|name| run.names_the_board(name));
    (first != second && size == same && is_a_size).then(|| Spot::of_step(run, step))
}

/// Whether a step is a statement outside all loops.
fn is_setup(run: &Run, step: usize) -> bool {
    run.steps[step].node.is(Role::Statement)
        && run.frames_at(step).all(|frame| frame.owner.is(Role::Function))
}

/// The line that clamps a bound of a loop for this cell. Of several, it is one below 0, or else the
/// one whose value is nearest to a coordinate.
pub fn clamp<'a>(
    run: &Run<'a>,
    step: usize,
    header: Node<'a>,
    coordinate: i64,
) -> Option<Spot<'a>> {
    let bounds = variables_in(run, step, header).into_iter().filter_map(|(name, value)| {
        let definition = run.definition_at(step, &name)?;
        let is_for_the_cell = !is_setup(run, definition) && run.steps[definition].node.clamps();
        let value = value.int()?;
        is_for_the_cell.then_some((value >= 0, value.abs_diff(coordinate), definition))
    });
    bounds.min().map(|(_, _, definition)| Spot::of_step(run, definition))
}

/// What let an index leave the board: the condition that tests it, or else the loop that makes it.
pub fn origin_of<'a>(traces: &Traces<'a>, run: &Run<'a>, index: Index<'a>) -> Option<Spot<'a>> {
    if let Some(clause) = guard(run, index) {
        return Some(Spot::of_step(run, clause));
    }
    let sets_it =
        |frame: &&Frame| run.steps[frame.steps.start].variable(index.node.text()).is_some();
    let iteration = run.frames_at(index.step).find(sets_it)?;
    let repeat = Some(iteration.owner).filter(|owner| owner.is(Role::Loop))?;
    // A loop from `j - 1` to `j + 1` is meant to pass the edges. One that limits itself is not.
    let mut header =
        repeat.descendants().filter(|part| repeat.header().contains(&part.span().start));
    let is_a_bound = traces.is_over_cells(repeat)
        || header.any(|part| part.is(Role::Clamp) || part.is(Role::Logic));
    let steps =
        iteration.parent.map_or(0..run.steps.len(), |outer| run.frames[outer].steps.clone());
    clamp(run, iteration.steps.start, repeat, index.value)
        .or_else(|| of_loop(run, repeat, steps).filter(|_| is_a_bound))
}

/// The comparison by order that tested an index on its way, and let it through. One on the side on
/// which the index is wrong comes first.
fn guard(run: &Run, index: Index) -> Option<usize> {
    let is_on_the_way =
        |&step: &usize| run.steps[step].is_branch() && leads_to(run, step, index.step);
    let tests_it = |&clause: &usize| {
        let node = run.steps[clause].node;
        node.is(Role::Test)
            && node.also(Role::Comparison).is_some()
            && !node.is(Role::Equality)
            && evaluation(run, clause).any(|operand| is_the_index(run, operand, index))
    };
    let conditions = run.in_scope_at(index.step).filter(is_on_the_way);
    conditions.flat_map(|condition| evaluation(run, condition)).filter(tests_it).min_by_key(
        |&clause| {
            let operands = || run.steps[clause].node.all(Role::Operand);
            let is_on_its_side =
                operands().count() > 2 || operands().any(Node::is_constant) == (index.value < 0);
            // In `x < m`, the size may have the index's value by chance.
            let left = evaluation(run, clause).find(|&part| run.steps[part].node.is(Role::Operand));
            (!is_on_its_side, !left.is_some_and(|left| is_the_index(run, left, index)))
        },
    )
}

/// In a helper an operand is known by its value, and elsewhere by its names.
fn is_the_index(run: &Run, step: usize, index: Index) -> bool {
    let operand = run.steps[step].node;
    if !operand.is(Role::Operand) || (operand.has(Role::Subscript) && !operand.is_like(index.node))
    {
        false
    } else if operand.ancestor(Role::Function) == index.node.ancestor(Role::Function) {
        operand.identifiers().any(|name| index.node.mentions(name.text()))
    } else {
        run.steps[step].value().int() == Some(index.value)
    }
}

/// Whether a condition's outcome can decide that a later step runs.
fn leads_to(run: &Run, condition: usize, step: usize) -> bool {
    let Some(branch) = run.steps[condition].node.parent() else { return false };
    let mut places = run.frames_at(step).map(|frame| frame.owner).chain([run.steps[step].node]);
    branch.has(Role::Jump)
        || branch.has(Role::Call)
        || branch.ancestor(Role::Statement).is_some()
        || places.any(|place| branch.contains(place))
}
