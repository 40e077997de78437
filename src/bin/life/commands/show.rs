use anyhow::{Context, Result};
use life_kata::solutions;

use super::names::{self, FOLLOW_UPS};
use crate::explain::{self, Lesson, NAIVE_SOURCE};
use crate::learner::languages::Language;
use crate::system::output;
use crate::words::say;

const ENTRY_POINT: &str = "\
impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        next_generation(board);
    }
}";

const EXAMPLES: &str = "\
Examples:
  life show window-sum
  life show infinite --lang python

Then watch the bit trick work with `life explain`.";

/// Print a solution's source, ready to paste into LeetCode
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A name from `life list`; `naive`, the attempt that fails; or `infinite`, `stream` or `wrap`
    name: String,
    /// The language to show it in
    #[arg(long, default_value = "rust", value_parser = super::choices::language())]
    lang: &'static Language,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let name = self.name.as_str();
        let others = [&FOLLOW_UPS[..], &[Lesson::Naive.name()]].concat();
        if solutions::find(name).is_none() && !others.contains(&name) {
            return Err(names::unknown(name, &others));
        }
        let source = if self.lang.is_default() && !FOLLOW_UPS.contains(&name) {
            format!("{}\n\n{ENTRY_POINT}", algorithm(name)?.trim_end())
        } else {
            self.lang.solution(name)?.to_owned()
        };
        // Rust allows `//!` only at the top of a file, and LeetCode puts its own lines there.
        output::print(source.replace("//!", "//"))
    }
}

fn algorithm(name: &str) -> Result<&'static str> {
    if name == Lesson::Naive.name() {
        return Ok(NAIVE_SOURCE);
    }
    explain::algorithm(name).with_context(|| say!("cannot-be-pasted", name = name))
}
