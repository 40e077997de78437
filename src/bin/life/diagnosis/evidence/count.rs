//! Which expression is the learner's count: the one that the rule compares with 2, 3 or 4.

use std::collections::BTreeSet;

use super::accesses::Access;
use super::call::TracedCall;
use super::case::Cell;
use super::copies::Copies;
use super::run::Step;
use crate::outline::{Constants, Node, Outline, Role};
use crate::trace::Value;
use crate::trace::frames::owners_around;

/// From this count on, every cell is dead next.
const CROWDED: i64 = 4;

/// The count that a cell's turn came to.
#[derive(Clone, Debug)]
pub struct Count {
    pub step: usize,
    /// The node of the expression, and how it is written.
    pub site: usize,
    pub text: String,
    pub value: Value,
    /// Whether the code adds up the whole 3x3 window, which is no fault.
    pub includes_itself: bool,
    /// What it should be.
    pub expected: i64,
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
    /// One of the places where it is compared.
    operand: Node<'a>,
    /// `None` if the calls do not show it. Each turn's own reads decide then.
    includes_itself: Option<bool>,
}

/// The operands that are compared with one of some numbers, other than to end a loop.
pub fn compared_with<'a>(outline: &'a Outline, numbers: &[i64]) -> Vec<Node<'a>> {
    let constants = Constants::of(outline);
    let is_candidate = |operand: &Node<'a>| {
        !operand.is_in_loop_header()
            && constants.value(*operand).is_none()
            && partners(*operand, &constants).iter().any(|partner| numbers.contains(partner))
    };
    outline.all(Role::Operand).filter(is_candidate).collect()
}

/// The numbers that an operand is compared with.
fn partners<'a>(operand: Node<'a>, constants: &Constants<'a>) -> Vec<i64> {
    let Some(comparison) = operand.ancestor(Role::Comparison) else { return Vec::new() };
    let mut numbers = Vec::new();
    for other in comparison.parts(Role::Operand).filter(|other| *other != operand) {
        if other.also(Role::Table).is_some() || other.also(Role::Untraced).is_some() {
            numbers.extend(other.descendants().filter_map(|part| constants.value(part)));
        } else {
            numbers.extend(constants.value(other));
        }
    }
    numbers
}

/// In how many turns an expression is compared, and in how many of those it is each of these.
#[derive(Default)]
struct Tally {
    turns: usize,
    true_count: usize,
    true_count_with_itself: usize,
    /// What was just read from a cell.
    state: usize,
    /// A row or a column, or the variable of a loop over the neighbours.
    index: usize,
    /// For dead cells and for live ones.
    by_state: [Reads; 2],
    /// For the values 2 and 4: how many live cells with it end dead, and how many live.
    fates: [[usize; 2]; 2],
}

/// In how many turns each read gives an old state. In how many of those the expression is the
/// number of live neighbours that were read, or one more, and the true count, or one more.
#[derive(Default)]
struct Reads {
    turns: usize,
    equal: usize,
    one_more: usize,
    true_count: usize,
    true_count_with_itself: usize,
}

impl Tally {
    fn best(&self) -> usize {
        self.true_count.max(self.true_count_with_itself)
    }

    fn can_be_a_count(&self) -> bool {
        self.state < self.turns && self.index < self.turns
    }

    /// A neighbour that is left out would hide the cell's own share of a true count. So the reads
    /// decide, if the dead cells show that they are all seen. Where dead cells are miscounted too,
    /// one more says nothing.
    fn includes_itself(&self) -> Option<bool> {
        let [dead, live] = &self.by_state;
        let (without, with) = if 2 * dead.equal > dead.turns {
            (live.equal, live.one_more)
        } else if 2 * dead.true_count > dead.turns {
            (live.true_count, live.true_count_with_itself)
        } else {
            return None;
        };
        (2 * without.max(with) > live.turns).then_some(with > without)
    }

    /// Whether a live cell survives with 4 and dies with 2, as it should if it counts itself.
    fn is_ruled_as_a_window(&self) -> bool {
        let [two, four] = self.fates;
        two[0] > two[1] && four[1] > four[0]
    }

    fn is_mostly_true(&self) -> bool {
        2 * self.best() > self.turns
    }
}

