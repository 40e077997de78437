//! The two sources of evidence for a mistake, and how they are weighed against each other.

use super::{Found, Mistake, Support};
use crate::diagnosis::evidence::boards::Boards;
use crate::diagnosis::evidence::offsets::Offsets;
use crate::diagnosis::evidence::{Case, Cell, TracedCall};
use crate::diagnosis::finding::{Checks, Fault};
use crate::judge::{Task, cases};

/// A board with more cells than this is too long to print as an example.
const MOST_EXAMPLE_CELLS: usize = 16;

pub struct Facts<'t> {
    pub task: Task,
    pub boards: &'t Boards,
    pub is_traced: bool,
    /// The traced calls that can show a mistake, and what goes wrong in them.
    pub calls: Vec<&'t TracedCall<'t>>,
    pub failures: Vec<Failure<'t>>,
    pub offsets: Offsets,
}

/// One cell of one traced call that fails a check.
pub struct Failure<'t> {
    pub case: &'t Case,
    pub cell: Cell,
    pub fault: Fault,
    /// Whether it is the fault that the report shows.
    is_reported: bool,
}

impl<'t> Facts<'t> {
    pub fn new(task: Task, boards: &'t Boards, checks: Option<&'t Checks<'t, 't>>) -> Self {
        let mut facts = Self {
            task,
            boards,
            is_traced: checks.is_some(),
            calls: Vec::new(),
            failures: Vec::new(),
            offsets: Offsets::default(),
        };
        let Some(checks) = checks else { return facts };
        facts.offsets = Offsets::of(checks.traces, &checks.summing);
        for (index, call) in checks.traces.calls.iter().enumerate() {
            let case = &call.run.case;
            // A mistake about the shape can look like any other on a board that is not square.
            let is_roomy_square = case.size.is_some_and(|(rows, cols)| rows == cols && rows > 2);
            if case.outcome.board().is_some()
                && (is_roomy_square || boards.failing_shapes.is_empty())
            {
                facts.calls.push(call);
                for (place, (cell, fault)) in checks.faults(call).into_iter().enumerate() {
                    facts.failures.push(Failure {
                        case,
                        cell,
                        fault,
                        is_reported: index == 0 && place == 0,
                    });
                }
            }
        }
        facts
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
            self.failures.iter().filter(|failure| shows_it(failure)).collect();
        if showing.is_empty() {
            let is_open = self.failures.is_empty()
                || self.failures.iter().any(|failure| can_hide_a_mistake(&failure.fault));
            return (fits_the_boards && is_open)
                .then_some(Found { mistake, support: Support::Model });
        }
        // On an example, every cell that goes wrong must do so by this mistake.
        let is_an_example = |case: &&Case| {
            let mut its_failures =
                self.failures.iter().filter(|failure| std::ptr::eq(failure.case, *case));
            case.cells().len() <= MOST_EXAMPLE_CELLS && its_failures.all(&shows_it)
        };
        let examples = showing.iter().map(|failure| failure.case).filter(is_an_example);
        let smallest =
            examples.filter_map(|case| case.input.board()).min_by_key(|board| cases::weight(board));
        let is_in_the_report = showing.iter().any(|failure| failure.is_reported);
        // A second mistake in the decision or the result may spoil the board whatever this one does.
        let is_spoiled_anyway = self
            .failures
            .iter()
            .any(|failure| failure.fault.comes_after_the_count() && !shows_it(failure));
        let example = smallest.filter(|_| !is_in_the_report && !is_spoiled_anyway).cloned();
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

/// Whether a fault has no known cause, or makes every result wrong whatever was decided.
fn can_hide_a_mistake(fault: &Fault) -> bool {
    matches!(
        fault,
        Fault::Count
            | Fault::Unknown
            | Fault::NoRule { .. }
            | Fault::Untouched
            | Fault::Elsewhere { .. }
            | Fault::Rebound { .. }
            | Fault::PassedByValue { .. }
            | Fault::Returned { .. }
    )
}
