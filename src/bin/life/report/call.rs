//! One call of a learner's code, right or wrong, for `life explain --with`.

use life_kata::Board;
use serde_json::{Value, json};

use super::{layout, replay};
use crate::judge::Task;
use crate::judge::outcome::{self, Cells};
use crate::judge::replay::{Cell, Replay};
use crate::words::say;

/// On a larger board only one cell is told.
const MOST_CELLS: usize = 36;
const LONGEST_DRAWN_SIDE: usize = 25;

pub fn json(actual: &Cells, replay: Option<&Replay>, only: Option<Cell>) -> Value {
    let events = replay.map(|replay| match only {
        Some(cell) => replay::account_json(&replay.account(cell)),
        None => replay.events().iter().map(replay::event_json).collect(),
    });
    json!({"events": events, "result": actual})
}

pub fn text(
    task: Task,
    input: &Board,
    actual: &Cells,
    replay: Option<&Replay>,
    only: Option<Cell>,
) -> String {
    let (rows, cols) = (input.rows(), input.cols());
    let mut paragraphs = Vec::new();
    if rows.max(cols) <= LONGEST_DRAWN_SIDE {
        paragraphs.push(layout::boards(input, &task.next(input), Some(actual)));
    }
    let Some(replay) = replay else {
        paragraphs.push(say!("not-traced"));
        return paragraphs.join("\n\n");
    };
    let first_wrong = outcome::wrong_cells(actual, &task.next(input)).next();
    let focus = only.or(first_wrong).unwrap_or((rows / 2, cols / 2));
    let is_whole = only.is_none() && rows * cols <= MOST_CELLS;
    let all = (0..rows * cols).map(|n| (n / cols, n % cols));
    for cell in all.filter(|&cell| is_whole || cell == focus) {
        let account = replay::account(cell, &replay.account(cell));
        paragraphs.push(format!("{account}\n  {}", replay::fate(task, input, cell)));
    }
    paragraphs.extend(replay::quote(&replay.quote(focus, &[])));
    if only.is_none() && !is_whole {
        paragraphs.push(say!("replay-other-cells"));
    }
    paragraphs.join("\n\n")
}
