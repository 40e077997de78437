use anyhow::Result;
use life_kata::solutions;
use serde_json::{Value, json};

use crate::output;

const SIMD_NOTE: &str = "\
simd takes O(mn) bits for several generations. For one it takes O(n): a few
hundred bytes on a board of up to 1,024 columns.";

/// List the solutions, with the time and space that each claims
#[derive(clap::Args)]
#[command(after_help = "Example:\n  life list\n\nThen read one with `life show window-sum`.")]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let claims = solutions::ALL.iter().map(|it| [it.name(), it.time(), it.space()]);
        if self.json {
            let entries = claims.map(|it| json!({"name": it[0], "time": it[1], "space": it[2]}));
            return output::print(entries.collect::<Value>());
        }
        let lines = [["solution", "time", "extra space"]].into_iter().chain(claims);
        let lines = lines.map(|[name, time, space]| format!("{name:<19}{time:<14}{space}\n"));
        let table: String = lines.collect();
        output::print(format!("{table}\n{SIMD_NOTE}"))
    }
}
