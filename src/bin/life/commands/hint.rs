use anyhow::Result;

use crate::output::{self, BOLD};
use crate::words::say;

const HINTS: [fn() -> String; 5] =
    [|| say!("hint-1"), || say!("hint-2"), || say!("hint-3"), || say!("hint-4"), || say!("hint-5")];

/// Give one hint, from a nudge (1) to the whole trick (5)
#[derive(clap::Args)]
#[command(after_help = "Example:\n  life hint 2\n\nThen try again with `life check`.")]
pub struct Args {
    /// Which hint
    #[arg(default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=HINTS.len() as i64))]
    n: u8,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (n, total) = (usize::from(self.n), HINTS.len());
        let title = say!("hint-title", n = n, total = total);
        let next = if n < total { say!("hint-next", n = n + 1) } else { say!("hint-last") };
        output::print(format!("{BOLD}{title}{BOLD:#}\n{}\n\n{next}", HINTS[n - 1]()))
    }
}
