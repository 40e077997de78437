//! The judge on closures, which need no compiler and no process.

mod inputs;
pub mod program;
mod shrinking;
mod space;
pub mod tasks;

use std::sync::LazyLock;

use life_kata::Board;
use serde_json::Value;

use super::space::Gauge;
use super::*;
use crate::outline::Outline;

pub type Grid = Vec<Vec<i32>>;

static NO_SOURCE: LazyLock<Outline> = LazyLock::new(Outline::default);

/// A subject that says what comes of a board, given the earlier boards of the same run.
pub struct Closure<F>(pub F);

impl<F: Fn(&[Board], &Board) -> Outcome> Subject for Closure<F> {
    fn task(&self) -> Task {
        Task::Classic
    }

    fn run(&self, inputs: &[Input], _: Purpose, stop: Stop) -> Result<Vec<Call>, Halt> {
        let boards: Vec<Board> = inputs.iter().filter_map(Input::board).cloned().collect();
        Ok(calls(inputs, stop, |index| self.0(&boards[..index], &boards[index])))
    }

    fn trace(&self, _: &[Input]) -> Result<Vec<Trace>, Halt> {
        Ok(Vec::new())
    }

    fn outline(&self) -> &Outline {
        &NO_SOURCE
    }

    fn gauge(&self) -> Gauge {
        Gauge::TRACED
    }
}

/// Calls until `stop` says so, or until one does not return.
pub fn calls(inputs: &[Input], stop: Stop, call: impl Fn(usize) -> Outcome) -> Vec<Call> {
    let mut calls = Vec::new();
    for (index, input) in inputs.iter().enumerate() {
        let outcome = call(index);
        let is_last = stop(input, &outcome) || outcome.board().is_none();
        calls.push(Call { outcome, printed: String::new() });
        if is_last {
            break;
        }
    }
    calls
}

pub fn input(literal: &str) -> Input {
    Input::Board(board(literal))
}

/// A subject that leaves what `code` gives in the board.
pub fn leaving(code: impl Fn(&Board) -> Grid) -> impl Subject {
    Closure(move |_: &[Board], board: &Board| left(code(board)))
}

pub fn cells(grid: Grid) -> outcome::Cells {
    grid.into_iter().map(|row| row.into_iter().map(Value::from).collect()).collect()
}

pub fn left(grid: Grid) -> Outcome {
    Outcome::Returned { board: cells(grid), result: None, measure: None }
}

pub fn crash(bad_index: bool) -> Outcome {
    Outcome::Crashed { line: None, message: String::new(), bad_index }
}

pub fn correct(board: &Board) -> Grid {
    program::Program::CORRECT.run(board)
}

pub fn unchanged(board: &Board) -> Grid {
    board.cells().to_vec()
}

pub fn board(literal: &str) -> Board {
    literal.parse().unwrap()
}

pub fn failure_of(subject: &dyn Subject) -> Failure {
    match judge(subject, &Options::default(), SILENT).unwrap().conclusion {
        Conclusion::Failed(failure) => failure,
        _ => panic!("it should fail"),
    }
}

#[test]
fn calls_end_alike_only_with_the_same_board_or_the_same_kind_of_failure() {
    let time_limit = Outcome::Runaway(Runaway::Time(Default::default()));
    let outcomes = [left(vec![vec![0]]), left(vec![vec![1]]), crash(false), time_limit];
    for (index, one) in outcomes.iter().enumerate() {
        let alike: Vec<usize> = (0..4).filter(|&other| one.ends_like(&outcomes[other])).collect();
        assert_eq!(alike, [index]);
    }
}

#[rstest::rstest]
#[case("Index -1 out of bounds for length 4", true)]
#[case("the len is 4 but the index is 18446744073709551615", true)]
#[case("Index 4 out of bounds for length 4", false)]
#[case("Index -12 out of bounds for length 1", false)]
fn an_index_of_minus_one_is_known_by_its_message(#[case] message: &str, #[case] expected: bool) {
    let outcome = Outcome::Crashed { line: None, message: message.to_owned(), bad_index: true };
    assert_eq!(outcome.is_negative_index(), expected);
}
