//! A traced call with its events sorted by cell, for asking what happened to each.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use life_kata::Board;
use serde_json::Value;

use super::grids::Grids;
use super::trace::{Event, Op, Step, Trace};
use super::visits::CellLoop;
use super::{Cell, tally};
use crate::judge::Task;
use crate::judge::outcome::{Cells, has_shape, state};
use crate::judge::task::wrap;

pub struct Tape {
    pub task: Task,
    pub input: Board,
    pub expected: Board,
    /// The board after the call.
    pub actual: Cells,
    /// Every event, without those on tables.
    pub events: Vec<Event>,
    pub places: Vec<Place>,
    /// Those that stand for a cell.
    pub touches: Vec<Touch>,
    /// The `touches` of each cell's turn in the loop over the cells.
    pub visits: BTreeMap<Cell, Range<usize>>,
    /// Whether a cell that is not among the `visits` had no turn.
    pub knows_every_visit: bool,
    /// From the first turn to the last.
    pub first_pass: Range<usize>,
    /// The lines of the loops and functions that start after it.
    pub later_lines: BTreeSet<u32>,
    /// Those of the block that runs most often.
    pub busiest_lines: Vec<u32>,
    writes: HashMap<Cell, Vec<usize>>,
}

/// The cell that an event stands for, and the cell in whose turn it happens.
pub struct Place {
    pub cell: Option<Cell>,
    pub turn: Option<Cell>,
}

pub struct Touch {
    /// Its place among the `touches`.
    pub time: usize,
    pub cell: Cell,
    pub event: Event,
    pub holds_states: bool,
}

impl Tape {
    /// Gives `None` if the call left no board of the right shape.
    pub fn new(
        input: &Board,
        mut trace: Trace,
        grids: &Grids,
        cell_loop: Option<&CellLoop>,
    ) -> Option<Self> {
        let actual = trace.outcome.board().filter(|cells| has_shape(cells, input))?.clone();
        trace.steps.retain(|step| step.event().is_none_or(|event| !grids.is_table(event)));

        // For each step, how many touches come before it.
        let (mut touches, mut times) = (Vec::<Touch>::new(), vec![0]);
        let mut writes: HashMap<Cell, Vec<usize>> = HashMap::new();
        for step in &trace.steps {
            if let Some(event) = step.event()
                && let Some(cell) = grids.cell(event, input)
            {
                let (time, holds_states) = (touches.len(), grids.holds_states(event));
                touches.push(Touch { time, cell, event: event.clone(), holds_states });
                writes.entry(cell).or_default().extend((event.op == Op::Write).then_some(time));
            }
            times.push(touches.len());
        }

        let turns = cell_loop.map_or(Vec::new(), |it| it.visits(input, &trace.steps, grids));
        let mut visits = BTreeMap::new();
        for turn in &turns {
            visits.extend(
                turn.cell.map(|cell| (cell, times[turn.steps.start]..times[turn.steps.end])),
            );
        }
        let first_pass = match turns.first().zip(turns.last()) {
            Some((first, last)) => times[first.steps.start]..times[last.steps.end],
            None => 0..0,
        };
        let later = turns.last().map_or(&[][..], |last| &trace.steps[last.steps.end..]);
        let later_lines = later.iter().filter_map(Step::block).flatten().collect();
        let blocks = tally(trace.steps.iter().filter_map(Step::block).map(|it| it.into_inner()));
        let busiest = blocks.into_iter().max_by_key(|&(_, runs)| runs);
        let mut places = Vec::new();
        for (index, step) in trace.steps.iter().enumerate() {
            let Some(event) = step.event() else { continue };
            let turn = turns.get(turns.partition_point(|turn| turn.steps.end <= index));
            let turn = turn.filter(|turn| turn.steps.contains(&index)).and_then(|turn| turn.cell);
            places.push(Place { cell: grids.cell(event, input), turn });
        }
        Some(Self {
            places,
            later_lines,
            busiest_lines: busiest
                .map_or(Vec::new(), |((first, last), _)| (first..=last).collect()),
            input: input.clone(),
            task: grids.task,
            expected: grids.task.next(input),
            actual,
            events: trace.steps.iter().filter_map(|step| step.event().cloned()).collect(),
            touches,
            knows_every_visit: cell_loop.is_some() && visits.len() == turns.len(),
            visits,
            first_pass,
            writes,
        })
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let (rows, cols) = (self.input.rows(), self.input.cols());
        (0..rows).flat_map(move |i| (0..cols).map(move |j| (i, j)))
    }

