//! # Row buffer
//!
//! Going down the board, the only lost cells that still matter are those of the row above. Keep an
//! old copy of that one row, and everything else can be overwritten.
//!
//! Neighbouring windows share two of their three columns, so add up each column once.
//!
//! ```text
//!   above       0 1 0 1      saved before it was overwritten
//!   row         0 0 1 1
//!   below       1 1 1 0
//!   columns   0 1 2 2 2 0    with a dead column at each end
//!               `-+-'
//!                 5          the window around the second cell
//! ```
//!
//! Time O(mn), extra space O(n). This is the answer when cells have no spare bit. The inner loops
//! have no branches, so the compiler turns them into vector instructions.

fn next_generation(board: &mut [Vec<i32>]) {
    let n = board.first().map_or(0, Vec::len);
    let dead = vec![0; n];
    let mut above = vec![0; n];
    let mut columns = vec![0; n + 2];

    for i in 0..board.len() {
        let below = board.get(i + 1).unwrap_or(&dead);
        add_columns(&mut columns[1..=n], &above, &board[i], below);
        above.copy_from_slice(&board[i]);
        update_row(&mut board[i], &columns);
    }
}

fn add_columns(columns: &mut [i32], above: &[i32], row: &[i32], below: &[i32]) {
    for j in 0..columns.len() {
        columns[j] = above[j] + row[j] + below[j];
    }
}

fn update_row(row: &mut [i32], columns: &[i32]) {
    for (cell, window) in row.iter_mut().zip(columns.windows(3)) {
        let neighbours = window[0] + window[1] + window[2] - *cell;
        // `| 1` turns a live cell's count of 2 into 3, and `| 0` changes nothing.
        *cell = i32::from((neighbours | *cell) == 3);
    }
}

// Not part of a LeetCode submission:

/// This solution as an [`Approach`](crate::Approach).
#[derive(Debug)]
pub struct RowBuffer;

impl crate::Approach for RowBuffer {
    fn name(&self) -> &'static str {
        "row-buffer"
    }

    fn time(&self) -> &'static str {
        "O(mn)"
    }

    fn space(&self) -> &'static str {
        "O(n)"
    }

    fn step(&self, board: &mut crate::Board) {
        next_generation(board.cells_mut());
    }
}
