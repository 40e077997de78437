//! Marking the loop or the condition that lets an index be too small or too large.

use std::ops::Range;

use super::marks::{Label, Marks, variables_in};
use super::{Checks, Focus, guards};
use crate::diagnosis::evidence::Run;
use crate::diagnosis::evidence::steps::{evaluation, guard_of};
use crate::diagnosis::evidence::summing::adds_to;
use crate::outline::{Node, Role};
use crate::trace::Value;
use crate::trace::frames::Frame;

/// Blames a loop, with the values that its variable took the first time that it ran in some steps.
/// Without steps, that is the first time in the call.
pub fn mark_loop<'a>(
    focus: Focus<'_, 'a>,
    repeat: Node<'a>,
    steps: Option<Range<usize>>,
    marks: &mut Marks<'_, 'a>,
) {
    mark_rounds(
        focus.checks,
        focus.run(),
        repeat,
        steps.unwrap_or(0..focus.run().steps.len()),
        marks,
    );
}

fn mark_rounds<'a>(
    checks: &Checks<'_, 'a>,
    run: &Run<'a>,
    repeat: Node<'a>,
    steps: Range<usize>,
    marks: &mut Marks<'_, 'a>,
) {
    let mut rounds: Vec<_> = run
        .frames
        .iter()
        .filter(|frame| frame.owner == repeat && steps.contains(&frame.steps.start))
        .collect();
    let execution = rounds.first().map(|first| first.execution);
    rounds.retain(|round| Some(round.execution) == execution);

    let is_before = |&step: &usize| {
        let node = run.steps[step].node;
        node.ancestor(Role::Function) == repeat.ancestor(Role::Function)
            && node.span().start < repeat.span().end
    };
    let step =
        rounds.first().map(|first| first.steps.start).or_else(|| steps.clone().rfind(is_before));
    let mut bounds = step.map_or(Vec::new(), |step| variables_in(run, step, repeat));
    bounds.retain(|(name, _)| repeat.assigned().iter().all(|own| own.text() != name));
    if let Some(step) = step {
        mark_wrong_size(checks, run, step, repeat, marks);
    }

    if let Some(guard) = guard_of(run, steps.filter(is_before), repeat) {
        marks.blame_condition(guard, None);
        return marks.support(repeat, Label::Quoted);
    }

    let starts: Vec<_> = rounds.iter().map(|round| &run.steps[round.steps.start]).collect();
    let label = match starts.first().map(|first| first.values.iter().position(Value::can_be_shown))
    {
        None => Label::Rounds { name: String::new(), values: Vec::new(), bounds },
        Some(None) => Label::Values(bounds),
        Some(Some(shown)) => Label::Rounds {
            name: starts[0].names[shown].text().to_owned(),
            values: starts.iter().filter_map(|start| start.values.get(shown).cloned()).collect(),
            bounds,
        },
    };
    marks.blame(repeat, step, label);
}

/// Blames the line that sets a size which a bound uses, if that size is no number, if it repeats
/// the other size, or if it went into another variable of the same name.
pub fn mark_wrong_size<'a>(
    checks: &Checks<'_, 'a>,
    run: &Run<'a>,
    step: usize,
    bound: Node<'a>,
    marks: &mut Marks<'_, 'a>,
) {
    let mut runs = checks.traces.calls.iter().map(|call| &call.run);
    let oblong = runs.find(|run| run.case.size.is_some_and(|(rows, cols)| rows != cols));
    for name in bound.header_identifiers().map(Node::text) {
        let Some(definition) = run.definition_at(step, name) else {
            if let Some(other) = namesake(run, step, name) {
                return marks.blame(
                    run.steps[other].node,
                    Some(other),
                    Label::Hides { name: name.to_owned() },
                );
            }
            continue;
        };
        let is_no_number = run.steps[definition]
            .variable(name)
            .is_some_and(|value| value.is_plain() && value.int().is_none());
        if is_setup(run, definition)
            && (is_no_number || oblong.is_some_and(|oblong| repeats_the_other_size(oblong, name)))
        {
            return marks.blame_step(definition);
        }
    }
}

/// Whether a step is a statement outside all loops.
fn is_setup(run: &Run, step: usize) -> bool {
    run.steps[step].node.is(Role::Statement)
        && run.frames_at(step).all(|frame| frame.owner.is(Role::Function))
}

/// A statement that gave a name another value than the one that it has at a step.
fn namesake(run: &Run, step: usize, name: &str) -> Option<usize> {
    let used = evaluation(run, step)
        .map(|part| &run.steps[part])
        .find(|part| part.node.text() == name)?
        .value();
    let last = (0..step)
        .rfind(|&earlier| is_setup(run, earlier) && run.steps[earlier].variable(name).is_some())?;
    (run.steps[last].variable(name) != Some(used)).then_some(last)
}

/// On a board that is not square: whether the two sizes are equal, and this one is the second.
fn repeats_the_other_size(run: &Run, name: &str) -> bool {
    let Some((rows, cols)) = run.case.size else { return false };
    let setups = (0..run.steps.len()).filter(|&step| is_setup(run, step));
    let numbers = setups
        .flat_map(|step| run.steps[step].variables())
        .filter_map(|(name, value)| Some((name, value.int()?)));
    let sizes: Vec<(&str, i64)> = numbers.filter(|(_, size)| [rows, cols].contains(size)).collect();
    matches!(sizes[..], [(first, size), (second, same)] if first != second && size == same && second == name)
}

