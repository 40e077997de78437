//! The tiles against `live-set`, which knows nothing of them.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rayon::prelude::*;

use super::Plane;
use crate::solutions::live_set::next_live_cells;

type Cells = HashSet<(i64, i64)>;

fn plane(cells: &Cells) -> Plane {
    Plane::new(cells.iter().copied()).unwrap()
}

/// A few small soups, near enough to meet and to lie across the sides and corners of tiles.
fn soups() -> impl Strategy<Value = Cells> {
    let soup = (-70..70i64, -70..70i64, prop::collection::vec((0..9i64, 0..9i64), 0..50));
    prop::collection::vec(soup, 1..6).prop_map(|soups| {
        let placed = soups.into_iter().flat_map(|(top, left, cells)| {
            cells.into_iter().map(move |(row, col)| (top + row, left + col))
        });
        placed.collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(289),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn soups_agree_with_live_set(mut cells in soups(), steps in prop::collection::vec(0..12u64, 20)) {
        let mut plane = plane(&cells);
        for generations in steps {
            plane.advance(generations);
            for _ in 0..generations {
                cells = next_live_cells(&cells);
            }
            let mut sorted = Vec::from_iter(cells.iter().copied());
            sorted.sort_unstable();
            prop_assert_eq!(plane.in_reading_order().collect::<Vec<_>>(), sorted);
            prop_assert_eq!(plane.population(), cells.len());
        }
    }
}

/// Every way to fill the 4×4 cells where four tiles meet, with each level's own vectors.
#[test]
#[ignore = "slow without optimisation"]
fn every_pattern_on_a_corner() {
    let corner = |bits: i64| {
        let live = (0..16).filter(move |k| (bits >> k) & 1 == 1);
        live.map(move |k| (17 + k / 4, 33 + k % 4 + 128 * (bits % 512)))
    };
    (0..1 << 16).into_par_iter().step_by(512).for_each(|batch: i32| {
        let batch = i64::from(batch);
        let start: Cells = (batch..batch + 512).flat_map(corner).collect();
        let expected = (0..3).fold(start.clone(), |cells, _| next_live_cells(&cells));
        for level in levels() {
            let mut plane = plane(&start);
            plane.advance_at(level, 3, usize::MAX).unwrap();
            assert_eq!(plane.live_cells().collect::<Cells>(), expected, "{level:?}");
        }
    });
}

fn levels() -> Vec<fearless_simd::Level> {
    use fearless_simd::{Level, Simd};
    let mut levels = vec![Level::new(), Level::fallback()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(Level::new().as_avx2().map(Simd::level));
    levels
}
