//! Which expression is the learner's count: the one that the rule compares with 2, 3 or 4.

use std::collections::{BTreeMap, HashSet};

use super::call::Call;
use super::frames::owners_around;
use super::trace::Value;
use crate::judge::outline::{Constants, Node, Outline, Role};

/// From this count on, every cell is dead next.
const CROWDED: i64 = 4;

/// The count that a cell's turn came to.
#[derive(Clone, Debug)]
pub struct Count {
    pub step: usize,
    /// The expression, as it is written.
    pub text: String,
    pub value: Value,
    /// Whether the code adds up the whole 3x3 window, which is no fault.
    pub includes_itself: bool,
    pub is_correct: bool,
    /// Whether it is too low only because the code stops counting a crowded cell, which is no fault.
    pub has_stopped: bool,
}

impl Count {
    pub fn is_wrong(&self) -> bool {
        !self.is_correct && !self.has_stopped
    }
}

/// An expression that is the count.
pub struct Counter<'a> {
    text: &'a str,
    includes_itself: bool,
}

/// The numbers that an operand is compared with.
fn partners<'a>(operand: Node<'a>, constants: &Constants<'a>) -> Vec<i64> {
    let others = operand
        .ancestor(Role::Comparison)
        .into_iter()
        .flat_map(|comparison| comparison.parts(Role::Operand));
    let mut numbers = Vec::new();
    for other in others.filter(|other| *other != operand) {
        if other.also(Role::Table).is_some() || other.also(Role::Untraced).is_some() {
            numbers.extend(other.descendants().filter_map(|part| constants.value(part)));
        } else {
            numbers.extend(constants.value(other));
        }
    }
    numbers
}

/// Whether it is in the header of a loop, and not in its body.
fn ends_a_loop(operand: Node) -> bool {
    operand
        .ancestors()
        .find(|outer| outer.is(Role::Body) || outer.is(Role::Loop))
        .is_some_and(|outer| outer.is(Role::Loop))
}

/// The operands that are compared with one of some numbers.
pub fn compared_with<'a>(outline: &'a Outline, numbers: &[i64]) -> Vec<Node<'a>> {
    let constants = Constants::of(outline);
    let is_candidate = |operand: &Node<'a>| {
        !ends_a_loop(*operand)
            && constants.value(*operand).is_none()
            && partners(*operand, &constants).iter().any(|partner| numbers.contains(partner))
    };
    outline.all(Role::Operand).filter(is_candidate).collect()
}

#[derive(Default)]
struct Tally {
    turns: usize,
    correct: usize,
    correct_with_itself: usize,
    /// In how many turns it was just what had last been read from the board.
    states: usize,
}

impl Tally {
    fn best(&self) -> usize {
        self.correct.max(self.correct_with_itself)
    }
}

/// The expressions that are mostly the true count, the best first. If there is none, it is the best
/// of those that the rule for a birth could be testing.
pub fn counters<'a>(outline: &'a Outline, calls: &[&Call<'a>]) -> Vec<Counter<'a>> {
    let mut tallies: BTreeMap<&str, Tally> = BTreeMap::new();
    for operand in compared_with(outline, &[2, 3, 4]) {
        tallies.entry(operand.text()).or_insert_with(|| tally(calls, operand.text()));
    }
    let mut ranked: Vec<(&str, Tally)> =
        tallies.into_iter().filter(|(_, tally)| tally.turns > 0).collect();
    ranked.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.best()));

    let is_mostly_true =
        |tally: &Tally| 2 * tally.best() > tally.turns && tally.states < tally.turns;
    if ranked.iter().any(|(_, tally)| is_mostly_true(tally)) {
        ranked.retain(|(_, tally)| is_mostly_true(tally));
    } else {
        let is_loop_variable = |operand: &Node| {
            let bodies = owners_around(*operand).into_iter().filter(|owner| owner.is(Role::Loop));
            bodies.flat_map(Node::assigned).any(|variable| operand.mentions(variable.text()))
                && operand.also(Role::Subscript).is_none()
                && !operand.has(Role::Call)
        };
        let births = compared_with(outline, &[3]);
        let has_board = calls.iter().all(|call| call.run.case.size.is_some());
        let texts: HashSet<&str> = births
            .iter()
            .filter(|operand| !(has_board && is_loop_variable(operand)))
            .map(|operand| operand.text())
            .collect();
        ranked.retain(|(text, tally)| texts.contains(text) && tally.states < tally.turns);
        ranked.truncate(1);
    }
    let counter = |(text, tally): (&'a str, Tally)| Counter {
        text,
        includes_itself: tally.correct_with_itself > tally.correct,
    };
    ranked.into_iter().map(counter).collect()
}

fn tally(calls: &[&Call], text: &str) -> Tally {
    let mut tally = Tally::default();
    for call in calls {
        let Call { run, .. } = call;
        for cell in run.case.cells() {
            let Some(step) = final_step(call, cell, text) else { continue };
            let value = run.steps[step].value();
            let count = run.case.true_count(cell);
            let last_read = run
                .accesses_in(0..step)
                .iter()
                .rfind(|access| access.on_board && access.place == cell);
            tally.turns += 1;
            tally.correct += usize::from(value.int() == Some(count));
            tally.correct_with_itself +=
                usize::from(value.int() == Some(count + i64::from(run.case.is_live(cell))));
            tally.states += usize::from(last_read.is_some_and(|read| read.value == *value));
        }
    }
    tally
}

/// Where a cell's turns compare an expression once it is complete: the first time outside any inner
/// loop, or else the last time.
fn final_step(call: &Call, cell: super::Cell, text: &str) -> Option<usize> {
    let mut last = None;
    for step in call.steps_of(cell) {
        let node = call.run.steps[step].node;
        if node.is(Role::Operand) && node.text() == text {
            if !call.is_in_inner_loop(step) {
                return Some(step);
            }
            last = Some(step);
        }
    }
    last
}

pub fn of_cell(call: &Call, cell: super::Cell, counters: &[Counter]) -> Option<Count> {
    let (counter, step) = counters
        .iter()
        .find_map(|counter| Some((counter, final_step(call, cell, counter.text)?)))?;
    let case = &call.run.case;
    let value = call.run.steps[step].value().clone();
    let own = i64::from(counter.includes_itself && case.is_live(cell));
    let is_correct = value.int() == Some(case.true_count(cell) + own);
    let has_stopped = value
        .int()
        .is_some_and(|seen| (CROWDED + own..case.true_count(cell) + own).contains(&seen));
    let text = counter.text.split_whitespace().collect::<Vec<_>>().join(" ");
    value.is_plain().then_some(Count {
        step,
        text,
        value,
        includes_itself: counter.includes_itself,
        is_correct,
        has_stopped,
    })
}
