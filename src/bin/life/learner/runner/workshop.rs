//! A temporary folder to build and run in. It does not outlive the check.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, io};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::process::Process;
use crate::learner::languages::{Language, Tools};
use crate::system::interrupt;
use crate::words::say;

const COMPILE_LIMIT: Duration = Duration::from_secs(60);
const COMPILE_MEMORY: u64 = 4 << 30;

pub struct Workshop {
    folder: TempDir,
    language: &'static Language,
}

impl Workshop {
    pub fn new(language: &'static Language) -> Result<Self> {
        interrupt::defer();
        let folder = TempDir::with_prefix("life-").with_context(|| say!("no-temporary-folder"))?;
        Ok(Self { folder, language })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Starts a command with nothing to read. What it prints is kept, or else thrown away.
    pub fn start(&self, words: &[&str], keep_output: bool) -> Result<Process> {
        self.write("output", "")?;
        let sink = || -> io::Result<Stdio> {
            let file = File::options().append(true).open(self.path("output"))?;
            Ok(if keep_output { file.into() } else { Stdio::null() })
        };
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(&self.folder).env("TMPDIR", self.folder.path());
        // GCC's messages are read for their cause, so they must not be translated.
        command.env("LANGUAGE", "en");
        command.stdin(Stdio::null()).stdout(sink()?).stderr(sink()?);
        match Process::spawn(command) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(say!(
                "not-on-path",
                program = words[0],
                language = self.language.name,
                toolchain = (self.language.install)(),
            )),
            started => started.with_context(|| say!("cannot-start", program = words[0])),
        }
    }

    /// What the last process printed, on either stream.
    pub fn output(&self) -> Result<String> {
        Ok(String::from_utf8_lossy(&fs::read(self.path("output"))?).replace("\r\n", "\n"))
    }

    pub fn length_of(&self, name: &str) -> Result<u64> {
        Ok(fs::metadata(self.path(name))?.len())
    }
}

impl Tools for Workshop {
    fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.path(name);
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        written.with_context(|| say!("no-temporary-folder"))
    }

    fn has(&self, program: &str) -> bool {
        let folders = env::var_os("PATH").unwrap_or_default();
        // The Microsoft Store's programs are links that cannot be followed.
        let is_there =
            |path: PathBuf| path.is_file() || (cfg!(windows) && path.symlink_metadata().is_ok());
        env::split_paths(&folders).any(|dir| is_there(dir.join(format!("{program}{EXE_SUFFIX}"))))
    }

    fn run(&self, command: &[&str]) -> Result<(bool, String)> {
        let (mut process, start) = (self.start(command, true)?, Instant::now());
        loop {
            if let Some(status) = process.poll()? {
                return Ok((status.success(), self.output()?));
            }
            if start.elapsed() > COMPILE_LIMIT || process.memory() > COMPILE_MEMORY {
                return Ok((false, say!("compiler-stopped", program = command[0])));
            }
        }
    }

    fn program(&self, name: &str) -> String {
        self.path(&format!("{name}{EXE_SUFFIX}")).to_string_lossy().into_owned()
    }
}
