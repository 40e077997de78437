//! The cell that is being checked, with short ways to all that is known of it.

use super::{Checks, Origin};
use crate::diagnosis::evidence::summing::Counting;
use crate::diagnosis::evidence::{Access, Case, Cell, Count, Run, TracedCall, Traces, Turn};
use crate::trace::frames::Frame;

/// One cell of one call.
#[derive(Clone, Copy)]
pub struct Focus<'t, 'a> {
    pub checks: &'t Checks<'t, 'a>,
    pub call: &'t TracedCall<'a>,
    pub cell: Cell,
}

impl<'t, 'a> Focus<'t, 'a> {
    /// Another cell of the same call.
    pub fn on(self, cell: Cell) -> Self {
        Self { cell, ..self }
    }

    /// Every cell of every call that returned.
    pub fn all(self) -> impl Iterator<Item = Self> {
        self.traces().cells().map(move |(call, cell)| Self { call, cell, ..self })
    }

    pub fn traces(self) -> &'t Traces<'a> {
        self.checks.traces
    }

    pub fn run(self) -> &'t Run<'a> {
        &self.call.run
    }

    pub fn case(self) -> &'t Case {
        &self.call.run.case
    }

    pub fn is_live(self) -> bool {
        self.case().is_live(self.cell)
    }

    pub fn should_live(self) -> bool {
        self.case().should_live(self.cell)
    }

    pub fn is_wrong(self) -> bool {
        self.case().is_wrong(self.cell)
    }

    pub fn true_count(self) -> i64 {
        self.case().true_count(self.cell)
    }

    pub fn count(self) -> Option<&'t Count> {
        self.call.counts.get(&self.cell)
    }

    pub fn has_correct_count(self) -> bool {
        self.count().is_some_and(|count| count.is_correct)
    }

    pub fn counting(self) -> Counting<'t, 'a> {
        self.checks.summing.counting(self.traces(), self.call, self.cell)
    }

    /// The turn in which it is decided.
    pub fn turn(self) -> Option<&'t Turn<'a>> {
        self.traces().deciding_turn(self.call, self.cell)
    }

    /// The rounds and the calls within its turns, up to the one in which it is decided.
    pub fn inner_frames(self) -> impl Iterator<Item = &'t Frame<'a>> {
        let end = self.turn().map_or(0, |turn| turn.steps.end);
        self.run().frames.iter().filter(move |frame| {
            let start = frame.steps.start;
            let turn = self.call.turn_at(start).filter(|turn| turn.cell == self.cell);
            start < end && turn.is_some_and(|turn| turn.steps.start < start)
        })
    }

    /// The place of an access among those of the run.
    pub fn number_of(self, access: &Access) -> usize {
        let accesses = &self.run().accesses;
        let first = accesses.partition_point(|other| other.step < access.step);
        first + accesses[first..].iter().position(|other| std::ptr::eq(other, access)).unwrap_or(0)
    }

    pub fn origin(self) -> Origin {
        let mut live_neighbours = self.case().neighbours(self.cell);
        live_neighbours.retain(|&neighbour| self.case().is_live(neighbour));
        Origin {
            cell: self.cell,
            is_live: self.is_live(),
            true_count: self.true_count() as i32,
            live_neighbours,
        }
    }
}
