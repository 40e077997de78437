//! A board whose opposite edges touch.

use life_kata::{Approach, Board};

/// Steps a board of at least 3×3 as a torus. It solves another problem than LeetCode's, so it is
/// not among the solutions.
pub struct Torus;

impl Approach for Torus {
    fn name(&self) -> &'static str {
        "wrap"
    }

    fn time(&self) -> &'static str {
        "O(mn)"
    }

    fn space(&self) -> &'static str {
        "O(mn)"
    }

    fn step(&self, board: &mut Board) {
        *board = Board::from_fn(board.rows(), board.cols(), |i, j| lives(board.cells(), i, j));
    }
}

fn lives(board: &[Vec<i32>], i: usize, j: usize) -> bool {
    let (m, n) = (board.len(), board[0].len());
    let mut sum = 0;
    for r in [(i + m - 1) % m, i, (i + 1) % m] {
        for c in [(j + n - 1) % n, j, (j + 1) % n] {
            sum += board[r][c];
        }
    }
    let neighbours = sum - board[i][j];
    neighbours == 3 || (neighbours == 2 && board[i][j] == 1)
}
