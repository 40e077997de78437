//! What the code does far from the edges: the simplest model that explains every cell there.

use std::collections::BTreeMap;

use super::mistake::{Kind, Mistake, list};
use super::model::{MIDDLE, Misread, Model, OFFSETS, Order, Pair, RIGHT_WEIGHTS, life};

/// A faulty bound can affect the two outermost rows or columns.
pub const MARGIN: usize = 2;
/// Fewer cells than this could fit a model by chance.
const ENOUGH_CELLS: usize = 150;
const OVERWRITTEN: [i32; 3] = [1, 0, 1];
/// Overwritten; two bits added whole, tested with `== 1` or with `!= 0`; three kinds of marker.
const COMMON_MISREADS: [[i32; 3]; 7] =
    [OVERWRITTEN, [2, 1, 3], [0, 1, 0], [1, 1, 1], [0, 0, 1], [2, -1, 1], [3, 2, 1]];

type Sample<'a> = (&'a Pair, (usize, usize));

pub fn fit(pairs: &[&Pair]) -> Option<Model> {
    let samples: Vec<Sample> = pairs.iter().flat_map(|&pair| inner_cells(pair)).collect();
    // Output that ignores the neighbours would fit a model that counts none of them.
    let mut transitions: Vec<_> = samples
        .iter()
        .map(|(pair, (i, j))| (pair.before.is_live(*i, *j), pair.after.is_live(*i, *j)))
        .collect();
    transitions.sort_unstable();
    transitions.dedup();
    if samples.len() < ENOUGH_CELLS || transitions.len() <= 2 {
        return None;
    }

    // One mistake is a better explanation than two. Never giving birth, say, is a wrong rule,
    // though counting everything twice would look the same.
    let misreading = || misreads().map(|misread| Model::new(RIGHT_WEIGHTS, misread));
    let weights = wrong_weights();
    let miscounting = |misread| weights.iter().map(move |&weights| Model::new(weights, misread));
    let with_life = |model| with_lifes_rule(model, &samples);
    let with_any_rule = |model| with_inferred_rule(model, &samples);
    (misreading().find_map(with_life))
        .or_else(|| misreading().find_map(with_any_rule))
        .or_else(|| common_misreads().flat_map(miscounting).find_map(with_life))
        .or_else(|| miscounting(None).find_map(with_any_rule))
}

fn inner_cells(pair: &Pair) -> impl Iterator<Item = Sample<'_>> {
    let inner = |index: usize, length: usize| index >= MARGIN && index + MARGIN < length;
    let places = pair
        .places()
        .filter(move |&(i, j)| inner(i, pair.before.rows()) && inner(j, pair.before.cols()));
    places.map(move |cell| (pair, cell))
}

fn by_rows(values: [i32; 3]) -> Misread {
    Misread { values, order: Order::ByRows, offsets: 0b1_1111_1111 }
}

fn common_misreads() -> impl Iterator<Item = Option<Misread>> {
    [None].into_iter().chain(COMMON_MISREADS.map(|values| Some(by_rows(values))))
}

/// Ways to read a neighbour, from the right one to the far-fetched.
fn misreads() -> impl Iterator<Item = Option<Misread>> {
    let other_orders = COMMON_MISREADS.map(by_rows).into_iter().flat_map(|misread| {
        let orders = [Order::ByColumns, Order::Backwards].map(|order| Misread { order, ..misread });
        // Only some of the four neighbours that come earlier, as with a stale row buffer.
        orders.into_iter().chain((1..15).map(move |offsets| Misread { offsets, ..misread }))
    });
    const VALUES: [i32; 10] = [0, 1, 2, 3, -1, 4, -2, 5, 10, 11];
    let other_values =
        (0..1000).map(|n| by_rows([n % 10, n / 10 % 10, n / 100].map(|digit| VALUES[digit])));
    common_misreads().chain(other_orders.chain(other_values).map(Some))
}

