// The problem is in PROBLEM.md. Judge this file with `life check`.

pub fn game_of_life_wrap(board: &mut Vec<Vec<i32>>) {
    // Change `board` into its next generation. Opposite edges touch.
    let _ = board;
}
