//! What each grid holds as a call goes on, in its own shape, as far as the trace tells.
//!
//! Lists are followed by their IDs, so a write to a row shows in every grid that has that row.

use std::collections::HashMap;

use super::accesses::Access;
use super::run::{Run, Step};
use crate::trace::{List, Value};

/// A cell that has not been seen is `None`.
pub type Grid = Vec<Vec<Option<Value>>>;

/// No recorded board is longer than this, even with a border.
const LAST_INDEX: usize = 1001;

pub struct Grids<'r, 'a> {
    run: &'r Run<'a>,
    /// How many steps, and how many changes of the board, have been taken in.
    steps: usize,
    board_changes: usize,
    /// The ID of the list that each name stood for last.
    ids: HashMap<&'a str, u64>,
    /// The IDs of each grid's rows, and the cells of each row.
    rows: HashMap<u64, Vec<u64>>,
    cells: HashMap<u64, Vec<Option<Value>>>,
    /// For a list that is only seen through a subscript, an ID is made up.
    made_up: u64,
}

impl<'r, 'a> Grids<'r, 'a> {
    pub fn new(run: &'r Run<'a>) -> Self {
        let (ids, rows, cells) = Default::default();
        let mut grids =
            Self { run, steps: 0, board_changes: 0, ids, rows, cells, made_up: u64::MAX };
        grids.take_board_changes(0);
        grids
    }

    /// Goes on to just after a step. Gives false if no grid can have changed meanwhile.
    pub fn advance(&mut self, last: usize) -> bool {
        let (run, first) = (self.run, self.steps);
        while self.steps <= last && self.steps < run.steps.len() {
            self.take_board_changes(self.steps);
            for (name, value) in run.steps[self.steps].variables() {
                value.list().into_iter().for_each(|list| self.take_list(name, list));
            }
            run.accesses_in(self.steps..self.steps + 1)
                .iter()
                .for_each(|access| self.take_access(access));
            self.steps += 1;
        }
        let sets_a_list = |step: &Step| step.variables().any(|(_, value)| value.list().is_some());
        let tells_more = |access: &Access| access.is_write || !access.on_board;
        first == 0
            || run.steps[first..self.steps].iter().any(sets_a_list)
            || run.accesses_in(first..self.steps).iter().any(tells_more)
    }

    /// The grid with a name, or else the caller's board.
    pub fn get(&self, name: Option<&str>) -> Grid {
        let id = name.map_or(Some(&self.run.board_id), |name| self.ids.get(name));
        let rows = id.and_then(|id| self.rows.get(id)).into_iter().flatten();
        rows.map(|row| self.cells.get(row).cloned().unwrap_or_default()).collect()
    }

    fn take_board_changes(&mut self, step: usize) {
        let run = self.run;
        for change in
            run.board_changes[self.board_changes..].iter().take_while(|change| change.step <= step)
        {
            let rows = self.rows.entry(run.board_id).or_default();
            rows.resize(rows.len().max(change.row + 1), 0);
            rows[change.row] = change.id;
            self.cells.insert(change.id, change.cells.iter().cloned().map(Some).collect());
            self.board_changes += 1;
        }
    }

    /// A tracer records only the first items of a long list. What is known of the others stays.
    fn take_list(&mut self, name: &'a str, list: &List) {
        self.ids.insert(name, list.id);
        if list.len == 0 {
            self.rows.remove(&list.id);
        }
        let inner: Vec<&List> = list.items.iter().filter_map(Value::list).collect();
        if !inner.is_empty() {
            let rows = self.rows.entry(list.id).or_default();
            let others = rows.iter().take(list.len).skip(inner.len()).copied();
            *rows = inner.iter().map(|row| row.id).chain(others).collect();
        }
        for row in if inner.is_empty() { vec![list] } else { inner } {
            let cells = self.cells.entry(row.id).or_default();
            cells.truncate(row.len);
            cells.splice(..row.items.len().min(cells.len()), row.items.iter().cloned().map(Some));
        }
    }

    fn take_access(&mut self, access: &Access<'a>) {
        let (Ok(row), Ok(col)) = (usize::try_from(access.place.0), usize::try_from(access.place.1))
        else {
            return;
        };
        // JavaScript can read where there is no cell, and write far past the end.
        if (!access.is_write && access.value == Value::Undefined) || row.max(col) > LAST_INDEX {
            return;
        }
        let mut new_id = || {
            self.made_up -= 1;
            self.made_up
        };
        let grid = match access.on_board {
            true => self.run.board_id,
            false => *self.ids.entry(access.name).or_insert_with(&mut new_id),
        };
        let rows = self.rows.entry(grid).or_default();
        rows.resize_with(rows.len().max(row + 1), new_id);
        let cells = self.cells.entry(rows[row]).or_default();
        cells.resize(cells.len().max(col + 1), None);
        cells[col] = Some(access.value.clone());
    }
}
