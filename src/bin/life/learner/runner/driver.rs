//! One build of a learner's file, and the conversation with its driver.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::mem;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::Context;

use super::protocol::{CALL_MARK, Mode, Reply};
use super::watchdog::{MEMORY_LIMIT, Watchdog, Written};
use crate::judge::{Call, Halt, Input, Outcome, Runaway, Stop};
use crate::learner::languages::{Language, Launch, Plan, Profile, has_any};
use crate::learner::submission::Submission;
use crate::learner::tools::{Folder, Process};
use crate::outline::Outline;
use crate::words::say;

pub struct Driver {
    pub profile: Profile,
    language: &'static Language,
    /// Of the learner's file.
    name: String,
    no_entry: String,
    folder: Folder,
    launch: Launch,
}

impl Driver {
    pub fn build(
        submission: &Submission,
        outline: &Outline,
        profile: Profile,
    ) -> Result<Self, Halt> {
        let Submission { language, task, ref name, ref text, ref function, .. } = *submission;
        let folder = Folder::new(submission.folder(), language.name, (language.install)())?;
        let no_entry =
            format!("{}\n  {}", say!("no-entry", file = name), language.signatures[task as usize]);
        let plan = Plan {
            text,
            whole: &submission.code,
            name,
            outline,
            profile,
            task,
            function,
            definition: submission.definition.as_ref(),
            no_entry: &no_entry,
        };
        let launch = (language.build)(&folder, &plan).map_err(|halt| match halt {
            Halt::Unusable(message) => Halt::Unusable(with_name(language, name, &message)),
            halt => halt,
        })?;
        Ok(Self { profile, language, name: name.clone(), no_entry, folder, launch })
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
        self.folder.write("requests", &requests)?;
        self.folder.write_all(&["replies", "records", "output"].map(|name| (name, "")))?;
        let is_run = !matches!(mode, Mode::Space);
        let command = if is_run { &self.launch.run } else { &self.launch.space };
        let mut command: Vec<&str> = command.iter().map(String::as_str).collect();
        command.push(mode.argument(inputs));
        let process =
            self.folder.start(self.launch.starts_at_home, &command, is_run.then_some("output"))?;
        let (loaded, outcomes) = self.follow(process, inputs, limit, stop)?;

        let output = self.output()?;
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
        let replies = File::open(self.folder.path("replies")).map_err(anyhow::Error::new)?;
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
                let text =
                    self.folder.without_its_path(&String::from_utf8_lossy(&mem::take(&mut line)));
                let text = with_name(self.language, &self.name, &text);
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
                Reply::Missing => return Err(Halt::Unusable(self.no_entry.clone())),
                Reply::Unusable(Some(message)) => {
                    return Err(Halt::Unusable(format!("{}:{message}", self.name)));
                }
                Reply::Unusable(None) => return Err(Halt::Unusable(self.output()?)),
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
            *bad_index = has_any(message, crashes.bad_index);
            if has_any(message, crashes.out_of_memory) {
                outcome = Outcome::Runaway(Runaway::Memory(MEMORY_LIMIT));
            }
        }
        Call { outcome, printed }
    }

    fn output(&self) -> anyhow::Result<String> {
        Ok(with_name(self.language, &self.name, &self.folder.read("output")?))
    }
}

/// A message with the name of the learner's file, in place of that of its copy.
fn with_name(language: &Language, name: &str, message: &str) -> String {
    let mut message = message.to_owned();
    for extension in language.extensions.iter().rev() {
        let copy = format!("learner_file.{extension}");
        // Clang puts `./` before a file that it found in the folder.
        message = message.replace(&format!("./{copy}"), &copy).replace(&copy, "\0");
    }
    message.replace('\0', name)
}
