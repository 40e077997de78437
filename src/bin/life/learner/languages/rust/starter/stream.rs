// The problem is in PROBLEM.md. Judge this file with `life check`.

/// `read_row` gives None after the last row.
pub fn game_of_life_stream(
    read_row: &mut dyn FnMut() -> Option<Vec<i32>>,
    write_row: &mut dyn FnMut(Vec<i32>),
) {
    // Read the board row by row, and write its next generation row by row.
    let _ = (read_row, write_row);
}