/// The expressions that are mostly the true count, the best first. If there is none, it is the best
/// of those that the rule for a birth could be testing.
pub fn counters<'a>(
    outline: &'a Outline,
    calls: &[&TracedCall<'a>],
    copies: &Copies,
) -> Vec<Counter<'a>> {
    let mut ranked: Vec<(Node, Tally)> = Vec::new();
    for operand in compared_with(outline, &[2, 3, 4]) {
        if !ranked.iter().any(|(other, _)| is_the_same(*other, operand)) {
            ranked.push((operand, tally(calls, copies, operand)));
        }
    }
    // `(count | cell) == 3` is a correct rule, but what it compares is not always the count.
    ranked.retain(|(operand, tally)| tally.can_be_a_count() && operand.operator() != Some("|"));
    ranked.sort_by_key(|(operand, tally)| (std::cmp::Reverse(tally.best()), operand.id));

    if ranked.iter().any(|(_, tally)| tally.is_mostly_true()) {
        ranked.retain(|(_, tally)| tally.is_mostly_true());
    } else {
        let births = compared_with(outline, &[3]);
        ranked.retain(|(operand, _)| births.iter().any(|birth| is_the_same(*birth, *operand)));
        ranked.truncate(1);
    }
    let counter = |(operand, tally): (Node<'a>, Tally)| Counter {
        operand,
        includes_itself: tally.includes_itself().or(tally.is_ruled_as_a_window().then_some(true)),
    };
    ranked.into_iter().map(counter).collect()
}

/// A name in another function, or in the header of a loop, may well be another variable.
fn is_the_same(operand: Node, other: Node) -> bool {
    operand.is_like(other)
        && operand.ancestor(Role::Function) == other.ancestor(Role::Function)
        && !other.is_in_loop_header()
}

fn tally(calls: &[&TracedCall], copies: &Copies, operand: Node) -> Tally {
    let mut tally = Tally::default();
    for call in calls {
        let case = &call.run.case;
        for cell in case.cells() {
            let Some(step) = final_step(call, cell, operand) else { continue };
            let value = call.run.steps[step].value().int();
            let own = i64::from(case.is_live(cell));
            tally.turns += 1;
            tally.true_count += usize::from(value == Some(case.true_count(cell)));
            tally.true_count_with_itself += usize::from(value == Some(case.true_count(cell) + own));
            tally.state += usize::from(is_a_state(call, copies, cell, step));
            tally.index += usize::from(is_an_index(call, cell, step));
            if let (1, Some(value @ (2 | 4)), Some(lives)) = (own, value, case.actual(cell)) {
                tally.fates[usize::from(value == 4)][usize::from(lives)] += 1;
            }
            if let Some(sum) = sum_of_reads(call, copies, cell, step) {
                let reads = &mut tally.by_state[own as usize];
                reads.turns += 1;
                reads.equal += usize::from(value == Some(sum));
                reads.true_count += usize::from(value == Some(case.true_count(cell)));
                reads.true_count_with_itself +=
                    usize::from(value == Some(case.true_count(cell) + 1));
                reads.one_more += usize::from(value == Some(sum + 1));
            }
        }
    }
    tally
}

/// Whether a step has the value of the last read of any cell, or of this one.
fn is_a_state(call: &TracedCall, copies: &Copies, cell: Cell, step: usize) -> bool {
    let accesses = call.run.accesses_in(0..step + 2).iter();
    let own_node = call.run.steps[step].node;
    let mut earlier =
        accesses.filter(|access| access.step < step || access.node.span() == own_node.span());
    let last_of_any = earlier.clone().rfind(|access| copies.cell_of(access).is_some());
    let last_of_own = earlier.rfind(|access| access.on_board && access.place == cell);
    let has_the_value = |access: &Access| access.value == *call.run.steps[step].value();
    last_of_own.is_some_and(has_the_value)
        || (call.is_in_inner_loop(step) && last_of_any.is_some_and(has_the_value))
}

fn is_an_index(call: &TracedCall, (row, col): Cell, step: usize) -> bool {
    let operand = call.run.steps[step].node;
    let loops = owners_around(operand).into_iter().filter(|owner| owner.is(Role::Loop));
    let is_loop_variable = loops.flat_map(Node::assigned).any(|name| operand.mentions(name.text()))
        && !operand.has(Role::Subscript)
        && !operand.has(Role::Call);
    let is_coordinate =
        call.run.steps[step].value().int().is_some_and(|value| [row, col].contains(&value));
    is_loop_variable && (is_coordinate || call.is_in_inner_loop(step))
}