/// Blames what let an index get its value at a step: the condition that tests it, or else the loop
/// that makes it. Does nothing if there is neither.
pub fn mark_origin_of_index<'a>(
    checks: &Checks<'_, 'a>,
    run: &Run<'a>,
    step: usize,
    index: Node<'a>,
    value: i64,
    marks: &mut Marks<'_, 'a>,
) {
    let name = index.text();
    let sets_it = |owner: Node| {
        let is_it = |variable: Node| variable.text() == name;
        let is_a_while_loop = owner.assigned().is_empty() && owner.all(Role::Target).any(is_it);
        owner.is(Role::Loop) && (owner.assigned().into_iter().any(is_it) || is_a_while_loop)
    };
    let mut in_function = run.frames_at(step).take_while(|frame| frame.owner.contains(index));
    let own_round = in_function.find(|frame| sets_it(frame.owner));
    let last_round =
        run.frames.iter().rfind(|frame| sets_it(frame.owner) && frame.steps.start < step);
    if let Some((own, last)) = own_round.zip(last_round)
        && own.owner != last.owner
        && run.steps[own.steps.start].variable(name).and_then(Value::int) != Some(value)
    {
        return marks.blame(
            last.owner,
            Some(last.steps.start),
            Label::Reuses { name: name.to_owned() },
        );
    }

    // A loop from `j - 1` to `j + 1` is meant to pass the edges, and a test for equality is meant
    // to leave the cell itself out. Neither is a bound.
    let is_meant_as_bound =
        |repeat: Node| checks.traces.is_over_cells(repeat) || is_limited(run, step, repeat);
    let is_a_bound = |&clause: &usize| {
        let node = run.steps[clause].node;
        match node
            .ancestor(Role::Loop)
            .filter(|repeat| node.is_in_loop_header() && !repeat.is_clause())
        {
            Some(repeat) => is_meant_as_bound(repeat),
            None => {
                !node.tests_places_for_equality()
                    || !node
                        .header_identifiers()
                        .any(|name| is_a_loop_variable(run, step, name, index))
            }
        }
    };
    let own_round = own_round.filter(|round| is_meant_as_bound(round.owner));
    let definition = run
        .definition_at(step, name)
        .filter(|&definition| splits_a_flat_index(run.steps[definition].node));
    if let Some(clause) = guards::before(run, step, index, value).filter(is_a_bound) {
        let node = run.steps[clause].node;
        mark_wrong_size(checks, run, clause, node, marks);
        if node.is_in_loop_header() {
            mark_bound_variable(run, clause, node, value, marks);
        }
        marks.blame_clause(clause);
    } else if let Some(round) = own_round.filter(|round| !is_worked_out(run, step, name, round)) {
        mark_bound_variable(run, round.steps.start, round.owner, value, marks);
        let execution =
            round.parent.map_or(0..run.steps.len(), |parent| run.frames[parent].steps.clone());
        mark_rounds(checks, run, round.owner, execution, marks);
    } else if let Some(definition) = definition {
        marks.blame_step(definition);
    }
}

/// Whether a loop's header does more than step from one neighbour to the next, or through a list.
fn is_limited(run: &Run, step: usize, repeat: Node) -> bool {
    if repeat.child(Role::Value).is_some_and(|list| list.also(Role::Identifier).is_some()) {
        return false;
    }
    let header = repeat.header();
    let is_set_elsewhere = |name: Node| {
        let definition = run.definition_at(step, name.text()).map(|step| run.steps[step].node);
        definition.is_some_and(|node| node.is(Role::Statement))
    };
    let mut callees =
        repeat.all(Role::Callee).filter(|callee| header.contains(&callee.span().start));
    let is_only_relative = repeat.header_identifiers().all(|name| !is_set_elsewhere(name))
        && callees.all(|callee| callee.word() == "range");
    !is_only_relative || repeat.text()[..header.len()].contains("length")
}

/// Whether a name other than the index is a variable of a loop, or a parameter, at a step.
fn is_a_loop_variable(run: &Run, step: usize, name: Node, index: Node) -> bool {
    !index.mentions(name.text())
        && run.frames_at(step).any(|frame| {
            run.steps[frame.steps.start]
                .variable(name.text())
                .is_some_and(|value| value.int().is_some())
        })
}

/// Unlike `k / 3`, which makes an offset.
fn splits_a_flat_index(node: Node) -> bool {
    node.is(Role::Statement) && node.text().contains(['/', '%']) && !node.text().contains('3')
}

/// Whether a variable is a parameter or a plain result within a round, and not what the loop steps.
fn is_worked_out(run: &Run, step: usize, name: &str, round: &Frame) -> bool {
    run.definition_at(step, name).is_some_and(|definition| {
        let node = run.steps[definition].node;
        definition > round.steps.start && !adds_to(node, name)
    })
}

/// As `top = max(i - 1, 0)` is.
pub fn is_a_clamp(node: Node) -> bool {
    let limits = |callee: Node| ["min", "max", "clamp", "saturating_sub"].contains(&callee.word());
    node.is(Role::Statement)
        && (node.all(Role::Callee).any(limits)
            || (node.has(Role::Arithmetic) && node.has(Role::Test)))
}

/// Blames the line that clamps a bound of a loop for this cell. Of several, it is one below 0, or
/// else the one whose value is nearest to a coordinate.
pub fn mark_bound_variable<'a>(
    run: &Run<'a>,
    step: usize,
    header: Node<'a>,
    coordinate: i64,
    marks: &mut Marks<'_, 'a>,
) {
    let bounds = variables_in(run, step, header).into_iter().filter_map(|(name, value)| {
        let definition = run.definition_at(step, &name)?;
        let is_for_the_cell = !is_setup(run, definition) && is_a_clamp(run.steps[definition].node);
        let value = value.int()?;
        is_for_the_cell.then_some((value >= 0, value.abs_diff(coordinate), definition))
    });
    if let Some((_, _, definition)) = bounds.min() {
        marks.blame_step(definition);
    }
}
