//! Something to measure: a Rust solution in this process, or a file in its language's driver.

use std::cell::Cell;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use life_kata::solutions::row_buffer::RowBuffer;
use life_kata::{Approach, Board};

use crate::judge::{Input, Outcome, Purpose, Subject, cases, space};
use crate::learner::languages::{Language, Profile};
use crate::learner::runner::Program;
use crate::learner::submission::{Submission, Wanted};
use crate::system::heap;
use crate::words::name_of;

/// For one call on a board that may be far past LeetCode's limits.
const DRIVER_LIMIT: Duration = Duration::from_secs(10);
/// A runtime that compiles while it runs is given about this many cells to do so.
const WARM_UP_CELLS: u64 = 2_000_000;
/// ... unless the calls alone take longer than this. Starting the runtime does not count.
const DRIVER_ROUND: Duration = Duration::from_millis(300);

pub struct Contestant<'a> {
    pub name: String,
    pub language: Option<&'static str>,
    /// Claimed by a built-in solution. A learner's file claims nothing, but its space is measured.
    pub time: &'static str,
    pub space: &'static str,
    runner: Runner<'a>,
}

enum Runner<'a> {
    BuiltIn(&'a dyn Approach),
    Driver(Box<Program>),
    /// The judge turned the file down.
    Rejected,
}

/// The work of one round: this many generations, on each of this many fresh copies of the board.
#[derive(Clone, Copy)]
pub struct Workload {
    pub generations: u64,
    pub copies: usize,
}

impl Workload {
    pub const ONCE: Self = Self { generations: 1, copies: 1 };
}

impl<'a> Contestant<'a> {
    pub fn built_in(approach: &'a dyn Approach) -> Self {
        let name = approach.name().to_owned();
        let time = approach.time();
        let space = approach.space();
        Self { name, language: None, time, space, runner: Runner::BuiltIn(approach) }
    }

    /// The same approach as it is written in another language, with the same claims.
    pub fn translated(approach: &'a dyn Approach, language: &'static Language) -> Result<Self> {
        let text = language.solution(approach.name())?;
        let submission = Submission::of_text(approach.name(), language, text, &Wanted::default())?;
        let runner =
            Runner::Driver(Box::new(Program::of(&submission, Profile::Fast, DRIVER_LIMIT)?));
        Ok(Self { language: Some(language.name), runner, ..Self::built_in(approach) })
    }

    pub fn learner(path: &Path, submission: &Submission, space: &'static str) -> Result<Self> {
        let program = Program::of(submission, Profile::Fast, DRIVER_LIMIT)?;
        Ok(Self {
            language: Some(program.language.name),
            space,
            runner: Runner::Driver(Box::new(program)),
            ..Self::rejected(path)
        })
    }

    pub fn rejected(path: &Path) -> Self {
        Self { name: name_of(path), language: None, time: "", space: "", runner: Runner::Rejected }
    }

    /// A file need not work past LeetCode's limits, and one that was rejected has had its report.
    pub fn must_agree_on(&self, board: &Board) -> bool {
        match self.runner {
            Runner::BuiltIn(_) => true,
            Runner::Driver(_) => cases::is_legal(board),
            Runner::Rejected => false,
        }
    }

    /// Whether one generation of `board` gives `expected`, and the peak extra bytes of a run.
    pub fn check(
        &self,
        board: &Board,
        expected: &Board,
        generations: u64,
    ) -> Result<(bool, Option<u64>)> {
        let mut board = board.clone();
        Ok(match &self.runner {
            Runner::BuiltIn(approach) => {
                let ((), mut peak) = heap::peak_during(|| approach.step(&mut board));
                let mut agrees = board == *expected;
                // An engine takes another path for several generations.
                if generations > 1 {
                    let mut later = expected.clone();
                    RowBuffer.advance(&mut later, 2);
                    ((), peak) = heap::peak_during(|| approach.advance(&mut board, 2));
                    agrees &= board == later;
                }
                (agrees, Some(peak))
            }
            Runner::Driver(program) => {
                if !program.run_alone(&board, Purpose::Verdict)?.outcome.is(expected) {
                    return Ok((false, None));
                }
                // The first call also pays for whatever is allocated once.
                let boards = [board.clone(), board];
                (true, space::peaks(program.as_ref(), &boards)?.map(|peaks| peaks[1]))
            }
            Runner::Rejected => (false, None),
        })
    }

    /// The time for one copy of the board. Making the copies is not timed.
    pub fn time(
        &self,
        board: &Board,
        Workload { generations, copies }: Workload,
    ) -> Result<Option<Duration>> {
        match &self.runner {
            Runner::BuiltIn(approach) => {
                let mut boards = vec![board.clone(); copies];
                // Whether a new copy is in the cache depends on where the allocator found room for
                // it. Reading it once gives every round the same start.
                black_box(boards.iter().all(|copy| copy == board));
                let start = Instant::now();
                for board in &mut boards {
                    approach.advance(black_box(board), generations);
                }
                Ok(Some(start.elapsed() / copies as u32))
            }
            Runner::Driver(program) => {
                // Each round is a new process, so it warms up again. The last quarter is timed.
                let cells = ((board.rows() * board.cols()) as u64).saturating_mul(generations);
                let inputs = vec![
                    Input::Board(board.clone());
                    (WARM_UP_CELLS / cells).clamp(1, 3200) as usize
                ];
                let spent = Cell::new(Duration::ZERO);
                let stop = |_: &Input, outcome: &Outcome| {
                    spent.set(spent.get() + Duration::from_nanos(outcome.measure().unwrap_or(0)));
                    outcome.board().is_none() || spent.get() > DRIVER_ROUND
                };
                let calls = program.time(&inputs, generations, &stop)?;
                let mut nanos: Vec<u64> = calls[calls.len() * 3 / 4..]
                    .iter()
                    .filter_map(|call| call.outcome.measure())
                    .collect();
                nanos.sort_unstable();
                Ok(nanos.get(nanos.len() / 2).map(|&median| Duration::from_nanos(median)))
            }
            Runner::Rejected => Ok(None),
        }
    }
}
