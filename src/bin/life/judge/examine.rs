//! From a failed call to all that can be said of it.

use super::evidence::Traces;
use super::evidence::boards::Boards;
use super::finding::{Checks, Finding, Replay};
use super::mistakes::{self, Facts};
use super::task::wrap;
use super::{Call, Failure, Halt, Input, Subject, Task, shrink};

/// Shrinks and explains the failed `call` on the last of the inputs that one run `tried`.
pub fn examine(subject: &dyn Subject, tried: &[Input], call: Call) -> Result<Failure, Halt> {
    let task = subject.task();
    let mut failure = Failure::new(task, &[], &tried[tried.len() - 1], call);
    subject.prepare_trace();
    // Each further look at an endless loop would cost another time limit.
    if !failure.call.outcome.is_runaway() {
        // Nothing can be inferred from code that does not fail the same way twice.
        let Some(again) = shrink::reproduce(subject, tried, &failure.call.outcome)? else {
            return Ok(failure);
        };
        failure = again;
    }
    failure = shrink::shrink(subject, failure)?;
    failure.clues = task.clues(subject, &failure.input, &failure.call.outcome)?;

    let mut boards = None;
    if task.has_board() && !failure.call.outcome.is_runaway() {
        boards = Some(Boards::gather(subject, !failure.earlier.is_empty())?);
    }
    if let Some(boards) = boards.as_ref().filter(|_| task == Task::Wrap) {
        failure.clues.extend(wrap::clues(boards));
    }
    explain(subject, failure, boards.as_ref())
}

/// Adds the finding and the replay to a failure, and the mistakes if more `boards` were tried.
pub fn explain(
    subject: &dyn Subject,
    mut failure: Failure,
    boards: Option<&Boards>,
) -> Result<Failure, Halt> {
    let outcome = &failure.call.outcome;
    let traces = Traces::gather(subject, &failure.earlier, &failure.input, outcome)?;
    let checks = traces.as_ref().map(Checks::new);
    failure.replay = checks.as_ref().map(Replay::of);
    // The places in a board that has got a border are no longer those of the cells.
    let checks = checks
        .filter(|checks| outcome.board().is_none() || !checks.traces.asked_for().run.is_enlarged);
    failure.finding = match &checks {
        Some(checks) => checks.finding(!failure.earlier.is_empty()),
        None => Finding::without_a_trace(subject.outline(), outcome),
    };
    if let Some(boards) = boards {
        failure.mistakes = mistakes::name(&Facts::new(subject.task(), boards, checks.as_ref()));
    }
    Ok(failure)
}
