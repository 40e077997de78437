//! The `simd` engine at each instruction level that this machine has, and at its seams.

use life_kata::solutions::simd::{InstructionSet, Simd};
use life_kata::{Approach, Board};
use pretty_assertions::assert_str_eq;
use rstest::rstest;

use crate::common::{noise, oracle};

fn engines() -> Vec<Simd> {
    use InstructionSet::*;
    let all = [Scalar, Neon, Avx2, Avx512].map(|set| Simd::new().with_instructions(set));
    assert!(all[0].is_some(), "plain words run anywhere");
    all.into_iter().flatten().collect()
}

/// Otherwise the tests below could pass while trying one level only.
#[cfg(target_arch = "x86_64")]
#[test]
fn each_level_that_the_machine_has_is_really_chosen() {
    let chosen = format!("{:?}", engines());
    assert!(chosen.contains("Fallback"), "{chosen}");
    assert_eq!(chosen.contains("Avx2"), is_x86_feature_detected!("avx2"), "{chosen}");
    assert_eq!(chosen.contains("Avx512"), is_x86_feature_detected!("avx512vbmi2"), "{chosen}");
}

fn assert_engines_agree(start: &Board) {
    // Five generations give a leak past an edge the time to come back.
    for generations in [1, 5] {
        let expected = oracle::after(start, generations).to_string();
        for engine in engines() {
            let mut board = start.clone();
            engine.advance(&mut board, generations);
            assert_str_eq!(expected, board.to_string(), "{engine:?}, {generations} generations");
        }
    }
}

#[test]
fn every_neighbourhood() {
    for bits in 0..512 {
        assert_engines_agree(&Board::from_fn(3, 3, |i, j| bits >> (i * 3 + j) & 1 == 1));
    }
}

#[test]
fn every_height_around_the_strips() {
    for rows in 1..=70 {
        for cols in [1, 63, 64, 130] {
            assert_engines_agree(&noise(rows, cols));
        }
    }
}

#[test]
fn every_width_around_the_words_and_vectors() {
    let around = |width: usize| width - 2..=width + 2;
    for cols in
        (1..=260).chain([512, 960, 1000, 1024, 1088, 2048, 4096, 4160].into_iter().flat_map(around))
    {
        assert_engines_agree(&noise(17, cols));
    }
}

#[rstest]
#[ignore = "slow without optimisation"]
fn a_board_large_enough_for_threads(#[values(1, 2, 3)] threads: usize) {
    static BOARDS: std::sync::LazyLock<(Board, Board)> = std::sync::LazyLock::new(|| {
        let start = noise(4101, 6211);
        (oracle::after(&start, 2), start)
    });
    let (expected, start) = &*BOARDS;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    for engine in engines() {
        let mut board = start.clone();
        pool.install(|| engine.with_threads(threads.try_into().unwrap()).advance(&mut board, 2));
        assert!(board == *expected, "{engine:?} on {threads} threads");
    }
}

#[test]
fn memory_beyond_the_packed_board_is_a_few_rows() {
    let (rows, cols) = (2048, 2048);
    let mut board = noise(rows, cols);
    let peak = allocation_counter::measure(|| Simd::new().advance(&mut board, 3)).bytes_max;
    let packed = (rows * cols / 8) as u64;
    assert!((packed..packed + packed / 10).contains(&peak), "{peak} bytes");
}

#[rstest]
fn one_generation_takes_a_few_hundred_bytes(#[values(25, 1024)] side: usize) {
    for engine in engines() {
        let mut board = noise(side, side);
        let peak = allocation_counter::measure(|| engine.step(&mut board)).bytes_max;
        assert!(peak < 600, "{engine:?}: {peak} bytes");
    }
}
