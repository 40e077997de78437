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
use crate::judge::Halt;
use crate::system::{interrupt, output};
use crate::words::{name_of, say};

const COMPILE_LIMIT: Duration = Duration::from_secs(60);
const COMPILE_MEMORY: u64 = 4 << 30;
/// For a program that should end at once.
const START_LIMIT: Duration = Duration::from_secs(4);

pub struct Folder {
    temporary: TempDir,
    /// The folder of the learner's file. Version managers choose a toolchain by it.
    pub(super) home: PathBuf,
    /// The name of the file's language, and what to install if its toolchain is missing.
    language: &'static str,
    install: String,
    /// How many tools have been run. Each prints into a file of its own, so several can run at once.
    runs: AtomicUsize,
}

impl Folder {
    pub fn new(home: PathBuf, language: &'static str, install: String) -> Result<Self> {
        interrupt::defer();
        let temporary = path::absolute(env::temp_dir())
            .and_then(|parent| TempDir::with_prefix_in("life-", parent))
            .with_context(|| say!("no-temporary-folder"))?;
        Ok(Self { temporary, home, language, install, runs: AtomicUsize::new(0) })
    }

    /// The whole path of a file here.
    pub fn path(&self, name: &str) -> String {
        self.temporary.path().join(name).to_string_lossy().into_owned()
    }

    /// The same for a program that is built here.
    pub fn program(&self, name: &str) -> String {
        self.path(&format!("{name}{EXE_SUFFIX}"))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.temporary.path().join(name);
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        written.with_context(|| say!("no-temporary-folder"))
    }

    pub fn write_all(&self, files: &[(&str, &str)]) -> Result<()> {
        files.iter().try_for_each(|(name, text)| self.write(name, text))
    }

    /// The text of a file here. Where it names another file here, the folder is left out.
    pub fn read(&self, name: &str) -> Result<String> {
        let text = String::from_utf8_lossy(&fs::read(self.path(name))?).replace("\r\n", "\n");
        Ok(self.without_its_path(&text))
    }

    pub fn without_its_path(&self, text: &str) -> String {
        // A runtime may name the folder with its links resolved, as on a Mac.
        let resolved = fs::canonicalize(&self.temporary).unwrap_or(self.path("").into()).join("");
        text.replace(&*resolved.to_string_lossy(), "").replace(&self.path(""), "")
    }

    pub fn length_of(&self, name: &str) -> Result<u64> {
        Ok(fs::metadata(self.path(name))?.len())
    }

    /// Starts a program in this folder, or in the learner's. What it prints goes into a file here,
    /// or else is thrown away.
    pub fn start(&self, at_home: bool, words: &[&str], output: Option<&str>) -> Result<Process> {
        let here = self.temporary.path();
        let (working_folder, scratch) =
            if at_home { (&*self.home, here) } else { (here, Path::new(".")) };
        let sink = || -> io::Result<Stdio> {
            let Some(name) = output else { return Ok(Stdio::null()) };
            Ok(File::options().create(true).append(true).open(self.path(name))?.into())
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
                language = self.language,
                toolchain = &self.install,
            )),
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied && is_built_here => {
                bail!(say!("cannot-execute", folder = env::temp_dir().display().to_string()))
            }
            started => started.with_context(|| say!("cannot-start", program = words[0])),
        }
    }

    /// Runs a tool in the learner's folder, so that pyenv and its kin choose the learner's version.
    /// Gives what it printed: as the error `Unusable`, if it failed.
    pub fn run(&self, command: &[&str]) -> Result<String, Halt> {
        self.run_tool(true, command)
    }

    /// The same, but in this folder, and with each path in it made relative.
    pub fn run_inside(&self, command: &[&str]) -> Result<String, Halt> {
        let relative: Vec<String> =
            command.iter().map(|word| word.replace(&self.path(""), "")).collect();
        self.run_tool(false, &Vec::from_iter(relative.iter().map(String::as_str)))
    }

    fn run_tool(&self, at_home: bool, command: &[&str]) -> Result<String, Halt> {
        let file = format!("output-{}", self.runs.fetch_add(1, Relaxed));
        let process = self.start(at_home, command, Some(&file))?;
        let has_succeeded = finish(process, COMPILE_LIMIT)?
            .with_context(|| say!("compiler-stopped", program = command[0]))?;
        let output = self.read(&file)?;
        if has_succeeded { Ok(output) } else { Err(Halt::Unusable(output)) }
    }

    /// Whether a program that was built here ends well within a few seconds.
    pub fn starts(&self, program: &str) -> Result<bool> {
        Ok(finish(self.start(false, &[program], None)?, START_LIMIT)? == Some(true))
    }

    /// Fills a subfolder from the user's cache, or else by `make`. The key holds all that the
    /// files depend on, which must be nothing of the learner's.
    pub fn cached(
        &self,
        name: &str,
        key: &str,
        make: impl FnOnce() -> Result<String, Halt>,
    ) -> Result<(), Halt> {
        let (cache, folder) = (Cache::of_user(), self.temporary.path().join(name));
        if cache.restore(key, &folder) {
            return Ok(());
        }
        let writer = cache.writer()?;
        // Another build may have made it during the wait.
        if cache.restore(key, &folder) {
            return Ok(());
        }
        if writer.is_some() {
            output::note(say!("filling-cache", language = self.language));
        }
        make()?;
        if writer.is_none_or(|writer| writer.store(key, &folder).is_err()) {
            static NOTE: Once = Once::new();
            NOTE.call_once(|| output::note(say!("no-cache", folder = name_of(&cache.folder))));
        }
        Ok(())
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
