//! `life explain --with`: one call of the learner's own code.

use std::path::Path;

use anyhow::{Result, bail};
use life_kata::Board;
use serde_json::json;

use super::Status;
use crate::explain::{Method, page, recording};
use crate::judge::outcome::Cells;
use crate::judge::replay::{Cell, Replay};
use crate::judge::task::wrap;
use crate::judge::{self, Judgement, Options, Purpose, Subject, Task};
use crate::learner::languages::Profile;
use crate::learner::runner::{self, Attempt, Checked, Program};
use crate::learner::submission::Submission;
use crate::report::{self, Report};
use crate::system::{output, saving};
use crate::words::say;

pub struct Replaying<'a> {
    pub path: &'a Path,
    pub cell: Option<Cell>,
    pub page: Option<&'a Path>,
    pub json: bool,
}

impl Replaying<'_> {
    pub fn run(&self, submission: Submission, board: Board) -> Result<Status> {
        self.check_request(submission.task, &board)?;
        let Attempt { submission, result } = runner::load(submission, &|version| {
            let program = Program::of(version, Profile::Checked, runner::DEFAULT_TIME_LIMIT)?;
            Ok((program.run_alone(&board, Purpose::Verdict)?, program))
        })?;
        let judgement = match result {
            Ok((call, program)) => {
                if let Some(actual) = call.outcome.board() {
                    let replay = Replay::of(&program, &[], &board, &call.outcome)?;
                    self.tell(submission.task, &board, actual, replay.as_ref())?;
                    return Ok(Status::Fine);
                }
                judge::of_call(&program, &board, call, false)?
            }
            Err(halt) => Judgement::halted(halt)?,
        };

        // A call that does not return gets the judge's report.
        let options = Options { board: Some(board), ..Options::default() };
        let text = Report::new(&options, Checked::new(submission, judgement)?).text();
        if self.json {
            output::note(text);
            output::print(json!({"events": null, "result": null}))?;
        } else {
            output::print(text)?;
        }
        Ok(Status::Failed)
    }

    fn check_request(&self, task: Task, board: &Board) -> Result<()> {
        let (cells, most) = (board.rows() * board.cols(), recording::MOST_CELLS);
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

    fn tell(
        &self,
        task: Task,
        board: &Board,
        actual: &Cells,
        replay: Option<&Replay>,
    ) -> Result<()> {
        if let Some(page) = self.page {
            let recording = recording::json(self.path, actual, replay)?;
            saving::save(page, &page::html(board, Method::WindowSum, Some(recording)))?;
            if replay.is_some() && !self.json && self.cell.is_none() {
                return Ok(());
            }
        }
        output::print(match self.json {
            true => report::call::json(actual, replay, self.cell).to_string(),
            false => report::call::text(task, board, actual, replay, self.cell),
        })
    }
}
