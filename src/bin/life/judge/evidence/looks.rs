//! How a cell's count came about: the cells that its turn looked at, and what each one added.

use std::collections::BTreeMap;

use super::accesses::Access;
use super::call::Call;
use super::case::Cell;
use super::traces::Traces;
use crate::judge::outline::{Node, Role};

/// One or more reads in a row of one cell, as in `board[r][c] == 1 || board[r][c] == 2`.
pub struct Look<'c, 'a> {
    pub read: &'c Access<'a>,
    pub cell: Cell,
    /// The step at which the next look starts, or the count is compared.
    pub end: usize,
    /// The steps that added to the sum after it.
    pub additions: Vec<usize>,
    /// What those added, if that can be told.
    pub added: Option<i64>,
}

pub struct Counting<'c, 'a> {
    /// The steps of the cell's turns, up to the comparison of the count.
    pub steps: Vec<usize>,
    pub looks: Vec<Look<'c, 'a>>,
    /// The steps that added to the sum.
    pub additions: Vec<usize>,
}

/// How the code counts, as all the calls show.
#[derive(Default)]
pub struct Method<'a> {
    /// The variable in which it adds the neighbours up.
    pub sum: Option<&'a str>,
    /// Whether each addition is for the cell that was read last.
    adds_after_each_look: bool,
    /// Whether its subscripts account for all that it counts. They do not if it keeps a set.
    pub reads_all_it_counts: bool,
}

/// For each offset of a neighbour: the fewest and the most looks at it in one turn.
#[derive(Default)]
pub struct Offsets(BTreeMap<Cell, (usize, usize)>);

impl Offsets {
    /// Whether any neighbour is ever looked at.
    pub fn are_seen(&self) -> bool {
        self.0.keys().any(|&offset| self.is_ever_read(offset))
    }

    pub fn is_ever_read(&self, offset: Cell) -> bool {
        self.0.get(&offset).is_some_and(|&(_, most)| most > 0)
    }

    pub fn never_read(&self) -> Vec<Cell> {
        self.0.keys().copied().filter(|&offset| !self.is_ever_read(offset)).collect()
    }

    pub fn always_read_twice(&self) -> Vec<Cell> {
        self.0.iter().filter(|(_, looks)| **looks == (2, 2)).map(|(offset, _)| *offset).collect()
    }
}

/// Whether a statement changes a variable by way of its old value.
pub fn adds_to(statement: Node, name: &str) -> bool {
    statement.all(Role::Assignment).any(|assignment| {
        let Some(target) = assignment.child(Role::Target).filter(|target| target.mentions(name))
        else {
            return false;
        };
        let is_plain = target.text_after().trim_start().starts_with(['=', ':', '(', '{']);
        !is_plain || assignment.child(Role::Value).is_some_and(|value| value.mentions(name))
    })
}

impl<'a> Method<'a> {
    pub fn learn(traces: &Traces<'a>) -> Self {
        let mut method = Self {
            sum: sum_variable(traces),
            adds_after_each_look: true,
            reads_all_it_counts: true,
        };
        let mut fitting = 0;
        let mut unfitting = 0;
        for (call, cell) in traces.cells() {
            let Some(count) = call.counts.get(&cell) else { continue };
            let Counting { looks, .. } = method.counting(traces, call, cell);
            let most: i64 =
                looks.iter().filter_map(|look| look.read.value.int()).map(i64::abs).sum();
            let reads_all_it_counts = count.value.int().is_none_or(|count| count <= most);
            method.reads_all_it_counts &= reads_all_it_counts;

            let case = &call.run.case;
            let fits = |look: &Look| {
                look.cell == cell || look.added == Some(case.is_live(look.cell).into())
            };
            if count.is_correct && case.true_count(cell) > 0 {
                *(if looks.iter().all(fits) { &mut fitting } else { &mut unfitting }) += 1;
            }
        }
        Self { adds_after_each_look: fitting >= unfitting, ..method }
    }

