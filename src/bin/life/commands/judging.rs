//! From a learner's file to its report: first the judge is asked, and then the diagnosis.

use std::time::Duration;

use anyhow::Result;

use crate::diagnosis::Diagnosis;
use crate::judge::{self, Halt, Judgement, Options, Progress, Subject, Task};
use crate::learner::languages::Profile;
use crate::learner::runner::{self, Attempt, Program, causes};
use crate::learner::submission::Submission;
use crate::report::Report;

pub struct Judging<'a> {
    pub options: &'a Options,
    /// For one call.
    pub time_limit: Duration,
    pub progress: Progress<'a>,
    pub diagnose: fn(&dyn Subject, &Judgement, &Options) -> Result<Diagnosis, Halt>,
}

impl<'a> Judging<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            time_limit: runner::DEFAULT_TIME_LIMIT,
            progress: judge::SILENT,
            diagnose: Diagnosis::of,
        }
    }

    /// An error here is the user's or the machine's. What is wrong with the code is in the report.
    pub fn report(&self, submission: Submission) -> Result<Report> {
        let Attempt { submission, result } = runner::load(submission, &|version| {
            let program = Program::of(version, Profile::Checked, self.time_limit)?;
            if self.options.board.is_none() && version.task != Task::Infinite {
                program.prepare_space();
            }
            let judgement = judge::judge(&program, self.options, self.progress)?;
            let diagnosis = (self.diagnose)(&program, &judgement, self.options)?;
            Ok((judgement, diagnosis))
        })?;
        let (judgement, diagnosis) = match result {
            Ok(both) => both,
            Err(halt) => (Judgement::halted(halt)?, Diagnosis::default()),
        };
        let cause = causes::of(&submission, &judgement.conclusion)?;
        Ok(Report { options: self.options.clone(), submission, judgement, diagnosis, cause })
    }
}
