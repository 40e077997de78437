//! # Window sum
//!
//! A cell needs one bit and an `i32` has 32, so the future can wait beside the present. Bit 0
//! holds the present and bit 1 takes the future. When every cell has been decided, a shift drops
//! the present.
//!
//! ```text
//!   future present
//!        0 0   stays dead        read the present:   cell & 1
//!        0 1   dies              write the future:   cell |= 2
//!        1 0   is born           move on:            cell >>= 1
//!        1 1   survives
//! ```
//!
//! Adding up the whole 3x3 window, the cell included, saves the test for "is this me?". A sum of 3
//! is a birth or a survivor with two neighbours. Three neighbours mean life in any case.
//!
//! Time O(mn), extra space O(1). This is the shortest answer to "can you do it in place?". It is
//! left untuned, as the baseline of every benchmark.

fn next_generation(board: &mut [Vec<i32>]) {
    for i in 0..board.len() {
        for j in 0..board[i].len() {
            let sum = window_sum(board, i, j);
            if lives(board[i][j] & 1, sum) {
                board[i][j] |= 2;
            }
        }
    }
    for cell in board.iter_mut().flatten() {
        *cell >>= 1;
    }
}

/// The present bits of the 3x3 window around `(i, j)`, clamped to the board, added up.
pub fn window_sum(board: &[Vec<i32>], i: usize, j: usize) -> i32 {
    let mut sum = 0;
    // `saturating_sub` stops at 0, and a range `a..b` stops before `b`.
    for r in i.saturating_sub(1)..(i + 2).min(board.len()) {
        for c in j.saturating_sub(1)..(j + 2).min(board[r].len()) {
            sum += board[r][c] & 1;
        }
    }
    sum
}

/// The four rules as two conditions on a `sum` that includes the `cell` itself.
pub fn lives(cell: i32, sum: i32) -> bool {
    sum == 3 || sum - cell == 3
}

// Not part of a LeetCode submission:

/// This solution as an [`Approach`](crate::Approach).
#[derive(Debug)]
pub struct WindowSum;

impl crate::Approach for WindowSum {
    fn name(&self) -> &'static str {
        "window-sum"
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
