//! The reads and writes of a cell's turn, in words and as JSON.

use serde_json::{Value, json};

use super::layout::excerpt;
use super::table::Table;
use super::values::Values;
use crate::diagnosis::evidence::Cell;
use crate::diagnosis::replay::{Event, Replay};
use crate::system::output::BOLD;
use crate::words::{place, say};

const MOST_EVENTS: usize = 24;

/// Only the caller's board is called `board`.
pub fn grid_name(variable: Option<&str>) -> &str {
    match variable {
        None => "board",
        Some("board") => "board (copy)",
        Some(name) => name,
    }
}

fn event_json(event: &Event) -> Value {
    json!({
        "op": if event.is_write { "write" } else { "read" },
        "on": grid_name(event.grid.as_deref()),
        "row": event.place.0,
        "col": event.place.1,
        "value": event.value.json(),
        "line": event.line,
    })
}

/// JavaScript can also reach outside a row. A program that reads the JSON expects only real cells.
pub fn events_json<'a>(events: impl Iterator<Item = &'a Event>) -> Value {
    let is_inside =
        |event: &&Event| event.place.1 >= 0 && event.value != crate::trace::Value::Undefined;
    events.filter(is_inside).map(event_json).collect()
}

/// The events of a cell, after the writes that changed what it read.
pub fn cell_json(replay: &Replay, cell: Cell) -> Value {
    let mut causes: Vec<usize> = Vec::new();
    for cause in replay.events_of(cell).filter_map(|event| event.changed_by) {
        if !causes.contains(&cause) {
            causes.push(cause);
        }
    }
    let causes = causes.into_iter().map(|index| &replay.events[index]);
    events_json(causes.chain(replay.events_of(cell)))
}

pub fn cell_text(replay: &Replay, cell: Cell, values: Values) -> String {
    let all: Vec<[String; 3]> =
        replay.events_of(cell).map(|event| row(replay, event, values)).collect();
    let mut rows = Vec::new();
    for same in all.chunk_by(|one, other| one == other) {
        let mut row = same[0].clone();
        if same.len() > 1 && row[2].is_empty() {
            row[2] = say!("replay-times", n = same.len());
        }
        rows.push(row);
    }
    let title = say!("replay-title", cell = place(cell));
    let table = if rows.is_empty() { say!("replay-nothing") } else { Table::default().text(&rows) };
    format!("{BOLD}{title}{BOLD:#}\n{}", excerpt(&table, MOST_EVENTS, "  "))
}

/// The line, the action and a note.
fn row(replay: &Replay, event: &Event, values: Values) -> [String; 3] {
    let value = values.text(&event.value);
    let action = match event.is_write {
        true => say!("replay-wrote", place = &event.text, value = value),
        false => say!("replay-read", place = &event.text, value = value),
    };
    let note = match event.changed_by {
        _ if event.is_no_neighbour => say!("replay-no-neighbour"),
        Some(write) => say!("replay-changed", line = replay.events[write].line),
        None if event.cell != event.place => say!("replay-is", cell = place(event.cell)),
        None => String::new(),
    };
    [say!("replay-line", line = event.line), action, note]
}
