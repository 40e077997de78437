//! All that is known of each language, one folder each: its build, driver, tracer, starters,
//! allowances and crash phrases.

mod cpp;
mod java;
mod javascript;
mod phrases;
mod python;
mod rust;
mod solutions;

use anyhow::{Context, Result};

pub use phrases::has_any;
use phrases::{Cause, Crashes, Loading, Phrases};
pub use solutions::LADDER;
use solutions::solution_files;

use crate::judge::space::Gauge;
use crate::judge::{Halt, Task};
use crate::learner::syntax::hooks::Hooks;
use crate::learner::syntax::{Definition, Grammar, blank};
use crate::learner::tools::{Folder, words};
use crate::outline::{Node, Outline, Role};
use crate::words::{all_of, say};

pub static ALL: [&Language; 5] =
    [&rust::RUST, &java::JAVA, &python::PYTHON, &cpp::CPP, &javascript::JAVASCRIPT];

/// That of the library, which has every approach. A command without `--lang` is in it.
pub static DEFAULT: &Language = &rust::RUST;

pub struct Language {
    /// The value of `--lang`.
    pub id: &'static str,
    pub name: &'static str,
    /// The first is the extension of the copy that is built.
    pub extensions: &'static [&'static str],
    /// For each of [`Task::ALL`], as are the starters.
    pub signatures: [&'static str; 4],
    pub starters: [&'static str; 4],
    /// The starter's name in a practice folder, and the names and texts of the files beside it.
    pub starter_name: &'static str,
    pub project: &'static [(&'static str, &'static str)],
    /// The stems and texts of its files in `solutions/`. Rust's folder holds just the follow-ups.
    pub solutions: &'static [(&'static str, &'static str)],
    /// What to install if the toolchain is missing.
    pub install: fn() -> String,
    pub gauge: Gauge,
    pub loading: Loading,
    pub crashes: Crashes,
    pub literals: Literals,
    pub hooks: Hooks,
    pub grammar: Grammar,
    /// What goes around methods that were saved without their class.
    pub class_around: Option<(&'static str, &'static str)>,
    /// Makes a file as people keep it into one that can be built alone. Line numbers stay.
    pub allow: fn(&Outline) -> String,
    /// Of several solutions in a file, the lowest is judged.
    pub rank: fn(&Definition) -> (usize, String),
    /// What lies behind a failure of the learner's file, and behind one of the starter.
    pub causes: &'static [Cause],
    pub fixes: &'static [Cause],
    /// Writes the learner's text and the driver, and builds them.
    pub build: fn(&Folder, &Plan) -> Result<Launch, Halt>,
}

/// How a language writes these values.
pub struct Literals {
    pub false_: &'static str,
    pub true_: &'static str,
    pub null: &'static str,
}

impl Language {
    pub fn is_called(&self, word: &str) -> bool {
        self.id == word || self.extensions.contains(&word)
    }

    /// The names and texts of a practice folder's source files. The first is the solution.
    pub fn starter(&self, task: Task) -> Vec<(&'static str, &'static str)> {
        [&[(self.starter_name, self.starters[task as usize])], self.project].concat()
    }

    /// The text of one of [`Self::solutions`], by its name on the command line.
    pub fn solution(&self, name: &str) -> Result<&'static str> {
        let file = self.solutions.iter().find(|(stem, _)| *stem == name.replace('-', "_"));
        file.map(|&(_, text)| text).with_context(|| {
            say!("only-in-rust", name = name, language = self.name, ladder = all_of(LADDER))
        })
    }

    pub fn is_default(&self) -> bool {
        std::ptr::eq(self, DEFAULT)
    }

    /// What a command needs to be in this language.
    pub fn flag(&self) -> String {
        if self.is_default() { String::new() } else { format!(" --lang {}", self.id) }
    }

    /// The name of a task's function in this language.
    pub fn function(&self, task: Task) -> &'static str {
        let [camel_case, snake_case] = task.functions();
        if self.signatures[task as usize].contains(snake_case) { snake_case } else { camel_case }
    }
}

/// What to build.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub text: &'a str,
    /// The code before anything was left out of it, and the name of its file.
    pub whole: &'a str,
    pub name: &'a str,
    /// Of the learner's own text, which `text` may be a changed copy of.
    pub outline: &'a Outline,
    pub profile: Profile,
    pub task: Task,
    pub function: &'a str,
    /// Where the function is, if that is known.
    pub definition: Option<&'a Definition>,
    /// What to say if there is no function with the correct name and signature.
    pub no_entry: &'a str,
}

impl Plan<'_> {
    /// For a driver that finds the function by itself: the task, the function and its scopes, each
    /// after a dot, on a line each. The last is `?` if it is not known.
    fn write_entry(&self, folder: &Folder) -> Result<()> {
        let scopes = self.definition.map_or("?".to_owned(), |found| found.path("."));
        folder.write("entry", &format!("{}\n{}\n{scopes}\n", self.task.id(), self.function))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// Quick to build, and strict about indices and, where the language can be, about overflow.
    Checked,
    /// The same, but arithmetic wraps around, as it does on LeetCode.
    Wrapping,
    /// Optimised, for `life compare`.
    Fast,
    /// With the tracer, for a text that has its hooks.
    Traced,
}

/// The commands that start the driver, to run boards and to measure space.
pub struct Launch {
    pub run: Vec<String>,
    pub space: Vec<String>,
    /// Whether they run in the folder of the learner's file, and not in that of the build.
    pub starts_at_home: bool,
}

impl Launch {
    /// For a driver that starts the same way in every mode.
    fn by(command: &[&str]) -> Self {
        Self { run: words(command), space: words(command), starts_at_home: false }
    }
}

/// `Solution` first, then any other class, then a free function.
fn by_class(definition: &Definition) -> usize {
    definition.class().map_or(2, |class| usize::from(class != "Solution"))
}

/// The usual allowance: the source without its ties to a project that is not here.
fn without_ties(outline: &Outline) -> String {
    blank(outline.text(), outline.all(Role::Tie).map(Node::span))
}
