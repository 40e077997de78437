//! One traced call, for a reader to step through.

use std::collections::{BTreeMap, HashSet};

use super::focus::Focus;
use super::habits::Habits;
use super::label::{Label, Mark};
use super::spot::{Evidence, Spot};
use super::{decision, marks};
use crate::diagnosis::evidence::{Access, Cell, Count, TracedCall, Traces};
use crate::judge::Task;
use crate::trace::Value;

pub struct Replay {
    pub events: Vec<Event>,
    pub counts: BTreeMap<Cell, Count>,
    pub decisions: BTreeMap<Cell, LastTest>,
}

/// The last condition that tested a cell's count, whether correctly or not.
pub struct LastTest {
    pub step: usize,
    pub marks: Vec<Mark>,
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

        let decision = |&cell: &Cell| Some((cell, last_test(Focus { habits, call, cell })?));
        Self {
            events: accesses.iter().map(|access| event(traces, call, access, &accesses)).collect(),
            counts: call.counts.clone(),
            decisions: call.counts.keys().filter_map(decision).collect(),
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

fn last_test(focus: Focus) -> Option<LastTest> {
    let step = decision::tests_of_the_count(focus).pop()?;
    let marked = Some(Spot::of_condition(focus.run(), step));
    let mut marks = marks::arrange(focus.run(), &Evidence { marked, shown: Vec::new() });
    marks.retain(|mark| matches!(mark.label, Label::Outcome(..)));
    Some(LastTest { step, marks })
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
        changed_by: write
            .and_then(|write| all.iter().position(|other| std::ptr::eq(*other, write))),
    }
}
