//! What lies behind a failure, where the language's own message does not say.

use super::message::said_by;
use crate::judge::Conclusion;
use crate::learner::languages::Cause;
use crate::learner::submission::{Submission, language};
use crate::words::say;

pub fn of(submission: &Submission, conclusion: &Conclusion) -> Option<String> {
    let Submission { name, file, language, text, .. } = submission;
    let known = |message: &str| {
        let has_sign =
            |sign: fn(&_) -> bool| language.grammar.outline(text).is_ok_and(|code| sign(&code));
        let fits = |cause: &&Cause| cause.fits(message) && cause.sign.is_none_or(has_sign);
        language.causes.iter().find(fits).map(|cause| (cause.say)())
    };
    match conclusion {
        Conclusion::Unusable(message) => language::mismatch(name, language, file)
            .or_else(|| known(message))
            .or_else(|| near_miss(submission)),
        Conclusion::FailedToLoad(call) => known(&said_by(call)),
        Conclusion::Failed(failure) => known(&said_by(&failure.call)),
        Conclusion::Passed { .. } => None,
    }
}

fn near_miss(submission: &Submission) -> Option<String> {
    let found = submission.near_miss.as_ref().filter(|_| submission.entries.is_empty())?;
    Some(say!("near-miss", found = found, wanted = &submission.function))
}
