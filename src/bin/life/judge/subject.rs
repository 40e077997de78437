//! The judge's only view of a learner's code: inputs in, outcomes out.

use life_kata::Board;

use super::outcome::{Call, Outcome};
use super::space::Gauge;
use super::task::{Input, Task};
use crate::outline::Outline;
use crate::trace::Record;

pub trait Subject {
    fn task(&self) -> Task;

    /// Starts the code afresh and calls it on `inputs`, until they run out, it cannot go on, it has
    /// been slow for too long or `stop` says so. There is at least one call for at least one input.
    fn run(&self, inputs: &[Input], purpose: Purpose, stop: Stop) -> Result<Vec<Call>, Halt>;

    /// Like [`Self::run`], with all that each call evaluates. It gives as many calls as
    /// could be traced, which may be none.
    fn trace(&self, inputs: &[Input]) -> Result<Vec<Trace>, Halt>;

    /// Says that a trace will be asked for, so that it can be got ready meanwhile.
    fn prepare_trace(&self) {}

    /// The first line on which a number has wrapped around so far, if its language can tell.
    fn overflow_line(&self) -> Option<u32> {
        None
    }

    /// Its source.
    fn outline(&self) -> &Outline;

    /// How its heap can be measured.
    fn gauge(&self) -> Gauge;

    fn run_boards(
        &self,
        boards: &[Board],
        purpose: Purpose,
        stop: Stop,
    ) -> Result<Vec<Call>, Halt> {
        let inputs: Vec<Input> = boards.iter().map(|board| self.task().input_of(board)).collect();
        self.run(&inputs, purpose, stop)
    }

    /// One call, after a fresh start.
    fn run_alone(&self, board: &Board, purpose: Purpose) -> Result<Call, Halt> {
        Ok(self.run_boards(std::slice::from_ref(board), purpose, NEVER)?.swap_remove(0))
    }
}

/// One call, with all that it evaluated.
pub struct Trace {
    pub outcome: Outcome,
    pub records: Vec<Record>,
}

/// Whether to stop after this outcome on this input.
pub type Stop<'a> = &'a dyn Fn(&Input, &Outcome) -> bool;

pub const NEVER: Stop = &|_, _| false;

/// Why the judge asks. It tells the subject what to measure, and how long a call is worth waiting.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Verdict,
    /// To learn more about code that is known to be wrong.
    Probe,
    /// To find an endless loop again.
    Runaway,
    /// For the peak bytes of each call.
    Space,
}

/// Why there are no calls at all.
#[derive(Debug, thiserror::Error)]
pub enum Halt {
    /// The message of the compiler, or one in its place.
    #[error("{0}")]
    Unusable(String),
    /// Top-level code failed, before any board.
    #[error("{0:?}")]
    FailedToLoad(Call),
    /// Not the code's fault, but the user's or the machine's.
    #[error(transparent)]
    Trouble(#[from] anyhow::Error),
}

impl Halt {
    /// The message of a compiler that failed, for a caller that goes on after that.
    pub fn errors_of<T>(compiled: Result<T, Self>) -> Result<Option<String>, Self> {
        match compiled {
            Err(Self::Unusable(errors)) => Ok(Some(errors)),
            other => other.map(|_| None),
        }
    }
}
