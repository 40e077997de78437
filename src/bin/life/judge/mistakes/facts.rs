//! The two sources of evidence for a mistake, and how they are weighed against each other.

use std::collections::HashSet;

use super::{Found, Mistake, Support};
use crate::judge::evidence::boards::Boards;
use crate::judge::evidence::offsets::Offsets;
use crate::judge::evidence::{Case, Cell};
use crate::judge::finding::{Checks, Fault};
use crate::judge::{Task, cases};

/// A board with more cells than this is too long to print as an example.
const MOST_EXAMPLE_CELLS: usize = 16;

pub struct Facts<'t> {
    pub task: Task,
    pub boards: &'t Boards,
    /// What goes wrong in the traced calls. `None` without a trace.
    failures: Option<Vec<Failure<'t>>>,
    /// Which neighbours the traced turns look at.
    pub offsets: Offsets,
    /// The states and the counts with which a traced cell is counted and decided correctly.
    pub correct_decisions: HashSet<(bool, i32)>,
}

/// One cell of one traced call that fails a check.
pub struct Failure<'t> {
    pub case: &'t Case,
    pub cell: Cell,
    pub fault: Fault,
    /// Whether the call is the one in the report, and whether this is its first fault.
    is_reported: bool,
    is_first: bool,
}

impl<'t> Facts<'t> {
    pub fn new(task: Task, boards: &'t Boards, checks: Option<&'t Checks<'t, '_>>) -> Self {
        let offsets =
            checks.map(|checks| Offsets::of(checks.traces, &checks.method)).unwrap_or_default();
        let failures = checks.map(|checks| failures(checks, boards));
        let mut correct_decisions = HashSet::new();
        for (call, cell) in checks.iter().flat_map(|checks| checks.traces.cells()) {
            let case = &call.run.case;
            if call.counts.get(&cell).is_some_and(|count| count.is_correct) && !case.is_wrong(cell)
            {
                correct_decisions.insert((case.is_live(cell), case.true_count(cell) as i32));
            }
        }
        Self { task, boards, failures, offsets, correct_decisions }
    }

    pub fn is_traced(&self) -> bool {
        self.failures.is_some()
    }

    pub fn failures(&self) -> &[Failure<'t>] {
        self.failures.as_deref().unwrap_or_default()
    }

    /// Finds a mistake that the trace shows. One that only `fits_the_boards` is found unless the
    /// trace shows that every wrong cell has another cause.
    pub fn weigh(
        &self,
        mistake: Mistake,
        fits_the_boards: bool,
        shows_it: impl Fn(&Failure) -> bool,
    ) -> Option<Found> {
        let showing: Vec<&Failure> =
            self.failures().iter().filter(|failure| shows_it(failure)).collect();
        if showing.is_empty() {
            let is_open = self.failures().is_empty()
                || self.failures().iter().any(|failure| can_hide_a_mistake(&failure.fault));
            return (fits_the_boards && is_open)
                .then_some(Found { mistake, support: Support::Model });
        }
        let firsts = || showing.iter().filter(|failure| failure.is_first);
        let smallest = firsts()
            .filter(|failure| failure.case.cells().len() <= MOST_EXAMPLE_CELLS)
            .filter_map(|failure| failure.case.input.board())
            .min_by_key(|board| cases::weight(board));
        let is_shown_already = firsts().any(|failure| failure.is_reported);
        let example = smallest.filter(|_| !is_shown_already).cloned();
        Some(Found { mistake, support: Support::Trace { example } })
    }
}

impl Failure<'_> {
    pub fn is_at_an_edge(&self) -> bool {
        let (row, col) = self.cell;
        let is_outermost =
            |(rows, cols)| row == 0 || col == 0 || row + 1 == rows || col + 1 == cols;
        self.case.size.is_some_and(is_outermost)
    }

    /// Where another cell lies, seen from this one.
    pub fn offset_of(&self, (row, col): Cell) -> Cell {
        (row - self.cell.0, col - self.cell.1)
    }
}

impl Found {
    /// For a mistake that the boards show by themselves.
    pub fn in_the_boards(mistake: Mistake) -> Self {
        Self { mistake, support: Support::Boards }
    }
}

fn failures<'t>(checks: &'t Checks<'t, '_>, boards: &Boards) -> Vec<Failure<'t>> {
    let mut failures = Vec::new();
    for (index, call) in checks.traces.calls.iter().enumerate() {
        let case = &call.run.case;
        // A mistake about the shape can look like any other on a board that is not square.
        let is_roomy_square = case.size.is_some_and(|(rows, cols)| rows == cols && rows > 2);
        if case.outcome.board().is_none() || !(is_roomy_square || boards.failing_shapes.is_empty())
        {
            continue;
        }
        for (place, (cell, fault)) in checks.faults(call).into_iter().enumerate() {
            failures.push(Failure {
                case,
                cell,
                fault,
                is_reported: index == 0,
                is_first: place == 0,
            });
        }
    }
    failures
}

/// Whether a fault has no known cause, or makes every result wrong whatever was decided.
fn can_hide_a_mistake(fault: &Fault) -> bool {
    matches!(
        fault,
        Fault::Count
            | Fault::Unknown
            | Fault::NoRule
            | Fault::Untouched
            | Fault::Elsewhere { .. }
            | Fault::Rebound { .. }
            | Fault::PassedByValue { .. }
            | Fault::Returned { .. }
    )
}
