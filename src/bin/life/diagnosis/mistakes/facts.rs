//! The two sources of evidence for a mistake, and how they are weighed against each other.

use super::{Mistake, Support, Supported};
use crate::diagnosis::evidence::boards::Boards;
use crate::diagnosis::evidence::offsets::Offsets;
use crate::diagnosis::evidence::{Case, Cell, TracedCall};
use crate::diagnosis::finding::{self, Fault, Habits};
use crate::judge::{Task, cases};

/// A board with more cells than this is too long to print as an example.
const MOST_EXAMPLE_CELLS: usize = 16;

pub struct Facts<'t> {
    pub task: Task,
    pub boards: &'t Boards,
    pub is_traced: bool,
    /// Whether the trace shows one side of the board being taken for the other.
    pub repeats_a_size: bool,
    pub markers_determine_the_result: bool,
    /// Whether a traced cell goes wrong although it fails no check.
    pub has_unchecked_cells: bool,
    /// The traced calls that can show a mistake, and what goes wrong in them.
    pub calls: Vec<&'t TracedCall<'t>>,
    pub failures: Vec<FailingCell<'t>>,
    pub offsets: Offsets,
}

/// One cell of one traced call that fails a check.
pub struct FailingCell<'t> {
    pub case: &'t Case,
    pub cell: Cell,
    pub fault: Fault,
    /// Whether it is the fault that the report shows.
    is_reported: bool,
}

impl<'t> Facts<'t> {
    pub fn new(task: Task, boards: &'t Boards, habits: Option<&'t Habits<'t, 't>>) -> Self {
        let mut facts = Self {
            task,
            boards,
            is_traced: habits.is_some(),
            repeats_a_size: habits.is_some_and(finding::repeats_a_size),
            markers_determine_the_result: habits
                .is_some_and(|habits| habits.markers_determine_the_result),
            has_unchecked_cells: false,
            calls: Vec::new(),
            failures: Vec::new(),
            offsets: Offsets::default(),
        };
        let Some(habits) = habits else { return facts };
        facts.offsets = Offsets::of(habits.traces, &habits.summing);
        for (index, call) in habits.traces.calls.iter().enumerate() {
            let case = &call.run.case;
            // A mistake about the shape can look like any other on a board that is not square.
            let is_roomy_square = case.size.is_some_and(|(rows, cols)| rows == cols && rows > 2);
            let is_comparable = is_roomy_square || boards.failing_shapes.is_empty();
            // The places in a board that has got a border are no longer those of the cells.
            if case.outcome.board().is_none() || call.run.is_enlarged || !is_comparable {
                continue;
            }
            facts.calls.push(call);
            for (place, (cell, fault)) in finding::faults(habits, call).into_iter().enumerate() {
                let is_reported = index == 0 && place == 0;
                facts.has_unchecked_cells |= fault.is_none();
                facts.failures.extend(fault.map(|fault| FailingCell {
                    case,
                    cell,
                    fault,
                    is_reported,
                }));
            }
        }
        facts
    }

    /// Whether the board is seen to hold anything but 0 and 1.
    pub fn has_markers(&self) -> bool {
        let mut accesses = self.calls.iter().flat_map(|call| &call.run.accesses);
        accesses.any(|access| access.on_board && access.value.state().is_none())
    }

    /// Finds a mistake that the trace shows. One that only `fits_the_boards` is found unless the
    /// trace shows that every wrong cell has another cause.
    pub fn weigh(
        &self,
        mistake: Mistake,
        fits_the_boards: bool,
        shows_it: impl Fn(&FailingCell) -> bool,
    ) -> Option<Supported> {
        let showing: Vec<&FailingCell> =
            self.failures.iter().filter(|failure| shows_it(failure)).collect();
        if showing.is_empty() {
            let is_open = self.failures.is_empty()
                || self.has_unchecked_cells
                || self.failures.iter().any(|failure| can_hide_a_mistake(&failure.fault));
            return (fits_the_boards && is_open)
                .then_some(Supported { mistake, support: Support::Model });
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
            .any(|failure| comes_after_the_count(&failure.fault) && !shows_it(failure));
        let example = smallest.filter(|_| !is_in_the_report && !is_spoiled_anyway).cloned();
        Some(Supported { mistake, support: Support::Trace { example } })
    }
}

impl FailingCell<'_> {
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

impl Supported {
    /// For a mistake that the boards show by themselves.
    pub fn in_the_boards(mistake: Mistake) -> Self {
        Self { mistake, support: Support::Boards }
    }
}

/// Whether a fault has no known cause, or makes every result wrong whatever was decided.
fn can_hide_a_mistake(fault: &Fault) -> bool {
    matches!(fault, Fault::Count | Fault::NoRule { .. }) || loses_the_result(fault)
}

fn comes_after_the_count(fault: &Fault) -> bool {
    matches!(fault, Fault::Decision { .. } | Fault::Decoded { .. } | Fault::Undecoded { .. })
        || loses_the_result(fault)
}

fn loses_the_result(fault: &Fault) -> bool {
    use Fault::*;
    matches!(
        fault,
        Untouched | Elsewhere { .. } | Rebound { .. } | PassedByValue { .. } | Returned { .. }
    )
}
