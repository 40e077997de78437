use anyhow::{Context, Result};

use super::choices;
use super::practice::Practice;
use crate::judge::Task;
use crate::learner::submission::language;
use crate::report::hints;
use crate::system::output;
use crate::words::say;

/// Give one hint. Hint 1 says the least, and hint 5 (3 for a follow-up) the whole idea
#[derive(clap::Args)]
#[command(after_help = "Example:\n  life hint 2\n\nThen try again with `life check`.")]
pub struct Args {
    /// Which hint
    #[arg(default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=5))]
    n: u8,
    /// The task [default: the practice folder's]
    #[arg(long, value_parser = choices::task())]
    task: Option<Task>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let practice = Practice::at_hand(self.task).ok();
        let task = self.task.or(practice.as_ref().and_then(|found| found.task)).unwrap_or_default();
        let n = usize::from(self.n);
        let total = hints::all(task).len();
        let hint = hints::text(task, n)
            .with_context(|| say!("no-such-hint", task = task.id(), total = total))?;
        let next = match n < total {
            true => say!("hint-next", command = hints::command(task, n + 1)),
            false => hints::solution(
                task,
                practice.and_then(|found| language::by_extension(&found.file)),
            ),
        };
        output::print(format!("{hint}\n\n{next}"))
    }
}
