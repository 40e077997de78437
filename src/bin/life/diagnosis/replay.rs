//! One traced call, for a reader to step through.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::evidence::grids::{Grid, Grids};
use super::evidence::{Access, Cell, Count, TracedCall, Traces};
use super::finding::{self, Habits, LastTest};
use crate::judge::Task;
use crate::judge::outcome::Cells;
use crate::trace::Value;

/// Enough for LeetCode's largest board. Each cell brings about a dozen events.
pub const MOST_DRAWN_CELLS: usize = 1_000;

pub struct Replay {
    pub events: Vec<Event>,
    pub counts: BTreeMap<Cell, Count>,
    pub decisions: BTreeMap<Cell, LastTest>,
    /// Whether the code gives the board itself a border, so that its places are not those of the cells.
    pub has_border: bool,
}

/// A read or a write of a cell.
pub struct Event {
    pub step: usize,
    pub is_write: bool,
    /// The grid's variable. `None` is the caller's board, under whatever name.
    pub grid: Option<String>,
    /// In that grid.
    pub place: Cell,
    pub value: Value,
    pub line: u32,
    /// With its indices as they were evaluated.
    pub text: String,
    /// The cell that it stands for, which differs from `place` in a grid with a border.
    pub cell: Cell,
    pub turn: Option<Cell>,
    /// A number that the turns of one pass over the board share.
    pub pass: Option<usize>,
    /// Whether it is a read in a turn of what is neither that cell nor a neighbour.
    pub is_no_neighbour: bool,
    /// For a read that did not give the old state, the event that had changed it.
    pub changed_by: Option<usize>,
    /// The grids that hold something else after it than after the event before, named as in `grid`.
    pub grids: Vec<(Option<String>, Grid)>,
}

impl Replay {
    pub fn of(habits: &Habits) -> Self {
        let traces = habits.traces;
        let call = traces.asked_for();
        // A table of offsets is no grid of cells: it is never written, and holds no old states.
        let writes = call.run.accesses.iter().filter(|access| access.is_write);
        let written: HashSet<&str> = writes.map(|write| write.name).collect();
        let is_of_a_cell = |access: &&Access| {
            traces.copies.cell_of(access).is_some() || written.contains(access.name)
        };
        let accesses: Vec<&Access> = call.run.accesses.iter().filter(is_of_a_cell).collect();

        let mut events: Vec<Event> =
            accesses.iter().map(|access| event(traces, call, access, &accesses)).collect();
        if call.run.case.cells().len() <= MOST_DRAWN_CELLS {
            add_grids(call, &mut events);
        }
        let decision = |&cell: &Cell| Some((cell, finding::last_test(habits, cell)?));
        let is_longer = |result: &Cells| {
            result.iter().any(|row| Some(row.len() as i64) > call.run.case.size.map(|size| size.1))
        };
        Self {
            events,
            counts: counts(habits),
            decisions: call.counts.keys().filter_map(decision).collect(),
            has_border: call.run.is_enlarged
                && !call.run.case.outcome.board().is_some_and(is_longer),
        }
    }

    /// The events of a cell's turns, and those of the cell outside every turn or in another's.
    pub fn events_of(&self, cell: Cell) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(move |event| {
            event.turn == Some(cell)
                || (event.cell == cell && (event.is_write || event.turn.is_none()))
        })
    }
}

/// A count that includes the cell is wrong, if the rule does not allow for that.
fn counts(habits: &Habits) -> BTreeMap<Cell, Count> {
    let call = habits.traces.asked_for();
    let mut counts = call.counts.clone();
    if finding::is_ruled_without_itself(habits) {
        for (&cell, count) in counts.iter_mut().filter(|(_, count)| count.includes_itself) {
            count.includes_itself = false;
            count.expected = call.run.case.true_count(cell);
            count.is_correct = count.value.int() == Some(count.expected);
        }
    }
    counts
}

fn add_grids(call: &TracedCall, events: &mut [Event]) {
    let names: BTreeSet<Option<String>> =
        events.iter().map(|event| event.grid.clone()).chain([None]).collect();
    let mut last: BTreeMap<_, Grid> = names.into_iter().map(|name| (name, Grid::new())).collect();
    let mut grids = Grids::new(&call.run);
    for event in events {
        if !grids.advance(event.step) {
            continue;
        }
        for (name, before) in &mut last {
            let grid = grids.get(name.as_deref());
            if grid != *before {
                before.clone_from(&grid);
                event.grids.push((name.clone(), grid));
            }
        }
    }
}

fn event(traces: &Traces, call: &TracedCall, access: &Access, all: &[&Access]) -> Event {
    let case = &call.run.case;
    let turn = call.turn_at(access.step).map(|turn| turn.cell);
    let read_cell = traces.copies.cell_read_by(access);
    let cell = read_cell.unwrap_or(access.place);

    let is_changed = read_cell.is_some()
        && turn != Some(cell)
        && access.value.state() != Some(case.is_live(cell));
    let write = is_changed.then(|| call.run.last_write(access)).flatten();
    let is_in_border = !access.on_board && !case.has(cell) && access.value.int().is_some();
    let has_wrapped = access.has_negative_index && case.task != Task::Wrap;
    let is_astray =
        |turn: Cell| has_wrapped || (turn != cell && !case.neighbours(turn).contains(&cell));
    Event {
        step: access.step,
        is_write: access.is_write,
        grid: (!access.on_board).then(|| access.name.to_owned()),
        place: access.place,
        value: access.value.clone(),
        line: access.node.line(),
        text: access.text.clone(),
        cell,
        turn,
        pass: call.turn_at(access.step).map(|turn| turn.owner.id),
        is_no_neighbour: read_cell.is_some() && !is_in_border && turn.is_some_and(is_astray),
        grids: Vec::new(),
        changed_by: write
            .and_then(|write| all.iter().position(|other| std::ptr::eq(*other, write))),
    }
}
