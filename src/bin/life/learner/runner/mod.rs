//! Running a learner's file for the judge: its builds, its calls and their limits.

pub mod causes;
mod driver;
mod loading;
mod message;
mod program;
mod protocol;
pub mod recording;
mod watchdog;

use std::time::Duration;

pub use loading::{Attempt, load};
pub use program::Program;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
