//! From the evidence to the marks of a report. What is added here holds for any fault.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::label::{Label, Mark};
use super::spot::{Evidence, Spot};
use crate::diagnosis::evidence::Run;
use crate::diagnosis::evidence::steps::{clauses, evaluation, next_condition};
use crate::outline::{Node, Role};

/// Enough for the four rules as four branches, and what ran.
const MOST_LINES: usize = 6;
/// Lines that are only quoted fill a report up to this many.
const MOST_WITH_QUOTES: usize = 3;
/// Each label on a line takes a row of its own.
const MOST_MARKS_ON_A_LINE: usize = 3;

pub fn arrange<'a>(run: &Run<'a>, evidence: &Evidence<'a>) -> Vec<Mark> {
    let mut spots: Vec<Spot> = evidence.marked.iter().cloned().collect();
    spots.extend(evidence.marked.iter().flat_map(|marked| other_clauses(run, marked)));
    spots.extend(evidence.shown.iter().cloned());
    if let Some(first) = evidence.spots().next() {
        spots.extend(helper_call(run, first));
        spots.extend(definitions(run, first));
    }

    let mut marks: Vec<Mark> = Vec::new();
    for (index, Spot { span, label, .. }) in spots.iter().cloned().enumerate() {
        let mark = Mark::new(run.outline, span, index == 0 && evidence.marked.is_some(), label);
        if has_room(&marks, &mark) {
            marks.push(mark);
        }
    }
    let notes = [evidence.spots().find_map(grouping), underflow(run, &spots)];
    for (node, label) in notes.into_iter().flatten() {
        marks.push(Mark::new(run.outline, node.span(), false, label));
    }
    marks.sort_by_key(|mark| (mark.line, mark.label.is_note(), Reverse(mark.from_end.end)));
    marks
}

fn has_room(marks: &[Mark], mark: &Mark) -> bool {
    let lines: BTreeSet<u32> = marks.iter().chain([mark]).map(|mark| mark.line).collect();
    let beside = || marks.iter().filter(|other| other.line == mark.line);
    let overlaps = |other: &Mark| {
        mark.from_end.start < other.from_end.end && other.from_end.start < mark.from_end.end
    };
    lines.len() <= if mark.label == Label::Quoted { MOST_WITH_QUOTES } else { MOST_LINES }
        && beside().count() < MOST_MARKS_ON_A_LINE
        && !beside().any(overlaps)
}

/// The outcomes of the clauses beside a marked one.
fn other_clauses<'a>(run: &Run<'a>, marked: &Spot<'a>) -> Vec<Spot<'a>> {
    let clause = marked.step.filter(|_| matches!(marked.label, Label::Outcome(..)));
    let condition = clause.and_then(|clause| next_condition(run, clause));
    let steps = condition.into_iter().flat_map(|condition| clauses(run, condition)).rev();
    let outcome = |step: usize| Label::Outcome(run.steps[step].value().clone(), Vec::new());
    steps.map(|step| Spot::new(run.steps[step].node, Some(step), outcome(step))).collect()
}

/// The call of the helper that a spot is in.
fn helper_call<'a>(run: &Run<'a>, spot: &Spot<'a>) -> Option<Spot<'a>> {
    let helper =
        spot.node.ancestors().find(|outer| outer.is(Role::Function) && outer.name().is_some())?;
    Spot::of_call(run, run.frames_at(spot.step?).find(|frame| frame.owner == helper)?)
}

/// The statements that set a spot's variables.
fn definitions<'a>(run: &Run<'a>, spot: &Spot<'a>) -> Vec<Spot<'a>> {
    let Some(step) = spot.step else { return Vec::new() };
    let before = evaluation(run, step).start.saturating_sub(1);
    let names = spot.node.header_identifiers();
    let steps = names.filter_map(|name| run.definition_at(before, name.text()));
    let statements = steps.map(|step| run.steps[step].node).filter(|node| node.is(Role::Statement));
    statements.map(|statement| Spot::new(statement, None, Label::Quoted)).collect()
}

/// How the condition at a spot groups, if it mixes `and` and `or` without brackets.
fn grouping<'a>(spot: &Spot<'a>) -> Option<(Node<'a>, Label)> {
    let around = spot.node.ancestors().take_while(|outer| !outer.is(Role::Body));
    let inside =
        || spot.node.all(Role::Logic).find(|logic| spot.span.contains(&logic.span().start));
    let condition = around.filter(|outer| outer.is(Role::Logic)).last().or_else(inside)?;
    Some((condition, Label::ReadsAs(condition.with_brackets()?)))
}

/// An unsigned number that went below zero at one of the spots.
fn underflow<'a>(run: &Run<'a>, spots: &[Spot<'a>]) -> Option<(Node<'a>, Label)> {
    let is_shown = |node: &Node| spots.iter().any(|spot| spot.span.contains(&node.span().start));
    let (node, value) = run.underflows.iter().find(|(node, _)| is_shown(node))?;
    Some((*node, Label::BelowZero((node.one_line(), value.clone()))))
}
