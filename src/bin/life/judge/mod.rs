//! The offline judge: build a file, try it on boards, then shrink and diagnose, or measure space.

pub mod cases;
mod diagnosis;
pub mod languages;
mod outcome;
pub mod practice;
mod program;
pub mod report;
mod shrink;
pub mod space;
mod workshop;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use life_kata::Board;

use diagnosis::Mistake;
use languages::Profile;
pub use outcome::Outcome;
use outcome::{Call, Runaway};
use program::{LoadFailure, Unusable};
pub use program::{Mode, Program};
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
    let input = board.clone();
    let call = program.run_alone(board, options.time_limit)?;
    let finding = if call.outcome.is_right_for(board) {
        let space =
            if options.in_place { space::measure(program, options.time_limit)? } else { None };
        Finding::Passed { space, call: Some(call) }
    } else {
        Finding::Failed(Box::new(Failure {
            input,
            call,
            earlier: Vec::new(),
            mistakes: Vec::new(),
        }))
    };
    Ok(Judgement { boards: 1, finding })
}

fn judge_all_boards(program: &Program, limit: Duration) -> Result<Judgement> {
    let boards = cases::for_verdict();
    let mut done = 0;
    // A process ends early only after a failure, unless the solution ends it between two calls.
    while done < boards.len() {
        let calls = program
            .run(&boards[done..], Mode::Run(1), limit, |board, it| !it.is_right_for(board))?;
        let tried = &boards[done..done + calls.len()];
        done += calls.len();
        if let Some((call, input)) = calls.into_iter().zip(tried).next_back()
            && !call.outcome.is_right_for(input)
        {
            let failure = examine(program, tried, call, limit)?;
            return Ok(Judgement { boards: done, finding: Finding::Failed(Box::new(failure)) });
        }
    }
    let space = space::measure(program, limit)?;
    Ok(Judgement { boards: done, finding: Finding::Passed { space, call: None } })
}

/// Shrinks and diagnoses the failed `call` on the last of the boards that one process `tried`.
fn examine(program: &Program, tried: &[Board], call: Call, limit: Duration) -> Result<Failure> {
    let input = tried[tried.len() - 1].clone();
    let seen_once = Failure { input, call, earlier: Vec::new(), mistakes: Vec::new() };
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
