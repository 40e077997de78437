//! What a build may use: a folder of its own, the user's cache, and the machine's programs.

mod cache;
mod folder;
mod process;

use std::collections::BTreeMap;
use std::env::{self, consts::EXE_SUFFIX};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use crate::judge::Halt;
pub use folder::Folder;
pub use process::Process;

/// The toolchains that this run of `life` has found, so that each is looked for once.
pub struct Known<Toolchain>(Mutex<BTreeMap<PathBuf, Toolchain>>);

impl<Toolchain: Clone> Known<Toolchain> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// One name may stand for different toolchains in different learners' folders.
    pub fn or_find(
        &self,
        folder: &Folder,
        find: fn(&Folder) -> Result<Toolchain, Halt>,
    ) -> Result<Toolchain, Halt> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !known.contains_key(&folder.home) {
            known.insert(folder.home.clone(), find(folder)?);
        }
        Ok(known[&folder.home].clone())
    }
}

pub fn is_on_path(program: &str) -> bool {
    // The Microsoft Store's programs are links that cannot be followed.
    let is_there =
        |path: PathBuf| path.is_file() || (cfg!(windows) && path.symlink_metadata().is_ok());
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .any(|folder| is_there(folder.join(format!("{program}{EXE_SUFFIX}"))))
}

/// Does two things at the same time.
pub fn both<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    std::thread::scope(|scope| {
        let thread = scope.spawn(one);
        let other = other();
        (thread.join().expect("no panic in a build"), other)
    })
}

pub fn words(command: &[&str]) -> Vec<String> {
    command.iter().map(|&word| word.to_owned()).collect()
}
