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
pub mod recording;
mod toolchain;
mod watchdog;

use std::time::Duration;

use anyhow::{Result, bail};

use crate::judge::{Conclusion, Judgement};
use crate::learner::submission::Submission;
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
