//! # Neighbour bitmask
//!
//! Two bits share each cell: bit 0 is the present and bit 1 the future. The count visits the eight
//! neighbours by a table of offsets. Four of them have been decided already and may carry a future
//! bit, which the mask `& 1` hides.
//!
//! ```text
//!    stored          & 1
//!   11 10 01        1 0 1
//!   10 () 01  --->  0 . 1      sum = 3
//!   00 00 00        0 0 0
//! ```
//!
//! Time O(mn), extra space O(1). Choose it over `window-sum` if you want the condition to read
//! like the problem statement.

const OFFSETS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

fn next_generation(board: &mut [Vec<i32>]) {
    for i in 0..board.len() {
        for j in 0..board[i].len() {
            let sum = live_neighbours(board, i, j);
            if lives((board[i][j] & 1) == 1, sum) {
                board[i][j] |= 2;
            }
        }
    }
    for cell in board.iter_mut().flatten() {
        *cell >>= 1;
    }
}

/// The present bits of the up to eight cells around `(i, j)`, added up.
pub fn live_neighbours(board: &[Vec<i32>], i: usize, j: usize) -> i32 {
    let mut sum = 0;
    for (di, dj) in OFFSETS {
        // One step before 0 wraps to `usize::MAX`, so a single test covers both edges.
        let (r, c) = (i.wrapping_add_signed(di), j.wrapping_add_signed(dj));
        if r < board.len() && c < board[r].len() {
            sum += board[r][c] & 1;
        }
    }
    sum
}

/// The four rules as two conditions on the `sum` of the neighbours.
pub fn lives(live: bool, sum: i32) -> bool {
    sum == 3 || (live && sum == 2)
}

// Not part of a LeetCode submission:

/// This solution as an [`Approach`](crate::Approach).
#[derive(Debug)]
pub struct NeighbourBitmask;

impl crate::Approach for NeighbourBitmask {
    fn name(&self) -> &'static str {
        "neighbour-bitmask"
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
