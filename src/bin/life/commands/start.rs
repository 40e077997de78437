use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser};

use crate::output::{self, shell_word};
use crate::words::say;
use crate::{languages, practice};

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
            let (language, id) = (language.name, other.id);
            output::note(say!("start-other", language = language, other = other.name, id = id));
        }
        // A path that starts with a hyphen would be taken for an option.
        let folder = self.dir.to_string_lossy();
        let folder = shell_word(&if folder.starts_with('-') {
            format!("./{folder}")
        } else {
            folder.into()
        });
        let start = say!(
            "start-done",
            problem = self.dir.join(practice::PROBLEM_FILE).display().to_string(),
            solution = solution.display().to_string(),
        );
        output::print(format!("{start}\n\n  cd {folder}\n  life check"))
    }
}
