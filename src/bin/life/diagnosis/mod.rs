//! Why wrong code is wrong, and where correct code spends its space. It cannot change a verdict.
//!
//! | Word | Meaning |
//! |---|---|
//! | step | One record of a trace: a statement, a condition or a value |
//! | frame | One iteration of a loop, or one call of a function |
//! | turn | The frame that works on one cell, in one pass over the board |
//! | visit | One or more reads in a row of one cell, during a turn |
//! | probe | A larger board, on which the habits of the code are learned |
//! | fault | The check that a cell fails, with the evidence |
//! | mistake | A usual cause of faults, which has an ID |

pub mod clues;
pub mod evidence;
pub mod finding;
pub mod mistakes;
pub mod replay;
#[cfg(test)]
mod tests;

use crate::judge::space::Evidence;
use crate::judge::{
    Conclusion, Failure, Halt, Input, Judgement, Options, Outcome, Subject, Success,
};
use clues::Clue;
use evidence::Traces;
use evidence::boards::Boards;
use finding::storage::{self, Storage};
use finding::{Finding, Habits, Mark};
use mistakes::{Facts, Named};
use replay::Replay;

#[derive(Default)]
pub struct Diagnosis {
    pub clues: Vec<Clue>,
    pub mistakes: Vec<Named>,
    pub finding: Option<Finding>,
    /// `None` if the call was not traced.
    pub replay: Option<Replay>,
    /// Where the extra space of correct code comes from.
    pub storage: Option<Storage>,
}

impl Diagnosis {
    /// For `life check`. If it was given a board, no mistake is looked for on others.
    pub fn of(
        subject: &dyn Subject,
        judgement: &Judgement,
        options: &Options,
    ) -> Result<Self, Halt> {
        match &judgement.conclusion {
            Conclusion::Failed(Failure { input, call, .. }) if options.board.is_some() => {
                Self::of_call(subject, &[], input, &call.outcome, None)
            }
            // Nothing can be inferred from code that does not fail the same way twice.
            Conclusion::Failed(failure) if failure.is_repeatable => {
                Self::of_failure(subject, failure)
            }
            Conclusion::Passed(success) => {
                Ok(Self { storage: storage_of(subject, success)?, ..Self::default() })
            }
            _ => Ok(Self::default()),
        }
    }

    /// For `life explain`, which also replays a call that is correct, and names the mistakes.
    pub fn with_replay(
        subject: &dyn Subject,
        judgement: &Judgement,
        options: &Options,
    ) -> Result<Self, Halt> {
        match (&judgement.conclusion, &options.board) {
            (Conclusion::Passed(Success { call: Some(call), .. }), Some(board)) => {
                Self::of_call(subject, &[], &subject.task().input_of(board), &call.outcome, None)
            }
            (Conclusion::Failed(failure), _) => Self::of_failure(subject, failure),
            _ => Ok(Self::default()),
        }
    }

    /// The line that makes the extra storage.
    pub fn storage_mark(&self) -> Option<&Mark> {
        self.storage.as_ref()?.mark.as_ref()
    }

    fn of_failure(subject: &dyn Subject, failure: &Failure) -> Result<Self, Halt> {
        let Failure { earlier, input, call, .. } = failure;
        let mut boards = None;
        if subject.task().has_board() && !call.outcome.is_runaway() {
            boards = Some(Boards::gather(subject, !earlier.is_empty())?);
        }
        let clues = clues::find(subject, failure, boards.as_ref())?;
        Ok(Self {
            clues,
            ..Self::of_call(subject, earlier, input, &call.outcome, boards.as_ref())?
        })
    }

    /// The finding and the replay, and the mistakes if more `boards` were tried.
    fn of_call(
        subject: &dyn Subject,
        earlier: &[Input],
        input: &Input,
        outcome: &Outcome,
        boards: Option<&Boards>,
    ) -> Result<Self, Halt> {
        let traces = Traces::gather(subject, earlier, input, outcome)?;
        let habits = traces.as_ref().map(Habits::learn);
        let replay = habits.as_ref().map(Replay::of);
        let finding = match &habits {
            Some(habits) => Finding::of(habits, !earlier.is_empty()),
            None => Finding::without_a_trace(subject.outline(), outcome),
        };
        let facts = boards.map(|boards| Facts::new(subject.task(), boards, habits.as_ref()));
        let mistakes = facts.as_ref().map(mistakes::name).unwrap_or_default();
        Ok(Self { mistakes, finding, replay, ..Self::default() })
    }
}

fn storage_of(subject: &dyn Subject, success: &Success) -> Result<Option<Storage>, Halt> {
    Ok(match success.space.as_ref().map(|space| &space.evidence) {
        Some(&Evidence::Depths { function, .. }) => {
            Some(storage::on_the_stack(subject.outline(), function))
        }
        _ if success.grows() => Traces::of_correct_code(subject)?.as_ref().map(storage::find),
        _ => None,
    })
}
