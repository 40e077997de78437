//! How a solution's peak heap grows with the rows and with the columns.
//!
//! Growth is the test, not allocation: an O(1) solution may well allocate a table of offsets.

use life_kata::Board;

use super::cases::{self, MAX_SIDE};
use super::subject::{Halt, Purpose, Subject, WHEN_WRONG};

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

#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// Of a small, a tall, a wide and a large board.
    pub peaks: [Peak; 4],
}

#[derive(Clone, Copy)]
pub struct Peak {
    pub rows: usize,
    pub cols: usize,
    pub bytes: i64,
}

/// Gives `None` where it cannot tell.
pub fn measure(subject: &dyn Subject) -> Result<Option<Space>, Halt> {
    if let Some(space) = measure_with(subject, subject.gauge())? {
        return Ok(Some(space));
    }
    // A solution may rely on LeetCode's limits. Within them growth can hide in the noise, so O(1)
    // takes equal peaks, exactly counted.
    let legal = Gauge { short: 4, square: MAX_SIDE, long: MAX_SIDE, ..subject.gauge() };
    let Some(space) = measure_with(subject, legal)? else { return Ok(None) };
    let is_flat = space.exact && space.peaks.iter().all(|peak| peak.bytes == space.peaks[0].bytes);
    Ok((space.growth != Growth::Constant || is_flat).then_some(space))
}

fn measure_with(subject: &dyn Subject, gauge: Gauge) -> Result<Option<Space>, Halt> {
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
    let Some(&[_, _, small, column, row, tall, wide, large]) = peaks(subject, &boards)?.as_deref()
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
    let peaks = peaks.map(|(rows, cols, bytes)| Peak { rows, cols, bytes });
    Ok(Some(Space { growth, exact, peaks }))
}

/// The peak bytes on each board, if every answer was right and could be measured.
pub fn peaks(subject: &dyn Subject, boards: &[Board]) -> Result<Option<Vec<u64>>, Halt> {
    let mut peaks = Vec::new();
    for (call, board) in subject.run(boards, Purpose::Space, WHEN_WRONG)?.iter().zip(boards) {
        if call.outcome.is_right_for(board) {
            peaks.extend(call.outcome.measure());
        }
    }
    Ok((peaks.len() == boards.len()).then_some(peaks))
}
