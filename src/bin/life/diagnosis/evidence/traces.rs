//! The facts that several traced calls show together.
//!
//! A tiny board shows too little to tell a count from an index, or a marker from a mistake. So the
//! code is also traced on larger boards, the probes, and its habits are learned there.

use std::collections::HashSet;

use super::accesses::Access;
use super::call::{TracedCall, Turn};
use super::case::{Case, Cell};
use super::cell_loops::{self, CellLoops};
use super::copies::Copies;
use super::count;
use super::run::Run;
use crate::judge::{Halt, Input, NEVER, Outcome, Purpose, Subject, Task, Trace, cases};
use crate::outline::{Node, Outline};

pub struct Traces<'a> {
    pub outline: &'a Outline,
    /// The call that was asked for, and then the probes that could be traced.
    pub calls: Vec<TracedCall<'a>>,
    pub cell_loops: CellLoops<'a>,
    /// The loops and functions in whose turns the count is compared, by their nodes.
    pub deciding: HashSet<usize>,
    pub copies: Copies,
}

/// Two boards that have every kind of cell between them, and some that are small enough to print.
pub fn probes(task: Task) -> Vec<Input> {
    // On a 3x3 board that wraps, every cell touches every other.
    let side = if task == Task::Wrap { 4 } else { 3 };
    let large = [cases::random(7, 7, 0.6, 289), cases::random(6, 9, 0.35, 289)];
    let small = (0..6).map(|seed| cases::random(side, side, 0.5, seed));
    large.into_iter().chain(small).map(|board| task.input_of(&board)).collect()
}

impl<'a> Traces<'a> {
    /// Traces the call on `input`, after calls on `earlier`. No verdict rests on a traced call, and
    /// one that ends otherwise than the plain call is not used.
    pub fn gather(
        subject: &'a dyn Subject,
        earlier: &[Input],
        input: &Input,
        outcome: &Outcome,
    ) -> Result<Option<Self>, Halt> {
        let task = subject.task();
        let mut inputs = [earlier, std::slice::from_ref(input)].concat();
        if !outcome.is_runaway() {
            inputs.extend(probes(task));
        }
        let mut traces = subject.trace(&inputs)?;
        if traces.get(earlier.len()).is_none_or(|trace| !trace.outcome.ends_like(outcome)) {
            return Ok(None);
        }
        // A probe that did not return has nothing to teach, and may take long to run again.
        let returned = traces
            .iter()
            .skip(earlier.len() + 1)
            .take_while(|trace| !trace.outcome.is_runaway())
            .count();
        traces.truncate(earlier.len() + 1 + returned);
        let plain = if returned > 0 {
            subject.run(&inputs[..traces.len()], Purpose::Probe, NEVER)?
        } else {
            Vec::new()
        };

        let mut runs = Vec::new();
        for (index, (Trace { outcome: traced, records }, input)) in
            traces.into_iter().zip(inputs).enumerate()
        {
            let is_sound_probe = index > earlier.len()
                && traced.board().is_some()
                && plain.get(index).is_some_and(|call| call.outcome.ends_like(&traced));
            if index == earlier.len() || is_sound_probe {
                let outcome = if is_sound_probe { traced } else { outcome.clone() };
                runs.push(Run::new(subject.outline(), Case::new(task, input, outcome), records));
            }
        }
        Ok(Some(Self::learn(subject.outline(), runs)))
    }

    /// Traces the probes alone.
    pub fn of_correct_code(subject: &'a dyn Subject) -> Result<Option<Self>, Halt> {
        let task = subject.task();
        let inputs = probes(task);
        let mut runs = Vec::new();
        for (Trace { outcome, records }, input) in subject.trace(&inputs)?.into_iter().zip(inputs) {
            if task.is_correct(&input, &outcome) {
                runs.push(Run::new(subject.outline(), Case::new(task, input, outcome), records));
            }
        }
        Ok((!runs.is_empty()).then(|| Self::learn(subject.outline(), runs)))
    }

