use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use anyhow::{Result, bail};

use crate::judge::{Finding, Options, Verdict, cases};
use crate::output::{self, Status};
use crate::report::Report;
use crate::words::say;
use crate::{board_arg, interrupt, practice, runner};

const EXAMPLES: &str = "\
Examples:
  life check
  life check solution.py --board '[[1,1,1]]'

This runs the file with your rights: it is no sandbox. Stuck? Try `life hint`.";

/// Judge a solution: shrink a failure, name the mistake, measure space
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A Rust, Java, Python, C++ or JavaScript file [default: the practice folder's solution]
    file: Option<PathBuf>,
    /// Run just this board, and show what the code prints
    #[arg(long)]
    board: Option<PathBuf>,
    /// Judge again on every save
    #[arg(long)]
    watch: bool,
    /// Fail unless the heap stays O(1)
    #[arg(long)]
    in_place: bool,
    /// The time for one call [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.01 to 86400")
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let path = practice::find_solution(self.file.as_deref())?;
        let board = self
            .board
            .as_deref()
            .map(|arg| board_arg::find(arg)?.load()?.into_board())
            .transpose()?;
        if board.as_ref().is_some_and(|board| board.cols() == 0) {
            bail!(say!("board-without-cells"));
        }
        let options = Options { board, in_place: self.in_place };
        if self.watch {
            return self.watch(&path, &options);
        }
        let (status, report) = self.check(&path, &options)?;
        output::print(report).map(|()| status)
    }

    fn check(&self, path: &Path, options: &Options) -> Result<(Status, String)> {
        let time_limit = self.time_limit.unwrap_or(runner::DEFAULT_TIME_LIMIT);
        let report = Report::new(path, options, runner::judge_file(path, options, time_limit)?);
        if let Finding::Failed(failure) = &report.judgement.finding
            && !cases::is_legal(&failure.input)
        {
            output::note(report.text().split_once("\n\n").unwrap_or_default().1);
            bail!(say!("board-too-large", side = cases::MAX_SIDE));
        }
        let status =
            if report.verdict() == Verdict::Accepted { Status::Fine } else { Status::Failed };
        Ok((status, if self.json { report.json().to_string() } else { report.text() }))
    }

    /// Looking at the path, not at an open file, also sees an editor that saves by renaming.
    fn watch(&self, path: &Path, options: &Options) -> Result<Status> {
        let mut judged = stamp(path);
        let mut report = self.check(path, options)?.1;
        loop {
            if io::stdout().is_terminal() && !self.json {
                write!(io::stdout(), "\x1b[2J\x1b[H")?;
            }
            writeln!(anstream::stdout(), "{report}")?;
            io::stdout().flush()?;
            output::note(format!("\n{}\n", say!("watching", file = path.display().to_string())));
            report = loop {
                judged = next_save(path, judged)?;
                match self.check(path, options) {
                    Ok((_, report)) => break report,
                    Err(error) => output::note(interrupt::check().map(|()| format!("{error:#}"))?),
                }
            };
        }
    }
}

type Stamp = Option<(SystemTime, Vec<u8>)>;

fn stamp(path: &Path) -> Stamp {
    let modified = fs::metadata(path).ok().filter(fs::Metadata::is_file)?.modified().ok()?;
    Some((modified, fs::read(path).ok()?))
}

/// Waits until the file differs from `old` and has stopped changing.
fn next_save(path: &Path, old: Stamp) -> Result<Stamp> {
    let mut previous = None;
    loop {
        thread::sleep(Duration::from_millis(100));
        interrupt::check()?;
        let now = stamp(path);
        if now.is_some() && now != old && now == previous {
            return Ok(now);
        }
        previous = now;
    }
}
