//! A child process that can be watched, and that never outlives the check.

use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::Result;
use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::system::interrupt;

/// A process and all that it starts. Dropping it kills them.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    system: System,
    measured: Instant,
    memory: u64,
}

impl Process {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut grouped = CommandWrap::from(command);
        #[cfg(unix)]
        grouped.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        grouped.wrap(process_wrap::std::JobObject);
        let child = grouped.spawn()?;
        Ok(Self { child, system: System::new(), measured: Instant::now(), memory: 0 })
    }

    /// Waits a moment, and gives the exit status if the process has ended.
    pub fn poll(&mut self) -> Result<Option<ExitStatus>> {
        thread::sleep(Duration::from_millis(1));
        interrupt::check()?;
        // On Windows the wrapper would wait for all of the job, and so for any helper left running.
        Ok(self.child.inner_mut().try_wait()?)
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
