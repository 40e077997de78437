use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use rayon::prelude::*;
use serde_json::Value;

use super::Status;
use super::choices;
use super::judging::Judging;
use super::practice::Practice;
use super::search::{Found, search};
use super::{board_arg, watch};
use crate::judge::task::wrap;
use crate::judge::{self, Conclusion, Options, Progress, Task, Verdict};
use crate::learner::runner;
use crate::learner::submission::Submission;
use crate::report::Report;
use crate::report::summary::{self, Line};
use crate::system::interrupt;
use crate::system::output;
use crate::system::shell::shell_path;
use crate::words::{life, name_of, say};

const EXAMPLES: &str = "\
Examples:
  life check
  life check solution.py --board \"[[1,1,1]]\"
  life check --task infinite
  life check homework/

This runs the file with your permissions. It is not a sandbox. Stuck? Try `life hint`.";

/// Judge a solution: shrink a failure, replay it, name the mistake, measure space
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Rust, Java, Python, C++ or JavaScript files, or folders of them [default: the practice folder's solution]
    #[arg(value_name = "FILE|FOLDER")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    solution: choices::Solution,
    /// Run just this board, and show what the code prints
    #[arg(long)]
    board: Option<PathBuf>,
    /// Judge again on every save
    #[arg(long)]
    watch: bool,
    /// Fail unless the extra space is O(1)
    #[arg(long)]
    in_place: bool,
    /// The time for one call [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say!("check-bad-seconds"))
}

/// A file, and the task of its practice folder.
type Target = (PathBuf, Option<Task>);

impl Args {
    pub fn run(self) -> Result<Status> {
        let board = self.board.as_deref().map(|arg| board_arg::find(arg)?.load()?.into_board());
        let options = Options { board: board.transpose()?, in_place: self.in_place };
        let practice = match &self.paths[..] {
            [] => Some(Practice::at_hand(self.solution.task)?),
            [path] => practice_in(path),
            _ => None,
        };
        if let Some(practice) = &practice {
            practice.rivals().filter(|_| self.paths.is_empty()).into_iter().for_each(output::note);
            note_other_solutions(practice, if self.paths.is_empty() { 0 } else { usize::MAX });
        }
        let target = match (practice, &self.paths[..]) {
            (Some(practice), _) => Some((practice.file, practice.task)),
            (None, [file]) if !file.is_dir() => Some((file.clone(), None)),
            _ => None,
        };
        match target {
            Some(target) if self.watch => {
                let check =
                    |options: &Options, progress: Progress| self.check(&target, options, progress);
                watch::run(&target.0, options, self.json, &check)
            }
            Some(target) => {
                let report = self.check(&target, &options, judge::SILENT)?;
                output::print(if self.json { report.json().to_string() } else { report.text() })?;
                Ok(status(Some(report.verdict())))
            }
            None if self.watch => bail!(say!("watch-one-file")),
            None => self.check_many(&options),
        }
    }

    fn check(
        &self,
        (path, task): &Target,
        options: &Options,
        progress: Progress,
    ) -> Result<Report> {
        let submission = Submission::of_file(path, &self.solution.wanted(*task))?;
        let task = submission.task;
        if options.in_place && !task.has_board() {
            bail!(say!("in-place-needs-a-board", task = task.id()));
        }
        match &options.board {
            Some(board) if board.cols() == 0 && task != Task::Infinite => {
                bail!(say!("board-without-cells"));
            }
            Some(board) if task == Task::Wrap && !wrap::is_roomy(board) => {
                bail!(say!("board-too-small-to-wrap"));
            }
            _ => {}
        }
        let time_limit = self.time_limit.unwrap_or(runner::DEFAULT_TIME_LIMIT);
        let report =
            Judging { time_limit, progress, ..Judging::new(options) }.report(submission)?;
        if let Conclusion::Failed(failure) = &report.judgement.conclusion
            && !task.allows(&failure.input)
        {
            output::note(report.text().split_once("\n\n").unwrap_or_default().1);
            bail!(if task == Task::Classic {
                say!("board-too-large")
            } else {
                say!("input-too-large")
            });
        }
        if report.judgement.lacks_evidence(options) {
            bail!(say!(
                "in-place-unknown",
                file = &report.submission.name,
                advice = say!("space-why-unknown")
            ));
        }
        Ok(report)
    }

    /// The files that the paths mean. What is left out of a folder is noted.
    fn targets(&self) -> Result<Vec<Target>> {
        let mut targets = Vec::new();
        for path in &self.paths {
            if let Some(practice) = practice_in(path) {
                note_other_solutions(&practice, usize::MAX);
                targets.push((practice.file, practice.task));
            } else if path.is_dir() {
                let Found { solutions, skipped } = search(path, usize::MAX)?;
                skipped
                    .iter()
                    .for_each(|file| output::note(say!("skipped-file", file = name_of(file))));
                // Among others, a folder without any is reported as a file that cannot be judged.
                let is_empty = solutions.is_empty() && self.paths.len() > 1;
                targets.extend(
                    solutions
                        .into_iter()
                        .chain(is_empty.then(|| path.clone()))
                        .map(|file| (file, None)),
                );
            } else {
                targets.push((path.clone(), None));
            }
        }
        Ok(targets)
    }

    fn check_many(&self, options: &Options) -> Result<Status> {
        let targets = self.targets()?;
        let no_solution = |path: &Path| say!("no-solution-in", folder = name_of(path));
        if targets.is_empty() {
            bail!(no_solution(&self.paths[0]));
        }

        let progress = output::progress_bar(targets.len() as u64);
        let line = |target: &Target| {
            let report = match target.0.is_dir() {
                true => Err(anyhow::Error::msg(no_solution(&target.0))),
                false => interrupt::check()
                    .map_err(Into::into)
                    .and_then(|()| self.check(target, options, judge::SILENT)),
            };
            progress.inc(1);
            match report {
                Ok(report) => Line::of(&report),
                Err(error) => Line::of_error(&target.0, &error),
            }
        };
        let lines: Vec<Line> = targets.par_iter().with_max_len(1).map(line).collect();
        progress.finish_and_clear();
        interrupt::check()?;
        output::print(match self.json {
            true => lines.iter().map(|line| line.json.clone()).collect::<Value>().to_string(),
            false => summary::text(&lines),
        })?;
        Ok(lines.iter().map(|line| status(line.verdict)).max().unwrap_or(Status::Fine))
    }
}

fn practice_in(path: &Path) -> Option<Practice> {
    path.is_dir().then(|| Practice::within(path).ok()?)?
}

/// A folder with a starter's name in it means that file alone.
fn note_other_solutions(practice: &Practice, depth: usize) {
    let mut others = search(&practice.folder, depth).unwrap_or_default().solutions;
    others.retain(|other| *other != practice.file);
    if !others.is_empty() {
        let paths: Vec<String> = others.iter().map(|other| shell_path(other)).collect();
        let command = format!("{} check {}", life(), paths.join(" "));
        output::note(say!(
            "other-solutions",
            file = name_of(&practice.file),
            n = others.len(),
            command = command
        ));
    }
}

fn status(verdict: Option<Verdict>) -> Status {
    match verdict {
        Some(Verdict::Accepted) => Status::Fine,
        Some(_) => Status::Failed,
        None => Status::NotJudged,
    }
}
