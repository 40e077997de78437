//! How a solution's memory grows with the rows and with the columns.
//!
//! Growth is the test, not allocation: an O(1) solution may well allocate a table of offsets. An
//! array of fixed size does not grow, but one that holds the board overruns on a large one.

use life_kata::Board;

use super::cases::{self, MAX_SIDE};
use super::outline::{Constants, Outline, Role};
use super::subject::{Halt, NEVER, Purpose, Subject};
use super::{Call, Input, Outcome};

/// The length of the boards that look for a fixed array, unless the source names a larger number.
const USUAL_LENGTH: usize = 4096;
const GREATEST_LENGTH: usize = 150_000;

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
    /// It grows, but the boards were too small to show how.
    Somehow,
}

impl Growth {
    pub fn name(self) -> &'static str {
        match self {
            Self::Constant => "O(1)",
            Self::Rows => "O(m)",
            Self::Cols => "O(n)",
            Self::RowsPlusCols => "O(m+n)",
            Self::Cells => "O(mn)",
            Self::Somehow => "unknown",
        }
    }
}

pub struct Space {
    pub growth: Growth,
    pub evidence: Evidence,
}

pub enum Evidence {
    /// Of a small, a tall, a wide and a large board.
    Peaks { peaks: [Peak; 4], exact: bool },
    /// The rows and columns of the boards on which an array of fixed size overruns.
    Overruns(Vec<(usize, usize)>),
}

#[derive(Clone, Copy)]
pub struct Peak {
    pub rows: usize,
    pub cols: usize,
    pub bytes: i64,
}

/// What comes of a very long board.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Flat,
    Grows,
    /// It crashes on an index.
    Overruns,
    /// It changes the board wrongly, as after a write past an array that nothing checks.
    Garbles,
    /// It turns the board down, or is too slow.
    Unknown,
}

/// Gives `None` where it cannot tell.
pub fn measure(subject: &dyn Subject) -> Result<Option<Space>, Halt> {
    let (gauge, largest) = (subject.gauge(), largest_constant(subject.outline()));
    let (measured, is_slow) = measure_with(subject, gauge)?;
    // An array may be made so large that those boards fit into it.
    let is_settled = |space: &Space| space.growth != Growth::Constant || largest < gauge.long;
    if measured.as_ref().is_some_and(is_settled) {
        return Ok(measured);
    }
    if !is_slow {
        let length = (largest + MAX_SIDE).clamp(USUAL_LENGTH, GREATEST_LENGTH);
        let shapes = [(length, gauge.short), (gauge.short, length)];
        let fits = [fit(subject, shapes[0])?, fit(subject, shapes[1])?];
        if let Some(growth) = fixed_array(fits) {
            let failed =
                shapes.into_iter().zip(fits).filter(|it| !matches!(it.1, Fit::Flat | Fit::Grows));
            let evidence = Evidence::Overruns(failed.map(|(shape, _)| shape).collect());
            return Ok(Some(Space { growth, evidence }));
        }
        if measured.is_some() {
            return Ok(measured.filter(|_| fits == [Fit::Flat; 2] && largest < length));
        }
    }

    // A solution may rely on LeetCode's limits. Within them growth can hide in the noise, and an
    // array of fixed size shows nothing.
    let legal = Gauge { short: 4, square: MAX_SIDE, long: MAX_SIDE, ..gauge };
    Ok(measure_with(subject, legal)?.0.and_then(|space| match space.growth {
        Growth::Constant => None,
        Growth::Cells => Some(space),
        _ => Some(Space { growth: Growth::Somehow, ..space }),
    }))
}

fn largest_constant(outline: &Outline) -> usize {
    let constants = Constants::of(outline);
    let values = outline.all(Role::Number).filter_map(|number| constants.value(number));
    values.max().unwrap_or(0).max(0) as usize
}

/// From the fit of a tall board and of a wide one.
fn fixed_array(fits: [Fit; 2]) -> Option<Growth> {
    use Fit::*;
    match fits {
        [Overruns | Garbles, Overruns | Garbles | Grows] | [Grows, Overruns | Garbles] => {
            Some(Growth::Cells)
        }
        [Overruns, Flat] => Some(Growth::Rows),
        [Flat, Overruns] => Some(Growth::Cols),
        _ => None,
    }
}

fn fit(subject: &dyn Subject, (rows, cols): (usize, usize)) -> Result<Fit, Halt> {
    let Gauge { short, noise, .. } = subject.gauge();
    let boards = [(MAX_SIDE, MAX_SIDE), (short, short), (rows, cols)].map(board_of);
    let calls = subject.run_boards(&boards, Purpose::Space, NEVER)?;
    let [_, small, long] = &calls[..] else { return Ok(Fit::Unknown) };
    Ok(match &long.outcome {
        outcome if outcome.is_index_error() => Fit::Overruns,
        outcome if outcome.board().is_none() || outcome.is(&boards[2]) => Fit::Unknown,
        outcome if !outcome.is(&subject.task().next(&boards[2])) => Fit::Garbles,
        outcome => match outcome.measure().zip(small.outcome.measure()) {
            Some((long, small)) if long > small + noise as u64 => Fit::Grows,
            Some(_) => Fit::Flat,
            None => Fit::Unknown,
        },
    })
}

fn board_of((rows, cols): (usize, usize)) -> Board {
    cases::random(rows, cols, 0.4, 289)
}

/// Also gives whether it was too slow.
fn measure_with(subject: &dyn Subject, gauge: Gauge) -> Result<(Option<Space>, bool), Halt> {
    let Gauge { short, square, long, noise, exact } = gauge;
    let shapes = [
        (short, short),
        (square, short),
        (short, square),
        (square, square),
        (long, short),
        (short, long),
    ];
    // The first board only warms up whatever is allocated once. A small one before each of the
    // others replaces any copy that the code has kept from its last call.
    let mut boards = vec![board_of((short, square))];
    boards.extend(shapes.iter().flat_map(|&shape| [(short, short), shape]).map(board_of));
    let calls = run(subject, &boards)?;
    let bytes = |index: usize| Some(peak(subject, boards.get(index)?, calls.get(index)?)? as i64);
    let [Some(small), Some(column), Some(row), Some(large), Some(tall), Some(wide)] =
        [2, 4, 6, 8, 10, 12].map(bytes)
    else {
        return Ok((None, calls.last().is_some_and(|call| call.outcome.is_runaway())));
    };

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
    Ok((Some(Space { growth, evidence: Evidence::Peaks { peaks, exact } }), false))
}

/// The peak bytes on each board, if every answer was right and could be measured.
pub fn peaks(subject: &dyn Subject, boards: &[Board]) -> Result<Option<Vec<u64>>, Halt> {
    let calls = run(subject, boards)?;
    Ok((0..boards.len()).map(|it| peak(subject, &boards[it], calls.get(it)?)).collect())
}

fn run(subject: &dyn Subject, boards: &[Board]) -> Result<Vec<Call>, Halt> {
    let is_wrong = |input: &Input, outcome: &Outcome| !subject.task().is_right(input, outcome);
    subject.run_boards(boards, Purpose::Space, &is_wrong)
}

fn peak(subject: &dyn Subject, board: &Board, call: &Call) -> Option<u64> {
    call.outcome.measure().filter(|_| call.outcome.is(&subject.task().next(board)))
}
