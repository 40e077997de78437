//! What the three test programs share. Each uses a part of it.
#![allow(dead_code)]

pub mod oracle;

use life_kata::Board;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

/// A board from a picture such as `".#. ###"`: rows separated by white space, `#` for live.
pub fn picture(rows: &str) -> Board {
    let row = |row: &str| row.chars().map(|cell| i32::from(cell == '#')).collect();
    Board::new(rows.split_whitespace().map(row).collect()).unwrap()
}

/// A half-full board that depends on its size alone.
pub fn noise(rows: usize, cols: usize) -> Board {
    let mut rng = fastrand::Rng::with_seed((rows * 1_000_003 + cols) as u64);
    Board::from_fn(rows, cols, |_, _| rng.bool())
}

/// Boards of any density, with at least one cell.
pub fn boards(max_rows: usize, max_cols: usize) -> impl Strategy<Value = Board> {
    (1..=max_rows, 1..=max_cols, 0.0..1.0).prop_flat_map(|(rows, cols, density)| {
        prop::collection::vec(prop::bool::weighted(density), rows * cols)
            .prop_map(move |live| Board::from_fn(rows, cols, |i, j| live[i * cols + j]))
    })
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(289);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// The cases of `fixtures/pastes.json`.
pub fn pastes() -> Vec<Value> {
    serde_json::from_str(include_str!("../fixtures/pastes.json")).unwrap()
}

pub fn paste_text(case: &Value) -> &str {
    case["text"].as_str().unwrap()
}
