//! One build of a learner's file, and the conversation with its driver.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::mem;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::Context;

use super::folder::Folder;
use super::process::Process;
use super::protocol::{CALL_MARK, Mode, Reply};
use super::watchdog::{MEMORY_LIMIT, Watchdog, Written};
use crate::judge::{Call, Halt, Input, Outcome, Runaway, Stop};
use crate::learner::languages::{Build, Language, Plan, Profile, Tools};
use crate::learner::submission::Submission;
use crate::outline::Outline;
use crate::words::say;

pub struct Driver {
    pub profile: Profile,
    language: &'static Language,
    /// Of the learner's file.
    name: String,
    signature: &'static str,
    folder: Folder,
    /// The commands that start it, to run inputs and to measure space.
    run: Vec<String>,
    space: Vec<String>,
    starts_at_home: bool,
}

impl Driver {
    pub fn build(
        submission: &Submission,
        outline: &Outline,
        profile: Profile,
    ) -> Result<Self, Halt> {
        let Submission { language, task, ref text, ref function, .. } = *submission;
        let folder = Folder::new(language, &submission.folder())?;
        let plan = Plan {
            text,
            whole: &submission.code,
            name: &submission.name,
            outline,
            profile,
            task,
            function,
            definition: submission.definition.as_ref(),
        };
        let build = (language.build)(&folder, &plan)?;
        let driver = Self {
            profile,
            language,
            name: submission.name.clone(),
            signature: language.signatures[task as usize],
            folder,
            run: Vec::new(),
            space: Vec::new(),
            starts_at_home: false,
        };
        match build {
            Build::Ready { run, space, starts_at_home } => {
                Ok(Self { run, space, starts_at_home, ..driver })
            }
            Build::Rejected(message) => Err(Halt::Unusable(driver.in_learners_terms(&message))),
            Build::NoEntry => Err(driver.no_entry()),
        }
    }

    /// What the tracer wrote during the last call.
    pub fn records(&self) -> String {
        self.folder.read("records").unwrap_or_default()
    }

    /// Calls the function on `inputs` in one new process. `limit` is for each call.
    pub fn call(
        &self,
        inputs: &[Input],
        mode: Mode,
        limit: Duration,
        stop: Stop,
    ) -> Result<Vec<Call>, Halt> {
        let requests: String = inputs.iter().map(|input| mode.request(input)).collect();
        self.folder.write_all(&[
            ("requests", &requests),
            ("replies", ""),
            ("records", ""),
            ("output", ""),
        ])?;
        let is_run = !matches!(mode, Mode::Space);
        let command = if is_run { &self.run } else { &self.space };
        let mut command: Vec<&str> = command.iter().map(String::as_str).collect();
        command.push(mode.argument(inputs));
        let process =
            self.folder.start(self.starts_at_home, &command, is_run.then_some("output"))?;
        let (loaded, outcomes) = self.follow(process, inputs, limit, stop)?;

        let output = self.in_learners_terms(&self.folder.read("output")?);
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

    /// Reads replies as they come. Gives whether the file loaded, and what came of each input.
    fn follow(
        &self,
        mut process: Process,
        inputs: &[Input],
        limit: Duration,
        stop: Stop,
    ) -> Result<(bool, Vec<Outcome>), Halt> {
        let replies = File::open(self.folder.file("replies")).map_err(anyhow::Error::new)?;
        let mut replies = BufReader::new(replies);
        let mut loaded = false;
        let mut outcomes = Vec::new();
        let mut line = Vec::new();
        let mut status = None::<ExitStatus>;
        let mut watchdog = Watchdog::new(limit, inputs);
        let mut written = Written::default();
        while let Some(input) = inputs.get(outcomes.len()) {
            // A line that is still being written stays in `line` until its end arrives.
            replies.read_until(b'\n', &mut line).map_err(anyhow::Error::new)?;
            let reply = if line.ends_with(b"\n") {
                let text = self.in_learners_terms(&String::from_utf8_lossy(&mem::take(&mut line)));
                watchdog.next_call(written);
                Reply::parse(&text).with_context(|| say!("bad-reply", reply = text.trim_end()))?
            } else if let Some(status) = status {
                let message = say!("program-ended", status = status.to_string());
                Reply::Fatal(Outcome::Crashed { line: None, message, bad_index: false })
            } else if let Some(runaway) = watchdog.check(process.memory(), written) {
                Reply::Fatal(Outcome::Runaway(runaway))
            } else {
                status = process.poll()?;
                written.printed = self.folder.length_of("output")?;
                written.recorded = self.folder.length_of("records")?;
                continue;
            };
            match reply {
                Reply::Ready => loaded = true,
                Reply::Missing => return Err(self.no_entry()),
                Reply::Unusable(Some(message)) => {
                    return Err(Halt::Unusable(format!("{}:{message}", self.name)));
                }
                Reply::Unusable(None) => {
                    return Err(Halt::Unusable(
                        self.in_learners_terms(&self.folder.read("output")?),
                    ));
                }
                Reply::Answer(outcome)
                    if loaded && !stop(input, &outcome) && !watchdog.is_spent() =>
                {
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
        Halt::Unusable(format!("{lack}\n  {}", self.signature))
    }

    fn in_learners_terms(&self, message: &str) -> String {
        let mut message = self.folder.without_its_path(message);
        for extension in self.language.extensions.iter().rev() {
            let copy = format!("learner_file.{extension}");
            // Clang puts `./` before a file that it found in the folder.
            message = message.replace(&format!("./{copy}"), &copy).replace(&copy, "\0");
        }
        message.replace('\0', &self.name)
    }
}
