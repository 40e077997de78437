//! `life explain --with`: one call of the learner's own code.

use std::path::Path;

use anyhow::{Result, bail};
use life_kata::Board;

use super::Status;
use crate::explain::{Method, page, recording};
use crate::judge::task::wrap;
use crate::judge::{self, Conclusion, Judgement, Options, Purpose, Subject, Task};
use crate::learner::languages::{Language, Profile};
use crate::learner::runner::{self, Attempt, Checked, Program};
use crate::learner::submission::Submission;
use crate::report::Report;
use crate::report::call::CallReport;
use crate::system::{output, saving};
use crate::words::say;

pub struct Replaying<'a> {
    pub path: &'a Path,
    pub cell: Option<(usize, usize)>,
    pub page: Option<&'a Path>,
    /// The one in which the page shows the built-in approaches.
    pub language: Option<&'static Language>,
    pub json: bool,
}

impl Replaying<'_> {
    pub fn run(&self, submission: Submission, board: Board) -> Result<Status> {
        self.check_request(submission.task, &board)?;
        let Attempt { submission, result } = runner::load(submission, &|version| {
            let program = Program::of(version, Profile::Checked, runner::DEFAULT_TIME_LIMIT)?;
            Ok((program.run_alone(&board, Purpose::Verdict)?, program))
        })?;
        let mut replay = None;
        let judgement = match result {
            Ok((call, program)) => {
                if submission.task.is_correct(&submission.task.input_of(&board), &call.outcome) {
                    replay = judge::replay(&program, &board, &call.outcome)?;
                }
                judge::of_call(&program, &board, call, false)?
            }
            Err(halt) => Judgement::halted(halt)?,
        };
        let options = Options { board: Some(board.clone()), ..Options::default() };
        let report = Report::new(&options, Checked::new(submission, judgement)?);
        let mut call = CallReport {
            submission: &report.submission,
            input: &board,
            outcome: None,
            replay: None,
            finding: None,
        };
        match &report.judgement.conclusion {
            Conclusion::Passed(success) => {
                call.outcome = success.call.as_ref().map(|call| &call.outcome);
                call.replay = replay.as_ref();
            }
            Conclusion::Failed(failure) if !failure.call.outcome.is_runaway() => {
                call.outcome = Some(&failure.call.outcome);
                call.replay = failure.replay.as_ref();
                call.finding = failure.finding.as_ref();
            }
            _ => {}
        }
        self.tell(&report, &call)
    }

    fn check_request(&self, task: Task, board: &Board) -> Result<()> {
        let cells = board.rows() * board.cols();
        let most = recording::MOST_CELLS;
        match (task, self.page) {
            _ if !task.has_board() => bail!(say!("replay-needs-a-board", task = task.id())),
            _ if cells == 0 => bail!(say!("board-without-cells")),
            (Task::Wrap, _) if !wrap::is_roomy(board) => bail!(say!("board-too-small-to-wrap")),
            (Task::Wrap, Some(_)) => bail!(say!("page-needs-edges")),
            (_, Some(_)) if cells > most => {
                bail!(say!("explain-too-large-to-record", most = most, cells = cells))
            }
            (_, page) => page.map_or(Ok(()), saving::check_replaceable),
        }
    }

    /// A call that does not return gets the judge's report.
    fn tell(&self, report: &Report, call: &CallReport) -> Result<Status> {
        let has_returned = call.actual().is_some();
        let page = self.page.filter(|_| call.outcome.is_some());
        if let Some(page) = page {
            let recording = recording::json(self.path, call);
            let language = self.language.unwrap_or(call.submission.language);
            let html = page::html(call.input, Method::WindowSum, language, Some(recording));
            saving::save(page, &html)?;
        }

        let cell = self.cell.map(|(row, col)| (row as i64, col as i64));
        let is_all_in_the_page = page.is_some() && call.replay.is_some() && cell.is_none();
        match (self.json, has_returned) {
            (true, true) => output::print(call.json(cell))?,
            (true, false) => {
                output::note(report.text());
                output::print(call.json(cell))?;
            }
            (false, true) if is_all_in_the_page => {}
            (false, true) => output::print(call.text(cell))?,
            (false, false) => output::print(report.text())?,
        }
        Ok(if has_returned { Status::Fine } else { Status::Failed })
    }
}
