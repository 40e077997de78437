//! What the timings on one board come to: who won, and which differences mean nothing.

use super::{FEWEST_ROUNDS, Row};

/// Even steady rounds share a bias, such as where the code lies in memory.
const LEAST_NOISE: f64 = 0.02;
/// The noise that is assumed of a solution with too few rounds to show its own.
const UNKNOWN_NOISE: f64 = 0.25;
/// A machine is busy if half of the solutions have a wider spread than this.
const BUSY_SPREAD: f64 = 0.1;

/// The solutions that were timed on one board, from the fastest.
pub struct Ranking<'a>(Vec<Timing<'a>>);

struct Timing<'a> {
    row: &'a Row<'a>,
    median: f64,
    /// The ends of the middle half of the rounds, or of the least noise if that is wider.
    low: f64,
    high: f64,
}

impl<'a> Timing<'a> {
    fn of(row: &'a Row) -> Option<Self> {
        let median = row.median()?;
        let noise = if row.times.len() < FEWEST_ROUNDS { UNKNOWN_NOISE } else { LEAST_NOISE };
        let low = row.quantile(0.25)?.min(median * (1.0 - noise));
        let high = row.quantile(0.75)?.max(median * (1.0 + noise));
        Some(Self { row, median, low, high })
    }

    fn is_level_with(&self, other: &Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }
}

impl<'a> Ranking<'a> {
    pub fn of(rows: &'a [Row]) -> Self {
        let mut timings: Vec<Timing> = rows.iter().filter_map(Timing::of).collect();
        timings.sort_by(|a, b| a.median.total_cmp(&b.median));
        Self(timings)
    }

    /// The winner, and then all that are level with it.
    pub fn fastest(&self) -> Vec<&'a Row<'a>> {
        self.fastest_of(|_| true)
    }

    /// The same, among the solutions in O(1) space.
    pub fn fastest_in_place(&self) -> Vec<&'a Row<'a>> {
        self.fastest_of(|row| row.contestant.space == "O(1)")
    }

    fn fastest_of(&self, qualifies: fn(&Row) -> bool) -> Vec<&'a Row<'a>> {
        let field = self.0.iter().filter(|timing| qualifies(timing.row));
        let Some(winner) = field.clone().next() else { return Vec::new() };
        field.filter(|timing| timing.is_level_with(winner)).map(|timing| timing.row).collect()
    }

    /// The stretches of the ranking in which each solution is level with the next.
    pub fn ties(&self) -> Vec<Vec<&'a Row<'a>>> {
        let ties = self.0.chunk_by(Timing::is_level_with).filter(|stretch| stretch.len() > 1);
        ties.map(|stretch| stretch.iter().map(|timing| timing.row).collect()).collect()
    }

    /// The usual spread of a solution's rounds, if it is so wide that the machine must be busy.
    pub fn disturbance(&self) -> Option<f64> {
        let mut spreads: Vec<f64> = self.0.iter().filter_map(|entry| entry.row.spread()).collect();
        spreads.sort_by(f64::total_cmp);
        spreads.get(spreads.len() / 2).copied().filter(|&spread| spread > BUSY_SPREAD)
    }
}
