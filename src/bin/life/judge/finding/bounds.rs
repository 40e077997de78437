//! Marking the loop or the condition that lets an index be too small or too large.

use std::ops::Range;

use super::marks::{Label, Marks, evaluation, variables_in};
use super::{Case, Checks};
use crate::judge::evidence::Run;
use crate::judge::outline::{Node, Role};

/// Blames a loop, with the values that its variable took in the given steps, or else in its first
/// execution.
pub fn mark_loop<'a>(
    case: Case<'_, 'a>,
    repeat: Node<'a>,
    steps: Option<Range<usize>>,
    marks: &mut Marks<'_, 'a>,
) {
    mark_rounds(case.checks, case.run(), repeat, steps.unwrap_or(0..case.run().steps.len()), marks);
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
    let starts: Vec<_> = rounds.iter().map(|round| &run.steps[round.steps.start]).collect();
    let shown =
        starts.first().and_then(|start| start.values.iter().position(|value| value.can_be_shown()));

    let in_function = |&step: &usize| {
        run.steps[step].node.ancestor(Role::Function) == repeat.ancestor(Role::Function)
    };
    let is_before = |&step: &usize| run.steps[step].node.span().start < repeat.span().end;
    let step = rounds
        .first()
        .map(|first| first.steps.start)
        .or_else(|| steps.clone().filter(in_function).rfind(is_before));
    let own: Vec<&str> = repeat.assigned().into_iter().map(Node::text).collect();
    let mut bounds = step.map_or(Vec::new(), |step| variables_in(run, step, repeat));
    bounds.retain(|(name, _)| !own.contains(&name.as_str()));

    if let Some(step) = step {
        mark_wrong_size(checks, run, step, bounds.iter().map(|(name, _)| name.as_str()), marks);
    }
    let label = match shown {
        Some(index) => Label::Rounds {
            name: starts[0].names[index].text().to_owned(),
            values: starts.iter().filter_map(|start| start.values.get(index).cloned()).collect(),
            bounds,
        },
        None if rounds.is_empty() => {
            Label::Rounds { name: String::new(), values: Vec::new(), bounds }
        }
        None => Label::Values(bounds),
    };
    marks.blame(repeat, step, label);
}

/// Blames the line that sets a size, if that size is no number. It is also to blame if it equals
/// the other size on a board that is not square, so that no variable has the right one.
pub fn mark_wrong_size<'n, 'a>(
    checks: &Checks<'_, 'a>,
    run: &Run<'a>,
    step: usize,
    names: impl Iterator<Item = &'n str>,
    marks: &mut Marks<'_, 'a>,
) {
    let oblong = checks
        .traces
        .calls
        .iter()
        .map(|call| &call.run)
        .find(|run| run.case.size.is_some_and(|(rows, cols)| rows != cols));
    for name in names {
        let Some(definition) =
            run.definition_at(step, name).filter(|&step| is_outside_loops(run, step))
        else {
            continue;
        };
        let is_number =
            run.steps[definition].variable(name).is_some_and(|value| value.int().is_some());
        if !is_number || oblong.is_some_and(|oblong| repeats_the_other_size(oblong, name)) {
            return marks.blame_step(definition);
        }
    }
}

fn is_outside_loops(run: &Run, step: usize) -> bool {
    run.steps[step].node.is(Role::Statement)
        && run.frames_at(step).all(|frame| frame.owner.is(Role::Function))
}

