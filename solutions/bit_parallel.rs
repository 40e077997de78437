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
//!   add its ones       full_adder(1, 0, 1) = binary 10     no ones, and a two to carry
//!   add its twos       full_adder(0, 1, 0) = binary 01     one two, no fours
//!   add the carry      half_adder(1, 1)    = binary 10     no twos, one four
//! ```
//!
//! That is one four, no twos and no ones: binary 100. The sum includes the cell, so 4 is a live
//! cell with three neighbours, and it survives. The same steps decide the other 63 cells.
//!
//! Time O(mn), extra space O(n) bits, for three packed rows. Nearly all the time goes into packing
//! and unpacking, so the idea pays only on a board that stays packed, as in `simd`.

/// 64 sums from 0 to 3. Each has its low digit in `ones`, and its high digit in `twos`.
#[derive(Clone, Copy)]
struct Sum {
    ones: u64,
    twos: u64,
}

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
fn next_word(cells: u64, [before, here, after]: [Sum; 3]) -> u64 {
    // The leftmost cell is bit 0, so `<< 1` brings each cell the column on its left.
    let left = Sum {
        ones: (here.ones << 1) | (before.ones >> 63),
        twos: (here.twos << 1) | (before.twos >> 63),
    };
    let right = Sum {
        ones: (here.ones >> 1) | (after.ones << 63),
        twos: (here.twos >> 1) | (after.twos << 63),
    };

    // Add the three columns. An adder that is given twos gives twos and fours.
    let Sum { ones, twos: carry } = full_adder(left.ones, here.ones, right.ones);
    let Sum { ones: twos, twos: fours } = full_adder(left.twos, here.twos, right.twos);
    let Sum { ones: twos, twos: more_fours } = half_adder(twos, carry);
    // Sums of 8 and 9 wrap to 0 and 1, which are just as dead.
    let fours = fours ^ more_fours;

    // On a number, `!` flips every bit, as `~` does in other languages.
    let sum_is_3 = ones & twos & !fours;
    let sum_is_4 = !ones & !twos & fours;
    sum_is_3 | (sum_is_4 & cells)
}

/// Adds two bits in each of 64 places.
fn half_adder(a: u64, b: u64) -> Sum {
    Sum { ones: a ^ b, twos: a & b }
}

/// Adds three bits in each of 64 places.
fn full_adder(a: u64, b: u64, c: u64) -> Sum {
    let first = half_adder(a, b);
    let second = half_adder(first.ones, c);
    Sum { ones: second.ones, twos: first.twos | second.twos }
}

/// Cell `j` becomes bit `j % 64` of word `(j / 64) + 1`.
fn pack(row: &[i32], words: &mut [u64]) {
    for (word, cells) in words[1..].iter_mut().zip(row.chunks(64)) {
        *word = 0;
        for (bit, &cell) in cells.iter().enumerate() {
            *word |= (cell as u64) << bit;
        }
    }
}

fn unpack(word: u64, cells: &mut [i32]) {
    for (bit, cell) in cells.iter_mut().enumerate() {
        *cell = ((word >> bit) & 1) as i32;
    }
}

// Not part of a LeetCode submission:

/// This solution as an [`Approach`](crate::Approach).
#[derive(Debug)]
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
