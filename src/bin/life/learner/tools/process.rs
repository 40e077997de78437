//! A child process that can be watched, and that never outlives the check.

use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use anyhow::Result;
use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::system::interrupt;

/// A look at every process of the machine takes a few milliseconds.
const MEASURING_PAUSE: Duration = Duration::from_millis(50);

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

    /// The resident bytes of it and of all that it has started, as of a moment ago. A launcher, such as
    /// `c++` or the Python of a Windows venv, leaves the work to a child.
    pub fn memory(&mut self) -> u64 {
        if self.measured.elapsed() > MEASURING_PAUSE {
            let what = ProcessRefreshKind::nothing().without_tasks().with_memory();
            self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, what);
            let own = Pid::from_u32(self.child.id());
            let all = self.system.processes();
            let is_ours = |pid: &Pid| {
                let lineage = iter::successors(Some(*pid), |pid| all.get(pid)?.parent());
                // A number that Windows has given out again can make a circle.
                lineage.take(all.len()).any(|ancestor| ancestor == own)
            };
            self.memory = all
                .iter()
                .filter(|(pid, _)| is_ours(pid))
                .map(|(_, process)| process.memory())
                .sum();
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
