//! Reading what the code left as live and dead, when it leaves more than 0 and 1.

use std::collections::{BTreeSet, HashMap};

use life_kata::Board;
use serde_json::Value;

use super::model::Pair;
use super::observe::Observation;
use crate::judge::outcome::{short_text, state};
use crate::rule;

pub struct Decoder {
    /// For each old state and value, by how many the cells that should live outnumber the others.
    votes: HashMap<(bool, String), i64>,
    /// The values that are neither 0 nor 1.
    pub strays: Vec<String>,
}

impl Decoder {
    pub fn learn(seen: &[&Observation]) -> Self {
        let (mut votes, mut strays) = (HashMap::new(), BTreeSet::new());
        for observation in seen {
            let Some(cells) = observation.cells() else { continue };
            let expected = rule::next(&observation.input);
            for (i, row) in cells.iter().enumerate() {
                for (j, cell) in row.iter().enumerate() {
                    let key = (observation.input.is_live(i, j), cell.to_string());
                    *votes.entry(key).or_default() += if expected.is_live(i, j) { 1 } else { -1 };
                    if state(cell).is_none() {
                        strays.insert(short_text(cell));
                    }
                }
            }
        }
        Self { votes, strays: strays.into_iter().collect() }
    }

    /// Gives `None` if the call left no board that can be read.
    pub fn decode(&self, observation: &Observation) -> Option<Pair> {
        let (before, cells) = (observation.input.clone(), observation.cells()?);
        if self.strays.is_empty() && cells.iter().flatten().any(|cell| state(cell).is_none()) {
            return None;
        }
        let is_live = |i: usize, j: usize| self.means_live(before.is_live(i, j), &cells[i][j]);
        let after = Board::from_fn(before.rows(), before.cols(), is_live);
        Some(Pair { before, after })
    }

    fn means_live(&self, was_live: bool, cell: &Value) -> bool {
        if self.strays.is_empty() {
            return state(cell) == Some(true);
        }
        self.votes.get(&(was_live, cell.to_string())).is_some_and(|&votes| votes > 0)
    }
}
