//! The cell that is being checked, with short ways to all that is known of it.

use super::fault::Fault;
use super::habits::{Decision, Habits};
use super::label::Label;
use super::spot::Spot;
use crate::diagnosis::evidence::summing::Counting;
use crate::diagnosis::evidence::{Access, Case, Cell, Count, Run, TracedCall, Traces, Turn};
use crate::outline::Node;
use crate::trace::frames::Frame;

/// One cell of one call.
#[derive(Clone, Copy)]
pub struct Focus<'t, 'a> {
    pub habits: &'t Habits<'t, 'a>,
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
        self.habits.traces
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

    pub fn wrong_count(self) -> Option<&'t Count> {
        self.count().filter(|count| count.is_wrong())
    }

    pub fn has_correct_count(self) -> bool {
        self.count().is_some_and(|count| count.is_correct)
    }

    pub fn counting(self) -> Counting<'t, 'a> {
        self.habits.summing.counting(self.traces(), self.call, self.cell)
    }

    /// The turn in which it is decided.
    pub fn turn(self) -> Option<&'t Turn<'a>> {
        self.traces().deciding_turn(self.call, self.cell)
    }

    /// The steps of that turn, without those of its loops and its helpers.
    pub fn own_steps(self) -> impl Iterator<Item = usize> {
        let (run, steps) = (self.run(), self.turn().map_or(0..0, |turn| turn.steps.clone()));
        steps.clone().filter(move |&step| run.steps[step].frame == run.steps[steps.start].frame)
    }

    /// The iterations and the calls within its turns, up to the one in which it is decided.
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

    pub fn read_of(self, fault: &Fault) -> Option<&'t Access<'a>> {
        fault.read().map(|read| &self.run().accesses[read])
    }

    pub fn own_write(self) -> Option<&'t Access<'a>> {
        self.traces().own_write(self.call, self.cell)
    }

    pub fn decision(self) -> Option<Decision> {
        Decision::of(self.traces(), self.call, self.cell)
    }

    /// Whether only cells with the same past and the same future get this cell's decision.
    pub fn has_telling_decision(self) -> bool {
        let fates = |decision| self.habits.fates.get(&(self.is_live(), decision));
        self.decision().and_then(fates).is_some_and(|fates| fates.len() == 1)
    }

    /// Whether a condition is false each time, on the probes too.
    pub fn never_holds(self, test: Node) -> bool {
        let calls = &self.traces().calls;
        let mut steps = calls.iter().flat_map(|call| &call.run.steps);
        calls.len() > 1 && !steps.any(|step| step.node == test && step.holds())
    }

    /// A statement in a turn that only compares.
    pub fn idle_statement(self, turn: &Turn) -> Option<Spot<'a>> {
        let step = turn.steps.clone().find(|&step| self.run().steps[step].node.only_compares())?;
        Some(Spot::of_step(self.run(), step).with(Label::NoEffect))
    }

    /// The statement that makes the count, if every read of the turn is in it.
    pub fn whole_count(self) -> Option<Spot<'a>> {
        let (run, count, visits) = (self.run(), self.count()?, self.counting().visits);
        let step = run
            .definition_at(count.step, &count.text)
            .filter(|&step| !self.call.is_in_inner_loop(step))?;
        let mut around = visits.iter().filter(|visit| visit.cell != self.cell).peekable();
        around.peek()?;
        around
            .all(|visit| run.steps[step].node.contains(visit.read.node))
            .then(|| Spot::of_step(run, step))
    }

    /// The last addition to the sum, and the count where it is compared.
    pub fn sum_and_count(self) -> Vec<Spot<'a>> {
        let steps =
            self.counting().additions.pop().into_iter().chain(self.count().map(|count| count.step));
        steps.map(|step| Spot::of_step(self.run(), step)).collect()
    }
}
