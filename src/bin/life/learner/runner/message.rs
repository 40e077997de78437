//! What the compiler or the runtime said of a failure.

use serde_json::json;

use crate::judge::{Call, Finding, Outcome};
use crate::learner::languages::regex;
use crate::learner::submission::Submission;

pub fn said_by(call: &Call) -> String {
    match &call.outcome {
        Outcome::Crashed { message, .. } => format!("{}\n{message}", call.printed.trim_end()),
        outcome => outcome.board().map_or(call.printed.clone(), |board| json!(board).to_string()),
    }
}

/// The first line of the file that a failure points to.
pub fn line(submission: &Submission, finding: &Finding) -> Option<u32> {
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
