//! The judge: try code on boards, then shrink, diagnose and replay a failure, or measure space.
//!
//! It only decides. It reaches the code through [`Subject`], and holds no process, file, clock or
//! sentence. Its searches are bounded by calls, so every machine comes to the same judgement.

pub mod cases;
pub mod diagnosis;
mod examine;
mod judgement;
pub mod outcome;
pub mod replay;
mod shrink;
pub mod space;
mod subject;
#[cfg(test)]
mod tests;

use life_kata::Board;

pub use judgement::{Failure, Finding, Judgement, Named, Options, Verdict};
pub use outcome::{Call, Outcome, Runaway};
pub use subject::{Halt, Purpose, Stop, Subject};

pub fn judge(subject: &dyn Subject, options: &Options) -> Result<Judgement, Halt> {
    match &options.board {
        Some(board) => {
            let call = subject.run_alone(board, Purpose::Verdict)?;
            of_call(subject, board, call, options.in_place)
        }
        None => judge_all_boards(subject),
    }
}

/// The judgement of one call, on a board that the user chose.
pub fn of_call(
    subject: &dyn Subject,
    board: &Board,
    call: Call,
    in_place: bool,
) -> Result<Judgement, Halt> {
    let finding = if call.outcome.is_right_for(board) {
        let space = if in_place { space::measure(subject)? } else { None };
        Finding::Passed { space, call: Some(call) }
    } else {
        let failure = Failure::new(&[], board, call);
        Finding::Failed(Box::new(examine::with_evidence(subject, failure, None)?))
    };
    Ok(Judgement { boards: 1, finding })
}

fn judge_all_boards(subject: &dyn Subject) -> Result<Judgement, Halt> {
    let boards = cases::for_verdict();
    let mut calls = subject.run(&boards, Purpose::Verdict, subject::WHEN_WRONG)?;
    let tried = &boards[..calls.len()];
    let finding = match calls.pop().zip(tried.last()) {
        Some((call, board)) if !call.outcome.is_right_for(board) => {
            Finding::Failed(Box::new(examine::examine(subject, tried, call)?))
        }
        _ => Finding::Passed { space: space::measure(subject)?, call: None },
    };
    Ok(Judgement { boards: tried.len(), finding })
}
