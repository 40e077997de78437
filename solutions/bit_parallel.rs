//! # Bit parallel
//!
//! Pack 64 cells into a `u64`, and one `&` or `^` works on all of them. To count with such
//! operations, do what hardware does: keep each binary digit of the 64 counts in a word of its
//! own, and add with half and full adders.
//!
//! ```text
//!   above   1  0  0  1 ...
//!   row     0 [1] 0  1 ...     one full_adder adds up all 64 columns
//!   below   0  1  1  1 ...
//!   ----------------------
//!   ones    1  0  1  1 ...
//!   twos    0  1  0  1 ...     the columns hold 1, 2, 1, 3, ...
//! ```
//!
//! Shifting those sums by one bit lines each column up with its left or right neighbour. Three
//! more adders then total each 3x3 window. Here they are for the marked cell, 1 + 2 + 1:
//!
//! ```text
//!   add its ones        full_adder(1, 0, 1)   ones  = 0   carry      = 1, worth 2
//!   add its twos        full_adder(0, 1, 0)   pairs = 1   fours      = 0
//!   add pairs, carry    half_adder(1, 1)      twos  = 0   more_fours = 1
//! ```
//!
//! That is one four, no twos and no ones: binary 100. The sum includes the cell, so 4 is a live
//! cell with three neighbours, and it survives. The same steps decide the other 63 cells.
//!
//! Time O(mn), nearly all of it packing and unpacking; extra space O(n) bits, for three packed
//! rows. Offer it when asked how fast this can go.

fn next_generation(board: &mut [Vec<i32>]) {
    let Some(first) = board.first() else { return };
    // One dead word at each end spares the edges a special case.
    let dead = vec![0; first.len().div_ceil(64) + 2];
    let (mut above, mut row, mut below) = (dead.clone(), dead.clone(), dead);
    pack(first, &mut row);

    for i in 0..board.len() {
        match board.get(i + 1) {
            Some(cells) => pack(cells, &mut below),
            None => below.fill(0),
        }
        for (k, cells) in board[i].chunks_mut(64).enumerate() {
            let columns = [k, k + 1, k + 2].map(|w| full_adder(above[w], row[w], below[w]));
            unpack(next_word(row[k + 1], columns), cells);
        }
        (above, row, below) = (row, below, above);
    }
}

/// The future of 64 `cells`, from the column sums of their own word and of the two beside it.
/// Each sum is a pair: `.0` is its ones and `.1` its twos.
fn next_word(cells: u64, [before, here, after]: [(u64, u64); 3]) -> u64 {
    // The leftmost cell is bit 0, so `<< 1` brings each cell the column on its left.
    let left = ((here.0 << 1) | (before.0 >> 63), (here.1 << 1) | (before.1 >> 63));
    let right = ((here.0 >> 1) | (after.0 << 63), (here.1 >> 1) | (after.1 << 63));

    // Add the three columns. Sums of 8 and 9 wrap to 0 and 1, which are just as dead.
    let (ones, carry) = full_adder(left.0, here.0, right.0);
    let (pairs, fours) = full_adder(left.1, here.1, right.1);
    let (twos, more_fours) = half_adder(pairs, carry);
    let fours = fours ^ more_fours;

    // On a number, `!` flips every bit, as `~` does in other languages.
    let sum_is_3 = ones & twos & !fours;
    let sum_is_4 = !ones & !twos & fours;
    sum_is_3 | (sum_is_4 & cells)
}

/// Adds two bits in each of 64 places, giving `(sum, carry)`.
fn half_adder(a: u64, b: u64) -> (u64, u64) {
    (a ^ b, a & b)
}

/// Adds three bits in each of 64 places, giving `(sum, carry)`.
fn full_adder(a: u64, b: u64, c: u64) -> (u64, u64) {
    let (partial, first_carry) = half_adder(a, b);
    let (sum, second_carry) = half_adder(partial, c);
    (sum, first_carry | second_carry)
}

/// Cell `j` becomes bit `j % 64` of word `(j / 64) + 1`.
fn pack(row: &[i32], words: &mut [u64]) {
    for (word, cells) in words[1..].iter_mut().zip(row.chunks(64)) {
        *word = 0;
        for (k, half) in cells.chunks(32).enumerate() {
            *word |= pack_half(half) << (32 * k);
        }
    }
}

fn pack_half(cells: &[i32]) -> u64 {
    let mut half = 0;
    for (&cell, bit) in cells.iter().zip(&BITS) {
        // Negated, a live cell is all ones, and so lets its own bit through.
        half |= (-cell) & bit;
    }
    // By way of `u32`, so that the sign bit does not spread.
    u64::from(half as u32)
}

fn unpack(word: u64, cells: &mut [i32]) {
    for (cells, half) in cells.chunks_mut(32).zip([word as i32, (word >> 32) as i32]) {
        for (cell, bit) in cells.iter_mut().zip(&BITS) {
            *cell = i32::from((half & bit) != 0);
        }
    }
}

/// 1, 2, 4, ... With these masks in place of shifts, the compiler packs several cells at once.
const BITS: [i32; 32] = {
    let (mut bits, mut k) = ([0; 32], 0);
    while k < 32 {
        bits[k] = 1 << k;
        k += 1;
    }
    bits
};

// Not part of a LeetCode submission:

/// This solution as an [`Approach`](crate::Approach).
pub struct BitParallel;

impl crate::Approach for BitParallel {
    fn name(&self) -> &'static str {
        "bit-parallel"
    }

    fn time(&self) -> &'static str {
        "O(mn)"
    }

    fn space(&self) -> &'static str {
        "O(n)"
    }

    fn step(&self, board: &mut crate::Board) {
        next_generation(board.cells_mut());
    }
}