    pub fn was_live(&self, (i, j): Cell) -> bool {
        self.input.is_live(i, j)
    }

    pub fn should_live(&self, (i, j): Cell) -> bool {
        self.expected.is_live(i, j)
    }

    pub fn result(&self, (i, j): Cell) -> &Value {
        &self.actual[i][j]
    }

    pub fn is_wrong(&self, cell: Cell) -> bool {
        state(self.result(cell)) != Some(self.should_live(cell))
    }

    /// The shortest way from one cell to another, which on a board that wraps may cross an edge.
    pub fn offset(&self, from: Cell, to: Cell) -> (isize, isize) {
        let step = |from: usize, to: usize, length: usize| {
            let (step, length) = (to as isize - from as isize, length as isize);
            if self.task == Task::Wrap {
                (step + length / 2).rem_euclid(length) - length / 2
            } else {
                step
            }
        };
        (step(from.0, to.0, self.input.rows()), step(from.1, to.1, self.input.cols()))
    }

    /// How many moves of a king lie between two cells. Neighbours have 1.
    pub fn distance(&self, from: Cell, to: Cell) -> usize {
        let (rows, cols) = self.offset(from, to);
        rows.unsigned_abs().max(cols.unsigned_abs())
    }

    pub fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        let mut found: Vec<Cell> = wrap::neighbours(&self.input, cell).collect();
        found.retain(|&other| self.distance(cell, other) == 1);
        found.sort_unstable();
        found.dedup();
        found
    }

    pub fn visit(&self, cell: Cell) -> &[Touch] {
        self.visits.get(&cell).map_or(&[], |range| &self.touches[range.clone()])
    }

    /// The reads of states during a cell's turn, of the cell itself too.
    pub fn reads(&self, cell: Cell) -> impl Iterator<Item = &Touch> {
        self.visit(cell).iter().filter(|it| it.event.op == Op::Read && it.holds_states)
    }

    /// The same, without the cell itself.
    pub fn reads_around(&self, cell: Cell) -> impl Iterator<Item = &Touch> {
        self.reads(cell).filter(move |it| it.cell != cell)
    }

    /// The writes of a cell in any grid, except those that make a copy before the first pass.
    pub fn writes(&self, cell: Cell) -> impl DoubleEndedIterator<Item = &Touch> {
        let all = self.writes.get(&cell).into_iter().flatten().map(|&time| &self.touches[time]);
        all.filter(|it| it.event.on_board || it.time >= self.first_pass.start)
    }

    pub fn board_writes(&self, cell: Cell) -> impl DoubleEndedIterator<Item = &Touch> {
        self.writes(cell).filter(|it| it.event.on_board)
    }

    pub fn is_after_first_pass(&self, touch: &Touch) -> bool {
        !self.visits.is_empty() && touch.time >= self.first_pass.end
    }

    /// The write that the board's cell holds at the end of the first pass, if there was one.
    pub fn mark(&self, cell: Cell) -> Option<&Touch> {
        self.board_writes(cell).rfind(|it| !self.is_after_first_pass(it))
    }

    /// What the board's cell holds at the end of the first pass.
    pub fn held(&self, cell: Cell) -> Value {
        self.mark(cell).map_or(u8::from(self.was_live(cell)).into(), |it| it.event.value.clone())
    }

    /// Whether a read gave something else than the cell's old state.
    pub fn is_altered(&self, read: &Touch) -> bool {
        read.holds_states && read.event.state() != Some(self.was_live(read.cell))
    }

    /// The first write that made what `read` reads differ from the cell's old state.
    pub fn altered_by(&self, read: &Touch) -> Option<&Touch> {
        self.writes(read.cell).find(|write| {
            let same_grid = match read.event.on_board {
                true => write.event.on_board,
                false => write.event.row_id == read.event.row_id,
            };
            same_grid && write.time < read.time && self.is_altered(write)
        })
    }
}
