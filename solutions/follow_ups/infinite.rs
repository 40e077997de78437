//! # An infinite board
//!
//! No array can hold the board, so keep only its live cells. Each tells its eight neighbours that
//! it is there. A cell that hears nothing is dead next, and is never looked at.
//!
//! ```text
//!    live        counts
//!   . . . .     1 2 2 1
//!   . # # .     1 1 1 1      dead cells get counts too: that is where births come from
//!   . . . .     1 2 2 1
//! ```
//!
//! Time and space O(k) for k live cells, however far apart they are.

use std::collections::{HashMap, HashSet};

pub fn game_of_life_infinite(live: &HashSet<(i64, i64)>) -> HashSet<(i64, i64)> {
    let mut counts = HashMap::new();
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
