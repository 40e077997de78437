//! Running the code on the diagnosis boards, and reading what it left as live and dead.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::Result;
use life_kata::Board;

use super::model::Pair;
use crate::judge::outcome::{Cells, Outcome, has_shape, state};
use crate::judge::{Mode, Program, cases};
use crate::rule;

pub struct Observation {
    pub input: Board,
    pub outcome: Outcome,
}

/// Tries the boards in as few processes as crashes allow, or each in its own. It starts none
/// after half the time `limit`.
pub fn observe(program: &Program, isolated: bool, limit: Duration) -> Result<Vec<Observation>> {
    let (boards, start) = (cases::for_diagnosis(), Instant::now());
    let mut seen: Vec<Observation> = Vec::new();
    // However slow the machine, these few show the interior and each kind of shape.
    let essential = if isolated { 4 } else { 21 };
    while seen.len() < boards.len() && (seen.len() < essential || start.elapsed() < limit / 2) {
        let rest = &boards[seen.len()..];
        let calls = program.run(rest, Mode::Run(1), limit / 4, |_, _| isolated)?;
        let outcomes = calls.into_iter().map(|call| call.outcome);
        seen.extend(
            rest.iter()
                .cloned()
                .zip(outcomes)
                .map(|(input, outcome)| Observation { input, outcome }),
        );
        if seen.last().is_some_and(|last| last.outcome.is_runaway()) {
            break;
        }
    }
    Ok(seen)
}

/// Whether a board that was tried late gets another answer alone, and the same one each time.
pub fn depends_on_earlier_calls(
    program: &Program,
    seen: &[Observation],
    limit: Duration,
) -> Result<bool> {
    let Some(late) = seen.iter().rfind(|it| it.input.rows() == 8 && !it.outcome.is_runaway())
    else {
        return Ok(false);
    };
    let alone = || -> Result<Option<Cells>> {
        Ok(program.run_alone(&late.input, limit)?.outcome.board().cloned())
    };
    let first = alone()?;
    Ok(first.as_ref() != late.outcome.board() && first == alone()?)
}

/// What the code's values stand for, when it leaves more than 0 and 1: for each old state and
/// value, the right next state of most cells that hold it.
pub struct Decoder {
    votes: HashMap<(bool, String), i64>,
    /// The values that are neither 0 nor 1.
    pub strays: Vec<String>,
}

impl Decoder {
    pub fn learn<'a>(seen: impl Iterator<Item = &'a Observation>) -> Self {
        let (mut votes, mut strays) = (HashMap::new(), Vec::new());
        for (input, cells) in seen.filter_map(|it| Some((&it.input, it.cells()?))) {
            let expected = rule::next(input);
            for (i, row) in cells.iter().enumerate() {
                for (j, cell) in row.iter().enumerate() {
                    let vote = if expected.is_live(i, j) { 1 } else { -1 };
                    *votes.entry((input.is_live(i, j), cell.to_string())).or_default() += vote;
                    strays
                        .extend(state(cell).is_none().then(|| format!("{:.12}", cell.to_string())));
                }
            }
        }
        strays.sort_unstable();
        strays.dedup();
        Self { votes, strays }
    }

    /// Gives `None` if the call left no board that can be read.
    pub fn decode(&self, observation: &Observation) -> Option<Pair> {
        let (before, cells) = (observation.input.clone(), observation.cells()?);
        if self.strays.is_empty() && cells.iter().flatten().any(|cell| state(cell).is_none()) {
            return None;
        }
        let after =
            Board::from_fn(before.rows(), before.cols(), |i, j| match self.strays.is_empty() {
                true => state(&cells[i][j]) == Some(true),
                false => {
                    self.votes.get(&(before.is_live(i, j), cells[i][j].to_string())) > Some(&0)
                }
            });
        Some(Pair { before, after })
    }
}

impl Observation {
    /// The board after the call, if it still has its shape.
    fn cells(&self) -> Option<&Cells> {
        self.outcome.board().filter(|cells| has_shape(cells, &self.input))
    }

    /// The squares are where everything but a mistake about shape is read from.
    pub fn is_roomy_square(&self) -> bool {
        self.input.rows() == self.input.cols() && self.input.rows() > 2
    }
}