fn repeats_the_other_size(run: &Run, name: &str) -> bool {
    let Some((rows, cols)) = run.case.size else { return false };
    let setups = (0..run.steps.len()).filter(|&step| is_outside_loops(run, step));
    let variables = setups.flat_map(|step| run.steps[step].variables());
    let sizes: Vec<(&str, i64)> = variables
        .filter_map(|(name, value)| {
            Some((name, value.int().filter(|size| [rows, cols].contains(size))?))
        })
        .collect();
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
    if let Some(clause) = guard(run, step, index, value) {
        let names = run.steps[clause].node.identifiers().map(Node::text);
        mark_wrong_size(checks, run, clause, names, marks);
        let is_header = run.steps[clause]
            .node
            .ancestors()
            .find(|outer| !outer.is(Role::Test) && !outer.is(Role::Logic))
            .is_some_and(|outer| outer.is(Role::Loop));
        if is_header {
            mark_bound_variable(run, clause, run.steps[clause].node, value, marks);
        }
        let condition = (clause..run.steps.len()).find(|&later| run.steps[later].is_condition());
        return marks.blame_condition(condition.unwrap_or(clause), Some(clause));
    }
    let name = index.text();
    let makes = |repeat: Node| {
        repeat.is(Role::Loop) && repeat.all(Role::Target).any(|target| target.mentions(name))
    };
    if let Some(frame) = run
        .frames_at(step)
        .find(|frame| makes(frame.owner))
        .filter(|_| index.also(Role::Identifier).is_some())
    {
        let definition = run.definition_at(step, name).map(|step| run.steps[step].node);
        let is_worked_out = definition.is_some_and(|node| {
            node.is(Role::Statement)
                && frame.owner.contains(node)
                && !frame.owner.assigned().is_empty()
        });
        if !is_worked_out {
            mark_bound_variable(run, frame.steps.start, frame.owner, value, marks);
            let execution =
                frame.parent.map_or(0..run.steps.len(), |parent| run.frames[parent].steps.clone());
            mark_rounds(checks, run, frame.owner, execution, marks);
        }
    }
}

/// Blames the line that works out a bound of a loop for this cell, as `top = max(i - 1, 0)` does.
/// Of several, it is the one that is nearest to a coordinate.
pub fn mark_bound_variable<'a>(
    run: &Run<'a>,
    step: usize,
    header: Node<'a>,
    coordinate: i64,
    marks: &mut Marks<'_, 'a>,
) {
    let bounds = variables_in(run, step, header).into_iter().filter_map(|(name, value)| {
        let definition = run.definition_at(step, &name)?;
        let node = run.steps[definition].node;
        let is_for_the_cell = run.frames_at(definition).any(|frame| frame.owner.is(Role::Loop));
        let is_clamp = node.is(Role::Statement)
            && node.has(Role::Arithmetic)
            && (node.has(Role::Call) || node.has(Role::Test));
        (is_for_the_cell && is_clamp).then_some((value.int()?.abs_diff(coordinate), definition))
    });
    if let Some((_, definition)) = bounds.min() {
        marks.blame_step(definition);
    }
}

/// The clause that tested an index on its way to a step. Of a lower and an upper bound, it is the
/// one on the side where the index is wrong.
fn guard(run: &Run, step: usize, index: Node, value: i64) -> Option<usize> {
    let is_index = |operand: usize| {
        let operand = &run.steps[operand];
        let is_same = operand.value().int() == Some(value);
        let shares_a_name = operand.node.identifiers().any(|name| index.mentions(name.text()));
        let is_in_header = operand
            .node
            .ancestors()
            .find(|outer| outer.is(Role::Loop) || outer.is(Role::Body))
            .is_some_and(|outer| outer.is(Role::Loop) && !outer.is_clause());
        let is_in_helper = operand.node.ancestor(Role::Function) != index.ancestor(Role::Function);
        operand.node.is(Role::Operand)
            && !operand.node.has(Role::Subscript) | (operand.node.text() == index.text())
            && match (is_in_header, is_in_helper) {
                (true, _) => is_same && shares_a_name,
                (false, true) => is_same,
                (false, false) => shares_a_name,
            }
    };
    let mut found = Vec::new();
    for earlier in run
        .in_scope_at(step)
        .filter(|&earlier| run.steps[earlier].is_condition() && leads_to(run, earlier, step))
    {
        for clause in evaluation(run, earlier).filter(|&part| {
            run.steps[part].node.also(Role::Comparison).is_some()
                && run.steps[part].node.is(Role::Test)
        }) {
            found.extend(evaluation(run, clause).any(is_index).then_some(clause));
        }
    }
    let is_lower_bound = |clause: usize| {
        run.steps[clause].node.all(Role::Operand).any(|operand| operand.is_constant())
    };
    let is_chain = |clause: usize| run.steps[clause].node.all(Role::Operand).count() > 2;
    let is_header =
        |clause: usize| run.steps[clause].node.parent().is_some_and(|outer| outer.is(Role::Loop));
    let on_its_side = found.iter().find(|&&clause| {
        is_chain(clause)
            || (is_lower_bound(clause) == (value < 0)
                && !(is_header(clause) && found.len() > 1 && !is_header(found[0])))
    });
    on_its_side.or(found.first()).copied()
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