/// Every other way to count each neighbour never, once or twice, the fewest slips first.
fn wrong_weights() -> Vec<[i32; 9]> {
    let in_base_3 = |n: i32| std::array::from_fn(|digit| n / 3i32.pow(digit as u32) % 3);
    let mut all: Vec<[i32; 9]> = (0..3i32.pow(9)).map(in_base_3).collect();
    all.retain(|weights| weights[MIDDLE] == 0 && *weights != RIGHT_WEIGHTS);
    all.sort_by_key(|weights| weights.iter().filter(|&&weight| weight != 1).count());
    all
}

/// The model, if it explains the samples with the cell itself left out, added or taken off.
fn with_lifes_rule(mut model: Model, samples: &[Sample]) -> Option<Model> {
    let fits = [0, 1, -1].into_iter().any(|weight| {
        model.weights[MIDDLE] = weight;
        samples.iter().all(|&(pair, cell)| model.explains(pair, cell))
    });
    fits.then_some(model)
}

/// The model with whatever rule the samples show, if the state and the count decide every one.
fn with_inferred_rule(model: Model, samples: &[Sample]) -> Option<Model> {
    let mut table = BTreeMap::new();
    for &(pair, (i, j)) in samples {
        let next = pair.after.is_live(i, j);
        if *table.entry((pair.before.is_live(i, j), model.count(pair, (i, j)))).or_insert(next)
            != next
        {
            return None;
        }
    }
    table.retain(|&(live, count), next| *next != life(live, count));
    Some(Model { exceptions: table, ..model })
}

pub fn mistakes(model: &Model) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    match model.misread {
        Some(Misread { values: OVERWRITTEN, .. }) => mistakes.push(
            Kind::ReadsUpdatedCells
                .seen("Neighbours that were handled earlier are counted in their new state."),
        ),
        Some(Misread { values, .. }) => {
            let fates = [("is born", 0), ("dies", 1), ("survives", 1)].into_iter().zip(values);
            let wrong = fates.filter(|((_, right), value)| value != right);
            let wrong: Vec<String> =
                wrong.map(|((fate, _), value)| format!("as {value} if it {fate}")).collect();
            mistakes.push(
                Kind::MissingMask
                    .seen(format!("A neighbour that was handled earlier counts {}.", list(&wrong))),
            );
        }
        None => {}
    }

    let offsets = [(0, "never"), (2, "doubly")].into_iter().filter_map(|(weight, how_often)| {
        let offsets = (0..9).filter(|&k| k != MIDDLE && model.weights[k] == weight);
        let offsets: Vec<String> =
            offsets.map(|k| format!("({},{})", OFFSETS[k].0, OFFSETS[k].1)).collect();
        (!offsets.is_empty()).then(|| {
            format!(
                "Neighbours that are {how_often} counted, as (row,column) offsets: {}.",
                list(&offsets)
            )
        })
    });
    let offsets: Vec<String> = offsets.collect();
    if !offsets.is_empty() {
        mistakes.push(Kind::WrongNeighbours.seen(offsets.join(" ")));
    }

    if model.weights[MIDDLE] != 0 {
        let counts = if model.weights[MIDDLE] > 0 { "1 or 2" } else { "3 or 4" };
        mistakes.push(
            Kind::CountsItself.seen(format!(
                "Births are right, but live cells survive with {counts} neighbours."
            )),
        );
    }

    let entries = [
        (true, false, "A live cell dies"),
        (true, true, "A live cell survives"),
        (false, true, "A dead cell is born"),
        (false, false, "A dead cell stays dead"),
    ];
    let entries = entries.into_iter().filter_map(|(live, next, what)| {
        let counts =
            model.exceptions.iter().filter(|(key, value)| (key.0, **value) == (live, next));
        let counts: Vec<String> = counts.map(|(key, _)| key.1.to_string()).collect();
        (!counts.is_empty())
            .then(|| format!("{what} at a count of {}.", list(&counts).replace("and", "or")))
    });
    let entries: Vec<String> = entries.collect();
    if !entries.is_empty() {
        mistakes.push(Kind::WrongRule.seen(entries.join(" ")));
    }
    mistakes
}
