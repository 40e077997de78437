//! What lies behind a failure, where the language's own message does not say.

use super::message::{line, said_by};
use crate::judge::Finding;
use crate::learner::languages::{Cause, regex};
use crate::learner::submission::Submission;
use crate::words::say;

pub fn of(submission: &Submission, finding: &Finding) -> Vec<String> {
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
