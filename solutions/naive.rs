//! # Naive: wrong on purpose
//!
//! Count a cell's neighbours, write its answer, move on. But all cells must change at once, and
//! this loop changes them one by one: a later cell counts neighbours that have changed already.
//!
//! ```text
//!   # # #     the first cell has one live neighbour, and dies
//!   . # #     the second should see two and survive, but sees one
//!   . . #     the third sees none
//!   . . .     the correct answer is  . # .
//! ```
//!
//! Time O(mn), extra space O(1). Never choose it, but know why it fails: every real solution is a
//! way to keep the past until nothing needs it. `copy-buffer` fixes it with a second board.

pub fn next_generation(board: &mut [Vec<i32>]) {
    for i in 0..board.len() {
        for j in 0..board[i].len() {
            let count = live_neighbours(board, i, j);
            board[i][j] = i32::from(lives(board[i][j] == 1, count));
        }
    }
}

/// How many of the up to eight cells around `(i, j)` are live.
fn live_neighbours(board: &[Vec<i32>], i: usize, j: usize) -> i32 {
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
fn lives(live: bool, count: i32) -> bool {
    match (live, count) {
        (true, ..=1) => false,    // underpopulation
        (true, 2 | 3) => true,    // survival
        (true, 4..) => false,     // overcrowding
        (false, _) => count == 3, // birth
    }
}
