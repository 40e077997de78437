use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser};

use crate::judge::{languages, practice};
use crate::output::{self, shell_word};

const EXAMPLE: &str = "\
Example:
  life start --lang python

Then write your solution, and judge it with `life check`.";

/// Write a practice folder with the problem and a starter
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Args {
    /// The folder to write; no file in it is ever overwritten
    #[arg(default_value = practice::DEFAULT_FOLDER)]
    dir: PathBuf,
    /// The language to practise in
    #[arg(long, default_value = "rust", value_parser = language_names())]
    lang: String,
}

/// A file ending, such as `py`, will do too.
fn language_names() -> PossibleValuesParser {
    languages::ALL.map(|it| PossibleValue::new(it.id).aliases(it.endings)).into()
}

impl Args {
    pub fn run(self) -> Result<()> {
        let language = languages::ALL
            .into_iter()
            .find(|it| it.is_called(&self.lang))
            .context("unknown language")?;
        let solution = practice::create(&self.dir, language)?;
        let named = languages::ALL.into_iter().find(|it| it.is_called(&self.dir.to_string_lossy()));
        if let Some(other) = named.filter(|other| other.id != language.id) {
            output::note(format!(
                "this starter is in {}; for {}, use --lang {}",
                language.name, other.name, other.id
            ));
        }
        // A path that starts with a hyphen would be taken for an option.
        let folder = self.dir.to_string_lossy();
        let folder = shell_word(&if folder.starts_with('-') {
            format!("./{folder}")
        } else {
            folder.into()
        });
        output::print(format!(
            "Read {} and write your solution in {}. Then:\n\n  cd {folder}\n  life check",
            self.dir.join("PROBLEM.md").display(),
            solution.display(),
        ))
    }
}
