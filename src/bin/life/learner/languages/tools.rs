//! What a build may use: a folder of its own, and the machine's programs.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::Result;

/// What a toolchain said, if it failed.
pub type Errors = Option<String>;

/// A toolchain, or else what was said by those that were tried.
pub type Found<Toolchain> = Result<Toolchain, String>;

pub trait Tools: Sync {
    fn write(&self, name: &str, text: &str) -> Result<()>;
    /// The whole path of a file in the folder.
    fn path(&self, name: &str) -> String;
    /// The folder of the learner's file.
    fn home(&self) -> String;
    /// Whether a program is on `PATH`.
    fn has(&self, program: &str) -> bool;
    /// Runs a tool in the learner's folder, so that pyenv and its kin choose the learner's version.
    /// Gives whether it succeeded, and what it printed.
    fn run(&self, command: &[&str]) -> Result<(bool, String)>;
    /// The same, but in this folder, and with each path in it made relative.
    fn run_inside(&self, command: &[&str]) -> Result<(bool, String)>;
    /// Whether a program that was built here ends well within a few seconds.
    fn starts(&self, program: &str) -> Result<bool>;
    /// Fills a subfolder from the user's cache, or else by `make`. The key holds all that the
    /// files depend on, which must be nothing of the learner's.
    fn cached(&self, name: &str, key: &str, make: &dyn Fn() -> Result<Errors>) -> Result<Errors>;

    /// The path for a program that is built in the folder.
    fn program(&self, name: &str) -> String {
        self.path(&format!("{name}{EXE_SUFFIX}"))
    }

    fn write_all(&self, files: &[(&str, &str)]) -> Result<()> {
        files.iter().try_for_each(|(name, text)| self.write(name, text))
    }

    /// Runs a compiler, and gives its messages if it fails.
    fn compile(&self, command: &[&str]) -> Result<Errors> {
        self.run(command).map(|(has_succeeded, output)| (!has_succeeded).then_some(output))
    }
}

/// The toolchains that this run of `life` has found, so that each is looked for once.
pub struct Known<Toolchain>(Mutex<BTreeMap<String, Toolchain>>);

impl<Toolchain: Clone> Known<Toolchain> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// One name may stand for different toolchains in different learners' folders.
    pub fn or_find(
        &self,
        tools: &dyn Tools,
        find: fn(&dyn Tools) -> Result<Found<Toolchain>>,
    ) -> Result<Found<Toolchain>> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(toolchain) = known.get(&tools.home()) {
            return Ok(Ok(toolchain.clone()));
        }
        Ok(find(tools)?.inspect(|found| drop(known.insert(tools.home(), found.clone()))))
    }
}

/// Does two things at the same time.
pub fn both<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let thread = scope.spawn(one);
        let other = other();
        (thread.join().expect("no panic in a build"), other)
    })
}

pub fn words(command: &[&str]) -> Vec<String> {
    command.iter().map(|&word| word.to_owned()).collect()
}

pub fn borrowed(words: &[String]) -> Vec<&str> {
    words.iter().map(String::as_str).collect()
}
