//! The usual mistakes of the follow-ups, on closures.

use life_kata::Board;
use pretty_assertions::assert_eq;
use rstest::rstest;

use super::diagnosed;
use crate::diagnosis::clues::Clue;
use crate::diagnosis::evidence::boards::Side;
use crate::judge::task::infinite::Point;
use crate::judge::tests::program::{Program, inside};
use crate::judge::tests::tasks::{TORUS, next_cells, on_boards, on_cells, streamed};
use crate::judge::tests::{Grid, correct, left};
use crate::judge::{Input, Task};

fn without_births(live: &[Point]) -> Option<Vec<Point>> {
    Some(next_cells(live).into_iter().filter(|cell| live.contains(cell)).collect())
}

fn in_32_bits(live: &[Point]) -> Option<Vec<Point>> {
    Some(
        next_cells(live).into_iter().map(|(r, c)| ((r as i32).into(), (c as i32).into())).collect(),
    )
}

fn in_a_box(live: &[Point]) -> Option<Vec<Point>> {
    let height = live.last().zip(live.first()).map_or(0, |(last, first)| last.0 - first.0);
    (height < 100_000).then(|| next_cells(live))
}

#[rstest]
#[case(without_births, 3, Clue::NoBirths)]
#[case(|live: &[Point]| Some(next_cells(live).repeat(2)), 3, Clue::Repeated((0, 2)))]
#[case(in_32_bits, 3, Clue::LossyKey)]
#[case(in_a_box, 2, Clue::DenseBox)]
fn a_usual_mistake_without_edges(
    #[case] code: fn(&[Point]) -> Option<Vec<Point>>,
    #[case] fewest_cells: usize,
    #[case] clue: Clue,
) {
    let (failure, diagnosis) = diagnosed(&on_cells(code));
    let Input::Cells(cells) = failure.input else { panic!() };
    assert_eq!((cells.len(), diagnosis.clues), (fewest_cells, vec![clue]));
}

#[rstest]
#[case(|board: &Board| correct(board)[..board.rows() - 1].to_vec(), Clue::LastRowLost)]
#[case(|board: &Board| if board.rows() == 1 { vec![] } else { correct(board) }, Clue::OneRow)]
#[case(|board: &Board| Program { markers: [1, 0, 1], ..Program::CORRECT }.run(board), Clue::RowOverwritten)]
fn a_usual_mistake_in_a_stream(#[case] code: fn(&Board) -> Grid, #[case] clue: Clue) {
    let (_, diagnosis) =
        diagnosed(&on_boards(Task::Stream, |board| streamed(board, code(board), 2, 0)));
    assert_eq!(diagnosis.clues, [clue]);
}

fn unsigned_remainder(index: isize, length: isize) -> Option<isize> {
    Some((index as usize % length as usize) as isize)
}

#[rstest]
#[case(Program::CORRECT, &[Clue::DeadEdges(Side::ALL.to_vec())], &[])]
#[case(Program { col: inside, ..TORUS }, &[Clue::DeadEdges(vec![Side::Left, Side::Right])], &[])]
#[case(Program { row: unsigned_remainder, ..TORUS }, &[Clue::NegativeRemainder], &["edge-miscount"])]
#[case(Program { weights: [[1; 3]; 3], ..TORUS }, &[], &["counts-itself"])]
#[case(Program { markers: [1, 0, 1], ..TORUS }, &[], &["reads-updated-cells"])]
fn a_usual_mistake_on_a_torus(
    #[case] program: Program,
    #[case] clues: &[Clue],
    #[case] ids: &[&str],
) {
    let (failure, diagnosis) = diagnosed(&on_boards(Task::Wrap, |board| left(program.run(board))));
    let named: Vec<_> = diagnosis.mistakes.iter().map(|named| named.id).collect();
    assert_eq!((&diagnosis.clues[..], &named[..]), (clues, ids));
    assert!(failure.input.board().is_some_and(|board| board.rows() >= 4 && board.cols() >= 4));
}
