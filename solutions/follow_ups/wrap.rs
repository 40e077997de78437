//! # A board that wraps around
//!
//! Opposite edges touch, so every cell has eight neighbours, and a remainder takes the place of the
//! bounds check. The rest is the two-bit trick: bit 0 is the present and bit 1 the future.
//!
//! ```text
//!   X n . n
//!   n n . n      the neighbours of the corner X
//!   . . . .
//!   n n . n
//! ```
//!
//! Time O(mn), extra space O(1). The board needs three rows and three columns: on a smaller one,
//! some cell would be counted twice.

pub fn game_of_life_wrap(board: &mut Vec<Vec<i32>>) {
    for i in 0..board.len() {
        for j in 0..board[i].len() {
            let count = live_neighbours(board, i, j);
            if count == 3 || (board[i][j] == 1 && count == 2) {
                board[i][j] |= 2;
            }
        }
    }
    for cell in board.iter_mut().flatten() {
        *cell >>= 1;
    }
}

fn live_neighbours(board: &[Vec<i32>], i: usize, j: usize) -> i32 {
    let (m, n) = (board.len(), board[i].len());
    let mut count = 0;
    // A `usize` cannot go below zero, so one step back is m - 1 steps on.
    for r in [(i + m - 1) % m, i, (i + 1) % m] {
        for c in [(j + n - 1) % n, j, (j + 1) % n] {
            if (r, c) != (i, j) {
                count += board[r][c] & 1;
            }
        }
    }
    count
}
