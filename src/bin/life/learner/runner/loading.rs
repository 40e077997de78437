//! Getting a file to build and load, if need be without what surrounds its solution.
//!
//! Only what the toolchain rejects is left out. All else stays, since a line such as `"use strict"`
//! can change what the solution means without being named in it.

use std::collections::BTreeSet;

use anyhow::Result;

use super::message;
use crate::judge::Halt;
use crate::learner::languages::has_any;
use crate::learner::submission::{Extra, Kind, Submission};

/// Each costs a build, and a file may hold any amount of text.
const MOST_ROUNDS: usize = 40;

/// A version of a file, and what came of the work on it.
pub struct Attempt<T> {
    pub submission: Submission,
    pub result: Result<T, Halt>,
}

type Work<'a, T> = &'a dyn Fn(&Submission) -> Result<T, Halt>;

/// Does the `work` on the first version of the file that builds and loads. If none does, it gives
/// the failure that is about the solution.
pub fn load<T>(submission: Submission, work: Work<T>) -> Result<Attempt<T>> {
    let first = reduce(submission.clone(), work)?;
    if first.complaint().is_some() {
        for other in submission.other_readings()? {
            let attempt = reduce(other, work)?;
            if attempt.complaint().is_none() {
                return Ok(attempt);
            }
        }
    }
    Ok(first)
}

/// Leaves out more and more, for as long as the toolchain rejects what can be left out.
fn reduce<T>(submission: Submission, work: Work<T>) -> Result<Attempt<T>> {
    let mut attempt = Attempt { result: work(&submission), submission };
    if attempt.complaint().is_none() {
        return Ok(attempt);
    }
    let mut extras = attempt.submission.extras()?;
    let mut earlier = Vec::new();
    while earlier.len() < MOST_ROUNDS
        && let Some(rejected) = attempt.take_rejected(&mut extras)
    {
        let less = attempt.submission.without(&rejected);
        earlier.push((attempt, rejected));
        attempt = Attempt { result: work(&less), submission: less };
    }
    // A failure with less in the file is not shown if leaving out was of no use, or is its cause.
    for (before, rejected) in earlier.into_iter().rev() {
        let Some(complaint) = attempt.complaint() else { break };
        let is_the_same = attempt.error_lines().first() == before.error_lines().first();
        if is_the_same || attempt.submission.misses(&rejected, &complaint) {
            attempt = before;
        }
    }
    Ok(attempt)
}

impl<T> Attempt<T> {
    /// What the toolchain said, if this version is at fault.
    fn complaint(&self) -> Option<String> {
        match &self.result {
            Err(Halt::Unusable(errors)) => Some(errors.clone()),
            Err(Halt::FailedToLoad(call)) => Some(message::said_by(call)),
            _ => None,
        }
    }

    fn error_lines(&self) -> BTreeSet<u32> {
        match &self.result {
            Err(Halt::Unusable(errors)) => message::lines(&self.submission, errors).collect(),
            Err(Halt::FailedToLoad(call)) => call.outcome.line().into_iter().collect(),
            _ => BTreeSet::new(),
        }
    }

    /// Takes from the extras those that the failure points at, or else the likeliest to cause it.
    fn take_rejected(&self, extras: &mut Vec<Extra>) -> Option<Vec<Extra>> {
        let (complaint, lines) = (self.complaint()?, self.error_lines());
        let has_error = |extra: &Extra| lines.range(extra.lines.clone()).next().is_some();
        let has_first_error =
            |extra: &Extra| lines.first().is_some_and(|line| extra.lines.contains(line));
        let is_first_import = |extra: &Extra| extra.kind == Kind::Import && has_first_error(extra);
        if extras.iter().any(is_first_import)
            && has_any(&complaint, self.submission.language.loading.not_in_library)
        {
            return None;
        }
        let has_run = matches!(self.result, Err(Halt::FailedToLoad(_)));
        let suspects: [&dyn Fn(&Extra) -> bool; 6] = [
            // A note or an import can cause errors in all that follows it.
            &|extra| extra.kind == Kind::Note && has_error(extra),
            &is_first_import,
            &|extra| extra.kind != Kind::Import && has_error(extra),
            // An open bracket or quote in a note may be reported on a later line.
            &|extra| extra.kind == Kind::Note,
            // A demo may fail on a line of the solution, and an endless loop has no line.
            &|extra| extra.kind == Kind::Demo && has_run,
            &|extra| extra.kind == Kind::Statement && has_run && lines.is_empty(),
        ];
        let is_rejected = suspects.into_iter().find(|is_suspect| extras.iter().any(is_suspect))?;
        Some(extras.extract_if(.., |extra| is_rejected(extra)).collect())
    }
}
