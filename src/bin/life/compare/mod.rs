//! Measuring solutions side by side: first whether they agree, then their time and their memory.
//!
//! Rounds are interleaved, so that whatever disturbs the machine disturbs every solution alike.

mod answer;
mod contestant;
pub mod plot;
pub mod table;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use anyhow::Result;
use life_kata::solutions::row_buffer::RowBuffer;
use life_kata::{Approach, Board};

pub use contestant::Contestant;
use contestant::Workload;

use crate::judge::cases;
use crate::report::layout::literal;
use crate::rule;
use crate::system::{interrupt, output};
use crate::words::{Locale, say};

pub const HALF_FULL: f64 = 0.5;
const ROUNDS: usize = 15;
/// A solution leaves the rounds once it has used this much time on a board.
const TIME_PER_ROW: Duration = Duration::from_millis(1500);
/// ... but not before this many rounds, unless they would take ten times as long.
const FEWEST_ROUNDS: usize = 3;
/// With `-n`, a solution gets as many generations as fit in this.
const LONGEST_ROUND: Duration = Duration::from_millis(400);
/// On a board with more cells than this, a solution is first tried on a corner of this size.
const TRIAL_CELLS: usize = 1 << 20;
/// It sits the board out if one generation promises to take longer than this.
const LONGEST_GENERATION: Duration = Duration::from_secs(8);

pub struct Sample {
    board: Board,
    /// Says how it is filled, if that needs saying.
    kind: Box<dyn Fn() -> String>,
}

impl Sample {
    /// A board that is the same in every run, with about this share of its cells live.
    pub fn seeded(rows: usize, cols: usize, density: f64) -> Self {
        let percent = (density * 1e8).round() / 1e6;
        let kind = move || match density == HALF_FULL {
            true => String::new(),
            false => say!("compare-share-live", percent = percent.to_string()),
        };
        Self { board: cases::random(rows, cols, density, 289), kind: Box::new(kind) }
    }

    pub fn sparse(rows: usize, cols: usize) -> Self {
        Self { kind: Box::new(|| say!("compare-sparse")), ..Self::seeded(rows, cols, 0.0002) }
    }

    pub fn given(board: Board) -> Self {
        Self { board, kind: Box::new(|| say!("compare-yours")) }
    }

    fn title(&self) -> String {
        format!("{}x{} {}", self.board.rows(), self.board.cols(), (self.kind)())
            .trim_end()
            .to_owned()
    }

    /// JSON and the plot have the title in English.
    fn name(&self) -> String {
        Locale::English.speaking(|| self.title())
    }

    fn cells(&self) -> usize {
        self.board.rows() * self.board.cols()
    }

    /// The corner that a solution must be judged on instead, if it is too slow for the board.
    fn stand_in(&self, contestant: &Contestant) -> Result<Option<Board>> {
        if self.cells() <= TRIAL_CELLS {
            return Ok(None);
        }
        let cols = self.board.cols().min(TRIAL_CELLS);
        let corner = Board::from_fn(TRIAL_CELLS / cols, cols, |i, j| self.board.is_live(i, j));
        let share = (corner.rows() * cols) as f64 / self.cells() as f64;
        let time = contestant.time(&corner, Workload::ONCE)?;
        Ok(time.is_some_and(|time| time > LONGEST_GENERATION.mul_f64(share)).then_some(corner))
    }
}

/// One solution on one board.
pub struct Row<'a> {
    contestant: &'a Contestant<'a>,
    case: &'a Sample,
    agrees: bool,
    is_timed: bool,
    workload: Workload,
    /// Seconds for one generation of one cell, sorted; one for each round.
    times: Vec<f64>,
    spent: Duration,
    peak_bytes: Option<u64>,
}

