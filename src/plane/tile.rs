//! One tile of the plane: 32 rows of 64 cells, a word to a row, with cell `j` in bit `j`.

use fearless_simd::prelude::*;

use crate::packed::{full_adder, next_cells};

pub(super) const ROWS: usize = 32;
pub(super) const COLS: usize = 64;

pub(super) type Cells = [u64; ROWS];

/// A set of directions, one bit for each. Direction `d` is the opposite of `8 - d`.
///
/// ```text
/// 0 1 2
/// 3 4 5     4 is the tile itself
/// 6 7 8
/// ```
pub(super) type Directions = u16;
pub(super) const ITSELF: Directions = 1 << 4;
pub(super) const SIDES: Directions = (1 << 1) | (1 << 3) | (1 << 5) | (1 << 7);

/// Each pair has one entry for the even generations and one for the odd.
#[derive(Clone, Default)]
pub(super) struct Tile {
    pub cells: [Cells; 2],
    /// The tiles that the live cells touch.
    pub reach: [Directions; 2],
    /// Whether it is on the list of tiles to step.
    pub is_awake: [bool; 2],
    /// The number of the tile in each direction.
    pub around: [u32; 9],
    /// The directions in which there is a tile.
    pub linked: Directions,
    /// Its row and column among the tiles.
    pub place: (i64, i64),
}

/// The tiles that some cells touch, given their `top` and `bottom` row and `all` rows ORed.
#[inline(always)]
pub(super) fn reach(top: u64, all: u64, bottom: u64) -> Directions {
    let across = |word: u64| (word & 1) | (u64::from(word != 0) << 1) | ((word >> 63) << 2);
    (across(top) | (across(all) << 3) | (across(bottom) << 6)) as Directions
}

/// The next generation of the tile in the middle of `around`. Each row's sums of three are made
/// once and used three times: as the bottom, the middle and the top of a window.
#[inline(always)]
pub(super) fn step<S: Simd>(simd: S, around: [&Cells; 9]) -> Cells {
    let lanes = S::u64s::LEN;
    let [north, middle, south] = around.as_chunks::<3>().0 else { unreachable!() };
    let mut next = [0; ROWS];

    let mut before = row_sums(simd, north, ROWS - lanes);
    let mut here = row_sums(simd, middle, 0);
    for i in (0..ROWS).step_by(lanes) {
        let after = if i + lanes < ROWS {
            row_sums(simd, middle, i + lanes)
        } else {
            row_sums(simd, south, 0)
        };
        let above = (one_up::<S>(before.0, here.0), one_up::<S>(before.1, here.1));
        let below = (here.0.slide::<1>(after.0), here.1.slide::<1>(after.1));
        next_cells::<S>(rows(simd, middle[1], i), above, here, below)
            .store_slice(&mut next[i..i + lanes]);
        (before, here) = (here, after);
    }
    next
}

/// As many rows as a vector holds, from row `i` on.
#[inline(always)]
fn rows<S: Simd>(simd: S, cells: &Cells, i: usize) -> S::u64s {
    S::u64s::from_slice(simd, &cells[i..i + S::u64s::LEN])
}

/// Each cell plus its left and its right neighbour.
#[inline(always)]
fn row_sums<S: Simd>(simd: S, [west, tile, east]: &[&Cells; 3], i: usize) -> (S::u64s, S::u64s) {
    let cells = rows(simd, tile, i);
    let left = (cells << 1) | (rows(simd, west, i) >> 63);
    let right = (cells >> 1) | (rows(simd, east, i) << 63);
    full_adder::<S>(left, cells, right)
}

/// The rows that start one above `here`, with the last of `before`.
#[inline(always)]
fn one_up<S: Simd>(before: S::u64s, here: S::u64s) -> S::u64s {
    match S::u64s::LEN {
        2 => before.slide::<1>(here),
        4 => before.slide::<3>(here),
        8 => before.slide::<7>(here),
        _ => unreachable!("a vector has 128, 256 or 512 bits"),
    }
}

/// The tiles that the cells of `a` touch where they differ from `b`.
#[inline(always)]
pub(super) fn reach_of_difference<S: Simd>(simd: S, a: &Cells, b: &Cells) -> Directions {
    let mut all = S::u64s::splat(simd, 0);
    for i in (0..ROWS).step_by(S::u64s::LEN) {
        all |= rows(simd, a, i) ^ rows(simd, b, i);
    }
    let all = all.as_slice().iter().fold(0, |all, word| all | word);
    reach(a[0] ^ b[0], all, a[ROWS - 1] ^ b[ROWS - 1])
}
