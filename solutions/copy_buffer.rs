//! # Copy buffer
//!
//! All cells change at once, so no cell may see a neighbour's future. The plainest way to make
//! sure is to write the future somewhere else, and copy it back when every cell has been decided.
//!
//! ```text
//!   board, only read      next, only written
//!       . # .                  . . .
//!       . # .       --->       # # #       then copy it back
//!       . # .                  . . .
//! ```
//!
//! Time O(mn), extra space O(mn). Offer it first in an interview: it is hard to get wrong.

fn next_generation(board: &mut [Vec<i32>]) {
    let mut next = board.to_vec();
    for i in 0..board.len() {
        for j in 0..board[i].len() {
            let count = live_neighbours(board, i, j);
            next[i][j] = i32::from(lives(board[i][j] == 1, count));
        }
    }
    board.clone_from_slice(&next);
}

/// How many of the up to eight cells around `(i, j)` are live.
pub fn live_neighbours(board: &[Vec<i32>], i: usize, j: usize) -> i32 {
    let mut count = 0;
    // `saturating_sub` stops at 0, and a range `a..b` stops before `b`.
    for r in i.saturating_sub(1)..(i + 2).min(board.len()) {
        for c in j.saturating_sub(1)..(j + 2).min(board[r].len()) {
            if (r, c) != (i, j) {
                count += board[r][c];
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
pub struct CopyBuffer;

impl crate::Approach for CopyBuffer {
    fn name(&self) -> &'static str {
        "copy-buffer"
    }

    fn time(&self) -> &'static str {
        "O(mn)"
    }

    fn space(&self) -> &'static str {
        "O(mn)"
    }

    fn step(&self, board: &mut crate::Board) {
        next_generation(board.cells_mut());
    }
}
