//! The diagnosis, with no toolchain but Rust's.

mod boards;
mod checks;
mod clues;
mod recorded;

use std::cell::Cell;

use life_kata::Board;

use super::Diagnosis;
use crate::judge::tests::{Closure, correct, crash, left};
use crate::judge::{Conclusion, Failure, Options, SILENT, Subject, judge};

fn diagnosed(subject: &dyn Subject) -> (Failure, Diagnosis) {
    let options = Options::default();
    let judgement = judge(subject, &options, SILENT).unwrap();
    let diagnosis = Diagnosis::of(subject, &judgement, &options).unwrap();
    let Conclusion::Failed(failure) = judgement.conclusion else { panic!("it should fail") };
    (failure, diagnosis)
}

/// The IDs for code that crashes where `fails` says so, given the earlier boards of the run.
fn names_for(fails: impl Fn(&[Board]) -> bool) -> Vec<&'static str> {
    let code = |earlier: &[Board], board: &Board| match fails(earlier) {
        true => crash(false),
        false => left(correct(board)),
    };
    diagnosed(&Closure(code)).1.mistakes.iter().map(|named| named.id).collect()
}

#[test]
fn a_failure_that_needs_an_earlier_call_is_kept_state() {
    assert_eq!(
        names_for(|earlier| earlier.iter().any(|board| board.rows() == 25)),
        ["keeps-state"]
    );
}

#[test]
fn a_failure_that_does_not_come_again_gets_no_name() {
    let calls = Cell::new(0);
    assert!(names_for(|_| calls.replace(calls.get() + 1) == 1).is_empty());
}
