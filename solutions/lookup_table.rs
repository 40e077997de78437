//! # Lookup table
//!
//! A 3x3 window is nine bits, so there are only 512 of them. Decide them all at compile time, and
//! a cell's future is one look into the table. One step to the right shifts the oldest column out
//! of the mask and a new one in, so each cell costs three reads instead of nine.
//!
//! ```text
//!   a d g j
//!   b e h k     mask = abc def ghi      next mask = def ghi jkl
//!   c f i l                 ^ bit 4 is the cell itself
//! ```
//!
//! The future waits in bit 1 of each cell, as in `window-sum`.
//!
//! Time O(mn), extra space O(1). Choose it when the rule is data: the loop knows nothing of it.

const NEXT: [u8; 512] = build_table();

const fn build_table() -> [u8; 512] {
    let mut table = [0; 512];
    let mut mask: usize = 0;
    while mask < 512 {
        let live = (mask & 0b000_010_000) != 0;
        let neighbours = (mask & 0b111_101_111).count_ones();
        table[mask] = (neighbours == 3 || (live && neighbours == 2)) as u8;
        mask += 1;
    }
    table
}

fn next_generation(board: &mut [Vec<i32>]) {
    for i in 0..board.len() {
        let mut mask = column(board, i, 0);
        for j in 0..board[i].len() {
            mask = ((mask << 3) | column(board, i, j + 1)) & 0b111_111_111;
            board[i][j] |= i32::from(NEXT[mask]) << 1;
        }
    }
    for cell in board.iter_mut().flatten() {
        *cell >>= 1;
    }
}

/// The present bits above, at and below `(i, j)`, as a three-bit number.
fn column(board: &[Vec<i32>], i: usize, j: usize) -> usize {
    let bit = |r: usize| if r < board.len() && j < board[r].len() { board[r][j] & 1 } else { 0 };
    // The row before 0 wraps to `usize::MAX`, which is off the board like any other.
    ((bit(i.wrapping_sub(1)) << 2) | (bit(i) << 1) | bit(i + 1)) as usize
}

// Not part of a LeetCode submission:

/// This solution as an [`Approach`](crate::Approach).
#[derive(Debug)]
pub struct LookupTable;

impl crate::Approach for LookupTable {
    fn name(&self) -> &'static str {
        "lookup-table"
    }

    fn time(&self) -> &'static str {
        "O(mn)"
    }

    fn space(&self) -> &'static str {
        "O(1)"
    }

    fn step(&self, board: &mut crate::Board) {
        next_generation(board.cells_mut());
    }
}
