//! Running a learner's file for the judge: its folder, its processes and their limits.

mod process;
mod program;
mod protocol;
mod recording;
mod watchdog;
mod workshop;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::judge::{self, Judgement, Options};
use crate::languages::Profile;
pub use program::Program;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

/// An error here is the user's or the machine's. What is wrong with the code is a judgement.
pub fn judge_file(path: &Path, options: &Options, time_limit: Duration) -> Result<Judgement> {
    let program = Program::build(path, Profile::Checked, time_limit);
    program.and_then(|program| judge::judge(&program, options)).or_else(Judgement::halted)
}
