//! How a solution's memory grows with the rows and with the columns.
//!
//! Growth is the test, not allocation: an O(1) solution may well allocate a table of offsets. An
//! array of fixed size does not grow, but one that holds the board overruns on a large one.
//! Where large boards cannot settle it, a trace on legal ones may.

mod markers;
mod stack;

use life_kata::Board;

use super::cases::{self, MAX_SIDE};
use super::subject::{Halt, NEVER, Purpose, Subject};
use super::{Call, Input, Outcome};
use crate::outline::{Constants, Outline, Role};
use markers::Seen;

/// The length of the boards that look for a fixed array, unless the source names a larger number.
const USUAL_LENGTH: usize = 4096;
/// A longer board would take too long, so only a trace finds a larger array.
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
    /// From whether it grows with the rows and the columns together, and with each alone.
    fn of(with_cells: bool, with_rows: bool, with_cols: bool) -> Self {
        match (with_cells, with_rows, with_cols) {
            (true, _, _) => Self::Cells,
            (false, true, true) => Self::RowsPlusCols,
            (false, true, false) => Self::Rows,
            (false, false, true) => Self::Cols,
            (false, false, false) => Self::Constant,
        }
    }

    /// Whether it is at least as large as another.
    fn covers(self, other: Self) -> bool {
        use Growth::*;
        self == other
            || matches!(
                (self, other),
                (Cells, _) | (_, Constant | Somehow) | (RowsPlusCols, Rows | Cols)
            )
    }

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
    /// The size of an array that is too large for any board to overrun it.
    FixedSize(usize),
    /// The board holds only 0 and 1 throughout.
    NoMarkers,
    /// The board holds markers, and no other collection is as long as a row.
    OnlyMarkers,
    /// The most calls that are open at once, and the node of the function that makes them.
    Depths { peaks: [Peak; 4], function: Option<usize> },
}

#[derive(Clone, Copy)]
pub struct Peak {
    pub rows: usize,
    pub cols: usize,
    /// Bytes, or calls.
    pub amount: i64,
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
    /// It rejects the board, or is too slow.
    Unknown,
}

/// Gives `None` where it cannot tell. `is_decisive` says that a verdict rests on it, so that flat
/// memory is worth a second look.
pub fn measure(subject: &dyn Subject, is_decisive: bool) -> Result<Option<Space>, Halt> {
    if is_decisive {
        subject.prepare_trace();
    }
    let largest = largest_size(subject.outline());
    let may_hide_an_array = largest >= GREATEST_LENGTH;
    let measured = with_the_stack(subject, heap(subject, largest)?)?;
    let is_flat = match &measured {
        Some(space) if space.growth != Growth::Constant => return Ok(measured),
        Some(_) if !is_decisive && !may_hide_an_array => return Ok(measured),
        flat => flat.is_some(),
    };
    let space = |growth, evidence| Some(Space { growth, evidence });
    Ok(match markers::look(subject)? {
        Some(Seen { has_markers: false, .. }) => space(Growth::Somehow, Evidence::NoMarkers),
        Some(Seen { longest, .. }) if longest >= GREATEST_LENGTH => {
            space(Growth::Somehow, Evidence::FixedSize(longest))
        }
        Some(Seen { longest, .. }) if !is_flat && longest < MAX_SIDE => {
            space(Growth::Constant, Evidence::OnlyMarkers)
        }
        None if may_hide_an_array => None,
        _ => measured,
    })
}

fn with_the_stack(subject: &dyn Subject, heap: Option<Space>) -> Result<Option<Space>, Halt> {
    Ok(match (heap, stack::measure(subject)?) {
        // Open calls can hold heap too, as Python's do. So the stack wins a tie.
        (Some(heap), Some(stack)) if stack.growth.covers(heap.growth) => Some(stack),
        (Some(heap), Some(stack)) if heap.growth.covers(stack.growth) => Some(heap),
        (Some(_), Some(stack)) => Some(Space { growth: Growth::RowsPlusCols, ..stack }),
        (heap, stack) => stack.or(heap),
    })
}

