//! From a tracer's records to the steps of a call.
//!
//! A traced build appends one line to the file `records` for each call: a JSON list of
//! `[KIND, SITE, ROW, INDEX, VALUE]`. The sites are those that the hooks were given. A tracer knows
//! rows only by an id of its own choosing, which is the same for as long as they are the same list.
//!
//! | Kind | When | Fields |
//! |---|---|---|
//! | `enter` | a function or a turn of a loop starts | |
//! | `fetch` | a subscript gives a row | INDEX, and the row's id as VALUE |
//! | `read`, `write` | a subscript gives or takes a value | the row's id, INDEX and VALUE |
//! | `rows` | at first, and when the board's rows were replaced | their ids as VALUE |
//! | `changed` | a look finds a new value in the board | the row's number, INDEX and VALUE |
//!
//! The looks before and after the call have the site -1.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use life_kata::Board;
use serde_json::Value;

use crate::judge::outcome::cells_of;
use crate::judge::replay::{Event, Op, Step};
use crate::learner::source::Site;

type Record = (String, i64, u64, i64, Value);

/// Gives `None` if the records cannot be read, or if the board changed on a line that is not known.
pub fn steps(line: &str, input: &Board, sites: &[Site]) -> Option<Vec<Step>> {
    let records: Vec<Record> = serde_json::from_str(line).ok()?;
    let (mut board, mut board_rows) = (cells_of(input), Vec::<u64>::new());
    // For each row, the variable and the index by which it was last fetched.
    let mut fetched: HashMap<u64, (Rc<str>, usize)> = HashMap::new();
    let mut steps = Vec::new();
    for (kind, number, row_id, index, value) in records {
        if kind == "rows" {
            board_rows = serde_json::from_value(value).ok()?;
            continue;
        }
        let Ok(col) = usize::try_from(index) else { continue };
        // A subscript may have told of this change already.
        if kind == "changed" && *board.get(row_id as usize)?.get(col)? == value {
            continue;
        }
        let site = usize::try_from(number).ok()?;
        let Site { lines, name, .. } = sites.get(site)?;
        let (line, name) = (*lines.start(), name.clone());
        let op = if kind == "read" { Op::Read } else { Op::Write };
        let mut event = Event { op, on_board: true, name, row: 0, col, row_id, value, line, site };
        match kind.as_str() {
            "enter" => {
                steps.push(Step::Enter { site, lines: lines.clone() });
                continue;
            }
            "fetch" => {
                fetched.insert(event.value.as_u64()?, (event.name, col));
                continue;
            }
            "changed" => {
                event.row = row_id as usize;
                event.row_id = *board_rows.get(event.row)?;
            }
            _ => match (fetched.get(&row_id), board_rows.iter().position(|&id| id == row_id)) {
                (Some(&(_, row)), _) if board_rows.get(row) == Some(&row_id) => event.row = row,
                (_, Some(row)) => event.row = row,
                (Some((name, row)), None) => {
                    (event.on_board, event.name, event.row) = (false, name.clone(), *row);
                }
                // A flat list.
                (None, None) => continue,
            },
        }
        if event.on_board
            && op == Op::Write
            && let Some(cell) = board.get_mut(event.row).and_then(|row| row.get_mut(col))
        {
            *cell = event.value.clone();
        }
        steps.push(Step::Access(event));
    }
    Some(without_pairs(steps, sites))
}

/// Leaves out lists of pairs, such as `dirs[k][0]`, whose last index is always a plain number.
fn without_pairs(mut steps: Vec<Step>, sites: &[Site]) -> Vec<Step> {
    let events = steps.iter().filter_map(Step::event);
    let grids: HashSet<Rc<str>> =
        events.filter(|it| !sites[it.site].is_fixed).map(|it| it.name.clone()).collect();
    steps.retain(|step| step.event().is_none_or(|it| it.on_board || grids.contains(&it.name)));
    steps
}
