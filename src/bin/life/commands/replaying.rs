//! `life explain --with`: one call of the learner's own code.

use std::path::Path;

use anyhow::{Result, bail};
use life_kata::Board;

use super::Status;
use super::judging::Judging;
use crate::diagnosis::Diagnosis;
use crate::diagnosis::replay::MOST_DRAWN_CELLS;
use crate::explain::{Lesson, page, recording};
use crate::judge::task::wrap;
use crate::judge::{Options, Task};
use crate::learner::languages::Language;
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
        let options = Options { board: Some(board.clone()), ..Options::default() };
        let judging = Judging { diagnose: Diagnosis::with_replay, ..Judging::new(&options) };
        let report = judging.report(submission)?;
        self.tell(&report, &CallReport::of(&report, &board))
    }

    fn check_request(&self, task: Task, board: &Board) -> Result<()> {
        let cells = board.rows() * board.cols();
        let most = MOST_DRAWN_CELLS;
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
            let html = page::html(call.input, Lesson::WindowSum, language, Some(recording));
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
