//! A learner's file, built and ready to be called on boards.
//!
//! The solution may print, so boards travel through two files in the driver's working folder.
//! `requests` has a line `ROWS COLS CALLS CELLS` for each board, with the cells as 0s and 1s.
//! The driver appends lines with tab-separated fields to `replies`:
//!
//! | Line | When |
//! |---|---|
//! | `ready` | first, once the file is loaded |
//! | `missing` | instead, if it has no such function |
//! | `unusable LINE MESSAGE` | instead, after a syntax or import error |
//! | `ok MEASURE BOARD RESULT` | for a board; the last two are JSON |
//! | `error LINE MESSAGE` | for a board that threw, or a file that threw while loading |
//!
//! Its one argument is the mode. MEASURE is peak bytes (-1 if unknown) in the mode `space`, and
//! otherwise nanoseconds. The mode `locate` asks for the line of a crash even if that is slow.
//! Before each board the driver prints the byte 0x1e, which parts one call's prints from the next.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use life_kata::Board;

use super::languages::{self, Build, Language, Profile};
use super::outcome::{Call, Cells, Outcome, Runaway};
use super::workshop::Workshop;

pub const MEMORY_LIMIT: u64 = 512 << 20;
pub const OUTPUT_LIMIT: u64 = 16 << 20;
const SOURCE_LIMIT: u64 = 1 << 20;
/// Time for a runtime to start, on top of the time limit.
const START_UP: Duration = Duration::from_secs(3);
/// All boards together may take this many time limits.
const LIMITS_PER_BATCH: u32 = 10;

pub struct Program {
    pub language: &'static Language,
    name: String,
    workshop: Workshop,
    run: Vec<String>,
    space: Vec<String>,
}

/// The file cannot be called at all. This is a verdict, so it is an error that the judge catches.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unusable(pub String);

/// The file's top-level code failed, before any board.
#[derive(thiserror::Error)]
#[error("the file failed while it was being loaded")]
pub struct LoadFailure(pub Call);

impl std::fmt::Debug for LoadFailure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Copy)]
pub enum Mode {
    /// Call the function this many times on each board.
    Run(u64),
    Space,
}

impl Program {
    pub fn build(path: &Path, profile: Profile) -> Result<Self> {
        let name = path.display().to_string();
        let text = read_source(path).with_context(|| format!("cannot read {name}"))?;
        let language = languages::of_file(path)?;
        let workshop = Workshop::new(language)?;
        let build = (language.build)(&workshop, &languages::submitted_part(&text), profile)?;
        let mut program = Self { language, name, workshop, run: Vec::new(), space: Vec::new() };
        (program.run, program.space) = match build {
            Build::Ready { run, space } => (run, space),
            Build::Rejected(message) => bail!(Unusable(program.in_learners_terms(&message))),
            Build::NoEntry => bail!(program.no_entry()),
        };
        Ok(program)
    }

