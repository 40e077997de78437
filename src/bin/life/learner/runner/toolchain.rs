//! Telling a broken toolchain from a broken file.

use anyhow::{Result, bail};
use life_kata::Board;

use super::message::{line, said_by};
use super::{DEFAULT_TIME_LIMIT, Program};
use crate::judge::{Finding, Halt, Purpose, Subject};
use crate::learner::languages::{Cause, Profile};
use crate::learner::submission::Submission;
use crate::words::say;

const MOST_LINES: usize = 12;

/// Fails if the language's starter does not build and run either.
pub fn check(submission: &Submission, finding: &Finding) -> Result<()> {
    let has_not_run = match finding {
        Finding::Unusable(_) | Finding::FailedToLoad(_) => true,
        Finding::Failed(failure) => failure.call.outcome.board().is_none(),
        Finding::Passed { .. } => false,
    };
    // A toolchain that gets as far as a line of the file is not broken.
    if !has_not_run || line(submission, finding).is_some() {
        return Ok(());
    }
    let board = Board::from_fn(1, 1, |_, _| false);
    let starter = Program::of(submission.starter()?, Profile::Checked, DEFAULT_TIME_LIMIT);
    let message = match starter.and_then(|it| it.run_alone(&board, Purpose::Verdict)) {
        Ok(call) if call.outcome.board().is_some() => return Ok(()),
        Ok(call) | Err(Halt::FailedToLoad(call)) => said_by(&call),
        Err(Halt::Unusable(message)) => message,
        Err(Halt::Trouble(error)) => return Err(error),
    };
    let language = submission.language;
    let mend = Cause::first(language.mends, &message, "");
    let lines: Vec<&str> = message.trim().lines().take(MOST_LINES).collect();
    bail!(
        "{}\n\n{}\n\n{}",
        say!("broken-toolchain", language = language.name),
        textwrap::indent(&lines.join("\n"), "  "),
        mend.unwrap_or_else(|| say!("mend-install", toolchain = (language.install)())),
    )
}
