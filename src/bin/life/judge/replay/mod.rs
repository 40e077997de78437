//! What the learner's own code read and wrote for a cell, and on which lines.
//!
//! A tiny board shows too little to tell a count from a copy, or a marker from a mistake. So the
//! code is also traced on a larger board, the probe, and its habits are learned there.
//!
//! No verdict rests on a traced call, and one that ends otherwise than the plain call is not used.

mod grids;
mod names;
mod quote;
mod reading;
mod story;
mod suspects;
mod tape;
mod trace;
mod visits;
mod writing;

use std::collections::BTreeMap;

use life_kata::Board;

use super::diagnosis::Mistake;
use super::subject::NEVER;
use super::{Halt, Outcome, Purpose, Subject, Task, cases};
use crate::learner::source::Listing;
use grids::Grids;
use reading::Reading;
pub use reading::WrongCells;
pub use story::{Story, Write};
use tape::Tape;
pub use trace::{Event, Op, Step, Trace};
use visits::CellLoop;
use writing::Writing;

/// A row and a column.
pub type Cell = (usize, usize);

const PROBE_SIDE: usize = 14;

/// How often each item comes.
fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut times = BTreeMap::new();
    for item in items {
        *times.entry(item).or_default() += 1;
    }
    times
}

/// What the probe shows of the code.
struct Study {
    probe: Tape,
    cell_loop: Option<CellLoop>,
    reading: Reading,
    writing: Writing,
    /// Whether the call goes wrong only after others, for a cause that its own events do not show.
    is_stateful: bool,
}

impl Study {
    fn decodes_badly(&self) -> bool {
        self.probe.actual.iter().flatten().any(|cell| super::outcome::state(cell).is_none())
    }
}

/// A traced call, ready to be asked about its cells.
pub struct Replay<'a> {
    listing: &'a Listing,
    study: Study,
    /// The board that was asked for, then a few small ones that may serve as examples.
    tapes: Vec<Tape>,
}

/// What the code did for one cell.
pub struct Account {
    pub story: Story,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub event: Event,
    /// The cell that it stands for, which in a grid with a border is not its row and column.
    pub cell: Cell,
    /// For a read that did not give the cell's old state, that state.
    pub was_live: Option<bool>,
    /// The write that had changed it.
    pub changed_by: Option<Event>,
}

impl<'a> Replay<'a> {
    /// Traces the call on `input`, after calls on `earlier`. Gives `None` if that cannot be done,
    /// or does not end in `outcome`.
    pub fn of(
        subject: &'a dyn Subject,
        earlier: &[Board],
        input: &Board,
        outcome: &Outcome,
    ) -> Result<Option<Self>, Halt> {
        let probe = cases::random(PROBE_SIDE, PROBE_SIDE, 0.4, 289);
        // On a 3x3 board that wraps, every cell touches every other.
        let side = if subject.task() == Task::Wrap { 4 } else { 3 };
        let examples = (0..8).map(|seed| cases::random(side, side, 0.5, seed));
        let boards: Vec<Board> =
            earlier.iter().cloned().chain([input.clone(), probe.clone()]).chain(examples).collect();
        let traces = subject.trace(&boards)?;
        if traces.get(earlier.len()).is_none_or(|it| it.outcome.board() != outcome.board()) {
            return Ok(None);
        }
        let calls = subject.run_boards(&boards, Purpose::Probe, NEVER)?;
        let agreeing = traces
            .into_iter()
            .zip(calls)
            .take_while(|(trace, call)| trace.outcome.board() == call.outcome.board());
        let mut traces = agreeing.map(|(trace, _)| trace).zip(&boards).skip(earlier.len());
        let Some((shown, _)) = traces.next() else { return Ok(None) };

        let probed = traces.next().map(|(trace, _)| trace);
        let (grids, study) = study(subject.task(), &probe, probed, !earlier.is_empty());
        let tape = |(trace, board)| Tape::new(board, trace, &grids, study.cell_loop.as_ref());
        let Some(shown) = tape((shown, input)) else { return Ok(None) };
        let tapes = std::iter::once(shown).chain(traces.filter_map(tape)).collect();
        Ok(Some(Self { listing: subject.listing(), study, tapes }))
    }

    pub fn events(&self) -> &[Event] {
        &self.tapes[0].events
    }

    /// For each of the events.
    pub fn places(&self) -> &[tape::Place] {
        &self.tapes[0].places
    }

