//! The follow-ups, on closures.

use std::collections::BTreeSet;

use pretty_assertions::assert_eq;
use rstest::rstest;

use super::program::{Program, wrapping};
use super::*;
use crate::judge::task::infinite::{self, Point};
use crate::judge::task::stream::StreamFault;

/// It gives up after `.2` inputs of a run, as slow code is made to.
struct Answering<F>(Task, F, usize);

impl<F: Fn(&Input) -> Outcome> Subject for Answering<F> {
    fn task(&self) -> Task {
        self.0
    }

    fn run(&self, inputs: &[Input], _: Purpose, stop: Stop) -> Result<Vec<Call>, Halt> {
        Ok(calls(&inputs[..inputs.len().min(self.2)], stop, |index| self.1(&inputs[index])))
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

pub fn on_boards(task: Task, code: impl Fn(&Board) -> Outcome) -> impl Subject {
    Answering(task, move |input: &Input| code(input.board().unwrap()), usize::MAX)
}

pub fn on_cells(code: impl Fn(&[Point]) -> Option<Vec<Point>>) -> impl Subject {
    let call = move |input: &Input| {
        let Input::Cells(live) = input else { panic!("{input:?}") };
        let Some(next) = code(live) else { return Outcome::Runaway(Runaway::Memory(0)) };
        let board = next.into_iter().map(|(row, col)| vec![row.into(), col.into()]).collect();
        Outcome::Returned { board, result: None, measure: None }
    };
    Answering(Task::Infinite, call, usize::MAX)
}

/// Asks each cell near a live one, which the judge's own oracle does not.
pub fn next_cells(live: &[Point]) -> Vec<Point> {
    let around = |(r, c): Point| (0..9).map(move |n| (r + n / 3 - 1, c + n % 3 - 1));
    let is_live = |cell: &Point| live.binary_search(cell).is_ok();
    let mut near: BTreeSet<Point> = live.iter().flat_map(|&cell| around(cell)).collect();
    near.retain(|cell| {
        let sum = around(*cell).filter(is_live).count();
        sum == 3 || (sum == 4 && is_live(cell))
    });
    near.into_iter().rev().collect()
}

fn success_of(subject: &dyn Subject) -> Success {
    match judge(subject, &Options::default(), SILENT).unwrap().conclusion {
        Conclusion::Passed(success) => success,
        _ => panic!("it should pass"),
    }
}

#[test]
fn live_cells_pass_in_any_order_and_keep_to_the_statement() {
    assert!(!success_of(&on_cells(|live| Some(next_cells(live)))).is_slow);
    for cells in infinite::inputs(&NO_SOURCE) {
        assert!(cells.len() <= 2000 && cells.is_sorted());
        assert!(cells.iter().all(|(row, col)| row.abs().max(col.abs()) <= 10i64.pow(15)));
    }
}

/// Writes `rows`, each when it has read so many `ahead` of it, and holds so many `bytes` a row.
pub fn streamed(board: &Board, rows: Grid, ahead: usize, bytes: u64) -> Outcome {
    let reads = (0..rows.len()).map(|row| (row + ahead).min(board.rows()) as i32).collect();
    let measure = Some(bytes * board.rows() as u64);
    Outcome::Returned { board: cells(rows), result: Some(cells(vec![reads])), measure }
}

#[rstest]
#[case(2, 0, None)]
#[case(5, 0, None)]
#[case(6, 0, Some(StreamFault::ReadsAhead { rows: 25, row: 0, read: 6 }))]
#[case(9999, 0, Some(StreamFault::ReadsAhead { rows: 25, row: 0, read: 25 }))]
#[case(2, 8, Some(StreamFault::Grows([(16, 128), (4096, 32768)])))]
fn correct_rows_must_also_stream(
    #[case] ahead: usize,
    #[case] bytes: u64,
    #[case] stream_fault: Option<StreamFault>,
) {
    let success =
        success_of(&on_boards(Task::Stream, |board| streamed(board, correct(board), ahead, bytes)));
    assert_eq!((success.is_flat, success.stream_fault), (stream_fault.is_none(), stream_fault));
}

pub const TORUS: Program = Program { row: wrapping, col: wrapping, ..Program::CORRECT };

#[test]
fn a_torus_passes_on_boards_that_keep_to_the_statement() {
    success_of(&on_boards(Task::Wrap, |board| left(TORUS.run(board))));
    for task in Task::ALL {
        assert!(task.inputs(&NO_SOURCE).iter().all(|input| task.allows(input)));
    }
}

#[test]
fn slow_code_gets_a_sample_that_has_large_boards() {
    let slow = |largest: usize| {
        let code = move |input: &Input| match input.board().unwrap() {
            board if board.rows() * board.cols() <= largest => left(correct(board)),
            _ => crash(false),
        };
        judge(&Answering(Task::Classic, code, 50), &Options::default(), SILENT).unwrap()
    };
    assert!(matches!(slow(625).conclusion, Conclusion::Passed(success) if success.is_slow));
    assert_eq!(slow(625).boards, 110);
    assert!(!slow(600).has_passed());
}
