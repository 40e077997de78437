//! What went wrong with one cell.

use std::rc::Rc;

use serde_json::Value;

use super::reading::WrongCells;
use super::tape::{Tape, Touch};
use super::writing::{early_write, shared_rows, state_in};
use super::{Cell, Study};
use crate::judge::outcome::state;

#[derive(Clone, Debug, PartialEq)]
pub struct Write {
    pub line: u32,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Story {
    Right,
    /// It looked at the wrong cells.
    WrongCells(WrongCells),
    /// It looked at a neighbour that had been changed. `is_lost` says that the old state is gone.
    Changed {
        neighbour: Cell,
        by: Write,
        is_lost: bool,
    },
    /// Its copy did not hold a neighbour's state.
    WrongCopy {
        neighbour: Cell,
        name: Rc<str>,
    },
    /// It wrote before it had read all neighbours.
    TooEarly(Write),
    /// It looked at the right cells, and wrote the wrong value or none.
    WrongDecision(Option<Write>),
    /// The cell held the right state or marker, and a later write spoiled that.
    Undone {
        right: Option<Write>,
        wrong: Write,
    },
    /// The cell holds a marker, which no later pass replaced.
    Unfinished(Option<Write>),
    NotANumber(Write),
    /// The right state is in a grid of the code's own, but not in the board.
    NeverArrived {
        name: Rc<str>,
    },
    /// No board ever changes.
    NothingArrives,
    /// Every row of this variable is one list.
    SharedRows {
        name: Rc<str>,
    },
    NeverVisited,
    /// The events do not show why. This is the last write to the board's cell.
    Unclear(Option<Write>),
}

fn write(touch: &Touch) -> Write {
    Write { line: touch.event.line, value: touch.event.value.clone() }
}

pub fn tell(study: &Study, tape: &Tape, cell: Cell) -> Story {
    if !tape.is_wrong(cell) {
        return Story::Right;
    }
    let last = tape.board_writes(cell).next_back();
    after_the_decision(study, tape, cell)
        .or_else(|| during_the_visit(study, tape, cell))
        .unwrap_or_else(|| Story::Unclear(last.map(write)))
}

/// The stories in which the counting and the rule are not to blame.
fn after_the_decision(study: &Study, tape: &Tape, cell: Cell) -> Option<Story> {
    let (writes, result): (Vec<_>, _) = (tape.board_writes(cell).collect(), tape.result(cell));
    let (last, should_live) = (writes.last().copied(), tape.should_live(cell));
    let late = last.filter(|last| tape.is_after_first_pass(last));
    let is_marker = result.is_string() && late.is_none() && !study.probe.later_lines.is_empty();
    if let Some(last) = last.filter(|_| !result.is_number() && !is_marker) {
        return Some(Story::NotANumber(write(last)));
    }
    if let Some(name) = study.writing.shared_rows.clone().filter(|_| shared_rows(tape, 1).is_some())
    {
        return Some(Story::SharedRows { name });
    }
    if let Some(right) = mended_late(tape, cell) {
        return Some(Story::Undone { right: Some(write(right)), wrong: write(last?) });
    }

    // The probe vouches for a marker only if it gives that marker to a cell of the same fate.
    let is_alike = |other: Cell| {
        (study.probe.was_live(other), study.probe.should_live(other), study.probe.held(other))
            == (tape.was_live(cell), should_live, tape.held(cell))
    };
    let is_marked_right = study.writing.marks_are_right
        && tape.visits.contains_key(&cell)
        && study.probe.cells().any(is_alike);
    let mark = tape.mark(cell).map(write);
    match late {
        Some(late) if is_marked_right => {
            return Some(Story::Undone { right: mark, wrong: write(late) });
        }
        None if is_marked_right || (state(result).is_none() && study.decodes_badly()) => {
            return Some(Story::Unfinished(mark));
        }
        _ => {}
    }

    if let Some(name) = study.writing.answer.clone()
        && tape.visits.contains_key(&cell)
        && state_in(tape, &name, cell) == Some(should_live)
        && !study.is_stateful
    {
        return Some(Story::NeverArrived { name });
    }
    let is_untouched = |tape: &Tape| tape.cells().all(|it| tape.board_writes(it).next().is_none());
    let is_probed = study.probe.cells().any(|it| study.probe.is_wrong(it));
    (is_probed && is_untouched(&study.probe) && is_untouched(tape)).then_some(Story::NothingArrives)
}

/// A write after the first pass that changed the cell to its right state.
pub fn mended_late(tape: &Tape, cell: Cell) -> Option<&Touch> {
    let should_live = tape.should_live(cell);
    let mut writes = tape.board_writes(cell).filter(|it| tape.is_after_first_pass(it));
    let right = writes.find(|it| it.event.state() == Some(should_live))?;
    // A pass that clears the board before it fills it decides nothing.
    let last = writes.next_back()?;
    (should_live != tape.was_live(cell) && tape.mark(cell).is_none() && last.time - right.time <= 3)
        .then_some(right)
}

fn during_the_visit(study: &Study, tape: &Tape, cell: Cell) -> Option<Story> {
    if !tape.visits.contains_key(&cell) {
        // Code for a special case may have seen to the cell, outside the loop.
        let probe = &study.probe;
        let later_pass = &probe.touches[probe.first_pass.end..];
        let is_late = |write: &Touch| later_pass.iter().any(|it| it.event.site == write.event.site);
        let is_skipped = tape.knows_every_visit && tape.board_writes(cell).all(is_late);
        return is_skipped.then_some(Story::NeverVisited);
    }
    if let Some(early) = early_write(tape, cell).filter(|_| study.writing.decides_too_early) {
        return Some(Story::TooEarly(write(early)));
    }
    if let Some(wrong) = study.reading.wrong_cells(tape, cell) {
        return Some(Story::WrongCells(wrong));
    }

    let lost = tape.reads_around(cell).filter(|read| study.writing.is_lost(tape, read));
    // The cell that holds a value against the custom is the one that misleads.
    let lost = lost.min_by_key(|read| study.writing.times(tape, read, true));
    let marked = tape.reads_around(cell).find(|read| tape.is_altered(read));
    if let Some(read) = lost.or(marked.filter(|_| study.writing.changes_mislead)) {
        let neighbour = read.cell;
        return Some(match tape.altered_by(read) {
            Some(by) => Story::Changed { neighbour, by: write(by), is_lost: lost.is_some() },
            None => Story::WrongCopy { neighbour, name: read.event.name.clone() },
        });
    }

    let own = tape.visit(cell).iter().rfind(|it| tape.writes(cell).any(|own| own.time == it.time));
    let decision = match study.writing.decides_at_once {
        true => own,
        false => tape.board_writes(cell).next_back(),
    };
    let has_looked = study.reading.is_visible || tape.neighbours(cell).is_empty();
    (has_looked && !study.is_stateful).then(|| Story::WrongDecision(decision.map(write)))
}
