//! The judge on closures, which need no compiler and no process.

mod diagnosis;
mod program;
mod replay;
mod shrinking;
mod space;

use life_kata::Board;
use serde_json::Value;

use super::replay::Trace;
use super::space::Gauge;
use super::*;
use crate::source::Listing;

type Grid = Vec<Vec<i32>>;

static NO_SOURCE: Listing = Listing { lines: Vec::new(), statements: Vec::new() };

/// A subject that says what comes of a board, given the earlier boards of the same run.
struct Closure<F>(F);

impl<F: Fn(&[Board], &Board) -> Outcome> Subject for Closure<F> {
    fn run(&self, boards: &[Board], _: Purpose, stop: Stop) -> Result<Vec<Call>, Halt> {
        let mut calls = Vec::new();
        for (index, board) in boards.iter().enumerate() {
            let outcome = self.0(&boards[..index], board);
            let is_last = stop(board, &outcome) || outcome.board().is_none();
            calls.push(Call { outcome, printed: String::new() });
            if is_last {
                break;
            }
        }
        Ok(calls)
    }

    fn trace(&self, _: &[Board]) -> Result<Vec<Trace>, Halt> {
        Ok(Vec::new())
    }

    fn listing(&self) -> &Listing {
        &NO_SOURCE
    }

    fn gauge(&self) -> Gauge {
        Gauge::TRACED
    }
}

/// A subject that leaves what `code` gives in the board.
fn leaving(code: impl Fn(&Board) -> Grid) -> impl Subject {
    Closure(move |_: &[Board], board: &Board| left(code(board)))
}

fn cells(grid: Grid) -> outcome::Cells {
    grid.into_iter().map(|row| row.into_iter().map(Value::from).collect()).collect()
}

fn left(grid: Grid) -> Outcome {
    Outcome::Returned { board: cells(grid), result: None, measure: None }
}

fn crash(bad_index: bool) -> Outcome {
    Outcome::Crashed { line: None, message: String::new(), bad_index }
}

fn right(board: &Board) -> Grid {
    program::Program::RIGHT.run(board)
}

fn unchanged(board: &Board) -> Grid {
    board.cells().to_vec()
}

fn board(literal: &str) -> Board {
    literal.parse().unwrap()
}

fn failure_of(subject: &dyn Subject) -> Failure {
    match judge(subject, &Options::default()).unwrap().finding {
        Finding::Failed(failure) => *failure,
        _ => panic!("it should fail"),
    }
}
