//! One row of one generation: nine gates for each vector of cells.

use fearless_simd::prelude::*;

use super::gates::{lives, majority, near_four, near_three, odd};

/// The two binary digits of a vector of small sums: (ones, twos).
type Sum<S> = (<S as Simd>::u64s, <S as Simd>::u64s);

/// Overwrites `above` with the future of `row`. Each column sum is made once and used three
/// times: as the right, the middle and the left of a window.
#[inline(always)]
pub(super) fn step_row<S: Simd>(above: &mut [S::u64s], row: &[S::u64s], below: &[S::u64s]) {
    // Equal lengths, stated once, spare the loop its bounds checks.
    let (above, below, last) = (&mut above[..row.len()], &below[..row.len()], row.len() - 1);

    // Left of the first word lies the last one, a bit over, and the other way round. These are
    // the only shifts in the row.
    let first_sum = full_adder::<S>(above[0], row[0], below[0]);
    let last_sum = full_adder::<S>(above[last], row[last], below[last]);
    let before_first = (last_sum.0 << 1, last_sum.1 << 1);
    let after_last = (first_sum.0 >> 1, first_sum.1 >> 1);

    let (mut left, mut here) = (before_first, first_sum);
    for k in 0..last {
        let right = full_adder::<S>(above[k + 1], row[k + 1], below[k + 1]);
        above[k] = next_cells::<S>(row[k], left, here, right);
        (left, here) = (here, right);
    }
    above[last] = next_cells::<S>(row[last], left, here, after_last);
}

#[inline(always)]
pub(crate) fn next_cells<S: Simd>(
    cells: S::u64s,
    left: Sum<S>,
    here: Sum<S>,
    right: Sum<S>,
) -> S::u64s {
    let (ones, carry) = full_adder::<S>(left.0, here.0, right.0);
    let (pairs, fours) = full_adder::<S>(left.1, here.1, right.1);
    lives::<S>(ones, near_three::<S>(carry, pairs, fours), near_four::<S>(carry, pairs, cells))
}

#[inline(always)]
pub(crate) fn full_adder<S: Simd>(a: S::u64s, b: S::u64s, c: S::u64s) -> Sum<S> {
    (odd::<S>(a, b, c), majority::<S>(a, b, c))
}
