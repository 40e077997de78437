//! A temporary folder, and the processes that run in it. Neither outlives the check.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use anyhow::{Context, Result, bail};
use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use tempfile::TempDir;

use super::languages::Language;
use crate::interrupt;

const COMPILE_LIMIT: Duration = Duration::from_secs(60);
const COMPILE_MEMORY: u64 = 4 << 30;

pub struct Workshop {
    folder: TempDir,
    language: &'static Language,
}

impl Workshop {
    pub fn new(language: &'static Language) -> Result<Self> {
        interrupt::defer();
        let folder = TempDir::with_prefix("life-").context("cannot make a temporary folder")?;
        Ok(Self { folder, language })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The command for a program that was built here.
    pub fn program(&self, name: &str) -> String {
        self.path(&format!("{name}{EXE_SUFFIX}")).to_string_lossy().into_owned()
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        fs::write(self.path(name), text).context("cannot write to the temporary folder")
    }

    /// Whether a program is on `PATH`.
    pub fn has(&self, program: &str) -> bool {
        let folders = env::var_os("PATH").unwrap_or_default();
        env::split_paths(&folders).any(|dir| dir.join(format!("{program}{EXE_SUFFIX}")).is_file())
    }

    /// Runs a compiler, and gives its messages if it fails.
    pub fn compile(&self, command: &[&str]) -> Result<Option<String>> {
        let (mut process, start) = (self.start(command, true)?, Instant::now());
        loop {
            if let Some(status) = process.poll()? {
                return if status.success() { Ok(None) } else { self.output().map(Some) };
            }
            if start.elapsed() > COMPILE_LIMIT || process.memory() > COMPILE_MEMORY {
                return Ok(Some(format!(
                    "`{}` was stopped: it took over a minute or 4 GiB",
                    command[0]
                )));
            }
        }
    }

    /// Starts a command with nothing to read. What it prints is kept, or else thrown away.
    pub fn start(&self, command: &[&str], keep_output: bool) -> Result<Process> {
        self.write("output", "")?;
        let sink = || -> io::Result<Stdio> {
            let file = File::options().append(true).open(self.path("output"))?;
            Ok(if keep_output { file.into() } else { Stdio::null() })
        };
        let mut plain = Command::new(command[0]);
        plain.args(&command[1..]).current_dir(&self.folder).env("TMPDIR", self.folder.path());
        plain.stdin(Stdio::null()).stdout(sink()?).stderr(sink()?);

        let mut grouped = CommandWrap::from(plain);
        #[cfg(unix)]
        grouped.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        grouped.wrap(process_wrap::std::JobObject);
        match grouped.spawn() {
            Ok(child) => {
                Ok(Process { child, system: System::new(), measured: Instant::now(), memory: 0 })
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let Language { name, install, .. } = self.language;
                bail!("`{}` is not on PATH; to judge {name}, install {install}", command[0])
            }
            Err(error) => bail!("cannot start `{}`: {error}", command[0]),
        }
    }

    /// What the last process printed, on either stream.
    pub fn output(&self) -> Result<String> {
        Ok(String::from_utf8_lossy(&fs::read(self.path("output"))?).into_owned())
    }

    pub fn output_length(&self) -> Result<u64> {
        Ok(fs::metadata(self.path("output"))?.len())
    }
}

/// A process and all that it starts. Dropping it kills them.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    system: System,
    measured: Instant,
    memory: u64,
}

impl Process {
    /// Waits a moment, and gives the exit status if the process has ended.
    pub fn poll(&mut self) -> Result<Option<ExitStatus>> {
        thread::sleep(Duration::from_millis(1));
        interrupt::check()?;
        Ok(self.child.try_wait()?)
    }

    /// Its resident memory in bytes, as of at most 20 ms ago.
    pub fn memory(&mut self) -> u64 {
        if self.measured.elapsed() > Duration::from_millis(20) {
            let pid = Pid::from_u32(self.child.id());
            let what = ProcessRefreshKind::nothing().without_tasks().with_memory();
            self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, what);
            self.memory = self.system.process(pid).map_or(0, sysinfo::Process::memory);
            self.measured = Instant::now();
        }
        self.memory
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either fails only if there is nothing left to kill.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}
