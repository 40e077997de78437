//! What the judge is asked, and what it finds.

use life_kata::Board;

use super::diagnosis::Mistake;
use super::outcome::{self, Call, Cells, Outcome, Runaway};
use super::replay::Account;
use super::space::{Growth, Space};
use super::subject::Halt;
use crate::rule;

#[derive(Default)]
pub struct Options {
    /// Run this board alone.
    pub board: Option<Board>,
    pub in_place: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    NotInPlace,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    CompileError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::NotInPlace => "not-in-place",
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
    pub finding: Finding,
}

pub enum Finding {
    /// The message of the compiler, or one in its place.
    Unusable(String),
    /// Top-level code failed, before any board.
    FailedToLoad(Call),
    Failed(Box<Failure>),
    Passed {
        space: Option<Space>,
        /// The call on the one board that was asked for.
        call: Option<Call>,
    },
}

impl Judgement {
    /// The judgement of code that could not be called, if that is its own fault.
    pub fn halted(halt: Halt) -> anyhow::Result<Self> {
        let finding = match halt {
            Halt::Unusable(message) => Finding::Unusable(message),
            Halt::FailedToLoad(call) => Finding::FailedToLoad(call),
            Halt::Trouble(error) => return Err(error),
        };
        Ok(Self { boards: 0, finding })
    }

    /// How its heap grows, in O notation.
    pub fn growth(&self) -> &'static str {
        match &self.finding {
            Finding::Passed { space: Some(space), .. } => space.growth.name(),
            _ => "unknown",
        }
    }

    pub fn verdict(&self, options: &Options) -> Verdict {
        let call = match &self.finding {
            Finding::Unusable(_) => return Verdict::CompileError,
            Finding::Passed { space, .. } => {
                let grows = space.as_ref().is_some_and(|space| space.growth != Growth::Constant);
                let fails = options.in_place && grows;
                return if fails { Verdict::NotInPlace } else { Verdict::Accepted };
            }
            Finding::FailedToLoad(call) => call,
            Finding::Failed(failure) => &failure.call,
        };
        match call.outcome {
            Outcome::Returned { .. } => Verdict::WrongAnswer,
            Outcome::Runaway(Runaway::Time(_)) => Verdict::TimeLimit,
            Outcome::Runaway(Runaway::Memory(_)) => Verdict::MemoryLimit,
            Outcome::Runaway(Runaway::Output(_)) | Outcome::Crashed { .. } => Verdict::RuntimeError,
        }
    }
}

pub struct Failure {
    pub input: Board,
    pub call: Call,
    /// The boards that the same run must be given first, for `input` to fail.
    pub earlier: Vec<Board>,
    pub mistakes: Vec<Named>,
    /// What the code did for the wrong cell, if it could be traced.
    pub account: Option<Account>,
    /// The lines of the file that bear most on it, with their numbers.
    pub quote: Vec<(u32, String)>,
}

pub struct Named {
    pub mistake: Mistake,
    /// A board that shows it, if the failure's own does not.
    pub example: Option<Example>,
}

pub struct Example {
    pub input: Board,
    /// `None` after a crash.
    pub actual: Option<Cells>,
}

impl Failure {
    /// Not yet diagnosed.
    pub(super) fn new(earlier: &[Board], input: &Board, call: Call) -> Self {
        let (input, earlier) = (input.clone(), earlier.to_vec());
        Self { input, call, earlier, mistakes: Vec::new(), account: None, quote: Vec::new() }
    }

    /// The first wrong cell, if the call left a board of the right shape.
    pub fn wrong_cell(&self) -> Option<(usize, usize)> {
        let cells = self.call.outcome.board().filter(|it| outcome::has_shape(it, &self.input))?;
        outcome::wrong_cells(cells, &rule::next(&self.input)).next()
    }
}
