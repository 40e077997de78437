//! What a build may use: a folder of its own, and the machine's programs.

use std::env::consts::EXE_SUFFIX;
use std::thread;

use anyhow::Result;

/// Words for a command line, or else what the toolchain said when it failed.
pub type Prepared = Result<Vec<String>, String>;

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
    /// Whether a program that was built here ends well within a few seconds.
    fn starts(&self, program: &str) -> Result<bool>;
    /// Does some work once in a run of `life`, in a folder that stays until that run ends.
    fn once(&self, key: &str, work: &dyn Fn(&dyn Tools) -> Result<Prepared>) -> Result<Prepared>;

    /// Whether this run of `life` judges many files, or one file many times.
    fn expects_many_builds(&self) -> bool;

    /// The path for a program that is built in the folder.
    fn program(&self, name: &str) -> String {
        self.path(&format!("{name}{EXE_SUFFIX}"))
    }

    fn write_all(&self, files: &[(&str, &str)]) -> Result<()> {
        files.iter().try_for_each(|(name, text)| self.write(name, text))
    }

    /// Runs a compiler, and gives its messages if it fails.
    fn compile(&self, command: &[&str]) -> Result<Option<String>> {
        self.run(command).map(|(has_succeeded, output)| (!has_succeeded).then_some(output))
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
