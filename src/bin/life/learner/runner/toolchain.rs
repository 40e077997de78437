//! Telling a broken toolchain from a broken file.

use anyhow::{Result, bail};
use life_kata::Board;

use super::message::{self, said_by};
use super::{DEFAULT_TIME_LIMIT, Program};
use crate::judge::{Call, Conclusion, Halt, Outcome, Purpose, Subject};
use crate::learner::languages::Profile;
use crate::learner::submission::Submission;
use crate::words::say;

const MOST_LINES: usize = 12;

/// Fails if the language's starter does not build and run either.
pub fn check(submission: &Submission, conclusion: &Conclusion) -> Result<()> {
    // A toolchain that gets as far as a line of the file is not broken.
    let is_suspect = |call: &Call| match call.outcome {
        Outcome::Returned { .. } => false,
        Outcome::Crashed { line, .. } => line.is_none(),
        Outcome::Runaway(_) => true,
    };
    let may_be_broken = match conclusion {
        Conclusion::Unusable(errors) => message::lines(submission, errors).next().is_none(),
        Conclusion::FailedToLoad(call) => is_suspect(call),
        Conclusion::Failed(failure) => is_suspect(&failure.call),
        Conclusion::Passed { .. } => false,
    };
    if !may_be_broken {
        return Ok(());
    }
    let board = Board::from_fn(1, 1, |_, _| false);
    let starter = Program::of(&submission.starter()?, Profile::Checked, DEFAULT_TIME_LIMIT);
    let message = match starter.and_then(|program| program.run_alone(&board, Purpose::Verdict)) {
        Ok(call) if call.outcome.board().is_some() => return Ok(()),
        Ok(call) | Err(Halt::FailedToLoad(call)) => said_by(&call),
        Err(Halt::Unusable(message)) => message,
        Err(Halt::Trouble(error)) => return Err(error),
    };
    let language = submission.language;
    let fix = language.fixes.iter().find(|fix| fix.fits(&message)).map(|fix| (fix.say)());
    let lines: Vec<&str> = message.trim().lines().take(MOST_LINES).collect();
    bail!(
        "{}\n\n{}\n\n{}",
        say!("broken-toolchain", language = language.name),
        textwrap::indent(&lines.join("\n"), "  "),
        fix.unwrap_or_else(|| say!("fix-install", toolchain = (language.install)())),
    )
}