/// How many live neighbours a cell's turns read before a step. Without any read it is the true
/// count. `None` if a read gave something other than the old state.
fn sum_of_reads(call: &TracedCall, copies: &Copies, cell: Cell, step: usize) -> Option<i64> {
    let run = &call.run;
    let mut others = BTreeSet::new();
    for turn in call.turns_of(cell) {
        for read in run.accesses_in(turn.steps.start..turn.steps.end.min(step)) {
            let Some(other) = copies.cell_read_by(read).filter(|other| *other != cell) else {
                continue;
            };
            if run.case.has(other) && read.value.state() != Some(run.case.is_live(other)) {
                return None;
            }
            others.insert(other);
        }
    }
    let live = others.iter().filter(|other| run.case.is_live(**other)).count() as i64;
    Some(if others.is_empty() { run.case.true_count(cell) } else { live })
}

/// Where a cell's turns compare an expression once it is complete: the first time outside any inner
/// loop, or else the last time.
fn final_step(call: &TracedCall, cell: Cell, operand: Node) -> Option<usize> {
    let mut last = None;
    for step in call.steps_of(cell) {
        let node = call.run.steps[step].node;
        if node.is(Role::Operand) && is_the_same(operand, node) {
            if !call.is_in_inner_loop(step) {
                return Some(other_result(call, step).unwrap_or(step));
            }
            last = Some(step);
        }
    }
    last
}

/// Where a call that gave the count is made again and gives something else, though no cell has
/// changed.
fn other_result(call: &TracedCall, first: usize) -> Option<usize> {
    let steps = &call.run.steps;
    let operand = steps[first].node.also(Role::Call).and(Some(steps[first].node))?;
    let is_no_write =
        |&step: &usize| call.run.accesses_in(step..step + 1).iter().all(|access| !access.is_write);
    (first..call.turn_at(first)?.steps.end).take_while(is_no_write).find(|&step| {
        let again = &steps[step];
        again.node.is(Role::Operand)
            && is_the_same(operand, again.node)
            && again.value() != steps[first].value()
    })
}

/// A condition may lead to a write before it gets to the count. The count is then the last value of
/// its variable, and its step is the first one after that.
fn uncompared<'c>(call: &'c TracedCall, cell: Cell, operand: Node) -> Option<(usize, &'c Value)> {
    let run = &call.run;
    let name = operand.text();
    let function = operand.ancestor(Role::Function)?;
    let sets_it = |step: &Step| step.variable(name).is_some() && function.contains(step.node);
    let last = call.steps_of(cell).rfind(|&step| sets_it(&run.steps[step]))?;
    let turn = call.turn_at(last)?;
    let next = (last + 1..turn.steps.end)
        .find(|&step| !call.is_in_inner_loop(step) && !run.steps[step].node.is_in_loop_header())?;
    let writes = run.accesses_in(next..turn.steps.end).iter().any(|access| access.is_write);
    writes.then_some((next, run.steps[last].variable(name)?))
}

/// Whether a cell is read by a subscript that also reads its neighbours, or that does so in a loop.
fn is_read_as_a_neighbour(call: &TracedCall, copies: &Copies, cell: Cell, end: usize) -> bool {
    let accesses = call.turns_of(cell).flat_map(|turn| call.run.accesses_in(turn.steps.clone()));
    let reads: Vec<(&Access, Cell)> = accesses
        .filter(|read| read.step < end)
        .filter_map(|read| Some((read, copies.cell_read_by(read)?)))
        .collect();
    reads.iter().filter(|(_, place)| *place == cell).any(|(own, _)| {
        call.is_in_inner_loop(own.step)
            || reads.iter().any(|(other, place)| other.node == own.node && *place != cell)
    })
}

pub fn of_cell(
    call: &TracedCall,
    copies: &Copies,
    cell: Cell,
    counters: &[Counter],
) -> Option<Count> {
    let compared = counters.iter().find_map(|counter| {
        let step = final_step(call, cell, counter.operand)?;
        Some((counter, (step, call.run.steps[step].value())))
    });
    let (counter, (step, value)) = compared
        .or_else(|| Some((counters.first()?, uncompared(call, cell, counters[0].operand)?)))?;

    let case = &call.run.case;
    let fits_with_itself = case.is_live(cell) && value.int() == Some(case.true_count(cell) + 1);
    let includes_itself = counter
        .includes_itself
        .unwrap_or_else(|| fits_with_itself && is_read_as_a_neighbour(call, copies, cell, step));
    let own = i64::from(includes_itself && case.is_live(cell));
    let neighbours = value.int().map(|count| count - own);
    value.is_plain().then(|| Count {
        step,
        site: counter.operand.id,
        text: counter.operand.one_line(),
        value: value.clone(),
        includes_itself,
        expected: case.true_count(cell) + own,
        is_correct: neighbours == Some(case.true_count(cell)),
        has_stopped: neighbours
            .is_some_and(|seen| (CROWDED..case.true_count(cell)).contains(&seen)),
    })
}
