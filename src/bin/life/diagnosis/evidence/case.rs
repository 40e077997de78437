//! One input, what the rules make of it, and what the code made of it. It is the same for each task.

use std::collections::{BTreeMap, BTreeSet};

use life_kata::solutions::copy_buffer::lives;

use crate::judge::outcome::{self, Outcome};
use crate::judge::task::infinite;
use crate::judge::{Input, Task};
use crate::rule;

/// A row and a column.
pub type Cell = (i64, i64);

pub struct Case {
    pub task: Task,
    pub input: Input,
    pub outcome: Outcome,
    /// The rows and the columns, unless the board is infinite.
    pub size: Option<Cell>,
    live: BTreeSet<Cell>,
    /// Every cell that matters, with its true count.
    counts: BTreeMap<Cell, i64>,
    /// The states that the code left. A cell that holds no state is missing.
    actual: BTreeMap<Cell, bool>,
}

impl Case {
    pub fn new(task: Task, input: Input, outcome: Outcome) -> Self {
        let mut counts = BTreeMap::new();
        let mut actual = BTreeMap::new();
        let (size, live) = match &input {
            Input::Board(board) => {
                for (i, j) in (0..board.rows()).flat_map(|i| (0..board.cols()).map(move |j| (i, j)))
                {
                    let cell = (i as i64, j as i64);
                    counts.insert(cell, i64::from(task.live_neighbours(board, (i, j))));
                    let left = outcome.board().and_then(|rows| rows.get(i)?.get(j));
                    actual.extend(left.and_then(outcome::state).map(|state| (cell, state)));
                }
                (Some((board.rows() as i64, board.cols() as i64)), infinite::placed(board, (0, 0)))
            }
            Input::Cells(live) => {
                let returned = infinite::cells_in(&outcome).unwrap_or_default();
                for (cell, count) in infinite::neighbour_counts(live) {
                    counts.insert(cell, i64::from(count));
                    actual.insert(cell, returned.binary_search(&cell).is_ok());
                }
                (None, live.clone())
            }
        };
        Self { task, input, outcome, size, live: live.into_iter().collect(), counts, actual }
    }

    /// In reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.counts.keys().copied()
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.counts.contains_key(&cell)
    }

    pub fn is_live(&self, cell: Cell) -> bool {
        self.live.contains(&cell)
    }

    pub fn true_count(&self, cell: Cell) -> i64 {
        self.counts.get(&cell).copied().unwrap_or(0)
    }

    pub fn should_live(&self, cell: Cell) -> bool {
        lives(self.is_live(cell), self.true_count(cell) as i32)
    }

    pub fn actual(&self, cell: Cell) -> Option<bool> {
        self.actual.get(&cell).copied()
    }

    pub fn is_wrong(&self, cell: Cell) -> bool {
        self.actual(cell) != Some(self.should_live(cell))
    }

    pub fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        match self.size.filter(|_| self.task == Task::Wrap) {
            Some(size) => rule::around_on_a_torus(cell, size).collect(),
            None => rule::around(cell).filter(|&other| self.has(other)).collect(),
        }
    }
}
