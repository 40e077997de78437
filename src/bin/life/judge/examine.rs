//! From a failed call to all that can be said of it.

use life_kata::Board;

use super::diagnosis::{self, Diagnosis, Mistake};
use super::judgement::{Example, Named};
use super::outcome::{self, Outcome};
use super::replay::{self, Replay};
use super::{Call, Failure, Halt, Input, Subject, shrink};

/// Shrinks, diagnoses and replays the failed `call` on the last of the inputs that one run `tried`.
pub fn examine(subject: &dyn Subject, tried: &[Input], call: Call) -> Result<Failure, Halt> {
    let task = subject.task();
    let mut failure = Failure::new(task, &[], &tried[tried.len() - 1], call);
    if failure.cell.is_some() && task.has_board() {
        subject.prepare_trace();
    }
    // Each further look at an endless loop would cost another time limit.
    if !failure.call.outcome.is_runaway() {
        // Nothing can be inferred from code that does not fail the same way twice.
        let Some(again) = shrink::reproduce(subject, tried)? else { return Ok(failure) };
        failure = again;
    }
    failure = shrink::shrink(subject, failure)?;
    failure.clues = task.clues(subject, &failure)?;
    let mut diagnosis = None;
    if task.has_board() && !failure.call.outcome.is_runaway() {
        let found = diagnosis::diagnose(subject, !failure.earlier.is_empty())?;
        failure.clues.extend(found.clues.iter().cloned());
        diagnosis = Some(found);
    }
    with_evidence(subject, failure, diagnosis)
}

/// Adds the replay and the quoted lines to a failure, and the mistakes if there is a diagnosis.
pub fn with_evidence(
    subject: &dyn Subject,
    mut failure: Failure,
    diagnosis: Option<Diagnosis>,
) -> Result<Failure, Halt> {
    let (cell, outcome) = (failure.cell, &failure.call.outcome);
    let earlier: Vec<Board> = failure.earlier.iter().filter_map(Input::board).cloned().collect();
    let replay =
        match failure.input.board().filter(|_| cell.is_some() && subject.task().has_board()) {
            Some(board) => Replay::of(subject, &earlier, board, outcome)?,
            None => None,
        };
    let mut mistakes = diagnosis.as_ref().map_or(Vec::new(), |it| it.mistakes.clone());
    if let Some(diagnosis) = &diagnosis {
        if let Some(replay) = &replay {
            replay.correct(&mut mistakes);
        }
        for mistake in &mistakes {
            let example = example_of(mistake, subject, &failure, diagnosis, replay.as_ref())?;
            let board =
                example.as_ref().map_or(failure.call.outcome.board(), |it| it.actual.as_ref());
            let mut mistake = mistake.clone();
            if let (Mistake::NotDecoded { strays }, Some(board)) = (&mut mistake, board) {
                *strays = outcome::strays(board.iter().flatten());
            }
            failure.mistakes.push(Named { mistake, example });
        }
    }

    if let Some((replay, cell)) = replay.zip(cell) {
        failure.account = Some(replay.account(cell));
        failure.quote = replay.quote(cell, &mistakes);
    } else if let Outcome::Crashed { line: Some(line), .. } = failure.call.outcome {
        failure.quote = replay::quote_crash(subject.listing(), line);
    }
    Ok(failure)
}

/// A board that shows the mistake, if the failure's own does not.
fn example_of(
    mistake: &Mistake,
    subject: &dyn Subject,
    failure: &Failure,
    diagnosis: &Diagnosis,
    replay: Option<&Replay>,
) -> Result<Option<Example>, Halt> {
    let Some(shown) = failure.input.board() else { return Ok(None) };
    let traced = replay.and_then(|replay| replay.example_of(mistake));
    if traced.is_some_and(|(input, _)| input == shown)
        || diagnosis.shows(mistake, shown, &failure.call.outcome)
    {
        return Ok(None);
    }
    let traced = traced
        .map(|(input, actual)| Example { input: input.clone(), actual: Some(actual.clone()) });
    Ok(diagnosis.example_of(subject, mistake)?.or(traced))
}
