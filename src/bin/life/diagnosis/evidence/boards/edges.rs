//! What the code does along the edges, given what it does in the interior.

use std::collections::BTreeSet;

use super::interior::MARGIN;
use super::model::{Beyond, Model, Pair};

const INTERIOR: Zone = Zone([false; 4]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];
}

/// A part of the board, by which of [`Side::ALL`] it is near: one for an edge, two for a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Zone([bool; 4]);

impl Zone {
    fn edge(side: Side) -> Self {
        Self(Side::ALL.map(|other| other == side))
    }

    /// An edge includes its two corners.
    fn includes(self, other: Self) -> bool {
        self.0.into_iter().zip(other.0).all(|(is_near, is_other_near)| !is_near || is_other_near)
    }
}

/// The interior's model with its edges filled in, and the zones that it cannot explain.
pub struct Edges {
    pub model: Model,
    pub faulty: Vec<Zone>,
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
        let faulty = zones.iter().rev().copied().filter(|&zone| !is_corner_of_faulty_edge(zone));
        Self { faulty: faulty.collect(), model }
    }

    /// The sides beyond which the code counts nothing, and those at which it counts something else.
    pub fn unwrapped(&self) -> (Vec<Side>, Vec<Side>) {
        let sides =
            Side::ALL.into_iter().filter(|&side| self.model.beyond[side as usize] == Beyond::Dead);
        sides.partition(|&side| !self.faulty.contains(&Zone::edge(side)))
    }

    /// Whether a board shows nothing beyond the mistakes that are known so far.
    pub fn accounts_for(&self, pair: &Pair) -> bool {
        let is_faulty = |cell| self.faulty.iter().any(|faulty| faulty.includes(zone(pair, cell)));
        pair.places().all(|cell| is_faulty(cell) || self.model.explains(pair, cell))
    }
}
