use anyhow::{Result, bail};

use crate::explain::{Method, NAIVE_SOURCE};
use crate::{names, output};

const ENTRY_POINT: &str = "\
impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        next_generation(board);
    }
}";

/// Print a solution's source, ready to paste into LeetCode
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  life show window-sum\n\nThen watch it work with `life explain`."
)]
pub struct Args {
    /// A name from `life list`, or `naive` for the attempt that fails
    name: String,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let algorithm = algorithm(&self.name)?.replace("//!", "//");
        output::print(format!("{}\n\n{ENTRY_POINT}", algorithm.trim_end()))
    }
}

fn algorithm(name: &str) -> Result<&'static str> {
    if name == Method::Naive.name() {
        return Ok(NAIVE_SOURCE);
    }
    let name = names::approach(name)?.name();
    let Some(algorithm) = names::algorithm(name) else {
        bail!(
            "`{name}` cannot be pasted into LeetCode: it is an engine of several files and \
             crates. `life show bit-parallel` is the same idea in one file"
        );
    };
    Ok(algorithm)
}
