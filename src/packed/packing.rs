//! Between a row of `i32` cells and its words, sixteen cells at a time.
//!
//! Bit `b` of word `k` is cell `b * words + k`. So sixteen cells that lie side by side go to the
//! same bit of sixteen words, with one shift for all of them. Words are built as two 32-bit
//! halves, to match the width of a cell.

use fearless_simd::{i32x16, prelude::*};

/// Fills one `lane` of the `packed` row from `cells`.
#[inline(always)]
pub(super) fn pack<S: Simd>(simd: S, cells: &[i32], packed: &mut [S::u64s], lane: usize) {
    let words = packed.len();
    for (block, packed) in packed.chunks_mut(16).enumerate() {
        let mut halves = [i32x16::splat(simd, 0); 2];
        for (half, bits) in halves.iter_mut().enumerate() {
            for bit in 0..32 {
                let Some(cells) = cells.get((half * 32 + bit) * words + block * 16..) else {
                    break;
                };
                *bits |= load(simd, cells) << bit as u32;
            }
        }
        for (k, vector) in packed.iter_mut().enumerate() {
            vector[lane] = u64::from(halves[0][k] as u32) | u64::from(halves[1][k] as u32) << 32;
        }
    }
}

/// Fills `cells` from one `lane` of the `packed` row.
#[inline(always)]
pub(super) fn unpack<S: Simd>(simd: S, packed: &[S::u64s], lane: usize, cells: &mut [i32]) {
    let words = packed.len();
    // The last block may have fewer than sixteen words, and then stores too much. It goes first,
    // so that later stores fix that.
    for (block, packed) in packed.chunks(16).enumerate().rev() {
        let mut halves = [[0; 16]; 2];
        for (k, vector) in packed.iter().enumerate() {
            (halves[0][k], halves[1][k]) = (vector[lane] as i32, (vector[lane] >> 32) as i32);
        }
        for (half, bits) in halves.into_iter().enumerate() {
            let mut bits = i32x16::load_array(simd, bits);
            for bit in 0..32 {
                let Some(cells) = cells.get_mut((half * 32 + bit) * words + block * 16..) else {
                    break;
                };
                store(bits & 1, cells);
                bits >>= 1;
            }
        }
    }
}

/// The first sixteen cells, with dead ones past the end of the row.
#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, cells: &[i32]) -> i32x16<S> {
    match cells.first_chunk() {
        Some(sixteen) => i32x16::load_array_ref(simd, sixteen),
        None => i32x16::from_fn(simd, |k| cells.get(k).copied().unwrap_or(0)),
    }
}

#[inline(always)]
pub(super) fn store<S: Simd>(vector: i32x16<S>, cells: &mut [i32]) {
    match cells.first_chunk_mut() {
        Some(sixteen) => vector.store_array(sixteen),
        None => cells.copy_from_slice(&vector.to_array()[..cells.len()]),
    }
}
