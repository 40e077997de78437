//! The first thing that goes wrong in a traced call, and the line to mark for it.
//!
//! Every solution does the same five things for a cell, and the right result of each is known:
//!
//! 1. The cell gets its turn (`turn`).
//! 2. It looks at its neighbours, each once (`neighbours`).
//! 3. The count is correct (`counting`).
//! 4. The decision fits the count (`decision`).
//! 5. The result reaches the caller's board (`result`).
//!
//! Each of those modules has a check, which gives a [`Fault`], and marks the line for that fault.

mod bounds;
mod counting;
mod crash;
mod decision;
mod fault;
mod marks;
mod neighbours;
mod replay;
mod result;
pub mod storage;
mod turn;

use super::Outcome;
use super::evidence::looks::Method;
use super::evidence::{Call, Cell, Count, Traces};
use super::outline::Outline;
pub use fault::Fault;
use marks::Marks;
pub use marks::{Label, Mark, Shown};
pub use replay::{Event, Replay};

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
        let marks = vec![Mark::of_line(outline, line, Label::Values(Vec::new()))?];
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
    pub method: Method<'a>,
    markers: counting::Markers,
    decisions: decision::Decisions,
}

/// One cell of one call.
#[derive(Clone, Copy)]
struct Case<'t, 'a> {
    checks: &'t Checks<'t, 'a>,
    call: &'t Call<'a>,
    cell: Cell,
}

impl<'t, 'a> Checks<'t, 'a> {
    pub fn new(traces: &'t Traces<'a>) -> Self {
        let method = Method::learn(traces);
        let markers = counting::Markers::learn(traces, &method);
        Self { traces, method, markers, decisions: decision::Decisions::learn(traces) }
    }

    /// The finding for the call that was asked for. `None` if it is correct.
    pub fn finding(&self) -> Option<Finding> {
        let call = self.traces.asked_for();
        let mut marks = Marks::new(self.traces.outline, &call.run);
        let (origin, fault) = match &call.run.case.outcome {
            Outcome::Returned { .. } => {
                let (cell, fault) = self.first_fault(call)?;
                self.mark(Case { checks: self, call, cell }, &fault, &mut marks);
                (Some(cell), fault)
            }
            Outcome::Crashed { line, message, bad_index } => {
                (None, crash::mark_crash(self, *line, message, *bad_index, &mut marks))
            }
            Outcome::Runaway(_) => (None, crash::mark_endless_loop(&call.run, &mut marks)),
        };
        let count = origin.and_then(|cell| call.counts.get(&cell)).cloned();
        let case = &call.run.case;
        let origin = origin.map(|cell| Origin {
            cell,
            is_live: case.is_live(cell),
            true_count: case.true_count(cell) as i32,
            live_neighbours: case
                .neighbours(cell)
                .into_iter()
                .filter(|other| case.is_live(*other))
                .collect(),
        });
        let step = marks.step();
        Some(Finding { origin, count, fault, marks: marks.finish(), step })
    }

    /// The first cell whose turn goes wrong, and what goes wrong.
    pub fn first_fault(&self, call: &'t Call<'a>) -> Option<(Cell, Fault)> {
        self.fault_from(call, *self.failing_cells(call).first()?).into()
    }

    /// What goes wrong in each turn that does.
    pub fn faults(&self, call: &'t Call<'a>) -> Vec<(Cell, Fault)> {
        self.failing_cells(call).into_iter().map(|cell| self.fault_from(call, cell)).collect()
    }

    /// The cells with a wrong result or a wrong count, in the order of their turns.
    fn failing_cells(&self, call: &Call<'a>) -> Vec<Cell> {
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

    /// The first check that a cell fails. Its cause may lie in the turn of a neighbour.
    fn fault_from(&self, call: &'t Call<'a>, cell: Cell) -> (Cell, Fault) {
        let case = Case { checks: self, call, cell };
        let fault = result::check_shared_rows(case)
            .or_else(|| turn::check(case))
            .or_else(|| decision::check_timing(case))
            .or_else(|| counting::check(case))
            .or_else(|| result::check(case))
            .or_else(|| decision::check(case))
            .unwrap_or(Fault::Unknown);
        match fault {
            Fault::Overwritten { neighbour, ref value, .. }
                if decision::marks_needlessly(Case { cell: neighbour, ..case }, value) =>
            {
                (neighbour, Fault::Decision { shared_marker: Some(value.clone()) })
            }
            fault => (cell, fault),
        }
    }

    fn mark(&self, case: Case<'_, 'a>, fault: &Fault, marks: &mut Marks<'_, 'a>) {
        match *fault {
            Fault::NoTurn => turn::mark_passed_by(case, &self.traces.deciding, marks),
            Fault::NeverRuns { site } => {
                bounds::mark_loop(case, self.traces.node(site), None, marks)
            }
            Fault::NoRule => turn::mark_missing_rule(case, marks),
            Fault::Missed { .. }
            | Fault::Stranger { .. }
            | Fault::Twice { .. }
            | Fault::Itself { .. } => {
                neighbours::mark(case, fault, marks);
            }
            Fault::Carried { .. }
            | Fault::Overwritten { .. }
            | Fault::Miscounted { .. }
            | Fault::WrongCopy { .. }
            | Fault::Count => counting::mark(case, fault, marks),
            Fault::Early { .. } | Fault::Decision { .. } => decision::mark(case, fault, marks),
            _ => result::mark(case, fault, marks),
        }
    }
}

impl<'t, 'a> Case<'t, 'a> {
    fn count(self) -> Option<&'t Count> {
        self.call.counts.get(&self.cell)
    }

    fn turn(self) -> Option<&'t super::evidence::Turn<'a>> {
        self.checks.traces.deciding_turn(self.call, self.cell)
    }

    fn run(self) -> &'t super::evidence::Run<'a> {
        &self.call.run
    }
}
