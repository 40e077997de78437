//! A board without edges: live cells in, live cells out.

use std::collections::{BTreeMap, BTreeSet};

use life_kata::Board;
use life_kata::solutions::copy_buffer::lives;

use crate::judge::{Outcome, cases};
use crate::outline::{Constants, Outline, Role};
use crate::rule;

/// A row and a column.
pub type Point = (i64, i64);

pub const MOST_CELLS: usize = 2000;
const FARTHEST: i64 = 1_000_000_000_000_000;
/// Cells that are farther apart than this have no neighbour in common.
const REACH: i64 = 2;
/// The side of the random clusters that most inputs are made of.
const SOUP_SIDE: usize = 8;
/// Each adds a few inputs, and a file may hold any number of constants.
const MOST_STRIDES: usize = 12;
/// Where a coordinate stops fitting into a part of a key, and what people multiply a row by.
const BRINKS: [i64; 12] = [
    100,
    1000,
    10_000,
    1 << 15,
    1 << 16,
    1_000_000,
    1 << 20,
    1_000_000_007,
    1 << 31,
    1 << 32,
    1 << 40,
    1 << 48,
];

pub fn placed(board: &Board, (top, left): Point) -> Vec<Point> {
    board.live_cells().map(|(i, j)| (top + i as i64, left + j as i64)).collect()
}

pub fn sorted(cells: impl IntoIterator<Item = Point>) -> Vec<Point> {
    BTreeSet::from_iter(cells).into_iter().collect()
}

pub fn neighbour_counts(live: &[Point]) -> BTreeMap<Point, i32> {
    let mut counts = BTreeMap::new();
    for &cell in live {
        counts.entry(cell).or_default();
        rule::around(cell).for_each(|neighbour| *counts.entry(neighbour).or_default() += 1);
    }
    counts
}

pub fn next(live: &[Point]) -> Vec<Point> {
    let mut counts = neighbour_counts(live);
    counts.retain(|cell, count| lives(live.binary_search(cell).is_ok(), *count));
    counts.into_keys().collect()
}

/// The cells that a call gave, in order and with their repeats, if it gave pairs of whole numbers.
pub fn cells_in(outcome: &Outcome) -> Option<Vec<Point>> {
    let whole = |value: &serde_json::Value| {
        value
            .as_i64()
            .or(value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64))
    };
    let mut cells = Vec::new();
    for pair in outcome.board()? {
        let [row, col] = &pair[..] else { return None };
        cells.push((whole(row)?, whole(col)?));
    }
    cells.sort_unstable();
    Some(cells)
}

/// The numbers in a file that a key such as `row * K + col` or `row << 32 | col` may be made with.
fn strides(outline: &Outline) -> Vec<i64> {
    let constants = Constants::of(outline);
    let mut strides = BTreeSet::new();
    for term in outline.all(Role::Term).chain(outline.all(Role::Value)) {
        let value = constants.value(term);
        strides.extend(if term.is_a_shift() {
            value.and_then(|bits| 2_i64.checked_pow(bits.try_into().ok()?))
        } else {
            value
        });
    }
    strides
        .retain(|stride| (SOUP_SIDE as i64..=2 * (FARTHEST - SOUP_SIDE as i64)).contains(stride));
    strides.into_iter().rev().take(MOST_STRIDES).collect()
}

