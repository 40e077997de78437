//! Running a learner's file for the judge: its folder, its processes and their limits.

mod cache;
mod causes;
mod driver;
mod folder;
mod loading;
mod message;
mod process;
mod program;
mod protocol;
mod recording;
mod toolchain;
mod watchdog;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

use crate::judge::{self, Conclusion, Judgement, Options, Progress, Task};
use crate::learner::languages::Profile;
use crate::learner::submission::{Submission, Wanted};
use crate::words::boards::about;
pub use loading::{Attempt, load};
pub use program::Program;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

/// A judgement, and what it is of.
pub struct Checked {
    pub submission: Submission,
    pub judgement: Judgement,
    /// What lies behind a failure, where the language's own message does not say.
    pub cause: Option<String>,
}

/// An error here is the user's or the machine's. What is wrong with the code is a judgement.
pub fn check(
    submission: Submission,
    options: &Options,
    time_limit: Duration,
    progress: Progress,
) -> Result<Checked> {
    let Attempt { submission, result } = load(submission, &|version| {
        let program = Program::of(version, Profile::Checked, time_limit)?;
        if options.board.is_none() && version.task != Task::Infinite {
            program.prepare_space();
        }
        judge::judge(&program, options, progress)
    })?;
    Checked::new(submission, result.or_else(Judgement::halted)?)
}

/// Judges a file on LeetCode's own task.
pub fn judge_file(path: &Path, options: &Options, time_limit: Duration) -> Result<Checked> {
    let classic = Wanted { task: Some(Task::Classic), entry: None };
    check(Submission::of_file(path, &classic)?, options, time_limit, judge::SILENT)
}

impl Checked {
    /// Fails if the machine is to blame, and not the file.
    pub fn new(submission: Submission, judgement: Judgement) -> Result<Self> {
        if let Conclusion::Unusable(message) = &judgement.conclusion
            && let Some(advice) = (submission.language.loading.missing_package)(message)
        {
            bail!(about(&submission.name, &advice));
        }
        toolchain::check(&submission, &judgement.conclusion)?;
        let cause = causes::of(&submission, &judgement.conclusion);
        Ok(Self { submission, judgement, cause })
    }
}