    pub fn counting<'c>(
        &self,
        traces: &Traces<'a>,
        call: &'c Call<'a>,
        cell: Cell,
    ) -> Counting<'c, 'a> {
        let run = &call.run;
        let steps = steps_before_the_rule(traces, call, cell);
        let mut looks: Vec<Look> = Vec::new();
        let mut additions = Vec::new();
        for &step in &steps {
            let reads = run.accesses_in(step..step + 1).iter().filter(|access| !access.is_write);
            for (read, cell) in reads.filter_map(|read| Some((read, traces.cell_of(read)?))) {
                let goes_on = |last: &Look| {
                    last.cell == cell && last.additions.is_empty() && last.read.node != read.node
                };
                if !looks.last().is_some_and(goes_on) {
                    looks.push(Look { read, cell, end: step, additions: Vec::new(), added: None });
                }
            }
            let is_addition = self.sum.is_some_and(|sum| is_addition(call, step, sum));
            additions.extend(is_addition.then_some(step));
            if let Some(last) = looks.last_mut() {
                last.end = step + 1;
                last.additions.extend(is_addition.then_some(step));
            }
        }

        let has_several = |addition: &usize| {
            let statement = &run.steps[*addition];
            let is_inside = |look: &&Look| {
                let around = run.frames_at(look.read.step).any(|frame| {
                    Some(frame.steps.start)
                        == statement.frame.map(|own| run.frames[own].steps.start)
                });
                statement.node.contains(look.read.node) && around
            };
            looks.iter().filter(is_inside).count() > 1
        };
        if self.sum.is_some() && self.adds_after_each_look && !additions.iter().any(has_several) {
            for look in &mut looks {
                look.added = look.additions.iter().map(|&step| self.change_at(call, step)).sum();
            }
        }
        Counting { steps, looks, additions }
    }

    /// Of the cells that are not at an edge, and that have a count.
    pub fn offsets(&self, traces: &Traces<'a>) -> Offsets {
        let mut offsets = BTreeMap::new();
        for (call, cell) in traces.cells().filter(|(call, cell)| call.counts.contains_key(cell)) {
            let neighbours = call.run.case.neighbours(cell);
            let is_near =
                |other: &Cell| other.0.abs_diff(cell.0) <= 1 && other.1.abs_diff(cell.1) <= 1;
            if !self.reads_all_it_counts || neighbours.len() < 8 || !neighbours.iter().all(is_near)
            {
                continue;
            }
            let looks = self.counting(traces, call, cell).looks;
            for neighbour in neighbours {
                let times = looks.iter().filter(|look| look.cell == neighbour).count();
                let (fewest, most) = offsets
                    .entry((neighbour.0 - cell.0, neighbour.1 - cell.1))
                    .or_insert((times, times));
                *fewest = times.min(*fewest);
                *most = times.max(*most);
            }
        }
        Offsets(offsets)
    }

    pub fn sum_at(&self, call: &Call, step: usize) -> Option<i64> {
        call.run.steps[step].variable(self.sum?)?.int()
    }

    /// The step that last set the sum before this one.
    pub fn previous(&self, call: &Call, step: usize) -> Option<usize> {
        let sum = self.sum?;
        (0..step).rev().find(|&earlier| call.run.steps[earlier].variable(sum).is_some())
    }

    fn change_at(&self, call: &Call, step: usize) -> Option<i64> {
        self.sum_at(call, step)?.checked_sub(self.sum_at(call, self.previous(call, step)?)?)
    }
}

fn steps_before_the_rule(traces: &Traces, call: &Call, cell: Cell) -> Vec<usize> {
    let turn_end = || traces.deciding_turn(call, cell).map_or(0, |turn| turn.steps.end);
    let end = call.counts.get(&cell).map_or_else(turn_end, |count| count.step);
    call.steps_of(cell).take_while(|&step| step < end).collect()
}

fn is_addition(call: &Call, step: usize, name: &str) -> bool {
    let step = &call.run.steps[step];
    step.variable(name).is_some_and(|value| value.is_plain())
        && step.node.is(Role::Statement)
        && adds_to(step.node, name)
}

/// Of the variables that a turn adds to, the one that most often ends as the count, or as the true
/// count.
fn sum_variable<'a>(traces: &Traces<'a>) -> Option<&'a str> {
    let mut scores: BTreeMap<&str, usize> = BTreeMap::new();
    for (call, cell) in traces.cells() {
        let Some(count) = call.counts.get(&cell) else { continue };
        let mut finals = BTreeMap::new();
        for step in steps_before_the_rule(traces, call, cell) {
            let variables = call.run.steps[step].variables();
            finals.extend(variables.filter(|(name, _)| is_addition(call, step, name)));
        }
        for (name, value) in finals {
            let signs = [
                *value == count.value,
                value.int() == Some(call.run.case.true_count(cell)),
                name == count.text,
            ];
            *scores.entry(name).or_default() += signs.into_iter().filter(|sign| *sign).count();
        }
    }
    scores.into_iter().max_by_key(|(_, score)| *score).map(|(name, _)| name)
}