pub fn inputs(outline: &Outline) -> Vec<Vec<Point>> {
    let mut small: Vec<Board> = cases::every_board(3, 3).collect();
    small.sort_by_cached_key(cases::weight);
    let mut inputs: Vec<_> = small.iter().map(|board| placed(board, (1, 1))).collect();
    let soup = |seed| cases::random(SOUP_SIDE, SOUP_SIDE, 0.45, seed);
    for (seed, corner) in (0..).zip([(1, 1), (-4, 1), (1, -4), (-4, -4), (-20, -30)].repeat(4)) {
        inputs.push(placed(&soup(seed), corner));
    }
    // Written without a separator, (1,11) and (11,1) are one key.
    inputs.push(placed(&cases::random(25, 25, 0.4, 1), (0, 0)));

    for (seed, brink) in (0..).zip(BRINKS).chain([(12, FARTHEST - 9)]) {
        for corner in [(brink - 4, 1), (1, brink - 4), (-brink, 1), (1, -brink), (brink, -brink)] {
            inputs.push(placed(&soup(seed), corner));
        }
    }
    // Two clusters that a short key would lay over each other.
    for (seed, brink) in (0..).zip(BRINKS) {
        for corner in [(brink, 0), (0, brink), (-1, brink), (brink, brink), (-brink, -brink)] {
            inputs.push(sorted([placed(&soup(seed), (0, 0)), placed(&soup(99), corner)].concat()));
        }
    }
    for (seed, stride) in (0..).zip(strides(outline)) {
        // They lie on both sides of 0, so that the largest stride still fits the task's range.
        let (low, high) = (-stride / 2, stride - stride / 2);
        let corners = [
            ((0, low), (-1, high)),
            ((low, 0), (high, -1)),
            ((0, low), (0, high)),
            ((low, 0), (high, 0)),
        ];
        for (one, other) in corners {
            inputs.push(sorted([placed(&soup(seed), one), placed(&soup(99), other)].concat()));
        }
    }
    // A band, and not a diagonal, which would be the worst case for a hash of row ^ col.
    for corner in [(-5, -200), (FARTHEST - 20, 7 - FARTHEST)] {
        inputs.push(placed(&cases::random(12, 400, 0.4, 289), corner));
    }
    inputs.iter_mut().for_each(|cells| cells.truncate(MOST_CELLS));
    inputs
}

/// The groups of cells that have no neighbour in common with any other group.
pub fn clusters(cells: &[Point]) -> Vec<Vec<Point>> {
    let mut rest = BTreeSet::from_iter(cells.iter().copied());
    let mut clusters = Vec::new();
    while let Some(first) = rest.pop_first() {
        let mut cluster = vec![first];
        let mut done = 0;
        while let Some(&(row, col)) = cluster.get(done) {
            done += 1;
            for dr in -REACH..=REACH {
                let near =
                    (-REACH..=REACH).map(|dc| (row.saturating_add(dr), col.saturating_add(dc)));
                cluster.extend(near.filter(|cell| rest.remove(cell)));
            }
        }
        clusters.push(sorted(cluster));
    }
    clusters
}

/// The same pattern near the origin, with every gap closed as far as changes nothing.
pub fn compacted(cells: &[Point]) -> Vec<Point> {
    let places = |coordinates: BTreeSet<i64>| {
        let mut places = BTreeMap::new();
        let mut last = None;
        for coordinate in coordinates {
            let place = last.map_or(1, |(old, new): Point| new + (coordinate - old).min(REACH + 1));
            places.insert(coordinate, place);
            last = Some((coordinate, place));
        }
        places
    };
    let rows = places(cells.iter().map(|cell| cell.0).collect());
    let cols = places(cells.iter().map(|cell| cell.1).collect());
    cells.iter().map(|(row, col)| (rows[row], cols[col])).collect()
}

pub fn simpler(cells: &[Point]) -> Vec<Vec<Point>> {
    let mut candidates = clusters(cells);
    for doomed in cases::ever_smaller_groups(cells) {
        candidates.push(
            cells.iter().copied().filter(|cell| doomed.binary_search(cell).is_err()).collect(),
        );
    }
    candidates.push(compacted(cells));
    let weight = |cells: &[Point]| {
        let digits = |number: i64| number.to_string().len();
        (cells.len(), cells.iter().map(|&(row, col)| digits(row) + digits(col)).sum::<usize>())
    };
    candidates.retain(|candidate| weight(candidate) < weight(cells));
    candidates.sort_by_cached_key(|candidate| weight(candidate));
    candidates
}
