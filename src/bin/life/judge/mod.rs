//! The judge: try code on boards, then shrink a failure, or measure space.
//!
//! It only decides. It reaches the code through [`Subject`], and holds no process, file, clock or
//! sentence. Its searches are bounded by calls, and not by the speed of the machine.

pub mod cases;
mod judgement;
pub mod outcome;
mod shrink;
pub mod space;
mod subject;
pub mod task;
#[cfg(test)]
pub mod tests;

use life_kata::Board;

pub use judgement::{Conclusion, Failure, Judgement, Options, Success, Verdict};
pub use outcome::{Call, Outcome, Runaway};
pub use subject::{Halt, NEVER, Purpose, Stop, Subject, Trace};
use task::stream;
pub use task::{Input, Task};

/// Code that is too slow for all inputs gets every so many of the last ones, which are the largest.
const SAMPLE_STEP: usize = 10;
const SAMPLE_SIZE: usize = 60;

/// Is told as soon as the boards have been tried: how many, and the verdict unless that depends on
/// the space too.
pub type Progress<'a> = &'a dyn Fn(usize, Option<Verdict>);

pub const SILENT: Progress = &|_, _| {};

pub fn judge(
    subject: &dyn Subject,
    options: &Options,
    progress: Progress,
) -> Result<Judgement, Halt> {
    match &options.board {
        Some(board) => judge_one(subject, board, options.in_place),
        None => judge_all(subject, options, progress),
    }
}

/// The judgement of one call, on a board that the user chose.
fn judge_one(subject: &dyn Subject, board: &Board, in_place: bool) -> Result<Judgement, Halt> {
    let call = subject.run_alone(board, Purpose::Verdict)?;
    let task = subject.task();
    let input = subject.task().input_of(board);
    let conclusion = if task.is_correct(&input, &call.outcome) {
        let mut success = Success { overflow_line: subject.overflow_line(), ..Success::default() };
        if task == Task::Stream {
            success.stream_fault = stream::reads_ahead(&[input], std::slice::from_ref(&call));
        } else if in_place {
            success.space = space::measure(subject, true)?;
        }
        Conclusion::Passed(Success { call: Some(call), ..success })
    } else {
        Conclusion::Failed(Failure::new(task, &[], &input, call))
    };
    Ok(Judgement { boards: 1, conclusion })
}

fn judge_all(
    subject: &dyn Subject,
    options: &Options,
    progress: Progress,
) -> Result<Judgement, Halt> {
    let task = subject.task();
    let is_wrong = |input: &Input, outcome: &Outcome| !task.is_correct(input, outcome);
    let mut inputs = task.inputs(subject.outline());
    let mut boards = 0;
    let mut success = Success::default();
    while !inputs.is_empty() {
        let mut calls = subject.run(&inputs, Purpose::Verdict, &is_wrong)?;
        let rest = inputs.split_off(calls.len());
        boards += calls.len();
        if let Some(call) = calls.pop_if(|call| is_wrong(&inputs[inputs.len() - 1], &call.outcome))
        {
            progress(boards, Some(Verdict::of(&call.outcome)));
            let failure = shrink::smallest_failure(subject, &inputs, call)?;
            return Ok(Judgement { boards, conclusion: Conclusion::Failed(failure) });
        }
        if task == Task::Stream {
            success.stream_fault = stream::reads_ahead(&inputs, &calls).or(success.stream_fault);
        }
        inputs = rest;
        if !success.is_slow && inputs.len() > SAMPLE_SIZE {
            inputs =
                inputs.into_iter().rev().step_by(SAMPLE_STEP).take(SAMPLE_SIZE).rev().collect();
            success.is_slow = true;
        }
    }

    success.overflow_line = subject.overflow_line();
    progress(boards, (!options.in_place && task != Task::Stream).then_some(Verdict::Accepted));
    if task.has_board() {
        success.space = space::measure(subject, options.in_place)?;
    } else if task == Task::Stream && success.stream_fault.is_none() {
        let heap = stream::heap(subject)?;
        success.stream_fault = heap.and_then(stream::grows);
        success.is_flat = heap.is_some() && success.stream_fault.is_none();
    }
    Ok(Judgement { boards, conclusion: Conclusion::Passed(success) })
}
