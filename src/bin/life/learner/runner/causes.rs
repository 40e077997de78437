//! What lies behind a failure, where the language's own message does not say: the file, or the machine.

use anyhow::{Result, bail};
use life_kata::Board;

use super::message::{self, said_by};
use super::{DEFAULT_TIME_LIMIT, Program};
use crate::judge::{Call, Conclusion, Halt, Outcome, Purpose, Subject};
use crate::learner::languages::{Profile, has_any};
use crate::learner::submission::{Submission, language};
use crate::words::boards::about;
use crate::words::say;

/// Of what a broken toolchain says.
const MOST_LINES: usize = 12;

/// Fails if the machine is to blame, and not the file.
pub fn of(submission: &Submission, conclusion: &Conclusion) -> Result<Option<String>> {
    let Submission { name, file, language, text, .. } = submission;
    if let Conclusion::Unusable(message) = conclusion
        && let Some(advice) = (language.loading.missing_package)(message)
    {
        bail!(about(name, &advice));
    }
    check_toolchain(submission, conclusion)?;

    let known = |message: &str| {
        let has_sign =
            |sign: fn(&_) -> bool| language.grammar.outline(text).is_ok_and(|code| sign(&code));
        let mut fitting = language.causes.iter().filter(|cause| has_any(message, cause.phrases));
        fitting.find(|cause| cause.sign.is_none_or(has_sign)).map(|cause| (cause.say)())
    };
    Ok(match conclusion {
        Conclusion::Unusable(message) => language::mismatch(name, language, file)
            .or_else(|| known(message))
            .or_else(|| near_miss(submission)),
        conclusion => conclusion.failed_call().and_then(|call| known(&said_by(call))),
    })
}

fn near_miss(submission: &Submission) -> Option<String> {
    let found = submission.near_miss.as_ref().filter(|_| submission.entries.is_empty())?;
    Some(say!("near-miss", found = found, wanted = &submission.function))
}

/// Fails if the language's starter does not build and run either.
fn check_toolchain(submission: &Submission, conclusion: &Conclusion) -> Result<()> {
    // A toolchain that gets as far as a line of the file is not broken.
    let is_suspect = |call: &Call| match call.outcome {
        Outcome::Returned { .. } => false,
        Outcome::Crashed { line, .. } => line.is_none(),
        Outcome::Runaway(_) => true,
    };
    let may_be_broken = match conclusion {
        Conclusion::Unusable(errors) => message::lines(submission, errors).next().is_none(),
        conclusion => conclusion.failed_call().is_some_and(is_suspect),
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
    let fix =
        language.fixes.iter().find(|fix| has_any(&message, fix.phrases)).map(|fix| (fix.say)());
    let lines: Vec<&str> = message.trim().lines().take(MOST_LINES).collect();
    bail!(
        "{}\n\n{}\n\n{}",
        say!("broken-toolchain", language = language.name),
        textwrap::indent(&lines.join("\n"), "  "),
        fix.unwrap_or_else(|| say!("fix-install", toolchain = (language.install)())),
    )
}
