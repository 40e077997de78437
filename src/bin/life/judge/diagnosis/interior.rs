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

    // Life's own rule comes first, since a free rule can absorb some slips of the count.
    let with_own_cell = |model: Model| {
        [0, 1, -1].map(|weight| {
            let mut model = model.clone();
            model.weights[MIDDLE] = weight;
            model
        })
    };
    let explains_all =
        |model: &Model| samples.iter().all(|&(pair, cell)| model.explains(pair, cell));
    let fitted = counting_models().flat_map(with_own_cell).find(explains_all);
    // With the offsets, the reading and the rule all free, a model could fit for no good reason.
    let is_modest = |model: &Model| model.misread.is_none() || model.weights == RIGHT_WEIGHTS;
    fitted.or_else(|| {
        counting_models().filter(is_modest).find_map(|model| with_inferred_rule(model, &samples))
    })
}

fn inner_cells(pair: &Pair) -> impl Iterator<Item = Sample<'_>> {
    let inner = |index: usize, length: usize| index >= MARGIN && index + MARGIN < length;
    let places = pair
        .places()
        .filter(move |&(i, j)| inner(i, pair.before.rows()) && inner(j, pair.before.cols()));
    places.map(move |cell| (pair, cell))
}

/// Ways to count, the simplest first.
fn counting_models() -> impl Iterator<Item = Model> {
    const ALL: u16 = 0b1_1111_1111;
    let by_rows = |values| Misread { values, order: Order::ByRows, offsets: ALL };
    let common =
        move || [None].into_iter().chain(COMMON_MISREADS.map(|values| Some(by_rows(values))));

    let other_orders = COMMON_MISREADS.into_iter().flat_map(move |values| {
        let orders =
            [Order::ByColumns, Order::Backwards].map(|order| Misread { order, ..by_rows(values) });
        // Only some of the four neighbours that come earlier, as with a stale row buffer.
        orders.into_iter().chain((1..15).map(move |offsets| Misread { offsets, ..by_rows(values) }))
    });
    const VALUES: [i32; 10] = [0, 1, 2, 3, -1, 4, -2, 5, 10, 11];
    let other_values =
        (0..1000).map(move |n| by_rows([n % 10, n / 10 % 10, n / 100].map(|digit| VALUES[digit])));
    let misreads = common().chain(other_orders.chain(other_values).map(Some));

    // Each neighbour counted never, once or twice.
    let mut weights: Vec<[i32; 9]> =
        (0..3i32.pow(9)).map(|n| std::array::from_fn(|k| n / 3i32.pow(k as u32) % 3)).collect();
    weights.retain(|weights| weights[MIDDLE] == 0 && *weights != RIGHT_WEIGHTS);
    weights.sort_by_key(|weights| weights.iter().filter(|&&weight| weight != 1).count());

    let reweighted = weights
        .into_iter()
        .flat_map(move |weights| common().map(move |misread| Model::new(weights, misread)));
    misreads.map(|misread| Model::new(RIGHT_WEIGHTS, misread)).chain(reweighted)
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
        (!counts.is_empty()).then(|| format!("{what} when its count is {}.", counts.join(", ")))
    });
    let entries: Vec<String> = entries.collect();
    if !entries.is_empty() {
        mistakes.push(Kind::WrongRule.seen(entries.join(" ")));
    }
    mistakes
}
