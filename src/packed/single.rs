//! A lone generation, where packing is most of the work.
//!
//! Packing the whole board and unpacking it would go through memory twice. So this keeps to the
//! plan of `bit-parallel`, three packed rows with cell `j` in bit `j % 64`, and unpacks each row
//! while it is still in the cache.

use fearless_simd::{i32x16, mask32x16, prelude::*};

use super::kernel::{full_adder, next_cells};
use super::packing::{load, store};

#[inline(always)]
pub(super) fn step<S: Simd>(simd: S, cells: &mut [Vec<i32>]) {
    let lanes = S::u64s::LEN;
    let words = cells[0].len().div_ceil(64).next_multiple_of(lanes);
    // One dead word at each end spares the edges a special case.
    let [mut above, mut row, mut below, mut next] = [(); 4].map(|()| vec![0; words + 2]);
    pack(simd, &cells[0], &mut row[1..]);

    for i in 0..cells.len() {
        match cells.get(i + 1) {
            Some(cells) => pack(simd, cells, &mut below[1..]),
            None => below.fill(0),
        }
        for k in (0..words).step_by(lanes) {
            let rows = [&above[k..], &row[k..], &below[k..]];
            let before = column_sums(simd, rows, 0);
            let here = column_sums(simd, rows, 1);
            let after = column_sums(simd, rows, 2);
            let left = (here.0 << 1 | before.0 >> 63, here.1 << 1 | before.1 >> 63);
            let right = (here.0 >> 1 | after.0 << 63, here.1 >> 1 | after.1 << 63);
            let present = vector(simd, &row[k + 1..]);
            next_cells::<S>(present, left, here, right).store_slice(&mut next[k..k + lanes]);
        }
        unpack(simd, &next, &mut cells[i]);
        (above, row, below) = (row, below, above);
    }
}

#[inline(always)]
fn vector<S: Simd>(simd: S, words: &[u64]) -> S::u64s {
    S::u64s::from_slice(simd, &words[..S::u64s::LEN])
}

#[inline(always)]
fn column_sums<S: Simd>(simd: S, [a, b, c]: [&[u64]; 3], k: usize) -> (S::u64s, S::u64s) {
    full_adder::<S>(vector(simd, &a[k..]), vector(simd, &b[k..]), vector(simd, &c[k..]))
}

/// Comparing sixteen cells with 1 gives their sixteen bits. Whole words go first: with a length
/// that is known, the compiler drops the loop and the checks.
#[inline(always)]
fn pack<S: Simd>(simd: S, cells: &[i32], words: &mut [u64]) {
    let (whole, rest) = cells.as_chunks::<64>();
    for (word, cells) in words.iter_mut().zip(whole) {
        *word = pack_word(simd, cells);
    }
    words[whole.len()] = pack_word(simd, rest);
}

#[inline(always)]
fn pack_word<S: Simd>(simd: S, cells: &[i32]) -> u64 {
    let mut word = 0;
    for (quarter, cells) in cells.chunks(16).enumerate() {
        word |= load(simd, cells).simd_eq(1).to_bitmask() << (16 * quarter);
    }
    word
}

#[inline(always)]
fn unpack<S: Simd>(simd: S, words: &[u64], cells: &mut [i32]) {
    let (whole, rest) = cells.as_chunks_mut::<64>();
    for (&word, cells) in words.iter().zip(&mut *whole) {
        unpack_word(simd, word, cells);
    }
    unpack_word(simd, words[whole.len()], rest);
}

#[inline(always)]
fn unpack_word<S: Simd>(simd: S, word: u64, cells: &mut [i32]) {
    for (quarter, cells) in cells.chunks_mut(16).enumerate() {
        let live = mask32x16::from_bitmask(simd, word >> (16 * quarter));
        store(live.select(i32x16::splat(simd, 1), i32x16::splat(simd, 0)), cells);
    }
}
