//! What the code's writes mean, as the probe shows it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use serde_json::Value;

use super::Cell;
use super::tape::{Tape, Touch};
use super::trace::Op;
use crate::judge::outcome::state;

/// Each of the four fates may have a marker, and some codes have one for each of the four rules.
const MOST_MARKERS: usize = 6;

pub struct Writing {
    /// Whether the old state and what the board holds after the first pass tell the next state.
    pub marks_are_right: bool,
    /// The grid of the code's own that holds the right next generation.
    pub answer: Option<Rc<str>>,
    /// For each value read from a neighbour, how often that had been dead and how often live.
    held: HashMap<Value, [usize; 2]>,
    /// Whether the first pass writes states or markers.
    pub decides_at_once: bool,
    /// Whether only cells that read a changed neighbour come out wrong.
    pub changes_mislead: bool,
    pub decides_too_early: bool,
    /// The variable whose rows are one list.
    pub shared_rows: Option<Rc<str>>,
}

impl Writing {
    pub fn learn(probe: &Tape) -> Self {
        let mut held: HashMap<_, [usize; 2]> = HashMap::new();
        let mut is_wrong_on_its_own = false;
        for cell in probe.cells() {
            for read in probe.reads_around(cell) {
                held.entry(read.event.value.clone()).or_default()
                    [usize::from(probe.was_live(read.cell))] += 1;
            }
            let is_misled = probe.reads_around(cell).any(|read| probe.is_altered(read));
            is_wrong_on_its_own |= probe.is_wrong(cell) && !is_misled;
        }
        let first_pass = &probe.touches[probe.first_pass.clone()];
        let values: HashSet<_> = first_pass
            .iter()
            .filter(|it| it.event.op == Op::Write)
            .map(|it| &it.event.value)
            .collect();
        // A count that grows in place is no decision.
        let decides_too_early = values.len() <= 4
            && probe.cells().any(|cell| probe.is_wrong(cell) && early_write(probe, cell).is_some());
        Self {
            marks_are_right: marks_are_right(probe),
            answer: answer(probe),
            held,
            decides_at_once: (1..=4).contains(&values.len()),
            changes_mislead: !is_wrong_on_its_own,
            decides_too_early,
            // Two borders may well be one list.
            shared_rows: shared_rows(probe, probe.input.rows() / 2),
        }
    }

    /// Whether a read gave a value from which the cell's old state cannot be told.
    pub fn is_lost(&self, tape: &Tape, read: &Touch) -> bool {
        tape.is_altered(read) && (read.event.state().is_some() || self.times(tape, read, false) > 0)
    }

    /// How often a read's value was held by cells of the same old state, or by those of the other.
    pub fn times(&self, tape: &Tape, read: &Touch, same: bool) -> usize {
        let state = usize::from(tape.was_live(read.cell) == same);
        self.held.get(&read.event.value).map_or(0, |times| times[state])
    }
}

/// The last write of a cell's turn, if it comes after one neighbour is read and before a live one is.
pub fn early_write(tape: &Tape, cell: Cell) -> Option<&Touch> {
    let write = tape.visit(cell).iter().rfind(|it| it.event.op == Op::Write && it.holds_states)?;
    let has_begun = tape.reads_around(cell).any(|read| read.time < write.time);
    let is_news = |read: &Touch| {
        tape.reads_around(cell).all(|other| other.cell != read.cell || other.time > write.time)
    };
    let goes_on = tape.reads_around(cell).any(|read| tape.was_live(read.cell) && is_news(read));
    (write.cell == cell && has_begun && goes_on).then_some(write)
}

fn marks_are_right(probe: &Tape) -> bool {
    let mut meanings = HashMap::new();
    for cell in probe.cells() {
        let (mark, next) = ((probe.was_live(cell), probe.held(cell)), probe.should_live(cell));
        if *meanings.entry(mark).or_insert(next) != next {
            return false;
        }
    }
    !probe.visits.is_empty() && meanings.len() <= MOST_MARKERS
}

/// The markers that a later pass always turns into the same wrong state, with that state.
pub fn misdecoded(probe: &Tape) -> Vec<(String, bool)> {
    let mut results: BTreeMap<_, Vec<Cell>> = BTreeMap::new();
    for cell in probe.cells() {
        results.entry((probe.held(cell).to_string(), probe.was_live(cell))).or_default().push(cell);
    }
    // Where markers are left over, a value that stays is one more that was not decoded.
    let is_finished = probe.cells().all(|cell| state(probe.result(cell)).is_some());
    let mut wrong = Vec::new();
    for ((marker, _), cells) in results {
        let (first, result) = (cells[0], probe.result(cells[0]));
        let is_regular = cells.iter().all(|&cell| probe.result(cell) == result);
        if is_regular && probe.is_wrong(first) && (is_finished || *result != probe.held(first)) {
            wrong.extend(state(result).map(|live| (marker, live)));
        }
    }
    wrong.dedup();
    wrong
}

/// The state that the variable `name` was last seen to hold for a cell.
pub fn state_in(tape: &Tape, name: &str, cell: Cell) -> Option<bool> {
    let is_it = |it: &&Touch| it.cell == cell && !it.event.on_board && *it.event.name == *name;
    // A new grid starts out dead.
    tape.touches[tape.first_pass.start..]
        .iter()
        .rfind(is_it)
        .map_or(Some(false), |it| it.event.state())
}

fn answer(probe: &Tape) -> Option<Rc<str>> {
    let mut names: Vec<_> =
        probe.cells().flat_map(|it| probe.writes(it)).map(|it| &it.event.name).collect();
    names.sort();
    names.dedup();
    let is_right = |name: &str| {
        probe.cells().all(|it| state_in(probe, name, it) == Some(probe.should_live(it)))
    };
    names.into_iter().find(|name| is_right(name)).cloned()
}

/// A variable in which more than `most` rows are one list.
pub fn shared_rows(tape: &Tape, most: usize) -> Option<Rc<str>> {
    let mut rows: HashMap<_, HashSet<usize>> = HashMap::new();
    for event in &tape.events {
        let numbers = rows.entry((event.row_id, &event.name)).or_default();
        numbers.insert(event.row);
        if numbers.len() > most {
            return Some(event.name.clone());
        }
    }
    None
}
