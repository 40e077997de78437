//! What the code does along the edges, given what it does in the interior.

use super::interior::MARGIN;
use super::mistake::{Kind, Mistake, list};
use super::model::{Beyond, Model, Pair};

/// In the order of `Model::beyond`. A zone of the board is the set of sides that it is near, one
/// bit each: one for an edge, two for a corner.
const SIDES: [&str; 4] = ["top", "bottom", "left", "right"];

/// The interior's model with its edges filled in, and the zones that it cannot explain.
pub struct Edges {
    model: Model,
    faulty: Vec<u8>,
}

fn zone(pair: &Pair, (i, j): (usize, usize)) -> u8 {
    let near = [
        i < MARGIN,
        i + MARGIN >= pair.before.rows(),
        j < MARGIN,
        j + MARGIN >= pair.before.cols(),
    ];
    near.iter().rev().fold(0, |zone, &near| zone << 1 | u8::from(near))
}

/// The zone of each cell that `model` does not explain.
fn unexplained<'a>(model: &'a Model, pairs: &'a [&Pair]) -> impl Iterator<Item = u8> + 'a {
    pairs.iter().flat_map(move |pair| {
        let cells =
            pair.places().filter(move |&cell| zone(pair, cell) != 0 && !model.explains(pair, cell));
        cells.map(|cell| zone(pair, cell))
    })
}

impl Edges {
    pub fn fit(mut model: Model, pairs: &[&Pair]) -> Self {
        for side in 0..4 {
            let fits = |&beyond: &Beyond| {
                let mut model = model.clone();
                model.beyond[side] = beyond;
                unexplained(&model, pairs).all(|zone| zone != 1 << side)
            };
            let fitted = [Beyond::Dead, Beyond::Wrap, Beyond::Spill].into_iter().find(fits);
            model.beyond[side] = fitted.unwrap_or(Beyond::Dead);
        }
        let mut zones: Vec<u8> = unexplained(&model, pairs).collect();
        zones.sort_unstable();
        zones.dedup();
        // A faulty edge accounts for its own corners.
        let is_covered =
            |corner: u8| zones.iter().any(|&edge| edge != corner && edge & corner == edge);
        let faulty = zones.iter().copied().filter(|&zone| !is_covered(zone)).collect();
        Self { model, faulty }
    }

    /// Whether a board shows nothing beyond the mistakes that are known so far.
    pub fn accounts_for(&self, pair: &Pair) -> bool {
        let is_faulty =
            |cell| self.faulty.iter().any(|&faulty| zone(pair, cell) & faulty == faulty);
        pair.places().all(|cell| is_faulty(cell) || self.model.explains(pair, cell))
    }

    pub fn only_corners_are_faulty(&self) -> bool {
        self.faulty.iter().all(|zone| zone.count_ones() > 1)
    }

    pub fn mistakes(&self, pairs: &[&Pair], is_rust: bool) -> Vec<Mistake> {
        if let Some(mistake) = skipped_border(pairs) {
            return vec![mistake];
        }
        let mut mistakes = Vec::new();
        let wrapping: Vec<&str> = (0..4)
            .filter(|&side| self.model.beyond[side] != Beyond::Dead)
            .map(|side| SIDES[side])
            .collect();
        if !wrapping.is_empty() {
            let spills = self.model.beyond.contains(&Beyond::Spill);
            let what = if spills {
                "the far end of the next or previous row"
            } else {
                "the opposite edge"
            };
            mistakes.push(
                Kind::WrapsAround.seen(format!(
                    "Cells at the {} count neighbours from {what}.",
                    list(&wrapping)
                )),
            );
        }

        let names = self.faulty.iter().map(|&zone| {
            let sides: Vec<&str> =
                (0..4).filter(|side| zone >> side & 1 == 1).map(|side| SIDES[side]).collect();
            format!("the {} {}", sides.join(" "), if sides.len() == 1 { "edge" } else { "corner" })
        });
        let names: Vec<String> = names.collect();
        if !names.is_empty() {
            let mut seen = format!("Cells are wrong at {}.", list(&names));
            if is_rust && self.faulty == [0b0001, 0b0100] {
                seen += " In Rust that suggests `usize` underflow: \
                         `max(0, i - 1)` wraps before `max` sees it.";
            }
            mistakes.push(Kind::EdgeMiscount.seen(seen));
        }
        mistakes
    }
}

fn skipped_border(pairs: &[&Pair]) -> Option<Mistake> {
    let whole_ring = |holds: fn(bool, bool) -> bool| {
        pairs.iter().all(|pair| {
            let Pair { before, after } = pair;
            let on_ring = |&(i, j): &(usize, usize)| {
                i == 0 || j == 0 || i + 1 == before.rows() || j + 1 == before.cols()
            };
            pair.places()
                .filter(on_ring)
                .all(|(i, j)| holds(before.is_live(i, j), after.is_live(i, j)))
        })
    };
    if whole_ring(|before, after| before == after) {
        Some(Kind::SkipsBorder.seen("The outer ring of cells is left as it was."))
    } else {
        whole_ring(|_, after| !after)
            .then(|| Kind::SkipsBorder.seen("The outer ring of cells always comes out dead."))
    }
}
