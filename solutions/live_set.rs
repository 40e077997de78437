//! # Live set
//!
//! Turn the question round. Instead of each cell asking its neighbours, each live cell tells its
//! neighbours that it is there. A cell that hears nothing is dead next, and is never looked at.
//!
//! ```text
//!    live        counts
//!   . . . .     1 2 2 1
//!   . # # .     1 1 1 1
//!   . . . .     1 2 2 1
//! ```
//!
//! For k live cells the step takes O(k) time and space. Finding them on LeetCode's dense board
//! adds O(mn) time. Choose it when the board is nearly empty, or has no edges at all.

use std::collections::{HashMap, HashSet};

/// A row and a column. They are signed, since nothing here depends on where the board ends.
type Cell = (i64, i64);

fn next_generation(board: &mut [Vec<i32>]) {
    let mut live = HashSet::new();
    for (i, row) in board.iter_mut().enumerate() {
        // Looking is much quicker than listing, and on a sparse board most rows are empty.
        if row.contains(&1) {
            for j in 0..row.len() {
                if row[j] == 1 {
                    live.insert((i as i64, j as i64));
                }
            }
            row.fill(0);
        }
    }
    let m = board.len() as i64;
    let n = board.first().map_or(0, Vec::len) as i64;
    for (i, j) in next_live_cells(&live) {
        // This board has edges, so a birth beyond them is dropped.
        if (0..m).contains(&i) && (0..n).contains(&j) {
            board[i as usize][j as usize] = 1;
        }
    }
}

/// One generation of the infinite board.
pub(crate) fn next_live_cells(live: &HashSet<Cell>) -> HashSet<Cell> {
    let mut counts: HashMap<Cell, u8> = HashMap::new();
    for &(i, j) in live {
        for r in (i - 1)..=(i + 1) {
            for c in (j - 1)..=(j + 1) {
                if (r, c) != (i, j) {
                    *counts.entry((r, c)).or_insert(0) += 1;
                }
            }
        }
    }
    let mut next = HashSet::new();
    for (cell, count) in counts {
        if count == 3 || (count == 2 && live.contains(&cell)) {
            next.insert(cell);
        }
    }
    next
}

// Not part of a LeetCode submission:

/// This solution as an [`Approach`](crate::Approach).
#[derive(Debug)]
pub struct LiveSet;

impl crate::Approach for LiveSet {
    fn name(&self) -> &'static str {
        "live-set"
    }

    fn time(&self) -> &'static str {
        "O(mn + live)"
    }

    fn space(&self) -> &'static str {
        "O(live)"
    }

    fn step(&self, board: &mut crate::Board) {
        next_generation(board.cells_mut());
    }
}
