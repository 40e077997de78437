//! A learner's file, built and ready to be called on boards.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::mem;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use life_kata::Board;

use super::languages::{self, Build, Language, Profile};
use super::outcome::{Call, Outcome};
use super::protocol::{CALL_MARK, Mode, Reply};
use super::watchdog::Watchdog;
use super::workshop::{Process, Workshop};

const SOURCE_LIMIT: u64 = 1 << 20;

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
#[derive(Debug, thiserror::Error)]
#[error("the file failed while it was being loaded")]
pub struct LoadFailure(pub Call);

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
        stop: impl FnMut(&Board, &Outcome) -> bool,
    ) -> Result<Vec<Call>> {
        let requests: String = boards.iter().map(|board| mode.request(board)).collect();
        self.workshop.write("requests", &requests)?;
        self.workshop.write("replies", "")?;
        let is_run = matches!(mode, Mode::Run(_));
        let command = if is_run { &self.run } else { &self.space }.iter().map(String::as_str);
        let command: Vec<&str> = command.chain([mode.argument(boards)]).collect();
        let process = self.workshop.start(&command, is_run)?;
        let (loaded, outcomes) = self.follow(process, boards, Watchdog::new(limit), stop)?;

        let output = self.in_learners_terms(&self.workshop.output()?);
        let mut prints = output.split(CALL_MARK).skip(usize::from(loaded));
        let mut calls = outcomes
            .into_iter()
            .map(|it| Call::new(it, prints.next().unwrap_or_default().to_owned()));
        if !loaded && let Some(call) = calls.next() {
            bail!(LoadFailure(call));
        }
        Ok(calls.collect())
    }

    /// Reads replies as they come. Gives whether the file loaded, and what came of each board.
    fn follow(
        &self,
        mut process: Process,
        boards: &[Board],
        mut watchdog: Watchdog,
        mut stop: impl FnMut(&Board, &Outcome) -> bool,
    ) -> Result<(bool, Vec<Outcome>)> {
        let mut replies = BufReader::new(File::open(self.workshop.path("replies"))?);
        let (mut loaded, mut outcomes, mut line) = (false, Vec::new(), Vec::new());
        let (mut status, mut printed) = (None, 0);
        while let Some(board) = boards.get(outcomes.len()) {
            // A line that is still being written stays in `line` until its end arrives.
            replies.read_until(b'\n', &mut line)?;
            let reply = if line.ends_with(b"\n") {
                let text = self.in_learners_terms(&String::from_utf8_lossy(&mem::take(&mut line)));
                watchdog.next_call(printed);
                Reply::parse(&text).with_context(|| format!("the driver replied {text:?}"))?
            } else if let Some(status) = status {
                let message = format!("the program ended during the call ({status})");
                Reply::Fatal(Outcome::Crashed { line: None, message })
            } else if let Some(runaway) = watchdog.check(process.memory(), printed) {
                Reply::Fatal(Outcome::Runaway(runaway))
            } else {
                (status, printed) = (process.poll()?, self.workshop.output_length()?);
                continue;
            };
            match reply {
                Reply::Ready => loaded = true,
                Reply::Missing => bail!(self.no_entry()),
                Reply::Unusable(Some(message)) => {
                    bail!(Unusable(format!("{}:{message}", self.name)))
                }
                Reply::Unusable(None) => {
                    bail!(Unusable(self.in_learners_terms(&self.workshop.output()?)))
                }
                Reply::Answer(outcome) if loaded && !stop(board, &outcome) => {
                    outcomes.push(outcome);
                }
                Reply::Answer(last) | Reply::Fatal(last) => {
                    outcomes.push(last);
                    break;
                }
            }
        }
        Ok((loaded, outcomes))
    }

    /// One call, in a process of its own.
    pub fn run_alone(&self, board: &Board, limit: Duration) -> Result<Call> {
        let calls = self.run(std::slice::from_ref(board), Mode::Run(1), limit, |_, _| false)?;
        calls.into_iter().next().context("the driver gave no answer")
    }

    fn no_entry(&self) -> Unusable {
        Unusable(format!(
            "{} has no function to call with the name and the types of LeetCode's:\n  {}",
            self.name, self.language.signature
        ))
    }

    fn in_learners_terms(&self, message: &str) -> String {
        message.replace(&format!("learner_file.{}", self.language.endings[0]), &self.name)
    }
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
