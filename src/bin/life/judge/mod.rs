//! The judge: try code on boards, then shrink and diagnose a failure, or measure space.
//!
//! It only decides. It reaches the code through [`Subject`], and holds no process, file, clock or
//! sentence. Its searches are bounded by calls, so every machine comes to the same judgement.

pub mod cases;
pub mod diagnosis;
mod judgement;
pub mod outcome;
mod shrink;
pub mod space;
mod subject;
#[cfg(test)]
mod tests;

use life_kata::Board;

pub use judgement::{Failure, Finding, Judgement, Options, Verdict};
pub use outcome::{Call, Outcome, Runaway};
pub use subject::{Halt, Purpose, Stop, Subject};

pub fn judge(subject: &dyn Subject, options: &Options) -> Result<Judgement, Halt> {
    match &options.board {
        Some(board) => judge_one_board(subject, board, options.in_place),
        None => judge_all_boards(subject),
    }
}

fn judge_one_board(
    subject: &dyn Subject,
    board: &Board,
    in_place: bool,
) -> Result<Judgement, Halt> {
    let call = subject.run_alone(board, Purpose::Verdict)?;
    let finding = if call.outcome.is_right_for(board) {
        let space = if in_place { space::measure(subject)? } else { None };
        Finding::Passed { space, call: Some(call) }
    } else {
        Finding::Failed(Box::new(Failure::new(&[], board, call)))
    };
    Ok(Judgement { boards: 1, finding })
}

fn judge_all_boards(subject: &dyn Subject) -> Result<Judgement, Halt> {
    let boards = cases::for_verdict();
    let mut calls = subject.run(&boards, Purpose::Verdict, subject::WHEN_WRONG)?;
    let tried = &boards[..calls.len()];
    let finding = match calls.pop().zip(tried.last()) {
        Some((call, board)) if !call.outcome.is_right_for(board) => {
            Finding::Failed(Box::new(examine(subject, tried, call)?))
        }
        _ => Finding::Passed { space: space::measure(subject)?, call: None },
    };
    Ok(Judgement { boards: tried.len(), finding })
}

/// Shrinks and diagnoses the failed `call` on the last of the boards that one run `tried`.
fn examine(subject: &dyn Subject, tried: &[Board], call: Call) -> Result<Failure, Halt> {
    let seen_once = Failure::new(&[], &tried[tried.len() - 1], call);
    if seen_once.call.outcome.is_runaway() {
        // Each further look would cost another time limit.
        return shrink::shrink(subject, seen_once);
    }
    // Nothing can be inferred from code that does not fail the same way twice.
    let Some(failure) = shrink::reproduce(subject, tried)? else { return Ok(seen_once) };
    let failure = shrink::shrink(subject, failure)?;
    let mistakes = diagnosis::diagnose(subject, !failure.earlier.is_empty())?;
    Ok(Failure { mistakes, ..failure })
}
