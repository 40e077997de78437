//! Whose fault a failure is, and what lies behind it.

use anyhow::{Result, bail};
use life_kata::Board;
use serde_json::json;

use super::{DEFAULT_TIME_LIMIT, Program};
use crate::judge::{Call, Finding, Halt, Outcome, Purpose, Subject};
use crate::languages::{Cause, Profile, regex};
use crate::submission::Submission;
use crate::words::say;

const MOST_LINES: usize = 12;

/// Fails if the language's starter does not build and run either.
pub fn check_toolchain(submission: &Submission, finding: &Finding) -> Result<()> {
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

pub fn causes(submission: &Submission, finding: &Finding) -> Vec<String> {
    let (message, is_callable) = match finding {
        Finding::Unusable(message) => (message.clone(), false),
        Finding::FailedToLoad(call) => (said_by(call), false),
        Finding::Failed(failure) => (said_by(&failure.call), true),
        Finding::Passed { .. } => return Vec::new(),
    };
    let mut causes =
        Vec::from_iter(Cause::first(submission.language.causes, &message, &submission.text));
    if is_callable {
        return causes;
    }
    match (line(submission, finding), &submission.definition) {
        (Some(line), _) if causes.is_empty() && is_outside_the_solution(submission, line) => {
            causes.push(say!("outside-the-solution", line = line));
        }
        (None, None) if submission.entries.is_empty() => {
            let wanted = &submission.function;
            let near = submission.near_miss.as_ref();
            causes.extend(near.map(|found| say!("near-miss", found = found, wanted = wanted)));
        }
        _ => {}
    }
    causes
}

fn said_by(call: &Call) -> String {
    match &call.outcome {
        Outcome::Crashed { message, .. } => format!("{}\n{message}", call.printed.trim_end()),
        outcome => outcome.board().map_or(call.printed.clone(), |board| json!(board).to_string()),
    }
}

/// The first line of the file that a failure points to.
fn line(submission: &Submission, finding: &Finding) -> Option<u32> {
    let call = match finding {
        Finding::Unusable(message) => {
            let mut places = message.split(&submission.name).skip(1);
            let number = regex(r#"^(?::|", line )(\d+)"#);
            return places.find_map(|rest| number.captures(rest)?[1].parse().ok());
        }
        Finding::FailedToLoad(call) => call,
        Finding::Failed(failure) => &failure.call,
        Finding::Passed { .. } => return None,
    };
    if let Outcome::Crashed { line, .. } = call.outcome { line } else { None }
}

fn is_outside_the_solution(submission: &Submission, line: u32) -> bool {
    let lines: Vec<&str> = submission.text.lines().collect();
    let is_import = regex(r"^\s*(?:import|from|use|#\s*include)\b|require\(");
    if submission.whole.is_some()
        || lines.get(line as usize - 1).is_none_or(|it| is_import.is_match(it))
    {
        return false;
    }
    if let Some(definition) = &submission.definition {
        return !definition.lines.contains(&line);
    }
    // The brackets do not pair up, so all that is known is where the solution starts.
    let Some(head) = lines.iter().position(|it| submission.language.has_solution(it)) else {
        return false;
    };
    let is_outermost =
        |it: &&str| it.starts_with(char::is_alphabetic) && !it.starts_with("public:");
    lines[..=head].iter().rposition(is_outermost).is_some_and(|start| line as usize <= start)
}
