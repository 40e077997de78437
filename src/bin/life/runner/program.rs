//! A learner's file, built and ready to be called on boards.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::mem;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use life_kata::Board;

use super::process::Process;
use super::protocol::{CALL_MARK, Mode, Reply};
use super::recording;
use super::watchdog::{MEMORY_LIMIT, Watchdog};
use super::workshop::Workshop;
use crate::judge::replay::Trace;
use crate::judge::space::Gauge;
use crate::judge::{Call, Halt, Outcome, Purpose, Runaway, Stop, Subject};
use crate::languages::{self, Build, Language, Profile, Tools};
use crate::source::{self, Listing, Outline};
use crate::words::say;

const SOURCE_LIMIT: u64 = 1 << 20;

pub struct Program {
    pub language: &'static Language,
    name: String,
    /// For one call.
    time_limit: Duration,
    workshop: Workshop,
    run: Vec<String>,
    space: Vec<String>,
    /// The part of the file that is judged.
    text: String,
    listing: OnceCell<Listing>,
}

impl Subject for Program {
    fn run(&self, boards: &[Board], purpose: Purpose, stop: Stop) -> Result<Vec<Call>, Halt> {
        let (mode, limit) = match purpose {
            Purpose::Verdict => (Mode::Run(1), self.time_limit),
            Purpose::Probe => (Mode::Run(1), self.time_limit / 4),
            Purpose::Runaway => (Mode::Run(1), self.time_limit / 10),
            // These boards are a hundred times the size that the limit is meant for.
            Purpose::Space => (Mode::Space, self.time_limit * 3),
        };
        self.call(boards, mode, limit, stop)
    }

    fn trace(&self, boards: &[Board]) -> Result<Vec<Trace>, Halt> {
        match self.try_to_trace(boards) {
            Err(Halt::Unusable(_) | Halt::FailedToLoad(_)) => Ok(Vec::new()),
            result => result,
        }
    }

    fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| {
            let outline = Outline::read(&self.text, &self.language.syntax);
            outline.map(|outline| Listing::of(&outline)).unwrap_or_default()
        })
    }

    fn gauge(&self) -> Gauge {
        self.language.gauge
    }
}

impl Program {
    pub fn build(path: &Path, profile: Profile, time_limit: Duration) -> Result<Self, Halt> {
        let name = path.display().to_string();
        let text = read_source(path).with_context(|| say!("cannot-read", file = &name))?;
        let language = languages::of_file(path)?;
        Self::of_text(language, name, languages::submitted_part(&text), profile, time_limit)
    }

    fn of_text(
        language: &'static Language,
        name: String,
        text: String,
        profile: Profile,
        time_limit: Duration,
    ) -> Result<Self, Halt> {
        let workshop = Workshop::new(language)?;
        let build = (language.build)(&workshop, &text, profile)?;
        let (run, space, listing) = Default::default();
        let program = Self { language, name, time_limit, workshop, run, space, text, listing };
        match build {
            Build::Ready { run, space } => Ok(Self { run, space, ..program }),
            Build::Rejected(message) => Err(Halt::Unusable(program.in_learners_terms(&message))),
            Build::NoEntry => Err(program.no_entry()),
        }
    }

    fn try_to_trace(&self, boards: &[Board]) -> Result<Vec<Trace>, Halt> {
        let Self { language, time_limit, .. } = *self;
        let Some(outline) = Outline::read(&self.text, &language.syntax) else {
            return Ok(Vec::new());
        };
        let (text, sites) = source::instrument(&outline, &language.hooks);
        let traced = Self::of_text(language, self.name.clone(), text, Profile::Traced, time_limit)?;
        let calls = traced.call(boards, Mode::Run(1), time_limit, &|_, it| it.board().is_none())?;
        let records = fs::read_to_string(traced.workshop.path("records")).unwrap_or_default();
        let mut traces = Vec::new();
        for ((call, board), line) in calls.into_iter().zip(boards).zip(records.lines()) {
            let Some(steps) = recording::steps(line, board, &sites) else { break };
            traces.push(Trace { outcome: call.outcome, steps });
        }
        Ok(traces)
    }

    /// Like [`Subject::run`], but each call's measure is the time for this many `generations`.
    pub fn time(&self, boards: &[Board], generations: u64, stop: Stop) -> Result<Vec<Call>, Halt> {
        self.call(boards, Mode::Run(generations), self.time_limit, stop)
    }

