//! All that is known of each language, one folder each: its build, driver, starter and crashes.

mod cpp;
mod crashes;
mod java;
mod javascript;
mod python;
mod rust;
mod text;

use std::path::Path;

use anyhow::{Context, Result};

use crashes::Crashes;
pub use text::submitted_part;

use crate::judge::space::Gauge;
use crate::source::{Hooks, Syntax};
use crate::words::say;

pub static ALL: [&Language; 5] =
    [&rust::RUST, &java::JAVA, &python::PYTHON, &cpp::CPP, &javascript::JAVASCRIPT];

pub struct Language {
    /// The value of `--lang`.
    pub id: &'static str,
    pub name: &'static str,
    /// The first is the ending of the copy that is built.
    pub endings: &'static [&'static str],
    pub signature: &'static str,
    /// What to install if the toolchain is missing.
    pub install: fn() -> String,
    /// The names and texts of a practice folder's files. The first is the solution.
    pub starter: &'static [(&'static str, &'static str)],
    pub gauge: Gauge,
    pub crashes: Crashes,
    pub syntax: Syntax,
    pub hooks: Hooks,
    /// Writes the learner's text and the driver, and builds them.
    pub build: fn(&dyn Tools, &str, Profile) -> Result<Build>,
}

impl Language {
    pub fn is_called(&self, word: &str) -> bool {
        self.id == word || self.endings.contains(&word)
    }
}

/// What a build may use: a folder of its own, and the machine's compilers.
pub trait Tools {
    fn write(&self, name: &str, text: &str) -> Result<()>;
    /// Whether a program is on `PATH`.
    fn has(&self, program: &str) -> bool;
    /// Runs a compiler, and gives its messages if it fails.
    fn compile(&self, command: &[&str]) -> Result<Option<String>>;
    /// The command for a program that was built in the folder.
    fn program(&self, name: &str) -> String;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// Quick to build, and strict about indices.
    Checked,
    /// Optimised, for `life compare`.
    Fast,
    /// With the tracer, for a text that has its hooks.
    Traced,
}

pub enum Build {
    /// The commands that start the driver, to run boards and to measure space.
    Ready { run: Vec<String>, space: Vec<String> },
    /// The compiler's message.
    Rejected(String),
    /// There is no function with the right name and signature.
    NoEntry,
}

impl Build {
    /// A driver that starts the same way in every mode.
    fn ready(command: &[&str]) -> Self {
        Self::Ready { run: words(command), space: words(command) }
    }
}

fn words(command: &[&str]) -> Vec<String> {
    command.iter().map(|&word| word.to_owned()).collect()
}

pub fn of_file(path: &Path) -> Result<&'static Language> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let language = ALL.into_iter().find(|language| language.endings.contains(&ending.as_str()));
    language.with_context(|| {
        let endings = ALL.map(|language| format!(".{}", language.endings[0])).join(", ");
        say!("unknown-ending", file = path.display().to_string(), endings = endings)
    })
}
