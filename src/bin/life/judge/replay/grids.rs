//! What each of the code's own arrays of rows is, as the probe shows it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use life_kata::Board;

use super::trace::{Event, Op, Step};
use super::{Cell, PROBE_SIDE};
use crate::judge::Task;

/// Two states, and a marker for each change.
const MOST_STATES: usize = 4;

pub struct Grids {
    pub task: Task,
    by_name: HashMap<Rc<str>, Grid>,
}

#[derive(Clone, Copy)]
struct Grid {
    /// It is too small for the probe, as a table of offsets or of outcomes is.
    is_table: bool,
    /// It holds states or markers, and not counts or sums.
    holds_states: bool,
    /// 1 if it has a border of dead cells.
    border: usize,
}

impl Grids {
    pub fn learn(task: Task, probe: &Board, steps: &[Step]) -> Self {
        let mut by_name: BTreeMap<Rc<str>, Vec<&Event>> = BTreeMap::new();
        for event in steps.iter().filter_map(Step::event).filter(|event| !event.on_board) {
            by_name.entry(event.name.clone()).or_default().push(event);
        }
        let grids = by_name.into_iter().map(|(name, events)| (name, Grid::of(probe, &events)));
        Self { task, by_name: grids.collect() }
    }

    fn get(&self, event: &Event) -> Grid {
        let like_the_board = Grid { is_table: false, holds_states: true, border: 0 };
        self.by_name.get(&event.name).filter(|_| !event.on_board).copied().unwrap_or(like_the_board)
    }

    pub fn is_table(&self, event: &Event) -> bool {
        self.get(event).is_table
    }

    pub fn holds_states(&self, event: &Event) -> bool {
        self.get(event).holds_states
    }

    /// The cell of `board` that an event stands for.
    pub fn cell(&self, event: &Event, board: &Board) -> Option<Cell> {
        let grid = self.get(event);
        if self.task == Task::Wrap && !event.on_board {
            // A border holds the opposite edge.
            let wrapped = |index: usize, length: usize| (index + length - grid.border) % length;
            return Some((wrapped(event.row, board.rows()), wrapped(event.col, board.cols())));
        }
        grid.cell(event, board)
    }
}

impl Grid {
    fn of(probe: &Board, events: &[&Event]) -> Self {
        let farthest = events.iter().map(|event| event.row.max(event.col)).max().unwrap_or(0);
        let values: HashSet<_> = events.iter().map(|event| &event.value).collect();
        let plain = Self {
            is_table: farthest + 3 < PROBE_SIDE,
            holds_states: values.len() <= MOST_STATES,
            border: 0,
        };
        let padded = Self { border: 1, ..plain };
        let has_border = padded.is_copy(probe, events)
            || (farthest >= PROBE_SIDE && !plain.is_copy(probe, events));
        if has_border { padded } else { plain }
    }

    fn cell(self, event: &Event, board: &Board) -> Option<Cell> {
        let (row, col) = (event.row.checked_sub(self.border)?, event.col.checked_sub(self.border)?);
        (row < board.rows() && col < board.cols()).then_some((row, col))
    }

    /// Whether it is read, and nearly every read gives the probe's cell.
    fn is_copy(self, probe: &Board, events: &[&Event]) -> bool {
        let (mut reads, mut matches) = (0, 0);
        for event in events.iter().filter(|event| event.op == Op::Read) {
            let is_live = self.cell(event, probe).is_some_and(|(i, j)| probe.is_live(i, j));
            reads += 1;
            matches += usize::from(event.state() == Some(is_live));
        }
        reads > 0 && matches * 10 >= reads * 9
    }
}
