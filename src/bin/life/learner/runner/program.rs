//! A learner's solution as the judge sees it, with the builds behind that.

use std::cell::{Cell, OnceCell};
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use super::driver::Driver;
use super::protocol::Mode;
use super::{message, recording};
use crate::judge::space::Gauge;
use crate::judge::{Call, Halt, Input, Outcome, Purpose, Stop, Subject, Task, Trace};
use crate::learner::languages::{Language, Profile, has_any};
use crate::learner::submission::Submission;
use crate::learner::syntax::{hooks, prints};
use crate::outline::Outline;

const MOST_TRACED_BUILDS: usize = 3;

pub struct Program {
    pub language: &'static Language,
    submission: Submission,
    /// For one call.
    time_limit: Duration,
    plain: Driver,
    /// It takes the place of `plain` once that has stopped at an overflow, on this line.
    wrapping: OnceCell<(Driver, Option<u32>)>,
    /// Without its prints, if it has any: they are no part of its space.
    silent: OnceCell<Option<Building>>,
    traced: OnceCell<Building>,
    outline: Arc<Outline>,
    /// Whether a run has got as far as a call.
    has_loaded: Cell<bool>,
}

impl Subject for Program {
    fn task(&self) -> Task {
        self.submission.task
    }

    fn run(&self, inputs: &[Input], purpose: Purpose, stop: Stop) -> Result<Vec<Call>, Halt> {
        let limit = match purpose {
            Purpose::Verdict => return self.call_for_the_verdict(inputs, stop),
            Purpose::Probe => self.time_limit / 4,
            Purpose::Runaway => self.time_limit / 10,
            Purpose::Space => return self.measure(inputs, stop),
        };
        self.call(inputs, Mode::Run(1), limit, stop)
    }

    fn prepare_trace(&self) {
        self.traced();
    }

    fn trace(&self, inputs: &[Input]) -> Result<Vec<Trace>, Halt> {
        let Some(traced) = self.traced().driver() else { return Ok(Vec::new()) };
        let stop = |_: &Input, outcome: &Outcome| outcome.is_runaway();
        let calls = unless_broken(traced.call(inputs, Mode::Trace, self.time_limit, &stop))?;
        let records = recording::calls(&traced.records(), &self.outline);
        let pairs = calls.into_iter().zip(records);
        Ok(pairs.map(|(call, records)| Trace { outcome: call.outcome, records }).collect())
    }

    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn overflow_line(&self) -> Option<u32> {
        self.wrapping.get()?.1
    }

    fn gauge(&self) -> Gauge {
        self.language.gauge
    }
}

impl Program {
    pub fn of(
        submission: &Submission,
        profile: Profile,
        time_limit: Duration,
    ) -> Result<Self, Halt> {
        let outline = Arc::new(submission.language.grammar.outline(&submission.text)?);
        Ok(Self {
            plain: Driver::build(submission, &outline, profile)?,
            language: submission.language,
            submission: submission.clone(),
            time_limit,
            wrapping: OnceCell::new(),
            silent: OnceCell::new(),
            traced: OnceCell::new(),
            outline,
            has_loaded: Cell::new(false),
        })
    }

    /// Like [`Subject::run`], but each call's measure is the time for this many `generations`.
    pub fn time(&self, inputs: &[Input], generations: u64, stop: Stop) -> Result<Vec<Call>, Halt> {
        self.plain.call(inputs, Mode::Run(generations), self.time_limit, stop)
    }

    /// Starts the build without prints, so that it is done when the verdict is.
    pub fn prepare_space(&self) -> Option<&Building> {
        let start = || {
            let text = prints::without(&self.language.grammar, &self.outline)?;
            let silent = Submission { text, ..self.submission.clone() };
            let profile =
                if self.plain.profile == Profile::Fast { Profile::Fast } else { Profile::Wrapping };
            let outline = self.outline.clone();
            Some(Building::start(move || Driver::build(&silent, &outline, profile).ok()))
        };
        self.silent.get_or_init(start).as_ref()
    }

    /// A file that has loaded once is fit to be judged. If it is slow to start later on, as on a
    /// busy machine, only that call fails.
    fn call(
        &self,
        inputs: &[Input],
        mode: Mode,
        limit: Duration,
        stop: Stop,
    ) -> Result<Vec<Call>, Halt> {
        match self.call_as_on_leetcode(inputs, mode, limit, stop) {
            Err(Halt::FailedToLoad(call)) if self.has_loaded.get() => Ok(vec![call]),
            Err(Halt::Unusable(message)) if self.has_loaded.get() => {
                let outcome = Outcome::Crashed { line: None, message, bad_index: false };
                Ok(vec![Call { outcome, printed: String::new() }])
            }
            calls => calls.inspect(|_| self.has_loaded.set(true)),
        }
    }

