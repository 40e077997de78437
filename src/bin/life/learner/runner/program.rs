//! A learner's solution as the judge sees it, with the builds behind that.

use std::cell::OnceCell;
use std::sync::LazyLock;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use life_kata::Board;

use super::driver::Driver;
use super::protocol::Mode;
use super::recording;
use crate::judge::replay::Trace;
use crate::judge::space::Gauge;
use crate::judge::{Call, Halt, Input, Outcome, Purpose, Stop, Subject, Task};
use crate::learner::languages::{Language, Profile};
use crate::learner::source::{self, Listing, Outline, Site};
use crate::learner::submission::Submission;
use crate::learner::syntax::prints;

pub struct Program {
    pub language: &'static Language,
    submission: Submission,
    /// For one call.
    time_limit: Duration,
    plain: Driver,
    /// Without its prints, if it has any: they are no part of its space.
    silent: OnceCell<Option<Building>>,
    traced: OnceCell<Option<(Building, Vec<Site>)>>,
    listing: OnceCell<Listing>,
}

impl Subject for Program {
    fn task(&self) -> Task {
        self.submission.task
    }

    fn run(&self, inputs: &[Input], purpose: Purpose, stop: Stop) -> Result<Vec<Call>, Halt> {
        let limit = match purpose {
            Purpose::Verdict => self.time_limit,
            Purpose::Probe => self.time_limit / 4,
            Purpose::Runaway => self.time_limit / 10,
            Purpose::Space => return self.measure(inputs, stop),
        };
        self.plain.call(inputs, Mode::Run(1), limit, stop)
    }

    fn prepare_trace(&self) {
        self.traced();
    }

    fn trace(&self, boards: &[Board]) -> Result<Vec<Trace>, Halt> {
        let Some((building, sites)) = self.traced() else { return Ok(Vec::new()) };
        let Some(traced) = building.driver() else { return Ok(Vec::new()) };
        let inputs: Vec<Input> = boards.iter().cloned().map(Input::Board).collect();
        let stop = |_: &Input, outcome: &Outcome| outcome.board().is_none();
        let calls = unless_broken(traced.call(&inputs, Mode::Run(1), self.time_limit, &stop))?;
        let mut traces = Vec::new();
        for ((call, board), line) in calls.into_iter().zip(boards).zip(traced.records().lines()) {
            let Some(steps) = recording::steps(line, board, sites) else { break };
            traces.push(Trace { outcome: call.outcome, steps });
        }
        Ok(traces)
    }

    fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| self.outline().map(|it| Listing::of(&it)).unwrap_or_default())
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
        Ok(Self {
            plain: Driver::build(submission, profile)?,
            language: submission.language,
            submission: submission.clone(),
            time_limit,
            silent: OnceCell::new(),
            traced: OnceCell::new(),
            listing: OnceCell::new(),
        })
    }

    /// Like [`Subject::run`], but each call's measure is the time for this many `generations`.
    pub fn time(
        &self,
        boards: &[Board],
        generations: u64,
        stop: &dyn Fn(&Board, &Outcome) -> bool,
    ) -> Result<Vec<Call>, Halt> {
        let inputs: Vec<Input> = boards.iter().cloned().map(Input::Board).collect();
        let stop =
            |input: &Input, outcome: &Outcome| input.board().is_some_and(|it| stop(it, outcome));
        self.plain.call(&inputs, Mode::Run(generations), self.time_limit, &stop)
    }

    /// Starts the build without prints, so that it is done when the verdict is.
    pub fn prepare_space(&self) -> Option<&Building> {
        let start = || {
            let grammar = &self.language.grammar;
            let text = prints::without(grammar, &grammar.outline(&self.submission.text).ok()?)?;
            Some(Building::start(
                Submission { text, ..self.submission.clone() },
                self.plain.profile,
            ))
        };
        self.silent.get_or_init(start).as_ref()
    }

    fn measure(&self, inputs: &[Input], stop: Stop) -> Result<Vec<Call>, Halt> {
        // These boards are a hundred times the size that the limit is meant for.
        let limit = self.time_limit * 3;
        if let Some(silent) = self.prepare_space().and_then(Building::driver) {
            let calls = unless_broken(silent.call(inputs, Mode::Space, limit, stop))?;
            // A print may have done some of the work.
            let is_sound = |it: &Call| match self.task() {
                Task::Stream => it.outcome.board().is_some(),
                task => task.is_right(&inputs[0], &it.outcome),
            };
            if calls.first().is_some_and(is_sound) {
                return Ok(calls);
            }
        }
        self.plain.call(inputs, Mode::Space, limit, stop)
    }

    fn outline(&self) -> Option<Outline<'_>> {
        Outline::read(&self.submission.text, &self.language.syntax)
    }

    fn traced(&self) -> &Option<(Building, Vec<Site>)> {
        self.traced.get_or_init(|| {
            let (text, sites) = source::instrument(&self.outline()?, &self.language.hooks);
            let submission = Submission { text, ..self.submission.clone() };
            Some((Building::start(submission, Profile::Traced), sites))
        })
    }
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
    fn start(submission: Submission, profile: Profile) -> Self {
        let build: JoinHandle<_> = thread::spawn(move || Driver::build(&submission, profile).ok());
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
