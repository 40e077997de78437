use std::path::PathBuf;

use anyhow::Result;

use super::choices;
use super::practice;
use crate::judge::Task;
use crate::learner::languages::{self, Language};
use crate::system::output;
use crate::system::shell::shell_path;
use crate::words::{life, name_of, say};

const EXAMPLES: &str = "\
Examples:
  life start --lang python
  life start --task infinite

Then write your solution, and judge it with `life check`.";

/// Write a practice folder with the problem and a starter
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder to write; no file in it is ever overwritten [default: life-practice, or life-practice-TASK]
    dir: Option<PathBuf>,
    /// The language to practise in
    #[arg(long, default_value = "rust", value_parser = choices::language())]
    lang: &'static Language,
    /// LeetCode's own problem, or one of its follow-ups
    #[arg(long, default_value = "classic", value_parser = choices::task())]
    task: Task,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let folder = self.dir.unwrap_or_else(|| practice::default_folder(self.task));
        let solution = practice::create(&folder, self.lang, self.task)?;
        let name = folder.to_string_lossy();
        let named = languages::ALL.into_iter().find(|language| language.is_called(&name));
        if let Some(other) = named.filter(|other| other.id != self.lang.id) {
            let language = self.lang.name;
            let id = other.id;
            output::note(say!("start-other", language = language, other = other.name, id = id));
        }
        let start = say!(
            "start-done",
            problem = name_of(&folder.join(practice::PROBLEM_FILE)),
            solution = name_of(&solution),
        );
        output::print(format!("{start}\n\n  cd {}\n  {} check", shell_path(&folder), life()))
    }
}
