//! What a trace on legal boards shows of where the old states are kept.
//!
//! A cell's old state is needed until the next row is decided. So correct code that never puts
//! anything but 0 or 1 into the board keeps a row of states elsewhere, whatever it keeps them in.

use std::collections::{HashMap, HashSet};

use super::board_of;
use crate::judge::cases::MAX_SIDE;
use crate::judge::{Halt, Subject};
use crate::trace::{Record, Value};

const SHORT: usize = 4;

pub struct Seen {
    /// Whether the board ever holds anything but the numbers 0 and 1.
    pub has_markers: bool,
    /// The length of the longest collection in use, other than the board and its rows.
    pub longest: usize,
}

/// Gives `None` unless the code can be traced, and the trace sees the board change.
pub fn look(subject: &dyn Subject) -> Result<Option<Seen>, Halt> {
    let task = subject.task();
    let inputs =
        [(MAX_SIDE, SHORT), (SHORT, MAX_SIDE)].map(|shape| task.input_of(&board_of(shape)));
    let traces = subject.trace(&inputs)?;
    let sound = traces.iter().zip(&inputs).filter(|(trace, input)| {
        task.is_correct(input, &trace.outcome) && follows_the_changes(&trace.records)
    });
    if sound.count() < inputs.len() {
        return Ok(None);
    }
    Ok(Some(Seen {
        has_markers: traces.iter().flat_map(|trace| &trace.records).any(has_a_marker),
        longest: traces.iter().map(|trace| longest(&trace.records)).max().unwrap_or(0),
    }))
}

/// Where no hook runs, as inside a macro, the board's changes show only at the end.
fn follows_the_changes(records: &[Record]) -> bool {
    let is_hook = |record: &&Record| matches!(record, Record::Hook { .. });
    let from_the_first_hook = records.iter().skip_while(|record| !is_hook(record));
    from_the_first_hook.skip_while(is_hook).any(|record| is_hook(&record))
}

fn has_a_marker(record: &Record) -> bool {
    let Record::Row { cells, .. } = record else { return false };
    cells.iter().any(|cell| !matches!(cell, Value::Number(0 | 1)))
}

/// A collection that is seen just once, where it is made, is not in use.
fn longest(records: &[Record]) -> usize {
    let mut of_the_board = HashSet::new();
    let mut lengths: HashMap<u64, Vec<usize>> = HashMap::new();
    for record in records {
        match record {
            Record::Call { board: id } | Record::Row { id, .. } => drop(of_the_board.insert(*id)),
            Record::Hook { values, .. } => {
                for list in values.iter().filter_map(Value::list) {
                    lengths.entry(list.id).or_default().push(list.len);
                }
            }
        }
    }
    lengths.retain(|id, seen| !of_the_board.contains(id) && seen.len() > 1);
    lengths.into_values().flatten().max().unwrap_or(0)
}
