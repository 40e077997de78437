use anyhow::Result;

use crate::output::{self, BOLD};

const HINTS: [&str; 5] = [
    "All cells change at once. Step [[1,1,1]] by hand, left to right, writing each\n\
     answer straight into the board. What does the second cell see?",
    "Count from a board that does not change while you count: a copy. Put the count\n\
     in a small function, and test it on a corner and on a board with one row.",
    "Now without the copy. You need two facts about each cell: what it was, and what\n\
     it will be. How many combinations is that? How many values can an int hold?",
    "Make two passes. The first stores in each cell a value that tells both its past\n\
     and its future, and counts by the past alone. The second keeps only the future.",
    "Keep the present in bit 0 and put the future in bit 1. Count with `cell & 1`,\n\
     mark a cell that will live with `cell |= 2`, and finish with `cell >>= 1`.",
];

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
        let next = match n < total {
            true => format!("Next: life hint {}", n + 1),
            false => "The whole solution: life show window-sum".to_owned(),
        };
        output::print(format!("{BOLD}Hint {n} of {total}{BOLD:#}\n{}\n\n{next}", HINTS[n - 1]))
    }
}
