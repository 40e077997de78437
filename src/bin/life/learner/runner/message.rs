//! What the compiler or the runtime said of a failure.

use serde_json::json;

use crate::judge::{Call, Outcome};
use crate::learner::submission::Submission;

pub fn said_by(call: &Call) -> String {
    match &call.outcome {
        Outcome::Crashed { message, .. } => format!("{}\n{message}", call.printed.trim_end()),
        outcome => outcome.board().map_or(call.printed.clone(), |board| json!(board).to_string()),
    }
}

/// The lines of the file that a message points at, as in `NAME:3` or `"NAME", line 3`.
pub fn lines(submission: &Submission, message: &str) -> impl Iterator<Item = u32> {
    message.split(&submission.name).skip(1).filter_map(|rest| {
        let number = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
        number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}
