//! # LeetCode 73, Set Matrix Zeroes: where the trick fails
//!
//! Every row and every column that has a 0 must become all 0. A new 0 must not be taken for an old
//! one, so a marker is tempting. But a cell may hold any `i32`. No bit is spare, and whichever
//! marker you choose may be in the input.
//!
//! So find room elsewhere. The answer needs one flag for each row and each column. Keep them in the
//! first column and the first row: a 0 there overwrites a cell that was going to be 0 anyway.
//!
//! ```text
//!    input        flags       answer
//!   1  2  3      1 [0] 3      1  0  3
//!   4  0  6     [0] 0  6      0  0  0
//!   7  8  9      7  8  9      7  0  9
//! ```
//!
//! Time O(mn), extra space O(1).

pub fn set_zeroes(matrix: &mut [Vec<i32>]) {
    let (m, n) = (matrix.len(), matrix[0].len());
    // The first row and column are about to hold the others' flags, so save their own.
    let clear_first_row = matrix[0].contains(&0);
    let clear_first_column = matrix.iter().any(|row| row[0] == 0);

    for i in 1..m {
        for j in 1..n {
            if matrix[i][j] == 0 {
                matrix[i][0] = 0;
                matrix[0][j] = 0;
            }
        }
    }
    for i in 1..m {
        for j in 1..n {
            if matrix[i][0] == 0 || matrix[0][j] == 0 {
                matrix[i][j] = 0;
            }
        }
    }

    // Only now are the flags no longer needed.
    if clear_first_row {
        matrix[0].fill(0);
    }
    if clear_first_column {
        for row in matrix {
            row[0] = 0;
        }
    }
}
