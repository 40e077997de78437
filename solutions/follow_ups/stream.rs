//! # A board larger than memory
//!
//! A row's future depends on three rows. So hold three: write the future of the middle one, forget
//! the top one, and read the next. A dead row stands in before the first row and after the last.
//!
//! ```text
//!   above   . # .      forgotten next
//!   row     . # .      --->  write  # # #
//!   below   . # .      just read
//! ```
//!
//! Time O(mn), space O(n), however many rows there are.

pub fn game_of_life_stream(
    read_row: &mut dyn FnMut() -> Option<Vec<i32>>,
    write_row: &mut dyn FnMut(Vec<i32>),
) {
    let Some(mut row) = read_row() else { return };
    let dead = vec![0; row.len()];
    let mut above = dead.clone();
    while let Some(below) = read_row() {
        write_row(next_row(&above, &row, &below));
        (above, row) = (row, below);
    }
    // The input has ended, and the last row is still waiting.
    write_row(next_row(&above, &row, &dead));
}

/// The future of `row`, as a new vector: the old one is needed once more.
fn next_row(above: &[i32], row: &[i32], below: &[i32]) -> Vec<i32> {
    let n = row.len();
    let mut next = vec![0; n];
    for j in 0..n {
        let mut count = -row[j]; // The window includes the cell itself.
        for c in j.saturating_sub(1)..(j + 2).min(n) {
            count += above[c] + row[c] + below[c];
        }
        next[j] = i32::from(count == 3 || (row[j] == 1 && count == 2));
    }
    next
}
