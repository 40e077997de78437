//! The obvious attempt, which is wrong: it overwrites each cell as soon as it is decided.

#![allow(clippy::needless_range_loop, reason = "written as the solutions are")]

use life_kata::solutions::copy_buffer::{live_neighbours, lives};

pub fn next_generation(board: &mut [Vec<i32>]) {
    for i in 0..board.len() {
        for j in 0..board[i].len() {
            let count = live_neighbours(board, i, j);
            board[i][j] = i32::from(lives(board[i][j] == 1, count));
        }
    }
}