    fn learn(outline: &'a Outline, runs: Vec<Run<'a>>) -> Self {
        let has_returned = |run: &Run| run.case.outcome.board().is_some();
        let complete: Vec<&Run> = runs.iter().filter(|run| has_returned(run)).collect();
        let all: Vec<&Run> = runs.iter().collect();
        let copies = Copies::find(if complete.is_empty() { &all } else { &complete });
        let count_sites =
            count::compared_with(outline, &[2, 3, 4]).iter().map(|operand| operand.id).collect();
        let mut cell_loops = cell_loops::find(&complete, &count_sites);

        let mut calls: Vec<TracedCall> =
            runs.into_iter().map(|run| TracedCall::new(run, &cell_loops)).collect();
        let complete: Vec<&TracedCall> =
            calls.iter().filter(|call| has_returned(&call.run)).collect();
        let counters = count::counters(outline, &complete, &copies);
        let mut deciding = HashSet::new();
        for call in &mut calls {
            let counts =
                call.run.case.cells().filter_map(|cell| {
                    Some((cell, count::of_cell(call, &copies, cell, &counters)?))
                });
            call.counts = counts.collect();
            deciding.extend(
                call.counts
                    .values()
                    .filter_map(|count| call.turn_at(count.step))
                    .map(|turn| turn.owner.id),
            );
        }
        // A short loop over the neighbours can fit too, but it is inside a turn.
        cell_loops.retain(|owner, _| {
            calls.iter().flat_map(|call| &call.turns).any(|turn| turn.owner.id == *owner)
        });
        Self { outline, calls, cell_loops, deciding, copies }
    }

    pub fn asked_for(&self) -> &TracedCall<'a> {
        &self.calls[0]
    }

    /// Every cell of every call that returned.
    pub fn cells(&self) -> impl Iterator<Item = (&TracedCall<'a>, Cell)> {
        let returned = self.calls.iter().filter(|call| call.run.case.outcome.board().is_some());
        returned.flat_map(|call| call.run.case.cells().map(move |cell| (call, cell)))
    }

    /// The turn in which a cell is decided. If no count is seen, it is the first that reads another cell.
    pub fn deciding_turn<'c>(&self, call: &'c TracedCall<'a>, cell: Cell) -> Option<&'c Turn<'a>> {
        let reads_around = |turn: &&Turn| {
            let mut accesses = call.run.accesses_in(turn.steps.clone()).iter();
            accesses
                .any(|access| self.copies.cell_read_by(access).is_some_and(|other| other != cell))
        };
        match call.counts.get(&cell) {
            Some(count) => call.turn_at(count.step),
            None if self.deciding.is_empty() => {
                call.turns_of(cell).find(reads_around).or(call.turns_of(cell).next())
            }
            None => call.turns_of(cell).find(|turn| self.deciding.contains(&turn.owner.id)),
        }
    }

    /// The last write of that turn, after the count, into its own cell of the board or of another grid.
    pub fn own_write<'c>(&self, call: &'c TracedCall<'a>, cell: Cell) -> Option<&'c Access<'a>> {
        let turn = self.deciding_turn(call, cell)?;
        let start = call.counts.get(&cell).map_or(turn.steps.start, |count| count.step);
        let behind_a_border = (cell.0 + 1, cell.1 + 1);
        call.run.accesses_in(start..turn.steps.end).iter().rfind(|write| {
            write.is_write
                && (write.place == cell || (!write.on_board && write.place == behind_a_border))
        })
    }

    /// Whether a loop is one over the cells, or is around one.
    pub fn is_over_cells(&self, repeat: Node<'a>) -> bool {
        self.cell_loops.keys().any(|&owner| repeat.contains(self.node(owner)))
    }

    pub fn node(&self, id: usize) -> Node<'a> {
        self.outline.node(id).expect("a node of this outline")
    }
}
