//! The limits on a running driver, which stop code that has run away.

use std::time::{Duration, Instant};

use crate::judge::Runaway;

pub const MEMORY_LIMIT: u64 = 512 << 20;
/// Time for a runtime to start, on top of the time limit.
const START_UP: Duration = Duration::from_secs(3);
/// After this many time limits, one run takes no further input. No single one is to blame for that.
const LIMITS_IN_ALL: u32 = 10;

pub struct Watchdog {
    limit: Duration,
    /// In bytes, for one call.
    most_output: u64,
    call_deadline: Instant,
    final_deadline: Instant,
    /// Bytes printed before the present call.
    printed_before: u64,
}

impl Watchdog {
    pub fn new(limit: Duration, most_output: u64) -> Self {
        let started = Instant::now() + START_UP;
        let final_deadline = started + limit * LIMITS_IN_ALL;
        Self {
            limit,
            most_output,
            call_deadline: started + limit,
            final_deadline,
            printed_before: 0,
        }
    }

    pub fn next_call(&mut self, printed: u64) {
        self.call_deadline = Instant::now() + self.limit;
        self.printed_before = printed;
    }

    pub fn is_spent(&self) -> bool {
        Instant::now() > self.final_deadline
    }

    pub fn check(&self, memory: u64, printed: u64) -> Option<Runaway> {
        if memory > MEMORY_LIMIT {
            Some(Runaway::Memory(MEMORY_LIMIT))
        } else if printed.saturating_sub(self.printed_before) > self.most_output {
            Some(Runaway::Output(self.most_output))
        } else {
            (Instant::now() > self.call_deadline).then_some(Runaway::Time(self.limit))
        }
    }
}