    /// Calls the function on `boards` in one new process, until they run out, the process ends or
    /// `stop` says so. There is at least one call for at least one board.
    pub fn run(
        &self,
        boards: &[Board],
        mode: Mode,
        limit: Duration,
        mut stop: impl FnMut(&Board, &Outcome) -> bool,
    ) -> Result<Vec<Call>> {
        let (command, calls, word) = match mode {
            Mode::Run(calls) => {
                (&self.run, calls, if boards.len() == 1 { "locate" } else { "run" })
            }
            Mode::Space => (&self.space, 1, "space"),
        };
        self.workshop
            .write("requests", &boards.iter().map(|it| request(it, calls)).collect::<String>())?;
        self.workshop.write("replies", "")?;
        let mut replies = BufReader::new(File::open(self.workshop.path("replies"))?);
        let command: Vec<&str> = command.iter().map(String::as_str).chain([word]).collect();
        let mut process = self.workshop.start(&command, matches!(mode, Mode::Run(_)))?;

        let (mut ready, mut outcomes, mut line) = (false, Vec::new(), Vec::new());
        let give_up = Instant::now() + START_UP + limit * LIMITS_PER_BATCH;
        let (mut deadline, mut output_before) = (Instant::now() + START_UP + limit, 0);
        'running: while outcomes.len() < boards.len() {
            let status = process.poll()?;
            let output = self.workshop.output_length()?;
            // A line that is still being written stays in `line` until its end arrives.
            while replies.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
                let reply = String::from_utf8_lossy(&std::mem::take(&mut line)).into_owned();
                (deadline, output_before) = (give_up.min(Instant::now() + limit), output);
                let Some(outcome) = self.parse(reply.trim_end_matches(['\r', '\n']))? else {
                    ready = true;
                    continue;
                };
                let enough = !ready || stop(&boards[outcomes.len()], &outcome);
                outcomes.push(outcome);
                if enough || outcomes.len() == boards.len() {
                    break 'running;
                }
            }
            outcomes.push(match status {
                // A driver that reports its own death has answered for that board already.
                Some(_)
                    if word != "space"
                        && self.calls_begun()? == outcomes.len()
                        && !outcomes.is_empty() =>
                {
                    break;
                }
                Some(status) => Outcome::Crashed {
                    line: None,
                    message: format!("the program ended during the call ({status})"),
                },
                None if process.memory() > MEMORY_LIMIT => Outcome::Runaway(Runaway::Memory),
                None if output - output_before > OUTPUT_LIMIT => Outcome::Runaway(Runaway::Output),
                None if Instant::now() > deadline => Outcome::Runaway(Runaway::Time),
                None => continue,
            });
            break;
        }
        drop(process);

        let output = self.workshop.output()?;
        let mut prints = output.split('\x1e').skip(usize::from(ready));
        let mut calls = outcomes.into_iter().map(|outcome| {
            Call::new(outcome, self.in_learners_terms(prints.next().unwrap_or_default()))
        });
        if !ready && let Some(call) = calls.next() {
            bail!(LoadFailure(call));
        }
        Ok(calls.collect())
    }

    /// One call, in a process of its own.
    pub fn run_alone(&self, board: &Board, limit: Duration) -> Result<Call> {
        let calls = self.run(std::slice::from_ref(board), Mode::Run(1), limit, |_, _| false)?;
        calls.into_iter().next().context("the driver gave no answer")
    }

    fn calls_begun(&self) -> Result<usize> {
        Ok(self.workshop.output()?.matches('\x1e').count())
    }

    /// Gives `None` for `ready`.
    fn parse(&self, reply: &str) -> Result<Option<Outcome>> {
        let fields: Vec<&str> = reply.splitn(4, '\t').collect();
        Ok(Some(match fields[..] {
            ["ready"] => return Ok(None),
            ["missing"] => bail!(self.no_entry()),
            ["unusable"] => bail!(Unusable(self.in_learners_terms(&self.workshop.output()?))),
            ["unusable", line, message, ..] => {
                bail!(Unusable(format!("{}:{line}: {message}", self.name)))
            }
            ["error", line, message, ..] => Outcome::Crashed {
                line: line.parse().ok().filter(|&line| line > 0),
                message: self.in_learners_terms(message),
            },
            ["ok", measure, board, result] => match serde_json::from_str::<Cells>(board) {
                Ok(board) => Outcome::Returned {
                    board,
                    result: serde_json::from_str(result).ok(),
                    measure: measure.parse().ok(),
                },
                Err(_) => Outcome::Crashed {
                    line: None,
                    message: "after the call, the board is no longer a list of rows of numbers"
                        .to_owned(),
                },
            },
            _ => bail!("the {} driver replied {reply:?}", self.language.name),
        }))
    }

    fn no_entry(&self) -> Unusable {
        Unusable(format!(
            "{} has no function to call; it needs `{}`",
            self.name, self.language.signature
        ))
    }

    fn in_learners_terms(&self, message: &str) -> String {
        message.replace(&format!("learner_file.{}", self.language.endings[0]), &self.name)
    }
}

fn request(board: &Board, calls: u64) -> String {
    let cells: String =
        board.cells().iter().flatten().map(|&cell| if cell == 1 { '1' } else { '0' }).collect();
    format!("{} {} {calls} {cells}\n", board.rows(), board.cols())
}

/// The text with plain line ends. Comments in another encoding turn into U+FFFD, which is harmless.
fn read_source(path: &Path) -> Result<String> {
    if !fs::metadata(path)?.is_file() {
        bail!("it is not a file");
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(SOURCE_LIMIT + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > SOURCE_LIMIT {
        bail!("it is larger than 1 MiB");
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
