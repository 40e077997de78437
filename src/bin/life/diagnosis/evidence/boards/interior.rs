//! What the code does far from the edges: the simplest model that explains every cell there.

use std::collections::{BTreeMap, BTreeSet};

use life_kata::solutions::copy_buffer::lives;

use super::model::{CORRECT_WEIGHTS, MIDDLE, Misread, Model, OVERWRITTEN, Order, Pair, Weights};

/// A faulty bound can affect the two outermost rows or columns.
pub const MARGIN: usize = 2;
/// Fewer cells than this could fit a model by chance.
const ENOUGH_CELLS: usize = 150;
/// Overwritten; two bits added whole, tested with `== 1` or with `!= 0`; three kinds of marker.
const COMMON_MISREADS: [[i32; 3]; 7] =
    [OVERWRITTEN, [2, 1, 3], [0, 1, 0], [1, 1, 1], [0, 0, 1], [2, -1, 1], [3, 2, 1]];
/// What people store in a cell, the likeliest first.
const MARKERS: [i32; 10] = [0, 1, 2, 3, -1, 4, -2, 5, 10, 11];

type Sample<'a> = (&'a Pair, (usize, usize));
/// Completes a way to count by a rule with which it explains the samples, if there is one.
type WithRule = fn(Model, &[Sample]) -> Option<Model>;

pub fn fit(pairs: &[Pair]) -> Option<Model> {
    let samples: Vec<Sample> = pairs.iter().flat_map(inner_cells).collect();
    // Output that ignores the neighbours would fit a model that counts none of them.
    let mut transitions = BTreeSet::new();
    for &(pair, (i, j)) in &samples {
        transitions.insert((pair.before.is_live(i, j), pair.after.is_live(i, j)));
    }
    if samples.len() < ENOUGH_CELLS || transitions.len() <= 2 {
        return None;
    }

    // One mistake is a better explanation than two. Never giving birth, say, is a wrong rule,
    // though counting everything twice would look the same.
    let correct_weights = [CORRECT_WEIGHTS];
    let wrong_weights = wrong_weights();
    // With a free rule, many doubled neighbours could mimic almost any code.
    let mut few_slips = wrong_weights.clone();
    few_slips.retain(|weights| weights.iter().filter(|&&weight| weight == 2).count() <= 1);
    let searches: [(&[_], &[_], WithRule); 4] = [
        (&misreads(), &correct_weights, with_lifes_rule),
        (&misreads(), &correct_weights, with_inferred_rule),
        (&common_misreads(), &wrong_weights, with_lifes_rule),
        (&[None], &few_slips, with_inferred_rule),
    ];
    for (misreads, all_weights, with_rule) in searches {
        for &misread in misreads {
            for &weights in all_weights {
                if let Some(model) = with_rule(Model::new(weights, misread), &samples) {
                    return Some(model);
                }
            }
        }
    }
    None
}

fn inner_cells(pair: &Pair) -> Vec<Sample<'_>> {
    let inner = |index: usize, length: usize| index >= MARGIN && index + MARGIN < length;
    let is_inner =
        |&(i, j): &(usize, usize)| inner(i, pair.before.rows()) && inner(j, pair.before.cols());
    pair.places().filter(is_inner).map(|cell| (pair, cell)).collect()
}

fn by_rows(values: [i32; 3]) -> Misread {
    Misread { values, order: Order::ByRows, offsets: 0b1_1111_1111 }
}

fn common_misreads() -> Vec<Option<Misread>> {
    let mut all = vec![None];
    all.extend(COMMON_MISREADS.map(|values| Some(by_rows(values))));
    all
}

/// Ways to read a neighbour, from the correct one to the far-fetched.
fn misreads() -> Vec<Option<Misread>> {
    let mut all = common_misreads();
    for misread in COMMON_MISREADS.map(by_rows) {
        for order in [Order::ByColumns, Order::Backwards] {
            all.push(Some(Misread { order, ..misread }));
        }
        // Only some of the four neighbours that come earlier, as with a stale row buffer.
        for offsets in 0b0001..0b1111 {
            all.push(Some(Misread { offsets, ..misread }));
        }
    }
    for surviving in MARKERS {
        for dying in MARKERS {
            all.extend(MARKERS.map(|born| Some(by_rows([born, dying, surviving]))));
        }
    }
    all
}

/// Every other way to count each neighbour never, once or twice, the fewest slips first.
fn wrong_weights() -> Vec<Weights> {
    let in_base_3 = |n: i32| std::array::from_fn(|digit| n / 3i32.pow(digit as u32) % 3);
    let mut all: Vec<Weights> = (0..3i32.pow(9)).map(in_base_3).collect();
    all.retain(|weights| weights[MIDDLE] == 0 && *weights != CORRECT_WEIGHTS);
    all.sort_by_key(|weights| weights.iter().filter(|&&weight| weight != 1).count());
    all
}

/// The model, if it explains the samples with the cell itself left out, added or taken off.
fn with_lifes_rule(mut model: Model, samples: &[Sample]) -> Option<Model> {
    for own_weight in [0, 1, -1] {
        model.weights[MIDDLE] = own_weight;
        if samples.iter().all(|&(pair, cell)| model.explains(pair, cell)) {
            return Some(model);
        }
    }
    None
}

/// The model with whatever rule the samples show, if the state and the count decide every one.
fn with_inferred_rule(model: Model, samples: &[Sample]) -> Option<Model> {
    let mut table = BTreeMap::new();
    for &(pair, (i, j)) in samples {
        let next = pair.after.is_live(i, j);
        let case = (pair.before.is_live(i, j), model.count(pair, (i, j)));
        if *table.entry(case).or_insert(next) != next {
            return None;
        }
    }
    table.retain(|&(live, count), next| *next != lives(live, count));
    Some(Model { exceptions: table, ..model })
}
