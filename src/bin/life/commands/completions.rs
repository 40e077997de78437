use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::system::output;

/// Print a completion script for your shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  source <(life completions bash)\n\nPut that line in ~/.bashrc to keep it."
)]
pub struct Args {
    /// The shell to write for
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::Cli::command(), "life", &mut script);
        output::print(String::from_utf8(script)?)
    }
}
