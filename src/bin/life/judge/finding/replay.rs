//! One traced call, for a reader to step through.

use std::collections::BTreeMap;

use super::counting::last_write;
use super::{Case, Checks, Mark, decision};
use crate::judge::evidence::accesses::inner_subscript;
use crate::judge::evidence::{Access, Cell, Count, Value};
use crate::judge::outline::Role;

pub struct Replay {
    pub events: Vec<Event>,
    pub counts: BTreeMap<Cell, Count>,
    /// The condition that decided each cell.
    pub decisions: BTreeMap<Cell, Vec<Mark>>,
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
    /// Whether it is a read in a turn of what is neither that cell nor a neighbour.
    pub is_no_neighbour: bool,
    /// For a read that did not give the old state, the event that had changed it.
    pub changed_by: Option<usize>,
}

impl Replay {
    pub fn of(checks: &Checks) -> Self {
        let traces = checks.traces;
        let call = traces.asked_for();
        let run = &call.run;
        // A table of offsets is no grid of cells: it is never written, and holds no old states.
        let is_a_cell = |access: &&Access| {
            let is_written =
                || run.accesses.iter().any(|other| other.is_write && other.name == access.name);
            let is_table =
                access.node.parts(Role::Index).next().is_some_and(|index| index.is_constant())
                    && inner_subscript(access.node).is_some();
            traces.cell_of(access).is_some() || access.is_write || (!is_table && is_written())
        };
        let accesses: Vec<&Access> = run.accesses.iter().filter(is_a_cell).collect();

        let mut events = Vec::new();
        for access in &accesses {
            let cell = traces.cell_of(access).unwrap_or(access.place);
            let turn = call.turn_at(access.step).map(|turn| turn.cell);
            let is_state = !access.is_write && traces.cell_of(access).is_some();
            let is_changed = is_state
                && turn != Some(cell)
                && access.value.state() != Some(run.case.is_live(cell));
            let write = is_changed.then(|| last_write(run, access)).flatten();
            let is_in_border = !access.on_board
                && !run.case.has(cell)
                && access.value.is_plain()
                && access.value.int().is_some();
            events.push(Event {
                step: access.step,
                is_write: access.is_write,
                grid: (!access.on_board).then(|| access.name.to_owned()),
                place: access.place,
                value: access.value.clone(),
                line: access.node.line(),
                text: access.text.clone(),
                cell,
                turn,
                is_no_neighbour: is_state
                    && !is_in_border
                    && turn.is_some_and(|turn| {
                        turn != cell && !run.case.neighbours(turn).contains(&cell)
                    }),
                changed_by: write.and_then(|write| {
                    accesses.iter().position(|other| std::ptr::eq(*other, write))
                }),
            });
        }
        let decisions = call
            .counts
            .keys()
            .map(|&cell| (cell, decision::marks_of_turn(Case { checks, call, cell })));
        Self { events, counts: call.counts.clone(), decisions: decisions.collect() }
    }

    /// The events of a cell's turns, and the writes into it from elsewhere.
    pub fn events_of(&self, cell: Cell) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(move |event| {
            event.turn == Some(cell)
                || (event.cell == cell && (event.is_write || event.turn.is_none()))
        })
    }
}
