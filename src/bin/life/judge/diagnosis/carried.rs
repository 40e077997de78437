//! A count that is never set back to 0, or only at the start of each row.

use life_kata::solutions::copy_buffer::lives;

use super::mistake::Mistake;
use super::model::Pair;
use crate::judge::Task;

pub fn mistake(task: Task, pairs: &[Pair]) -> Option<Mistake> {
    // Such a count soon kills every cell, as much else does. The few that live tell it apart.
    if pairs.iter().all(|pair| pair.after.live_cells().next().is_none()) {
        return None;
    }
    let fits = |&per_row: &bool| pairs.iter().all(|pair| explains(task, pair, per_row));
    [false, true].into_iter().find(fits).map(|per_row| Mistake::CountNotReset { per_row })
}

pub fn explains(task: Task, pair: &Pair, resets_per_row: bool) -> bool {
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
