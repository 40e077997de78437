// The problem is in PROBLEM.md. Judge this file with `life check`.

use std::collections::HashSet;

pub fn game_of_life_infinite(live: &HashSet<(i64, i64)>) -> HashSet<(i64, i64)> {
    // Return the live cells of the next generation, in any order.
    live.clone()
}
