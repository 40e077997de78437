//! What the code does along the edges, given what it does in the interior.

use std::collections::BTreeSet;

use super::interior::MARGIN;
use super::mistake::{Mistake, Side, Zone};
use super::model::{Beyond, Model, Pair};

const INTERIOR: Zone = Zone([false; 4]);

/// The interior's model with its edges filled in, and the zones that it cannot explain.
pub struct Edges {
    pub model: Model,
    faulty: Vec<Zone>,
}

fn zone(pair: &Pair, (i, j): (usize, usize)) -> Zone {
    let (rows, cols) = (pair.before.rows(), pair.before.cols());
    Zone([i < MARGIN, i + MARGIN >= rows, j < MARGIN, j + MARGIN >= cols])
}

/// The zones in which `model` leaves some cell unexplained.
fn unexplained(model: &Model, pairs: &[Pair]) -> BTreeSet<Zone> {
    let mut zones = BTreeSet::new();
    for pair in pairs {
        for cell in pair.places() {
            if zone(pair, cell) != INTERIOR && !model.explains(pair, cell) {
                zones.insert(zone(pair, cell));
            }
        }
    }
    zones
}

impl Edges {
    pub fn fit(mut model: Model, pairs: &[Pair]) -> Self {
        for side in Side::ALL {
            // If none of these fits, it ends as it began.
            for beyond in [Beyond::Dead, Beyond::Wrap, Beyond::Spill, Beyond::Dead] {
                model.beyond[side as usize] = beyond;
                if !unexplained(&model, pairs).contains(&Zone::edge(side)) {
                    break;
                }
            }
        }
        let zones = unexplained(&model, pairs);
        let is_corner_of_faulty_edge =
            |zone: Zone| zones.iter().any(|&edge| edge != zone && edge.includes(zone));
        let faulty = zones.iter().rev().copied().filter(|&it| !is_corner_of_faulty_edge(it));
        Self { faulty: faulty.collect(), model }
    }

    /// The sides beyond which the code counts nothing, and those at which it counts something else.
    pub fn unwrapped(&self) -> (Vec<Side>, Vec<Side>) {
        let sides =
            Side::ALL.into_iter().filter(|&it| self.model.beyond[it as usize] == Beyond::Dead);
        sides.partition(|&side| !self.faulty.contains(&Zone::edge(side)))
    }

    /// Whether a board shows nothing beyond the mistakes that are known so far.
    pub fn accounts_for(&self, pair: &Pair) -> bool {
        let is_faulty = |cell| self.faulty.iter().any(|faulty| faulty.includes(zone(pair, cell)));
        pair.places().all(|cell| is_faulty(cell) || self.model.explains(pair, cell))
    }

    /// What the edges show beyond the mistakes that are `known`.
    pub fn mistakes(&self, pairs: &[Pair], known: &[Mistake]) -> Vec<Mistake> {
        if whole_ring(pairs, |before, after| before == after) {
            return vec![Mistake::SkipsBorder { comes_out_dead: false }];
        }
        if whole_ring(pairs, |_, after| !after) {
            return vec![Mistake::SkipsBorder { comes_out_dead: true }];
        }
        let mut mistakes = Vec::new();
        let mut sides = Side::ALL.to_vec();
        sides.retain(|&side| self.model.beyond[side as usize] != Beyond::Dead);
        if !sides.is_empty() {
            let spills = self.model.beyond.contains(&Beyond::Spill);
            mistakes.push(Mistake::WrapsAround { sides, spills });
        }

        // These two leave their own traces along an edge, and any mistake may in a corner.
        let marks_edges = |mistake: &Mistake| {
            matches!(mistake, Mistake::WrongNeighbours { .. } | Mistake::NotDecoded { .. })
        };
        let only_corners = self.faulty.iter().all(|zone| zone.sides().len() > 1);
        let is_alone = known.is_empty() && mistakes.is_empty();
        if !self.faulty.is_empty() && !known.iter().any(marks_edges) && (is_alone || !only_corners)
        {
            mistakes.push(Mistake::EdgeMiscount { zones: self.faulty.clone() });
        }
        mistakes
    }
}

/// Whether the old and the new state of every outermost cell are as `holds` wants them.
fn whole_ring(pairs: &[Pair], holds: fn(bool, bool) -> bool) -> bool {
    for pair @ Pair { before, after } in pairs {
        for (i, j) in pair.places() {
            let on_ring = i == 0 || j == 0 || i + 1 == before.rows() || j + 1 == before.cols();
            if on_ring && !holds(before.is_live(i, j), after.is_live(i, j)) {
                return false;
            }
        }
    }
    true
}
