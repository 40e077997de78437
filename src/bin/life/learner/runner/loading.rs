//! Getting a file to build and load, if need be without what surrounds its solution.

use std::collections::BTreeSet;

use anyhow::Result;

use super::message;
use crate::judge::Halt;
use crate::learner::submission::Submission;

/// A version of a file, and what came of the work on it.
pub struct Attempt<T> {
    pub submission: Submission,
    pub result: Result<T, Halt>,
}

impl<T> Attempt<T> {
    /// The lines that the errors point at. `None` if the version is not at fault.
    fn error_lines(&self) -> Option<BTreeSet<u32>> {
        match &self.result {
            Err(Halt::Unusable(errors)) => Some(message::lines(&self.submission, errors).collect()),
            // A demo call fails on a line of the solution, so that line says nothing.
            Err(Halt::FailedToLoad(_)) => Some(BTreeSet::new()),
            _ => None,
        }
    }

    /// Of this failure and one with less in the file, the one that is about the solution.
    fn or_later(self, later: Self) -> Self {
        let is_cured = later.error_lines().is_none();
        let lines = self.error_lines().unwrap_or_default();
        let was_outside =
            lines.first().is_some_and(|line| later.submission.left_out.contains(line));
        let needs_an_import = matches!(&later.result, Err(Halt::Unusable(errors))
            if later.submission.may_miss_an_import_of(&self.submission, errors));
        if is_cured || (was_outside && !needs_an_import) { later } else { self }
    }
}

/// Does the `work` on the first version of the file that builds and loads.
pub fn load<T>(
    submission: Submission,
    work: &dyn Fn(&Submission) -> Result<T, Halt>,
) -> Result<Attempt<T>> {
    let first = reduce(submission, work)?;
    if first.error_lines().is_some()
        && let Some(whole) = first.submission.with_all_around()?
    {
        let second = reduce(whole, work)?;
        if second.error_lines().is_none() {
            return Ok(second);
        }
    }
    Ok(first)
}

/// Leaves out more and more, for as long as errors point at what can be left out.
fn reduce<T>(
    submission: Submission,
    work: &dyn Fn(&Submission) -> Result<T, Halt>,
) -> Result<Attempt<T>> {
    let attempt = Attempt { result: work(&submission), submission };
    let Some(lines) = attempt.error_lines() else { return Ok(attempt) };
    let may_help = |less: &Submission| lines.is_empty() || !lines.is_disjoint(&less.left_out);
    let less = match attempt.submission.without_imports_on(&lines)? {
        Some(less) => Some(less),
        None => attempt.submission.without_surroundings()?.filter(may_help),
    };
    match less {
        Some(less) => Ok(attempt.or_later(reduce(less, work)?)),
        None => Ok(attempt),
    }
}
