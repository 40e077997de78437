//! The limits on a running driver, which stop code that has run away.

use std::time::{Duration, Instant};

use crate::judge::{Input, Runaway};

pub const MEMORY_LIMIT: u64 = 512 << 20;
const MOST_PRINTED: u64 = 16 << 20;
/// A usual solution writes two or three kilobytes of records for a cell.
const RECORDS_FOR_A_CELL: u64 = 32 << 10;
const RECORDS_FOR_A_CALL: u64 = 256 << 10;
/// Time for a runtime to start, on top of the time limit.
const START_UP: Duration = Duration::from_secs(3);
/// After this many time limits, one run takes no further input. No single one is to blame for that.
const LIMITS_IN_ALL: u32 = 10;

/// The bytes in the two files that an endless loop can fill.
#[derive(Clone, Copy, Default)]
pub struct Written {
    pub printed: u64,
    pub recorded: u64,
}

pub struct Watchdog {
    limit: Duration,
    /// In bytes, for one call.
    most_recorded: u64,
    call_deadline: Instant,
    final_deadline: Instant,
    before_the_call: Written,
}

impl Watchdog {
    pub fn new(limit: Duration, inputs: &[Input]) -> Self {
        let cells = |input: &Input| match input {
            Input::Board(board) => board.rows() * board.cols(),
            Input::Cells(live) => 9 * live.len(),
        };
        let most_cells = inputs.iter().map(cells).max().unwrap_or(0) as u64;
        let started = Instant::now() + START_UP;
        Self {
            limit,
            most_recorded: RECORDS_FOR_A_CALL + RECORDS_FOR_A_CELL * most_cells,
            call_deadline: started + limit,
            final_deadline: started + limit * LIMITS_IN_ALL,
            before_the_call: Written::default(),
        }
    }

    pub fn next_call(&mut self, written: Written) {
        self.call_deadline = Instant::now() + self.limit;
        self.before_the_call = written;
    }

    pub fn is_spent(&self) -> bool {
        Instant::now() > self.final_deadline
    }

    pub fn check(&self, memory: u64, written: Written) -> Option<Runaway> {
        if memory > MEMORY_LIMIT {
            Some(Runaway::Memory(MEMORY_LIMIT))
        } else if written.printed > self.before_the_call.printed + MOST_PRINTED {
            Some(Runaway::Output(MOST_PRINTED))
        } else if written.recorded > self.before_the_call.recorded + self.most_recorded {
            Some(Runaway::Output(self.most_recorded))
        } else {
            (Instant::now() > self.call_deadline).then_some(Runaway::Time(self.limit))
        }
    }
}
