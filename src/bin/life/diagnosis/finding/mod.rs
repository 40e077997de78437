//! The first thing that goes wrong in a traced call, and the line to mark for it.
//!
//! Every solution does the same five things for a cell, and the correct result of each is known:
//!
//! 1. The cell gets its turn (`turn`).
//! 2. It looks at its neighbours, each once (`neighbours`).
//! 3. The count is correct (`counting`).
//! 4. The decision fits the count (`decision`).
//! 5. The result reaches the caller's board (`result`).
//!
//! Each of those modules has a `check`, which gives a [`Fault`], and a `mark` for that fault.

mod bounds;
mod counting;
mod crash;
mod decision;
mod fault;
mod focus;
mod guards;
mod marks;
mod neighbours;
mod replay;
mod result;
mod state;
pub mod storage;
mod turn;

use super::evidence::summing::Summing;
use super::evidence::{Cell, Count, TracedCall, Traces};
use crate::judge::Outcome;
use crate::outline::Outline;
pub use fault::Fault;
use focus::Focus;
use marks::Marks;
pub use marks::{Label, Mark, Shown};
pub use replay::{Decision, Event, Replay};

pub struct Finding {
    /// The first cell whose turn goes wrong, and its count if that was seen.
    pub origin: Option<Origin>,
    pub count: Option<Count>,
    pub fault: Fault,
    /// At most one is primary.
    pub marks: Vec<Mark>,
    /// The step of the trace at which it shows.
    pub step: Option<usize>,
}

/// A cell, as the rules see it.
pub struct Origin {
    pub cell: Cell,
    pub is_live: bool,
    pub true_count: i32,
    pub live_neighbours: Vec<Cell>,
}

impl Finding {
    /// Without a trace, only a crash has a line.
    pub fn without_a_trace(outline: &Outline, outcome: &Outcome) -> Option<Self> {
        let Outcome::Crashed { line: Some(line), .. } = *outcome else { return None };
        let marks = vec![Mark::of_line(outline, line, Label::Plain)?];
        Some(Self { origin: None, count: None, fault: Fault::Crash, marks, step: None })
    }

    /// The one line that is marked.
    pub fn line(&self) -> Option<u32> {
        self.marks.iter().find(|mark| mark.is_primary).map(|mark| mark.line)
    }
}

/// The checks, with what they have learned from all the traced calls.
pub struct Checks<'t, 'a> {
    pub traces: &'t Traces<'a>,
    pub summing: Summing<'a>,
    markers: counting::Markers,
    decisions: decision::Decisions,
}

impl<'t, 'a> Checks<'t, 'a> {
    pub fn new(traces: &'t Traces<'a>) -> Self {
        let summing = Summing::learn(traces);
        let markers = counting::Markers::learn(traces, &summing);
        Self { traces, summing, markers, decisions: decision::Decisions::learn(traces) }
    }

    /// The finding for the call that was asked for. `None` if it is correct.
    pub fn finding(&self, needs_earlier_calls: bool) -> Option<Finding> {
        let call = self.traces.asked_for();
        let mut marks = Marks::new(self.traces.outline, &call.run);
        if needs_earlier_calls {
            state::mark(self.traces.outline, &call.run, &mut marks);
        }
        let mut focus = None;
        let fault = match &call.run.case.outcome {
            Outcome::Returned { .. } => {
                let first = *self.failing_cells(call).first()?;
                let (origin, fault) = first_fault(Focus { checks: self, call, cell: first });
                mark(origin, &fault, &mut marks);
                focus = Some(origin);
                fault
            }
            Outcome::Crashed { line, message, bad_index } => {
                crash::mark_crash(self, *line, message, *bad_index, &mut marks);
                Fault::Crash
            }
            Outcome::Runaway(_) => {
                crash::mark_endless_loop(&call.run, &mut marks);
                Fault::Endless
            }
        };
        Some(Finding {
            origin: focus.map(Focus::origin),
            count: focus.and_then(Focus::count).cloned(),
            fault,
            step: marks.step(),
            marks: marks.finish(),
        })
    }

    /// What goes wrong in each turn that does, in the order of the turns.
    pub fn faults(&self, call: &TracedCall<'a>) -> Vec<(Cell, Fault)> {
        let cells = self.failing_cells(call).into_iter();
        let faults = cells.map(|cell| first_fault(Focus { checks: self, call, cell }));
        faults.map(|(focus, fault)| (focus.cell, fault)).collect()
    }

    /// The cells with a wrong result or a wrong count, in the order of their turns.
    fn failing_cells(&self, call: &TracedCall<'a>) -> Vec<Cell> {
        let case = &call.run.case;
        let is_miscounted = |cell: Cell| call.counts.get(&cell).is_some_and(Count::is_wrong);
        // A count that never spoils a result may not be meant as the number of live neighbours.
        let counts_matter = case.cells().any(|cell| case.is_wrong(cell) && is_miscounted(cell));

        let mut failing = Vec::new();
        let mut time = 0;
        for cell in case.cells() {
            time = self.traces.deciding_turn(call, cell).map_or(time, |turn| turn.steps.start);
            if case.is_wrong(cell) || (counts_matter && is_miscounted(cell)) {
                failing.push((time, cell));
            }
        }
        failing.sort_unstable();
        failing.into_iter().map(|(_, cell)| cell).collect()
    }
}

/// The first check that a cell fails. Its cause may lie in the turn of a neighbour.
fn first_fault<'t, 'a>(focus: Focus<'t, 'a>) -> (Focus<'t, 'a>, Fault) {
    let fault = result::check_shared_rows(focus)
        .or_else(|| turn::check(focus))
        .or_else(|| decision::check_timing(focus))
        .or_else(|| counting::check(focus))
        .or_else(|| result::check(focus))
        .or_else(|| decision::check(focus))
        .unwrap_or(Fault::Unknown);
    if let Fault::Overwritten { neighbour, value, .. } = &fault
        && decision::marks_needlessly(focus.on(*neighbour), value)
    {
        return (focus.on(*neighbour), Fault::Decision { shared_marker: Some(value.clone()) });
    }
    (focus, fault)
}

fn mark<'a>(focus: Focus<'_, 'a>, fault: &Fault, marks: &mut Marks<'_, 'a>) {
    use Fault::*;
    match fault {
        NoTurn | NeverRuns { .. } | NoRule { .. } => turn::mark(focus, fault, marks),
        Missed { .. } | Stranger { .. } | Twice { .. } | Itself { .. } | OtherCell => {
            neighbours::mark(focus, fault, marks);
        }
        Carried { .. } | Overwritten { .. } | Miscounted { .. } | WrongCopy { .. } | Count => {
            counting::mark(focus, fault, marks);
        }
        Early { .. } | Decision { .. } => decision::mark(focus, fault, marks),
        _ => result::mark(focus, fault, marks),
    }
}