    fn call(
        &self,
        boards: &[Board],
        mode: Mode,
        limit: Duration,
        stop: Stop,
    ) -> Result<Vec<Call>, Halt> {
        let requests: String = boards.iter().map(|board| mode.request(board)).collect();
        self.workshop.write("requests", &requests)?;
        self.workshop.write("replies", "")?;
        let is_run = matches!(mode, Mode::Run(_));
        let command = if is_run { &self.run } else { &self.space };
        let mut command: Vec<&str> = command.iter().map(String::as_str).collect();
        command.push(mode.argument(boards));
        let process = self.workshop.start(&command, is_run)?;
        let (loaded, outcomes) = self.follow(process, boards, Watchdog::new(limit), stop)?;

        let output = self.in_learners_terms(&self.workshop.output()?);
        let mut prints = output.split(CALL_MARK).skip(usize::from(loaded));
        let mut calls = Vec::new();
        for outcome in outcomes {
            let call = self.with_prints(outcome, prints.next().unwrap_or_default().to_owned());
            if !loaded {
                return Err(Halt::FailedToLoad(call));
            }
            calls.push(call);
        }
        Ok(calls)
    }

    /// Reads replies as they come. Gives whether the file loaded, and what came of each board.
    fn follow(
        &self,
        mut process: Process,
        boards: &[Board],
        mut watchdog: Watchdog,
        stop: Stop,
    ) -> Result<(bool, Vec<Outcome>), Halt> {
        let replies = File::open(self.workshop.path("replies")).map_err(anyhow::Error::new)?;
        let mut replies = BufReader::new(replies);
        let (mut loaded, mut outcomes, mut line) = (false, Vec::new(), Vec::new());
        let (mut status, mut printed) = (None::<std::process::ExitStatus>, 0);
        while let Some(board) = boards.get(outcomes.len()) {
            // A line that is still being written stays in `line` until its end arrives.
            replies.read_until(b'\n', &mut line).map_err(anyhow::Error::new)?;
            let reply = if line.ends_with(b"\n") {
                let text = self.in_learners_terms(&String::from_utf8_lossy(&mem::take(&mut line)));
                watchdog.next_call(printed);
                Reply::parse(&text).with_context(|| say!("bad-reply", reply = text.trim_end()))?
            } else if let Some(status) = status {
                let message = say!("program-ended", status = status.to_string());
                Reply::Fatal(Outcome::Crashed { line: None, message, bad_index: false })
            } else if let Some(runaway) = watchdog.check(process.memory(), printed) {
                Reply::Fatal(Outcome::Runaway(runaway))
            } else {
                (status, printed) = (process.poll()?, self.workshop.output_length()?);
                continue;
            };
            match reply {
                Reply::Ready => loaded = true,
                Reply::Missing => return Err(self.no_entry()),
                Reply::Unusable(Some(message)) => {
                    return Err(Halt::Unusable(format!("{}:{message}", self.name)));
                }
                Reply::Unusable(None) => {
                    return Err(Halt::Unusable(self.in_learners_terms(&self.workshop.output()?)));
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

    /// Completes a crash from the runtime's own words.
    fn with_prints(&self, mut outcome: Outcome, mut printed: String) -> Call {
        let crashes = &self.language.crashes;
        if let Outcome::Crashed { message, bad_index, .. } = &mut outcome {
            if let Some(reason) = crashes.take_last_words(&mut printed) {
                *message = reason;
            }
            *bad_index = crashes.is_bad_index(message);
            if crashes.is_out_of_memory(message) {
                outcome = Outcome::Runaway(Runaway::Memory(MEMORY_LIMIT));
            }
        }
        Call { outcome, printed }
    }

    fn no_entry(&self) -> Halt {
        let lack = say!("no-entry", file = &self.name);
        Halt::Unusable(format!("{lack}\n  {}", self.language.signature))
    }

    fn in_learners_terms(&self, message: &str) -> String {
        message.replace(&format!("learner_file.{}", self.language.endings[0]), &self.name)
    }
}

/// The text with plain line ends. Comments in another encoding turn into U+FFFD, which is harmless.
fn read_source(path: &Path) -> Result<String> {
    if !fs::metadata(path)?.is_file() {
        bail!(say!("not-a-file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(SOURCE_LIMIT + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > SOURCE_LIMIT {
        bail!(say!("file-too-large", mib = SOURCE_LIMIT >> 20));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
