//! The flags that several commands share: which task, which language, which solution.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::judge::Task;
use crate::learner::languages::{self, Language};
use crate::learner::submission::Wanted;

pub fn task() -> impl TypedValueParser<Value = Task> {
    let named = |id: String| Task::ALL.into_iter().find(|task| task.id() == id).unwrap_or_default();
    PossibleValuesParser::new(Task::ALL.map(Task::id)).map(named)
}

/// An extension, such as `py`, will do too.
pub fn language() -> impl TypedValueParser<Value = &'static Language> {
    let names =
        languages::ALL.map(|language| PossibleValue::new(language.id).aliases(language.extensions));
    let named =
        |word: String| languages::ALL.into_iter().find(|language| language.is_called(&word));
    PossibleValuesParser::new(names).map(move |word| named(word).unwrap_or(languages::DEFAULT))
}

#[derive(clap::Args)]
pub struct Solution {
    /// The task to judge by [default: the practice folder's, or that of the file's function]
    #[arg(long, value_parser = task())]
    pub task: Option<Task>,
    /// Which of several solutions in the file, by its name or by its place from 1
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
}

impl Solution {
    pub fn is_given(&self) -> bool {
        self.task.is_some() || self.entry.is_some()
    }

    /// `usual` is the task of the file's practice folder.
    pub fn wanted(&self, usual: Option<Task>) -> Wanted {
        Wanted { task: self.task.or(usual), entry: self.entry.clone() }
    }
}
