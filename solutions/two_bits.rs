//! # Two bits
//!
//! This is `copy-buffer`, with its second board moved into a spare bit of the first. Bit 0 of a
//! cell keeps the present, and bit 1 takes the future. Only three things differ from the copy.
//!
//! ```text
//!                   copy-buffer             two-bits
//!   the read        board[r][c]             board[r][c] & 1
//!   the write       next[i][j] = future     board[i][j] |= future << 1
//!   the last pass   copy next to board      cell >>= 1
//! ```
//!
//! Time O(mn), extra space O(1). Choose it if you have just written the copy, and are asked to do
//! without it.

fn next_generation(board: &mut [Vec<i32>]) {
    for i in 0..board.len() {
        for j in 0..board[i].len() {
            let count = live_neighbours(board, i, j);
            board[i][j] |= i32::from(lives(board[i][j] == 1, count)) << 1;
        }
    }
    for cell in board.iter_mut().flatten() {
        *cell >>= 1;
    }
}

/// How many of the up to eight cells around `(i, j)` were live before the pass began.
pub fn live_neighbours(board: &[Vec<i32>], i: usize, j: usize) -> i32 {
    let mut count = 0;
    // `saturating_sub` stops at 0, and a range `a..b` stops before `b`.
    for r in i.saturating_sub(1)..(i + 2).min(board.len()) {
        for c in j.saturating_sub(1)..(j + 2).min(board[r].len()) {
            if (r, c) != (i, j) {
                count += board[r][c] & 1;
            }
        }
    }
    count
}

/// The four rules, one to a line. `..=1` is "at most 1", and `4..` is "at least 4".
pub fn lives(live: bool, count: i32) -> bool {
    match (live, count) {
        (true, ..=1) => false,    // underpopulation
        (true, 2 | 3) => true,    // survival
        (true, 4..) => false,     // overcrowding
        (false, _) => count == 3, // birth
    }
}

// Not part of a LeetCode submission:

/// This solution as an [`Approach`](crate::Approach).
#[derive(Debug)]
pub struct TwoBits;

impl crate::Approach for TwoBits {
    fn name(&self) -> &'static str {
        "two-bits"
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
