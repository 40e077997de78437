//! What the judge is asked, and what it finds.

use life_kata::Board;

use super::outcome::{self, Call, Outcome, Runaway};
use super::space::{Growth, Space};
use super::subject::Halt;
use super::task::stream::StreamFault;
use super::task::{Input, Task};

#[derive(Clone, Default)]
pub struct Options {
    /// Run this board alone.
    pub board: Option<Board>,
    pub in_place: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    NotInPlace,
    NotStreaming,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    CompileError,
}

impl Verdict {
    /// For a call that is known to have failed.
    pub fn of(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Returned { .. } => Self::WrongAnswer,
            Outcome::Runaway(Runaway::Time(_)) => Self::TimeLimit,
            Outcome::Runaway(Runaway::Memory(_)) => Self::MemoryLimit,
            Outcome::Runaway(Runaway::Output(_)) | Outcome::Crashed { .. } => Self::RuntimeError,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::NotInPlace => "not-in-place",
            Self::NotStreaming => "not-streaming",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::CompileError => "compile-error",
        }
    }
}

pub struct Judgement {
    /// How many boards were tried, up to the first failure.
    pub boards: usize,
    pub conclusion: Conclusion,
}

pub enum Conclusion {
    /// The message of the compiler, or one in its place.
    Unusable(String),
    /// Top-level code failed, before any board.
    FailedToLoad(Call),
    Failed(Failure),
    Passed(Success),
}

impl Conclusion {
    pub fn failed_call(&self) -> Option<&Call> {
        match self {
            Self::FailedToLoad(call) | Self::Failed(Failure { call, .. }) => Some(call),
            Self::Unusable(_) | Self::Passed(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Success {
    pub space: Option<Space>,
    /// The call on the one board that was asked for.
    pub call: Option<Call>,
    /// Whether it got only a sample of the inputs.
    pub is_slow: bool,
    /// A line that relies on a number wrapping around.
    pub overflow_line: Option<u32>,
    /// For a stream: how it fails to be one, and whether its heap was seen not to grow.
    pub stream_fault: Option<StreamFault>,
    pub is_flat: bool,
}

impl Success {
    pub fn grows(&self) -> bool {
        self.space.as_ref().is_some_and(|space| space.growth != Growth::Constant)
    }
}

impl Judgement {
    /// The judgement of code that could not be called, if that is its own fault.
    pub fn halted(halt: Halt) -> anyhow::Result<Self> {
        let conclusion = match halt {
            Halt::Unusable(message) => Conclusion::Unusable(message),
            Halt::FailedToLoad(call) => Conclusion::FailedToLoad(call),
            Halt::Trouble(error) => return Err(error),
        };
        Ok(Self { boards: 0, conclusion })
    }

    pub fn has_passed(&self) -> bool {
        matches!(self.conclusion, Conclusion::Passed(_))
    }

    /// How its memory grows, in O notation.
    pub fn growth(&self) -> &'static str {
        match &self.conclusion {
            Conclusion::Passed(success) if success.is_flat => Growth::Cols.name(),
            Conclusion::Passed(success) => {
                success.space.as_ref().map_or("unknown", |space| space.growth.name())
            }
            _ => "unknown",
        }
    }

    /// Whether `--in-place` asks for a verdict that there is no evidence for, either way.
    pub fn lacks_evidence(&self, options: &Options) -> bool {
        let Conclusion::Passed(success) = &self.conclusion else { return false };
        options.in_place && success.space.is_none()
    }

    pub fn verdict(&self, options: &Options) -> Verdict {
        match &self.conclusion {
            Conclusion::Passed(success) if success.stream_fault.is_some() => Verdict::NotStreaming,
            Conclusion::Passed(success) if options.in_place && success.grows() => {
                Verdict::NotInPlace
            }
            Conclusion::Passed(_) => Verdict::Accepted,
            other => {
                other.failed_call().map_or(Verdict::CompileError, |call| Verdict::of(&call.outcome))
            }
        }
    }
}

pub struct Failure {
    pub input: Input,
    pub call: Call,
    /// The first wrong cell, if the call left a board of the right shape.
    pub cell: Option<(usize, usize)>,
    /// The inputs that the same run must be given first, for `input` to fail.
    pub earlier: Vec<Input>,
    /// False if the same inputs, after a fresh start, did not fail again.
    pub is_repeatable: bool,
}

impl Failure {
    pub(super) fn new(task: Task, earlier: &[Input], input: &Input, call: Call) -> Self {
        let wrong_cell = |board: &Board| {
            let cells = call.outcome.board().filter(|cells| outcome::has_shape(cells, board))?;
            outcome::wrong_cells(cells, &task.next(board)).next()
        };
        Self {
            cell: input.board().and_then(wrong_cell),
            input: input.clone(),
            call,
            earlier: earlier.to_vec(),
            is_repeatable: true,
        }
    }
}