    /// Most code never overflows, so it gets a build that wraps around only when it does.
    fn call_as_on_leetcode(
        &self,
        inputs: &[Input],
        mode: Mode,
        limit: Duration,
        stop: Stop,
    ) -> Result<Vec<Call>, Halt> {
        if let Some((wrapping, _)) = self.wrapping.get() {
            return wrapping.call(inputs, mode, limit, stop);
        }
        let calls = self.plain.call(inputs, mode, limit, stop)?;
        let is_overflow =
            |call: &&Call| has_any(call.outcome.message(), self.language.crashes.overflow);
        let Some(overflow) = calls.iter().find(is_overflow) else { return Ok(calls) };
        let wrapping = Driver::build(&self.submission, &self.outline, Profile::Wrapping)?;
        let (wrapping, _) = self.wrapping.get_or_init(|| (wrapping, overflow.outcome.line()));
        wrapping.call(inputs, mode, limit, stop)
    }

    /// Python and JavaScript miss a name only when the call gets to it.
    fn call_for_the_verdict(&self, inputs: &[Input], stop: Stop) -> Result<Vec<Call>, Halt> {
        let calls = self.call(inputs, Mode::Run(1), self.time_limit, stop)?;
        if let Some(Outcome::Crashed { message, .. }) = calls.last().map(|call| &call.outcome)
            && self.submission.misses(&self.submission.left_out, message)
        {
            return Err(Halt::Unusable(message.clone()));
        }
        Ok(calls)
    }

    fn measure(&self, inputs: &[Input], stop: Stop) -> Result<Vec<Call>, Halt> {
        // These boards are a hundred times the size that the limit is meant for.
        let limit = self.time_limit * 3;
        if let Some(silent) = self.prepare_space().and_then(Building::driver) {
            let calls = unless_broken(silent.call(inputs, Mode::Space, limit, stop))?;
            // A print may have done some of the work.
            let is_sound = |call: &Call| match self.task() {
                Task::Stream => call.outcome.board().is_some(),
                task => task.is_correct(&inputs[0], &call.outcome),
            };
            if calls.first().is_some_and(is_sound) {
                return Ok(calls);
            }
        }
        self.call(inputs, Mode::Space, limit, stop)
    }

    fn traced(&self) -> &Building {
        self.traced.get_or_init(|| {
            let (submission, outline) = (self.submission.clone(), Arc::clone(&self.outline));
            Building::start(move || build_traced(&submission, &outline))
        })
    }
}

/// A hook may not compile in unusual code. The build is then tried without hooks on those lines.
fn build_traced(submission: &Submission, outline: &Outline) -> Option<Driver> {
    let mut spared = BTreeSet::new();
    for _ in 0..MOST_TRACED_BUILDS {
        let text = hooks::instrument(outline, &submission.language.hooks, &spared);
        match Driver::build(&Submission { text, ..submission.clone() }, outline, Profile::Traced) {
            Err(Halt::Unusable(errors)) => {
                let known = spared.len();
                spared.extend(message::lines(submission, &errors));
                if spared.len() == known {
                    break;
                }
            }
            built => return built.ok(),
        }
    }
    None
}

/// A changed copy that does not load is no fault of the learner's.
fn unless_broken(calls: Result<Vec<Call>, Halt>) -> Result<Vec<Call>, Halt> {
    match calls {
        Err(Halt::Unusable(_) | Halt::FailedToLoad(_)) => Ok(Vec::new()),
        calls => calls,
    }
}

/// A build on a thread of its own.
pub struct Building(LazyLock<Option<Driver>, Box<dyn FnOnce() -> Option<Driver>>>);

impl Building {
    fn start(build: impl FnOnce() -> Option<Driver> + Send + 'static) -> Self {
        let build = thread::spawn(build);
        Self(LazyLock::new(Box::new(|| build.join().ok().flatten())))
    }

    /// Waits for the build. Gives `None` if it failed.
    fn driver(&self) -> Option<&Driver> {
        self.0.as_ref()
    }
}

impl Drop for Building {
    /// Its compiler and its folder must not outlive the check.
    fn drop(&mut self) {
        self.driver();
    }
}
