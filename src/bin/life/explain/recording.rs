//! One call of a learner's code, as the data that `page/recording.js` plays.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use life_kata::Board;
use serde_json::{Value, json};

use crate::judge::outcome::Cells;
use crate::judge::replay::{Cell, Entry, Event, Op, Replay};
use crate::words::say;

/// Enough for LeetCode's largest board. Each cell brings about a dozen events into the page.
pub const MOST_CELLS: usize = 1_000;

/// The place in the source and in the grid. Events with the same key look alike to the page.
type Key = (usize, bool, Cell);

fn key(event: &Event) -> Key {
    (event.site, event.op == Op::Read, (event.row, event.col))
}

pub fn json(path: &Path, board: &Board, result: &Cells, replay: Option<&Replay>) -> Result<Value> {
    let bytes =
        fs::read(path).with_context(|| say!("cannot-read", file = path.display().to_string()))?;
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    Ok(json!({
        // The page may be passed on, so it does not tell where the file is kept.
        "file": path.file_name().unwrap_or_default().to_string_lossy(),
        "source": text.lines().collect::<Vec<_>>(),
        "result": result,
        "events": replay.map(|replay| events(board, replay)),
    }))
}

/// Every event, with the cell that it stands for and the cell in whose turn it happens.
fn events(board: &Board, replay: &Replay) -> Vec<Value> {
    let all_cells = (0..board.rows()).flat_map(|i| (0..board.cols()).map(move |j| (i, j)));
    let accounts: Vec<_> = all_cells.map(|cell| (cell, replay.account(cell).entries)).collect();
    let entries = accounts.iter().flat_map(|(_, entries)| entries);
    let told: HashSet<Key> = entries.clone().map(|it| key(&it.event)).collect();
    // In a grid with a border of dead cells, the cell (0,0) is at [1][1].
    let borders: HashMap<&str, usize> =
        entries.map(|it| (grid_name(&it.event), it.event.row - it.cell.0)).collect();
    let cell_of = |event: &Event| {
        let border = borders.get(grid_name(event)).copied().unwrap_or(0);
        let (row, col) = (event.row.checked_sub(border)?, event.col.checked_sub(border)?);
        (row < board.rows() && col < board.cols()).then_some((row, col))
    };

    let mut turns = Turns::new(replay.events(), &told);
    for (cell, entries) in &accounts {
        turns.find(*cell, entries);
    }

    let place = |(row, col): Cell| json!({"row": row, "col": col});
    let mut events = Vec::new();
    for (event, turn) in replay.events().iter().zip(turns.of_event) {
        events.push(json!({
            "op": if event.op == Op::Read { "read" } else { "write" },
            "on": grid_name(event),
            "row": event.row,
            "col": event.col,
            "value": event.value,
            "line": event.line,
            "cell": cell_of(event).map(place),
            "turn": turn.map(place),
        }));
    }
    events
}

/// Only the caller's board is called `board`.
fn grid_name(event: &Event) -> &str {
    match &*event.name {
        _ if event.on_board => "board",
        "board" => "board (copy)",
        name => name,
    }
}

/// Finds each cell's turn in the loop over the cells: it is the longest stretch of the cell's
/// account that is also a stretch of the call.
struct Turns {
    /// The index and the key of each event that is in some account.
    told: Vec<(usize, Key)>,
    /// Where each key comes in `told`.
    positions: HashMap<Key, Vec<usize>>,
    of_event: Vec<Option<Cell>>,
}

impl Turns {
    fn new(events: &[Event], keys: &HashSet<Key>) -> Self {
        let told: Vec<_> =
            events.iter().map(key).enumerate().filter(|(_, key)| keys.contains(key)).collect();
        let mut positions: HashMap<Key, Vec<usize>> = HashMap::new();
        for (position, &(_, key)) in told.iter().enumerate() {
            positions.entry(key).or_default().push(position);
        }
        Self { told, positions, of_event: vec![None; events.len()] }
    }

    fn find(&mut self, cell: Cell, entries: &[Entry]) {
        let (mut turn, mut first): (Range<usize>, usize) = (0..0, 0);
        // What is left of the account may be too short to give a longer stretch.
        while first + turn.len() < entries.len() {
            let rest = &entries[first..];
            for &start in self.positions.get(&key(&rest[0].event)).into_iter().flatten() {
                let length = self.common_length(start, rest);
                // A later pass touches nothing but the cell itself.
                let looks_around = rest[..length].iter().any(|entry| entry.cell != cell);
                if looks_around && length > turn.len() {
                    turn = start..start + length;
                }
            }
            first += 1;
        }
        if !turn.is_empty() {
            self.of_event[self.told[turn.start].0..=self.told[turn.end - 1].0].fill(Some(cell));
        }
    }

    /// How many of the `entries` come from `start` on, before any other turn does.
    fn common_length(&self, start: usize, entries: &[Entry]) -> usize {
        let pairs = self.told[start..].iter().zip(entries);
        pairs
            .take_while(|((index, told), entry)| {
                self.of_event[*index].is_none() && *told == key(&entry.event)
            })
            .count()
    }
}
