use anyhow::Result;
use life_kata::solutions;
use serde_json::{Value, json};

use crate::report::table::Table;
use crate::system::output;
use crate::words::say;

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
        let claims = solutions::ALL
            .iter()
            .map(|approach| [approach.name(), approach.time(), approach.space()]);
        if self.json {
            let entries = claims
                .map(|[name, time, space]| json!({"name": name, "time": time, "space": space}));
            return output::print(entries.collect::<Value>());
        }
        let heading = [say!("compare-solution"), say!("compare-time"), say!("list-extra-space")];
        let mut rows = vec![heading];
        rows.extend(claims.map(|claim| claim.map(String::from)));
        let table = Table::default().text(&rows);
        output::print(format!("{table}\n{}", say!("list-simd")))
    }
}
