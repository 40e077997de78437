//! How a solution's peak heap grows with the rows and with the columns.
//!
//! Growth is the test, not allocation: an O(1) solution may well allocate a table of offsets.

use std::time::Duration;

use anyhow::Result;
use life_kata::Board;

use super::cases::{self, MAX_SIDE};
use super::{Mode, Program};

/// The boards that a language's heap is measured on, and how far the figures can be trusted.
#[derive(Clone, Copy)]
pub struct Gauge {
    short: usize,
    /// The side of the large square.
    square: usize,
    /// The length of the tall board and of the wide one.
    long: usize,
    /// Growth of up to this many bytes means nothing.
    noise: i64,
    /// Whether the driver sees every allocation, or only looks now and then.
    exact: bool,
}

impl Gauge {
    pub const COUNTED: Self = Self { short: 8, square: 256, long: 4096, noise: 256, exact: true };
    /// Python is slow, and slower still while its allocations are traced.
    pub const TRACED: Self = Self { short: 3, square: 48, long: 768, noise: 600, exact: true };
    pub const SAMPLED: Self = Self { short: 4, square: 256, long: 4096, noise: 3000, exact: false };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    Constant,
    Rows,
    Cols,
    RowsPlusCols,
    Cells,
}

impl Growth {
    pub fn name(self) -> &'static str {
        match self {
            Self::Constant => "O(1)",
            Self::Rows => "O(m)",
            Self::Cols => "O(n)",
            Self::RowsPlusCols => "O(m+n)",
            Self::Cells => "O(mn)",
        }
    }
}

pub struct Space {
    pub growth: Growth,
    pub exact: bool,
    /// Rows, columns and peak bytes: of a small, a tall, a wide and a large board.
    pub peaks: [(usize, usize, i64); 4],
}

/// Gives `None` where it cannot tell.
pub fn measure(program: &Program, limit: Duration) -> Result<Option<Space>> {
    // These boards are a hundred times the size that the limit is meant for.
    let (gauge, limit) = (program.language.gauge, limit * 3);
    if let Some(space) = measure_with(program, gauge, limit)? {
        return Ok(Some(space));
    }
    // A solution may rely on LeetCode's limits. Within them growth can hide in the noise, so O(1)
    // takes equal peaks, exactly counted.
    let legal = Gauge { short: 4, square: MAX_SIDE, long: MAX_SIDE, ..gauge };
    Ok(measure_with(program, legal, limit)?.filter(|space| match space.growth {
        Growth::Constant => {
            space.exact && space.peaks.iter().all(|peak| peak.2 == space.peaks[0].2)
        }
        _ => true,
    }))
}

fn measure_with(program: &Program, gauge: Gauge, limit: Duration) -> Result<Option<Space>> {
    let Gauge { short, square, long, noise, exact } = gauge;
    // The first two boards only warm up whatever is allocated once.
    let shapes = [
        (short, square),
        (short, short),
        (short, short),
        (square, short),
        (short, square),
        (long, short),
        (short, long),
        (square, square),
    ];
    let boards = shapes.map(|(rows, cols)| cases::random(rows, cols, 0.4, 289));
    let Some(&[_, _, small, column, row, tall, wide, large]) =
        peaks(program, &boards, limit)?.as_deref()
    else {
        return Ok(None);
    };
    let [small, column, row, tall, wide, large] =
        [small, column, row, tall, wide, large].map(|it| it as i64);

    // What rows and columns cost together, beyond what each costs alone. It is 0 for a·m + b·n.
    let together = large - column - row + small;
    let half_a_bit_per_cell = (square - short).pow(2) as i64 / 16;
    let grows = |peak: i64| peak - small > noise;
    let growth = match (grows(tall), grows(wide)) {
        _ if together > noise.max(half_a_bit_per_cell) && grows(large) => Growth::Cells,
        (true, true) => Growth::RowsPlusCols,
        (true, false) => Growth::Rows,
        (false, true) => Growth::Cols,
        (false, false) if grows(large) => Growth::RowsPlusCols,
        (false, false) => Growth::Constant,
    };
    let peaks =
        [(short, short, small), (long, short, tall), (short, long, wide), (square, square, large)];
    Ok(Some(Space { growth, exact, peaks }))
}

/// The peak bytes on each board, if every answer was right and could be measured.
pub fn peaks(program: &Program, boards: &[Board], limit: Duration) -> Result<Option<Vec<u64>>> {
    let calls =
        program.run(boards, Mode::Space, limit, |board, outcome| !outcome.is_right_for(board))?;
    let peak = |(index, board): (usize, &Board)| {
        calls.get(index).filter(|call| call.outcome.is_right_for(board))?.outcome.measure()
    };
    Ok(boards.iter().enumerate().map(peak).collect())
}
