//! The offline judge: build a file, try it on boards, then shrink and diagnose, or measure space.

pub mod cases;
mod diagnosis;
pub mod languages;
mod outcome;
pub mod practice;
mod program;
mod protocol;
pub mod report;
mod shrink;
pub mod space;
mod watchdog;
mod workshop;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use life_kata::Board;

use diagnosis::Mistake;
use languages::Profile;
pub use outcome::Outcome;
use outcome::{Call, Runaway};
pub use program::Program;
use program::{LoadFailure, Unusable};
pub use protocol::Mode;
use space::{Growth, Space};

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

pub struct Options {
    /// Run this board alone.
    pub board: Option<Board>,
    pub in_place: bool,
    /// For each call.
    pub time_limit: Duration,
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

pub struct Failure {
    pub input: Board,
    pub call: Call,
    /// The boards that the same process must be given first, for `input` to fail.
    pub earlier: Vec<Board>,
    pub mistakes: Vec<Mistake>,
}

impl Failure {
    /// Not yet diagnosed.
    fn new(earlier: &[Board], input: &Board, call: Call) -> Self {
        Self { input: input.clone(), call, earlier: earlier.to_vec(), mistakes: Vec::new() }
    }
}

impl Judgement {
    /// How its heap grows, in O notation.
    pub fn growth(&self) -> &'static str {
        match &self.finding {
            Finding::Passed { space: Some(space), .. } => space.growth.name(),
            _ => "unknown",
        }
    }

    pub fn verdict(&self, options: &Options) -> &'static str {
        let call = match &self.finding {
            Finding::Unusable(_) => return "compile-error",
            Finding::Passed { space, .. } => {
                let grows = space.as_ref().is_some_and(|space| space.growth != Growth::Constant);
                return if options.in_place && grows { "not-in-place" } else { "accepted" };
            }
            Finding::FailedToLoad(call) => call,
            Finding::Failed(failure) => &failure.call,
        };
        match call.outcome {
            Outcome::Returned { .. } => "wrong-answer",
            Outcome::Runaway(Runaway::Time) => "time-limit",
            Outcome::Runaway(Runaway::Memory) => "memory-limit",
            Outcome::Runaway(Runaway::Output) | Outcome::Crashed { .. } => "runtime-error",
        }
    }
}

/// An error here is the user's or the machine's. What is wrong with the code is a judgement.
pub fn judge(path: &Path, options: &Options) -> Result<Judgement> {
    let judged = Program::build(path, Profile::Checked).and_then(|program| match &options.board {
        Some(board) => judge_one_board(&program, board, options),
        None => judge_all_boards(&program, options.time_limit),
    });
    judged.or_else(|error| {
        let finding = match error.downcast() {
            Ok(Unusable(message)) => Finding::Unusable(message),
            Err(error) => Finding::FailedToLoad(error.downcast::<LoadFailure>()?.0),
        };
        Ok(Judgement { boards: 0, finding })
    })
}

fn judge_one_board(program: &Program, board: &Board, options: &Options) -> Result<Judgement> {
    let call = program.run_alone(board, options.time_limit)?;
    let finding = if call.outcome.is_right_for(board) {
        let space =
            if options.in_place { space::measure(program, options.time_limit)? } else { None };
        Finding::Passed { space, call: Some(call) }
    } else {
        Finding::Failed(Box::new(Failure::new(&[], board, call)))
    };
    Ok(Judgement { boards: 1, finding })
}

fn judge_all_boards(program: &Program, limit: Duration) -> Result<Judgement> {
    let boards = cases::for_verdict();
    let fails = |board: &Board, outcome: &Outcome| !outcome.is_right_for(board);
    let mut calls = program.run(&boards, Mode::Run(1), limit, fails)?;
    let tried = &boards[..calls.len()];
    let finding = match calls.pop().zip(tried.last()) {
        Some((call, board)) if fails(board, &call.outcome) => {
            Finding::Failed(Box::new(examine(program, tried, call, limit)?))
        }
        _ => Finding::Passed { space: space::measure(program, limit)?, call: None },
    };
    Ok(Judgement { boards: tried.len(), finding })
}

/// Shrinks and diagnoses the failed `call` on the last of the boards that one process `tried`.
fn examine(program: &Program, tried: &[Board], call: Call, limit: Duration) -> Result<Failure> {
    let seen_once = Failure::new(&[], &tried[tried.len() - 1], call);
    if seen_once.call.outcome.is_runaway() {
        // Each further look would cost another time limit.
        return shrink::shrink(program, seen_once, limit);
    }
    // Nothing can be inferred from code that does not fail the same way twice.
    let Some(failure) = shrink::reproduce(program, tried, limit)? else { return Ok(seen_once) };
    let failure = shrink::shrink(program, failure, limit)?;
    let mistakes = diagnosis::diagnose(program, !failure.earlier.is_empty(), limit)?;
    Ok(Failure { mistakes, ..failure })
}
