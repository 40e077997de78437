//! # Sentinel values
//!
//! A cell that is about to change gets a marker that tells both what it was and what it will be.
//! Later cells read the past out of the marker, and a second pass turns markers into 0 and 1.
//!
//! ```text
//!   stored   was    will be
//!      0     dead   dead
//!      1     live   live         was live:       cell is 1 or -1
//!     -1     live   dead         will be live:   cell > 0
//!      2     dead   live
//! ```
//!
//! Time O(mn), extra space O(1). It is the two-bit trick with names in place of bits. Choose it if
//! bit operators slow you down at a whiteboard.

/// The marker of a live cell that will be dead.
pub const DYING: i32 = -1;
/// The marker of a dead cell that will be live.
pub const BORN: i32 = 2;

fn next_generation(board: &mut [Vec<i32>]) {
    for i in 0..board.len() {
        for j in 0..board[i].len() {
            let count = live_neighbours(board, i, j);
            board[i][j] = mark(board[i][j], count);
        }
    }
    for cell in board.iter_mut().flatten() {
        *cell = i32::from(*cell > 0);
    }
}

/// How many of the up to eight cells around `(i, j)` were live before the pass began.
pub fn live_neighbours(board: &[Vec<i32>], i: usize, j: usize) -> i32 {
    let mut count = 0;
    // `saturating_sub` stops at 0, and a range `a..b` stops before `b`.
    for r in i.saturating_sub(1)..(i + 2).min(board.len()) {
        for c in j.saturating_sub(1)..(j + 2).min(board[r].len()) {
            // In a pattern, `|` is "either of these", and no bit operator.
            if (r, c) != (i, j) && matches!(board[r][c], 1 | DYING) {
                count += 1;
            }
        }
    }
    count
}

/// What to store in a cell: a marker if it changes, or else what it holds.
pub fn mark(cell: i32, count: i32) -> i32 {
    match (cell, count) {
        (1, ..=1 | 4..) => DYING, // live, with at most 1 or at least 4
        (0, 3) => BORN,           // dead, with exactly 3
        _ => cell,
    }
}

// Not part of a LeetCode submission:

/// This solution as an [`Approach`](crate::Approach).
#[derive(Debug)]
pub struct Sentinel;

impl crate::Approach for Sentinel {
    fn name(&self) -> &'static str {
        "sentinel"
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
