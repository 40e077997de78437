//! What the results of many boards have in common.

use life_kata::solutions::copy_buffer::lives;

use super::model::Pair;
use crate::judge::Task;

/// As after `[[0] * n] * m`. As the result, that makes all rows equal. As the copy that is counted
/// from, it spares the first row and the last, which have fewer neighbours.
pub fn have_equal_rows(pairs: &[Pair]) -> bool {
    let mut is_any_mixed = false;
    for pair in pairs {
        let [_, inner @ .., _] = pair.after.cells() else { return false };
        let row = &inner[0];
        if inner.iter().any(|other| other != row) {
            return false;
        }
        // Rows that are all dead or all live are equal for many other reasons.
        let middle = &row[1..row.len() - 1];
        is_any_mixed |= middle.contains(&0) && middle.contains(&1);
    }
    is_any_mixed
}

/// Whether a count that is never set back to 0, or only for each row, explains every cell.
pub fn fit_a_carried_count(task: Task, pairs: &[Pair]) -> bool {
    // Such a count soon kills every cell, as much else does. The few that live tell it apart.
    let has_live_cells = pairs.iter().any(|pair| pair.after.live_cells().next().is_some());
    let fits = |resets_per_row| pairs.iter().all(|pair| carries(task, pair, resets_per_row));
    has_live_cells && (fits(false) || fits(true))
}

fn carries(task: Task, pair: &Pair, resets_per_row: bool) -> bool {
    let mut count = 0;
    for (i, j) in pair.places() {
        if resets_per_row && j == 0 {
            count = 0;
        }
        count += task.live_neighbours(&pair.before, (i, j));
        if lives(pair.before.is_live(i, j), count) != pair.after.is_live(i, j) {
            return false;
        }
    }
    true
}

/// Whether the outermost cells all stay as they were, or all come out dead.
pub fn ignore_the_ring(pairs: &[Pair]) -> bool {
    let mut is_kept = true;
    let mut is_dead = true;
    for pair @ Pair { before, after } in pairs {
        for (i, j) in pair.places() {
            if i == 0 || j == 0 || i + 1 == before.rows() || j + 1 == before.cols() {
                is_kept &= before.is_live(i, j) == after.is_live(i, j);
                is_dead &= !after.is_live(i, j);
            }
        }
    }
    is_kept || is_dead
}
