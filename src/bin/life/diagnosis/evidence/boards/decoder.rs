//! Reading what the code left as live and dead, when it leaves more than 0 and 1.

use std::collections::HashMap;

use life_kata::Board;
use serde_json::Value;

use super::model::Pair;
use super::observe::Observation;
use crate::judge::outcome::{state, strays};

pub struct Decoder {
    /// For each old state and value, how many of its cells should be dead and how many live.
    fates: HashMap<(bool, Value), [usize; 2]>,
    /// The values that are neither 0 nor 1.
    pub strays: Vec<String>,
}

impl Decoder {
    pub fn learn(seen: &[&Observation]) -> Self {
        let mut fates: HashMap<_, [usize; 2]> = HashMap::new();
        for observation in seen {
            let Some(cells) = observation.cells() else { continue };
            let expected = &observation.expected;
            for (i, row) in cells.iter().enumerate() {
                for (j, cell) in row.iter().enumerate() {
                    let key = (observation.input.is_live(i, j), cell.clone());
                    fates.entry(key).or_default()[usize::from(expected.is_live(i, j))] += 1;
                }
            }
        }
        Self { strays: strays(fates.keys().map(|(_, value)| value)), fates }
    }

    /// Gives `None` if the call left no board that can be read.
    pub fn decode(&self, observation: &Observation) -> Option<Pair> {
        let before = observation.input.clone();
        let mut after = Vec::new();
        for (old_row, row) in before.cells().iter().zip(observation.cells()?) {
            let states = old_row.iter().zip(row).map(|(&old, cell)| self.meaning(old == 1, cell));
            after.push(states.map(|live| live.map(i32::from)).collect::<Option<_>>()?);
        }
        Some(Pair { before, after: Board::new(after).ok()? })
    }

    /// A value means what it says. A marker means what most cells that hold it should become. A 0
    /// or a 1 beside markers may be one too, as the 01 of two bits is, but only if all cells agree.
    fn meaning(&self, was_live: bool, cell: &Value) -> Option<bool> {
        if let Some(live) = cell.as_bool() {
            return Some(live);
        }
        let has_markers =
            self.fates.keys().any(|(old, value)| *old == was_live && state(value).is_none());
        let Some(&[dead, live]) = self.fates.get(&(was_live, cell.clone())).filter(|_| has_markers)
        else {
            return state(cell);
        };
        let is_against_its_word = state(cell).is_some_and(|said| said != (live > dead));
        (!is_against_its_word || dead == 0 || live == 0).then_some(live > dead)
    }
}
