//! `cargo choices`: what each choice in a solution costs, with the others held still.
//!
//! The files in `solutions/` differ in several ways at once. Here one function takes the choices as
//! constants, so the compiler makes a separate solution of each combination.

// Index loops are what the solutions have.
#![allow(clippy::needless_range_loop)]

#[path = "../common/mod.rs"]
mod common;

use std::hint::black_box;
use std::time::Instant;

use life_kata::Board;

// How to visit the cells around one.
const CLAMP: bool = false;
const TABLE: bool = true;

// Where to keep the old state.
const COPY: u8 = 0;
const SPARE_BIT: u8 = 1;
const MARKERS: u8 = 2;

/// The last one is the cell itself.
const OFFSETS: [(isize, isize); 9] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1), (0, 0)];

/// LeetCode's largest board.
const SIDE: usize = 25;
/// So many different boards that the processor cannot learn their branches.
const BOARDS: usize = 400;
const ROUNDS: usize = 101;

type Solution = fn(&mut [Vec<i32>]);

fn next_generation<const VISIT: bool, const CELLS: usize, const KEEP: u8>(board: &mut [Vec<i32>]) {
    let mut next = if KEEP == COPY { board.to_vec() } else { Vec::new() };
    for i in 0..board.len() {
        for j in 0..board[i].len() {
            let cell = board[i][j];
            let own = if CELLS == 9 { cell } else { 0 };
            let count = sum::<VISIT, CELLS, KEEP>(board, i, j) - own;
            // The rule and the write have no branch, so that they cost the same in every solution.
            let new = i32::from((count | cell) == 3);
            match KEEP {
                COPY => next[i][j] = new,
                SPARE_BIT => board[i][j] |= new << 1,
                _ => board[i][j] = 2 * new - cell, // -1 if it dies, and 2 if it is born
            }
        }
    }
    match KEEP {
        COPY => board.clone_from_slice(&next),
        SPARE_BIT => board.iter_mut().flatten().for_each(|cell| *cell >>= 1),
        _ => board.iter_mut().flatten().for_each(|cell| *cell = i32::from(*cell > 0)),
    }
}

fn sum<const VISIT: bool, const CELLS: usize, const KEEP: u8>(
    board: &[Vec<i32>],
    i: usize,
    j: usize,
) -> i32 {
    let old_state = |cell: i32| match KEEP {
        COPY => cell,
        SPARE_BIT => cell & 1,
        _ => i32::from(cell.abs() == 1),
    };
    let mut sum = 0;
    if VISIT == TABLE {
        for &(di, dj) in &OFFSETS[..CELLS] {
            let (r, c) = (i.wrapping_add_signed(di), j.wrapping_add_signed(dj));
            if r < board.len() && c < board[r].len() {
                sum += old_state(board[r][c]);
            }
        }
    } else {
        for r in i.saturating_sub(1)..(i + 2).min(board.len()) {
            for c in j.saturating_sub(1)..(j + 2).min(board[r].len()) {
                if CELLS == 9 || (r, c) != (i, j) {
                    sum += old_state(board[r][c]);
                }
            }
        }
    }
    sum
}

/// A line of the table: its label, and a solution for each place of the old state.
fn line<const VISIT: bool, const CELLS: usize>() -> (String, [Solution; 3]) {
    let visit = if VISIT == CLAMP { "Clamped window" } else { "Table of offsets" };
    let solutions = [
        next_generation::<VISIT, CELLS, COPY> as Solution,
        next_generation::<VISIT, CELLS, SPARE_BIT>,
        next_generation::<VISIT, CELLS, MARKERS>,
    ];
    (format!("{visit:16} | {CELLS} cells"), solutions)
}

/// Nanoseconds for each cell. Panics if an answer is wrong.
fn time(solution: Solution, boards: &[Board], expected: &[Board]) -> f64 {
    let mut copies: Vec<_> = boards.iter().map(|board| board.cells().to_vec()).collect();
    let start = Instant::now();
    for copy in &mut copies {
        solution(black_box(copy));
    }
    let elapsed = start.elapsed();
    assert!(copies.iter().eq(expected.iter().map(Board::cells)), "a wrong answer");
    elapsed.as_nanos() as f64 / (BOARDS * SIDE * SIDE) as f64
}

fn main() {
    let mut rng = fastrand::Rng::with_seed(289);
    let boards: Vec<_> =
        (0..BOARDS).map(|_| Board::from_fn(SIDE, SIDE, |_, _| rng.bool())).collect();
    let expected: Vec<_> = boards.iter().map(common::oracle::next).collect();
    let lines = [line::<CLAMP, 8>(), line::<CLAMP, 9>(), line::<TABLE, 8>(), line::<TABLE, 9>()];

    // The solutions take turns, so that a busy machine slows all alike.
    let mut times: [[Vec<f64>; 3]; 4] = Default::default();
    for _ in 0..ROUNDS {
        for ((_, solutions), times) in lines.iter().zip(&mut times) {
            for (&solution, times) in solutions.iter().zip(times) {
                times.push(time(solution, &boards, &expected));
            }
        }
    }

    println!("Nanoseconds for each cell of a {SIDE}x{SIDE} board, the median of {ROUNDS} rounds\n");
    println!("| How to visit     | Sum of  | In a copy | In a spare bit | In markers |");
    println!("|------------------|---------|----------:|---------------:|-----------:|");
    for ((label, _), times) in lines.iter().zip(times) {
        let [copy, spare_bit, markers] = times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[ROUNDS / 2]
        });
        println!("| {label} | {copy:9.1} | {spare_bit:14.1} | {markers:10.1} |");
    }
}