pub fn measure<'a>(
    contestants: &'a [Contestant],
    cases: &'a [Sample],
    generations: u64,
) -> Result<Vec<Row<'a>>> {
    let bar = output::progress_bar((cases.len() * (ROUNDS + 1)) as u64);
    bar.set_message(say!("compare-checking"));
    let mut groups = Vec::new();
    for case in cases {
        let mut expected = case.board.clone();
        RowBuffer.step(&mut expected);
        let rows = contestants
            .iter()
            .map(|contestant| Row::warm_up(contestant, case, &expected, generations));
        groups.push(rows.collect::<Result<Vec<Row>>>()?);
        bar.inc(1);
    }
    for rows in &mut groups {
        for _ in 0..ROUNDS {
            for row in rows.iter_mut().filter(|row| row.wants_another_round()) {
                bar.set_message(say!(
                    "compare-timing",
                    name = &row.contestant.name,
                    board = row.case.title()
                ));
                row.time_a_round()?;
            }
            bar.inc(1);
        }
    }
    Ok(groups.into_iter().flatten().collect())
}

/// The rows of each board in turn. All boards have the same solutions, in the same order.
fn by_board<'a>(rows: &'a [Row]) -> impl Iterator<Item = &'a [Row<'a>]> {
    rows.chunk_by(|a, b| std::ptr::eq(a.case, b.case))
}

impl<'a> Row<'a> {
    /// Checks one generation and measures its memory, then finds how much work suits a round.
    fn warm_up(
        contestant: &'a Contestant,
        case: &'a Sample,
        expected: &Board,
        wanted: u64,
    ) -> Result<Self> {
        interrupt::check()?;
        let stand_in = case.stand_in(contestant)?;
        let (agrees, peak_bytes) = match &stand_in {
            Some(corner) => (contestant.check(corner, &rule::next(corner), 1)?.0, None),
            None => contestant.check(&case.board, expected, wanted)?,
        };
        let is_timed = agrees && stand_in.is_none();
        let workload = Workload::ONCE;
        let times = Vec::new();
        let spent = Duration::ZERO;
        let mut row =
            Self { contestant, case, agrees, is_timed, workload, times, spent, peak_bytes };
        while is_timed && let Some(time) = contestant.time(&case.board, row.workload)? {
            let Workload { generations, copies } = &mut row.workload;
            let room = LONGEST_ROUND.div_duration_f64(time.max(Duration::from_nanos(1)));
            if *generations == wanted || room < 1.5 {
                // A small board is over too soon to be timed alone.
                let in_a_millisecond = 1_000_000 / (time.as_nanos() as usize + 1);
                *copies = in_a_millisecond.min(200_000 / case.cells()).clamp(1, 1000);
                break;
            }
            *generations = wanted.min((*generations as f64 * room.min(30.0)).ceil() as u64);
        }
        Ok(row)
    }

    fn wants_another_round(&self) -> bool {
        let allowance =
            if self.times.len() < FEWEST_ROUNDS { 10 * TIME_PER_ROW } else { TIME_PER_ROW };
        self.is_timed && self.spent < allowance
    }

    fn time_a_round(&mut self) -> Result<()> {
        interrupt::check()?;
        let board = &self.case.board;
        let start = Instant::now();
        let time = self.contestant.time(board, self.workload)?;
        self.spent += start.elapsed();
        let cells = self.case.cells() as f64 * self.workload.generations as f64;
        self.times.extend(time.map(|time| time.as_secs_f64().max(1e-9) / cells));
        self.times.sort_by(f64::total_cmp);
        Ok(())
    }

    /// The time per cell that this share of the rounds stayed under.
    fn quantile(&self, share: f64) -> Option<f64> {
        self.times.get((share * self.times.len() as f64) as usize).copied()
    }

    fn median(&self) -> Option<f64> {
        self.quantile(0.5)
    }

    /// Half the interquartile range of the rounds, as a share of their median.
    fn spread(&self) -> Option<f64> {
        let spread = (self.quantile(0.75)? - self.quantile(0.25)?) / 2.0 / self.median()?;
        (self.times.len() > 1).then_some(spread)
    }

    /// A file's name may hold characters that neither a table nor XML can.
    fn name(&self) -> String {
        self.contestant.name.replace(char::is_control, "\u{fffd}")
    }

    fn label(&self) -> String {
        let with_language = |language| format!("{} ({language})", self.name());
        self.contestant.language.map_or(self.name(), with_language)
    }

    /// What to tell the user if this row fails the run.
    pub fn disagreement(&self) -> Option<String> {
        let name = &self.contestant.name;
        let board = &self.case.board;
        (!self.agrees && self.contestant.must_agree_on(board))
            .then(|| say!("compare-disagrees", name = name, board = literal(board)))
    }
}
