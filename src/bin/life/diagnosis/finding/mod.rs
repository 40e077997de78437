//! The first thing that goes wrong in a traced call, and the line to mark for it.
//!
//! Every solution does the same five things for a cell, and the correct result of each is known:
//!
//! 1. The cell gets its turn (`turn`).
//! 2. The turn reads its neighbours, each once (`neighbours`).
//! 3. The count is correct (`counting`).
//! 4. The decision fits the count (`decision`).
//! 5. The result reaches the caller's board (`result`).
//!
//! The first check in [`CHECKS`] that a cell fails gives the fault. The first row in that check's
//! table that applies gives the mark. If none applies, only values are shown.

mod bounds;
mod check;
mod counting;
mod crash;
mod decision;
mod fault;
mod focus;
mod habits;
mod label;
mod marks;
mod neighbours;
mod result;
mod spot;
mod state;
pub mod storage;
mod turn;

use super::evidence::{Cell, Count, TracedCall};
use crate::judge::Outcome;
use crate::outline::Outline;
use check::Check;
pub use fault::Fault;
use focus::Focus;
pub use habits::Habits;
pub use label::{Label, Mark, Shown};
pub use neighbours::is_ruled_without_itself;
use spot::{Evidence, Spot};

/// A fault in one of these would also show in those after it.
const CHECKS: [Check; 9] = [
    result::SHARED_ROWS,
    turn::CHECK,
    decision::TIMING,
    counting::START,
    neighbours::EXTRA,
    neighbours::MISSED,
    counting::CHECK,
    result::CHECK,
    decision::CHECK,
];

pub struct Finding {
    /// The first cell whose turn goes wrong, and its count if that was seen.
    pub origin: Option<Origin>,
    pub count: Option<Count>,
    /// `None` if no check could be made, or the call left no board of the same shape.
    pub fault: Option<Fault>,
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
}

/// The last condition that tested a cell's count, whether correctly or not.
pub struct LastTest {
    pub step: usize,
    pub marks: Vec<Mark>,
}

impl Finding {
    /// For the call that was asked for. `None` if it is correct.
    pub fn of(habits: &Habits, needs_earlier_calls: bool) -> Option<Self> {
        let call = habits.traces.asked_for();
        let (focus, fault, mut evidence) = match call.run.case.outcome {
            Outcome::Returned { .. } if !call.run.is_enlarged => {
                let (focus, failed) = first_fault(*failing_cells(habits, call).first()?);
                let evidence = failed.as_ref().map(|(check, fault)| check.evidence(focus, fault));
                (Some(focus), failed.map(|(_, fault)| fault), evidence.unwrap_or_default())
            }
            _ => (None, None, crash::evidence(habits)?),
        };
        if needs_earlier_calls {
            evidence = state::evidence(&call.run).unwrap_or(Evidence { marked: None, ..evidence });
        }
        let origin = |focus: Focus| Origin {
            cell: focus.cell,
            is_live: focus.is_live(),
            true_count: focus.true_count() as i32,
        };
        Some(Self {
            origin: focus.map(origin),
            count: focus.and_then(Focus::count).cloned(),
            fault,
            step: evidence.spots().find_map(|spot| spot.step),
            marks: marks::arrange(&call.run, &evidence),
        })
    }

    /// Without a trace, only a crash has a line.
    pub fn without_a_trace(outline: &Outline, outcome: &Outcome) -> Option<Self> {
        let span = outline.trimmed(outline.line_span(outcome.line()?)?);
        let marks = vec![Mark::new(outline, span, true, Label::Plain)];
        Some(Self { origin: None, count: None, fault: None, marks, step: None })
    }

    /// The one line that is marked.
    pub fn line(&self) -> Option<u32> {
        self.marks.iter().find(|mark| mark.is_primary).map(|mark| mark.line)
    }
}

pub fn last_test(habits: &Habits, cell: Cell) -> Option<LastTest> {
    let call = habits.traces.asked_for();
    let step = decision::tests_of_the_count(Focus { habits, call, cell }).pop()?;
    let marked = Some(Spot::of_condition(&call.run, step));
    let mut marks = marks::arrange(&call.run, &Evidence { marked, shown: Vec::new() });
    marks.retain(|mark| matches!(mark.label, Label::Outcome(..)));
    Some(LastTest { step, marks })
}

/// Whether one side of the board is taken for the other.
pub fn repeats_a_size(habits: &Habits) -> bool {
    habits.traces.calls.iter().any(|call| bounds::repeated_size(&call.run).is_some())
}

/// What goes wrong in each turn that does, in the order of the turns.
pub fn faults<'a>(habits: &Habits<'_, 'a>, call: &TracedCall<'a>) -> Vec<(Cell, Option<Fault>)> {
    let faults = failing_cells(habits, call).into_iter().map(first_fault);
    faults.map(|(focus, failed)| (focus.cell, failed.map(|(_, fault)| fault))).collect()
}

/// The cells with a wrong result or a wrong count, in the order of their turns.
fn failing_cells<'t, 'a>(
    habits: &'t Habits<'t, 'a>,
    call: &'t TracedCall<'a>,
) -> Vec<Focus<'t, 'a>> {
    let cells = || call.run.case.cells().map(|cell| Focus { habits, call, cell });
    // A count that never spoils a result may not be meant as the number of live neighbours.
    let counts_matter = cells().any(|focus| focus.is_wrong() && focus.wrong_count().is_some());

    let mut failing = Vec::new();
    let mut time = 0;
    for focus in cells() {
        time = focus.turn().map_or(time, |turn| turn.steps.start);
        if focus.is_wrong() || (counts_matter && focus.wrong_count().is_some()) {
            failing.push((time, focus));
        }
    }
    failing.sort_by_key(|(time, _)| *time);
    failing.into_iter().map(|(_, focus)| focus).collect()
}

/// The first check that a cell fails. Its cause may be the decision for a neighbour.
fn first_fault<'t, 'a>(focus: Focus<'t, 'a>) -> (Focus<'t, 'a>, Option<(Check, Fault)>) {
    let failed = CHECKS.into_iter().find_map(|check| Some((check, (check.fault)(focus)?)));
    if let Some((_, Fault::Overwritten { neighbour, value, .. })) = &failed
        && decision::marks_needlessly(focus.on(*neighbour), value)
    {
        let fault = Fault::Decision { shared_marker: Some(value.clone()) };
        return (focus.on(*neighbour), Some((decision::CHECK, fault)));
    }
    (focus, failed)
}
