use std::cell::Cell;
use std::time::Duration;

use pretty_assertions::assert_eq;
use rstest::rstest;

use super::*;

const OUT_OF_TIME: Outcome = Outcome::Runaway(Runaway::Time(Duration::ZERO));

/// A subject that crashes where `fails` says so, and is correct elsewhere.
fn failing(fails: impl Fn(&[Board], &Board) -> bool) -> impl Subject {
    Closure(
        move |earlier: &[Board], board: &Board| {
            if fails(earlier, board) { crash(false) } else { left(correct(board)) }
        },
    )
}

fn shape(board: &Board) -> (usize, usize) {
    (board.rows(), board.cols())
}

#[test]
fn a_small_failure_is_the_smallest() {
    let overwrites = program::Program { markers: [1, 0, 1], ..program::Program::CORRECT };
    let failure = failure_of(&leaving(|board| overwrites.run(board)));
    assert_eq!((&failure.input, failure.cell), (&input("[[1,1,1]]"), Some((0, 1))));
}

#[test]
fn a_large_failure_is_cropped_and_thinned() {
    let subject =
        failing(|_, board| board.rows() >= 7 && board.cols() >= 21 && board.is_live(5, 17));
    assert_eq!(
        failure_of(&subject).input.board(),
        Some(&Board::from_fn(7, 21, |i, j| (i, j) == (5, 17)))
    );
}

#[test]
fn a_pattern_is_cut_out_of_the_middle() {
    let has_ten = |row: &Vec<i32>| row.windows(10).any(|part| part == [1; 10]);
    let failure = failure_of(&failing(|_, board| board.cells().iter().any(has_ten)));
    assert_eq!(failure.input.board(), Some(&Board::from_fn(1, 10, |_, _| true)));
}

#[test]
fn a_failure_that_needs_an_earlier_call_keeps_one() {
    let subject = failing(|earlier, board| {
        earlier.iter().any(|before| shape(before) == (25, 25)) && board.rows() * board.cols() < 50
    });
    let Failure { earlier, input, .. } = failure_of(&subject);
    assert_eq!(
        (earlier.iter().filter_map(Input::board).map(shape).collect(), input),
        (vec![(25, 25)], super::input("[[0]]"))
    );
}

#[test]
fn a_failure_that_needs_many_calls_keeps_them() {
    assert_eq!(failure_of(&failing(|earlier, _| earlier.len() >= 5)).earlier.len(), 5);
}

#[test]
fn a_failure_that_does_not_come_again_is_shown_as_it_was() {
    let calls = Cell::new(0);
    let failure = failure_of(&failing(|_, _| calls.replace(calls.get() + 1) == 1));
    assert_eq!((failure.input, failure.is_repeatable), (input("[[1]]"), false));
}

#[test]
fn an_endless_loop_is_shrunk_but_seldom_waited_for() {
    let waits = Cell::new(0);
    let failure = failure_of(&Closure(|_: &[Board], board: &Board| {
        if board.cols() < 12 {
            return left(correct(board));
        }
        waits.set(waits.get() + 1);
        OUT_OF_TIME
    }));
    assert_eq!(shape(failure.input.board().unwrap()), (1, 12));
    assert!(waits.get() < 10);
}

#[rstest]
#[case(|| left(vec![vec![1]]), Verdict::WrongAnswer)]
#[case(|| left(vec![vec![0, 0]]), Verdict::WrongAnswer)]
#[case(|| left(vec![vec![0], vec![0]]), Verdict::WrongAnswer)]
#[case(|| left(vec![vec![0]]), Verdict::Accepted)]
#[case(|| crash(false), Verdict::RuntimeError)]
#[case(|| OUT_OF_TIME, Verdict::TimeLimit)]
#[case(|| Outcome::Runaway(Runaway::Memory(0)), Verdict::MemoryLimit)]
#[case(|| Outcome::Runaway(Runaway::Output(0)), Verdict::RuntimeError)]
fn the_verdict_on_one_board(#[case] outcome: fn() -> Outcome, #[case] verdict: Verdict) {
    let options = Options { board: Some(board("[[1]]")), in_place: false };
    let judgement = judge(&Closure(|_: &[Board], _: &Board| outcome()), &options, SILENT).unwrap();
    assert_eq!((judgement.verdict(&options), judgement.boards), (verdict, 1));
}

#[test]
fn the_cases_are_legal_and_hold_every_small_board() {
    let boards = Task::Classic.inputs(&NO_SOURCE);
    let boards: Vec<Board> = boards.iter().filter_map(Input::board).cloned().collect();
    assert!(boards.iter().all(cases::is_legal));
    assert!(!cases::is_legal(&Board::from_fn(1, 26, |_, _| false)));
    for (rows, cols) in [(1, 1), (1, 8), (8, 1), (2, 4), (4, 2), (3, 3)] {
        let mut found: Vec<_> =
            boards.iter().filter(|board| shape(board) == (rows, cols)).collect();
        found.sort_by_key(|board| board.cells());
        found.dedup();
        assert_eq!(found.len(), 1 << (rows * cols));
    }
}

#[test]
fn smaller_means_fewer_cells_and_then_fewer_live_ones() {
    assert_eq!(cases::weight(&board("[[1,0,0],[0,1,0]]")), (6, 2));
    let live = |density| cases::random(20, 20, density, 1).live_cells().count();
    assert!(live(0.0) == 0 && (20..60).contains(&live(0.1)) && live(1.0) == 400);
}

#[test]
fn the_wrong_cell_is_the_first_in_reading_order() {
    let options = Options { board: Some(board("[[0,0],[0,0]]")), in_place: false };
    let wrong_cell = |grid: Grid| match judge(&leaving(|_| grid.clone()), &options, SILENT)
        .unwrap()
        .conclusion
    {
        Conclusion::Failed(failure) => failure.cell,
        _ => panic!("it should fail"),
    };
    assert_eq!(wrong_cell(vec![vec![0, 0], vec![1, 1]]), Some((1, 0)));
    assert_eq!(wrong_cell(vec![vec![1, 1]]), None);
}

#[test]
fn the_cases_are_dense_and_thin_enough() {
    let inputs = Task::Classic.inputs(&NO_SOURCE);
    let boards = || inputs.iter().filter_map(Input::board);
    let most = |count: &dyn Fn(&Board) -> usize| boards().map(count).max().unwrap();
    let born = |board: &Board| {
        crate::rule::next(board).live_cells().filter(|&(i, j)| !board.is_live(i, j)).count()
    };
    assert!(
        most(&|board| crate::rule::next(board).live_cells().count()) > 255 && most(&born) > 255
    );
    for side in 1..=25 {
        for (rows, cols) in [(1, side), (side, 1), (2, side), (side, 2)] {
            assert!(boards().any(|board| *board == Board::from_fn(rows, cols, |_, _| true)));
        }
    }
}