    pub fn account(&self, cell: Cell) -> Account {
        let tape = &self.tapes[0];
        let mut touches: Vec<_> = tape.visit(cell).iter().chain(tape.writes(cell)).collect();
        let is_copied = |it: &&tape::Touch| !it.event.on_board && tape.is_after_first_pass(it);
        touches.extend(tape.touches.iter().filter(|it| it.cell == cell).filter(is_copied));
        if !tape.visits.contains_key(&cell) {
            touches.extend(
                tape.touches
                    .iter()
                    .filter(|it| it.cell == cell && it.event.on_board && !tape.knows_every_visit),
            );
        }
        touches.sort_by_key(|touch| touch.time);
        touches.dedup_by_key(|touch| touch.time);

        let mut entries = Vec::new();
        for touch in touches {
            let is_altered =
                touch.event.op == Op::Read && touch.cell != cell && tape.is_altered(touch);
            entries.push(Entry {
                event: touch.event.clone(),
                cell: touch.cell,
                was_live: is_altered.then(|| tape.was_live(touch.cell)),
                changed_by: tape
                    .altered_by(touch)
                    .filter(|_| is_altered)
                    .map(|it| it.event.clone()),
            });
        }
        Account { story: story::tell(&self.study, tape, cell), entries }
    }

    /// The lines of the file that bear most on a cell, and on the `mistakes` that were named.
    pub fn quote(&self, cell: Cell, mistakes: &[Mistake]) -> Vec<(u32, String)> {
        let story = story::tell(&self.study, &self.tapes[0], cell);
        let mut suspects = suspects::find(&self.study, self.listing, &self.tapes[0], cell, &story);
        // A mistake that this cell does not show has its lines too.
        for mistake in mistakes.iter().filter(|it| !names::bears_out(&story, &self.tapes[0], it)) {
            if let Some((tape, cell, story)) = self.case_of(mistake) {
                suspects.extend(suspects::find(&self.study, self.listing, tape, cell, &story));
            }
        }
        let on_board = self.study.probe.events.iter().filter(|event| event.on_board);
        quote::choose(self.listing, &suspects, &on_board.map(|event| &*event.name).collect())
    }

    /// Corrects the `mistakes` that were named from behaviour alone.
    pub(super) fn correct(&self, mistakes: &mut Vec<Mistake>) {
        names::correct(&self.study, self.listing, mistakes);
    }

    /// The first traced board on which some cell's story bears the mistake out, and what came of it.
    pub(super) fn example_of(&self, mistake: &Mistake) -> Option<(&Board, &super::outcome::Cells)> {
        self.case_of(mistake).map(|(tape, ..)| (&tape.input, &tape.actual))
    }

    fn case_of(&self, mistake: &Mistake) -> Option<(&Tape, Cell, Story)> {
        for tape in &self.tapes {
            for cell in tape.cells() {
                let story = story::tell(&self.study, tape, cell);
                if names::bears_out(&story, tape, mistake) {
                    return Some((tape, cell, story));
                }
            }
        }
        None
    }
}

/// The lines that a crash on `line` depends on.
pub fn quote_crash(listing: &Listing, line: u32) -> Vec<(u32, String)> {
    quote::choose(listing, &[(line, 0)], &["board"].into())
}

/// Without a trace of the probe, the study is that of code that does nothing and is right.
fn study(task: Task, probe: &Board, trace: Option<Trace>, is_stateful: bool) -> (Grids, Study) {
    let has_shape =
        |it: &Trace| it.outcome.board().is_some_and(|it| super::outcome::has_shape(it, probe));
    let mut trace = trace.filter(has_shape).unwrap_or_else(|| {
        let board = super::outcome::cells_of(&task.next(probe));
        Trace {
            outcome: Outcome::Returned { board, result: None, measure: None },
            steps: Vec::new(),
        }
    });
    let grids = Grids::learn(task, probe, &trace.steps);
    trace.steps.retain(|step| step.event().is_none_or(|event| !grids.is_table(event)));
    let cell_loop = CellLoop::find(probe, &trace.steps, &grids);
    let probe = Tape::new(probe, trace, &grids, cell_loop.as_ref()).expect("it has its shape");
    let (reading, writing) = (Reading::learn(&probe), Writing::learn(&probe));
    (grids, Study { probe, cell_loop, reading, writing, is_stateful })
}