/// `largest` is the largest size that the source fixes.
fn heap(subject: &dyn Subject, largest: usize) -> Result<Option<Space>, Halt> {
    let gauge = subject.gauge();
    let (measured, is_slow) = measure_with(subject, gauge)?;
    // An array may be made so large that those boards fit into it.
    let is_settled = |space: &Space| space.growth != Growth::Constant || largest < gauge.long;
    if measured.as_ref().is_some_and(is_settled) {
        return Ok(measured);
    }
    if !is_slow {
        let beyond = Some(largest + MAX_SIDE).filter(|_| largest < GREATEST_LENGTH);
        let length = beyond.unwrap_or(0).max(USUAL_LENGTH);
        let shapes = [(length, gauge.short), (gauge.short, length)];
        let fits = [fit(subject, shapes[0])?, fit(subject, shapes[1])?];
        if let Some(growth) = fixed_array(fits) {
            let failed = shapes
                .into_iter()
                .zip(fits)
                .filter(|(_, fit)| !matches!(fit, Fit::Flat | Fit::Grows));
            let evidence = Evidence::Overruns(failed.map(|(shape, _)| shape).collect());
            return Ok(Some(Space { growth, evidence }));
        }
        if measured.is_some() {
            return Ok(measured.filter(|_| fits == [Fit::Flat; 2]));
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

/// The largest size that the source fixes for a collection.
fn largest_size(outline: &Outline) -> usize {
    let constants = Constants::of(outline);
    let sizes = outline.all(Role::Size).filter_map(|size| constants.value(size));
    sizes.filter_map(|size| size.try_into().ok()).max().unwrap_or(0)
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
    let measured = measure_in_runs(subject, gauge, false)?;
    // A copy that outlives its call may grow for one board and be reused for the next, which makes
    // it look like one of these. A run for each board shows it whole.
    match measured.0.as_ref().map(|space| space.growth) {
        Some(Growth::Rows | Growth::RowsPlusCols) => measure_in_runs(subject, gauge, true),
        _ => Ok(measured),
    }
}

fn measure_in_runs(
    subject: &dyn Subject,
    gauge: Gauge,
    is_each_alone: bool,
) -> Result<(Option<Space>, bool), Halt> {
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
    let pairs = shapes.map(|shape| [(short, short), shape]);
    let batches = if is_each_alone { pairs.map(Vec::from).to_vec() } else { vec![pairs.concat()] };
    let warm_up = (short, if is_each_alone { short } else { square });
    let mut bytes = Vec::new();
    let mut is_slow = false;
    for batch in batches {
        let boards: Vec<Board> = [warm_up].into_iter().chain(batch).map(board_of).collect();
        let calls = run(subject, &boards)?;
        is_slow |= calls.last().is_some_and(|call| call.outcome.is_runaway());
        let measured = boards.iter().zip(&calls).skip(2).step_by(2);
        bytes.extend(
            measured.filter_map(|(board, call)| peak(subject, board, call)).map(|peak| peak as i64),
        );
    }
    let [small, column, row, large, tall, wide] = bytes[..] else {
        return Ok((None, is_slow));
    };

    // What rows and columns cost together, beyond what each costs alone. It is 0 for a·m + b·n.
    let together = large - column - row + small;
    let half_a_bit_per_cell = (square - short).pow(2) as i64 / 16;
    let grows = |peak: i64| peak - small > noise;
    // The error of the figures grows with them.
    let error = noise.max((large - small) / 20);
    let with_cells = together > error.max(half_a_bit_per_cell) && grows(large);
    let growth = match Growth::of(with_cells, grows(tall), grows(wide)) {
        Growth::Constant if grows(large) => Growth::RowsPlusCols,
        growth => growth,
    };
    let peaks =
        [(short, short, small), (long, short, tall), (short, long, wide), (square, square, large)];
    let peaks = peaks.map(|(rows, cols, amount)| Peak { rows, cols, amount });
    Ok((Some(Space { growth, evidence: Evidence::Peaks { peaks, exact } }), false))
}

/// The peak bytes on each board, if every answer was correct and could be measured.
pub fn peaks(subject: &dyn Subject, boards: &[Board]) -> Result<Option<Vec<u64>>, Halt> {
    let calls = run(subject, boards)?;
    Ok(boards
        .iter()
        .enumerate()
        .map(|(index, board)| peak(subject, board, calls.get(index)?))
        .collect())
}

fn run(subject: &dyn Subject, boards: &[Board]) -> Result<Vec<Call>, Halt> {
    let is_wrong = |input: &Input, outcome: &Outcome| !subject.task().is_correct(input, outcome);
    subject.run_boards(boards, Purpose::Space, &is_wrong)
}

fn peak(subject: &dyn Subject, board: &Board, call: &Call) -> Option<u64> {
    call.outcome.measure().filter(|_| call.outcome.is(&subject.task().next(board)))
}
