//! A temporary folder to build and run in, and the programs that are started for it.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{env, io};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::cache::Cache;
use super::process::Process;
use crate::learner::languages::{Errors, Language, Tools};
use crate::system::{interrupt, output};
use crate::words::{name_of, say};

const COMPILE_LIMIT: Duration = Duration::from_secs(60);
const COMPILE_MEMORY: u64 = 4 << 30;
/// For a program that should end at once.
const START_LIMIT: Duration = Duration::from_secs(4);

pub struct Folder {
    temporary: TempDir,
    language: &'static Language,
    /// The folder of the learner's file. Version managers choose a toolchain by it.
    home: PathBuf,
    /// How many tools have been run. Each prints into a file of its own, so several can run at once.
    runs: AtomicUsize,
}

impl Folder {
    pub fn new(language: &'static Language, home: &Path) -> Result<Self> {
        interrupt::defer();
        let parent =
            path::absolute(env::temp_dir()).with_context(|| say!("no-temporary-folder"))?;
        let temporary = TempDir::with_prefix_in("life-", parent)
            .with_context(|| say!("no-temporary-folder"))?;
        Ok(Self { temporary, language, home: home.to_owned(), runs: AtomicUsize::new(0) })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.temporary.path().join(name)
    }

    /// Starts a program in this folder, or in the learner's. What it prints goes into a file here,
    /// or else is thrown away.
    pub fn start(&self, at_home: bool, words: &[&str], output: Option<&str>) -> Result<Process> {
        let here = self.temporary.path();
        let (working_folder, scratch) =
            if at_home { (&*self.home, here) } else { (here, Path::new(".")) };
        let sink = || -> io::Result<Stdio> {
            let Some(name) = output else { return Ok(Stdio::null()) };
            Ok(File::options().create(true).append(true).open(self.file(name))?.into())
        };
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(working_folder).env("TMPDIR", scratch);
        // GCC's messages are read for their cause, so they must not be translated.
        command.env("LANGUAGE", "en");
        command.stdin(Stdio::null()).stdout(sink()?).stderr(sink()?);

        let is_built_here = Path::new(words[0]).starts_with(&self.temporary);
        match Process::spawn(command) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(say!(
                "not-on-path",
                program = words[0],
                language = self.language.name,
                toolchain = (self.language.install)(),
            )),
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied && is_built_here => {
                bail!(say!("cannot-execute", folder = env::temp_dir().display().to_string()))
            }
            started => started.with_context(|| say!("cannot-start", program = words[0])),
        }
    }

    fn run_tool(&self, at_home: bool, command: &[&str]) -> Result<(bool, String)> {
        let output = format!("output-{}", self.runs.fetch_add(1, Relaxed));
        let process = self.start(at_home, command, Some(&output))?;
        let has_succeeded = finish(process, COMPILE_LIMIT)?
            .with_context(|| say!("compiler-stopped", program = command[0]))?;
        Ok((has_succeeded, self.read(&output)?))
    }

    /// The text of a file here. Where it names another file here, the folder is left out.
    pub fn read(&self, name: &str) -> Result<String> {
        let text = String::from_utf8_lossy(&fs::read(self.file(name))?).replace("\r\n", "\n");
        Ok(self.without_its_path(&text))
    }

    pub fn without_its_path(&self, text: &str) -> String {
        // A runtime may name the folder with its links resolved, as on a Mac.
        let resolved = fs::canonicalize(self.temporary.path()).unwrap_or(self.file("")).join("");
        text.replace(&*resolved.to_string_lossy(), "").replace(&self.path(""), "")
    }

    pub fn length_of(&self, name: &str) -> Result<u64> {
        Ok(fs::metadata(self.file(name))?.len())
    }
}

/// Whether a process succeeds. `None` if it had to be stopped.
fn finish(mut process: Process, limit: Duration) -> Result<Option<bool>> {
    let start = Instant::now();
    while start.elapsed() < limit && process.memory() < COMPILE_MEMORY {
        if let Some(status) = process.poll()? {
            return Ok(Some(status.success()));
        }
    }
    Ok(None)
}

impl Tools for Folder {
    fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.file(name);
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        written.with_context(|| say!("no-temporary-folder"))
    }

    fn path(&self, name: &str) -> String {
        self.file(name).to_string_lossy().into_owned()
    }

    fn has(&self, program: &str) -> bool {
        let folders = env::var_os("PATH").unwrap_or_default();
        // The Microsoft Store's programs are links that cannot be followed.
        let is_there =
            |path: PathBuf| path.is_file() || (cfg!(windows) && path.symlink_metadata().is_ok());
        env::split_paths(&folders)
            .any(|folder| is_there(folder.join(format!("{program}{EXE_SUFFIX}"))))
    }

    fn run(&self, command: &[&str]) -> Result<(bool, String)> {
        self.run_tool(true, command)
    }

    fn run_inside(&self, command: &[&str]) -> Result<(bool, String)> {
        let relative: Vec<String> =
            command.iter().map(|word| word.replace(&self.path(""), "")).collect();
        self.run_tool(false, &Vec::from_iter(relative.iter().map(String::as_str)))
    }

    fn starts(&self, program: &str) -> Result<bool> {
        Ok(finish(self.start(false, &[program], None)?, START_LIMIT)? == Some(true))
    }

    fn cached(&self, name: &str, key: &str, make: &dyn Fn() -> Result<Errors>) -> Result<Errors> {
        let (cache, folder) = (Cache::of_user(), self.file(name));
        if cache.restore(key, &folder) {
            return Ok(None);
        }
        let writer = cache.writer()?;
        // Another build may have made it during the wait.
        if cache.restore(key, &folder) {
            return Ok(None);
        }
        if writer.is_some() {
            output::note(say!("filling-cache", language = self.language.name));
        }
        let errors = make()?;
        if errors.is_none() && writer.is_none_or(|writer| writer.store(key, &folder).is_err()) {
            static NOTE: Once = Once::new();
            NOTE.call_once(|| output::note(say!("no-cache", folder = name_of(&cache.folder))));
        }
        Ok(errors)
    }

    fn home(&self) -> String {
        self.home.to_string_lossy().into_owned()
    }
}
