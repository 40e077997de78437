//! The names that the boards alone give, as for code that cannot be traced.

use life_kata::Board;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::diagnosis::evidence::boards::Boards;
use crate::diagnosis::mistakes::Mistake::{self, *};
use crate::diagnosis::mistakes::{Facts, Named, name};
use crate::judge::tests::program::{Program, inside, without_first, without_last, wrapping};
use crate::judge::tests::*;
use crate::judge::{Outcome, Subject, Task, cases};

const CORRECT: Program = Program::CORRECT;
const OVERWRITES: [i32; 3] = [1, 0, 1];

fn named(subject: impl Subject) -> Vec<Named> {
    name(&Facts::new(Task::Classic, &Boards::gather(&subject, false).unwrap(), None))
}

fn mistakes(subject: impl Subject) -> Vec<Mistake> {
    named(subject).into_iter().map(|named| named.mistake).collect()
}

fn rule(exceptions: &[((bool, i32), bool)]) -> Mistake {
    WrongRule { exceptions: exceptions.iter().copied().collect() }
}

/// The correct answer, but with `change(board, row, col)` in each cell for which that gives a value.
fn correct_except(change: fn(&Board, usize, usize) -> Option<i32>) -> impl Subject {
    leaving(move |board| {
        let mut next = correct(board);
        for (i, row) in next.iter_mut().enumerate() {
            for (j, cell) in row.iter_mut().enumerate() {
                *cell = change(board, i, j).unwrap_or(*cell);
            }
        }
        next
    })
}

fn on_ring(board: &Board, i: usize, j: usize) -> bool {
    i == 0 || j == 0 || i == board.rows() - 1 || j == board.cols() - 1
}

// Cases that stand together are meant to be told apart.
#[rstest]
#[case::overwrites(Program { markers: OVERWRITES, ..CORRECT }, ReadsUpdatedCells)]
#[case::overwrites_backwards(
    Program { markers: OVERWRITES, order: <[_]>::reverse, ..CORRECT },
    ReadsUpdatedCells
)]
#[case::overwrites_by_columns(
    Program { markers: OVERWRITES, order: |all| all.sort_by_key(|place| place.1), ..CORRECT },
    ReadsUpdatedCells
)]
#[case::adds_both_bits(Program { markers: [2, 1, 3], ..CORRECT }, MissingMask)]
#[case::adds_markers(Program { markers: [4, -1, 1], ..CORRECT }, MissingMask)]
//
#[case::adds_itself(Program { weights: [[1; 3]; 3], ..CORRECT }, CountsItself)]
#[case::takes_itself_off(
    Program { weights: [[1; 3], [1, -1, 1], [1; 3]], ..CORRECT },
    CountsItself
)]
#[case::survives_four(Program { survivals: 0b11100, ..CORRECT }, rule(&[((true, 4), true)]))]
// Counting every neighbour twice and taking the cell off would behave just the same.
#[case::no_births(Program { births: 0, ..CORRECT }, rule(&[((false, 3), false)]))]
#[case::repeats_an_offset(
    Program { weights: [[2, 1, 0], [1, 0, 1], [1; 3]], ..CORRECT },
    WrongNeighbours { missed: vec![(-1, 1)], sometimes: vec![], doubly: vec![(-1, -1)] }
)]
#[case::forgets_an_offset(
    Program { weights: [[1; 3], [1, 0, 1], [1, 0, 1]], ..CORRECT },
    WrongNeighbours { missed: vec![(1, 0)], sometimes: vec![], doubly: vec![] }
)]
//
#[case::wraps(
    Program { row: wrapping, ..CORRECT },
    WrapsAround
)]
#[case::misses_first(
    Program { row: without_first, col: without_first, ..CORRECT },
    EdgeMiscount
)]
#[case::misses_last(
    Program { row: without_last, col: without_last, ..CORRECT },
    EdgeMiscount
)]
fn one_slip_gets_one_name(#[case] program: Program, #[case] mistake: Mistake) {
    assert_eq!(mistakes(leaving(|board| program.run(board))), [mistake]);
}

#[test]
fn a_flat_index_spills_into_the_next_row() {
    let flat = leaving(|board| {
        let cells = board.cells().concat();
        let cols = board.cols() as isize;
        let at =
            |k: isize| usize::try_from(k).ok().and_then(|k| cells.get(k)).map_or(0, |&cell| cell);
        let next = |k: isize| {
            let sum: i32 = (0..9).map(|n| at(k + (n / 3 - 1) * cols + n % 3 - 1)).sum();
            i32::from(sum == 3 || sum - at(k) == 3)
        };
        (0..board.rows() as isize)
            .map(|i| (0..cols).map(|j| next(i * cols + j)).collect())
            .collect()
    });
    assert_eq!(mistakes(flat), [WrapsAround]);
}

#[test]
fn a_skipped_border_is_no_miscount() {
    let kept = correct_except(|board, i, j| on_ring(board, i, j).then(|| board.cells()[i][j]));
    assert_eq!(mistakes(kept), [SkipsBorder]);
    let dead = correct_except(|board, i, j| on_ring(board, i, j).then_some(0));
    assert_eq!(mistakes(dead), [SkipsBorder]);
}

#[rstest]
fn three_sides_that_stay_as_they_were_are_not_the_whole_ring(#[values(0, 1, 2, 3)] spared: usize) {
    let subject = leaving(|board| {
        let mut next = correct(board);
        let m = board.rows();
        let n = board.cols();
        for (i, j) in (0..m * n).map(|k| (k / n, k % n)) {
            let sides = [i == 0, i == m - 1, j == 0, j == n - 1];
            if (0..4).any(|side| sides[side] && side != spared) {
                next[i][j] = board.cells()[i][j];
            }
        }
        next
    });
    assert_eq!(mistakes(subject), [EdgeMiscount]);
}

#[test]
fn one_slip_is_only_likely_and_two_get_no_name() {
    let program = Program { markers: OVERWRITES, ..CORRECT };
    assert!(named(leaving(|board| program.run(board)))[0].is_likely);
    let weights = [[1; 3], [1, 0, 1], [1, 1, 0]];
    for program in [Program { weights, ..program }, Program { row: without_last, ..program }] {
        assert_eq!(mistakes(leaving(|board| program.run(board))), []);
    }
}

#[test]
fn a_wrong_corner_is_a_miscount_at_the_edge() {
    assert_eq!(mistakes(correct_except(|_, i, j| (i + j == 0).then_some(1))), [EdgeMiscount]);
}

#[rstest]
#[case::wide(|m, n| n > m, &[AssumesSquare { wide: true, tall: false }])]
#[case::tall(|m, n| m > n, &[AssumesSquare { wide: false, tall: true }])]
#[case::one_row(|m, n| m == 1 && n > 1, &[ThinBoard { one_row: true, one_column: false }])]
#[case::one_column(|m, n| n == 1 && m > 1, &[ThinBoard { one_row: false, one_column: true }])]
#[case::oblong_and_thin(
    |m, n| m != n || m == 1,
    &[AssumesSquare { wide: true, tall: true }, ThinBoard { one_row: true, one_column: true }]
)]
#[case::two_rows_or_columns(|m, n| m == 2 || n == 2, &[])]
#[case::all(|_, _| true, &[OutOfBounds])]
fn a_crash_is_named_by_the_shapes_that_cause_it(
    #[case] crashes: fn(usize, usize) -> bool,
    #[case] expected: &[Mistake],
) {
    let subject = Closure(|_: &[Board], board: &Board| {
        if crashes(board.rows(), board.cols()) { crash(true) } else { left(correct(board)) }
    });
    assert_eq!(mistakes(subject), expected);
}

#[test]
fn a_thin_board_that_is_left_as_it_was_is_no_unchanged_board() {
    let skips = leaving(|board| if board.rows() == 1 { unchanged(board) } else { correct(board) });
    assert_eq!(mistakes(skips), [ThinBoard { one_row: true, one_column: false }]);
    let only_thin = Closure(|_: &[Board], board: &Board| match board.rows() {
        1 => left(unchanged(board)),
        _ => crash(true),
    });
    assert_eq!(mistakes(only_thin), [OutOfBounds]);
}

#[test]
fn another_crash_and_noise_get_no_name() {
    assert_eq!(mistakes(Closure(|_: &[Board], _: &Board| crash(false))), []);
    let noise = leaving(|board| unchanged(&cases::random(board.rows(), board.cols(), 0.5, 1)));
    assert_eq!(mistakes(noise), []);
    assert_eq!(mistakes(correct_except(|_, _, _| Some(0))), []);
}

#[test]
fn an_unchanged_board_is_told_from_a_returned_one() {
    let returning = |program: Program| {
        Closure(move |_: &[Board], board: &Board| Outcome::Returned {
            board: cells(unchanged(board)),
            result: Some(cells(program.run(board))),
            measure: None,
        })
    };
    assert_eq!(mistakes(leaving(unchanged)), [BoardUnchanged]);
    assert_eq!(mistakes(returning(CORRECT)), [BoardUnchanged]);
    assert_eq!(
        mistakes(returning(Program { markers: OVERWRITES, ..CORRECT })),
        [BoardUnchanged, ReadsUpdatedCells]
    );
}

#[test]
fn two_bits_left_in_the_board_are_no_wrong_rule() {
    let two_bits = leaving(|board| {
        let mut next = correct(board);
        for (cell, old) in next.iter_mut().flatten().zip(board.cells().concat()) {
            *cell = 2 * *cell + old;
        }
        next
    });
    assert_eq!(mistakes(two_bits), [NotDecoded { strays: vec!["2".into(), "3".into()] }]);
}

/// It takes "dies" for 1 and forgets "born", so no live cell ever dies.
#[test]
fn a_value_beside_markers_means_what_it_says() {
    let found = mistakes(correct_except(|board, i, j| match board.is_live(i, j) {
        true => Some(1),
        false => crate::rule::next(board).is_live(i, j).then_some(3),
    }));
    let survives = [0, 1, 4, 5, 6, 7, 8].map(|count| ((true, count), true));
    assert_eq!(found, [NotDecoded { strays: vec!["3".into()] }, rule(&survives)]);
}

#[rstest]
fn a_count_that_carries_over(#[values(false, true)] per_row: bool) {
    let carrying = leaving(|board| {
        let mut next = unchanged(board);
        let mut count = 0;
        for (i, row) in next.iter_mut().enumerate() {
            count = if per_row { 0 } else { count };
            for (j, cell) in row.iter_mut().enumerate() {
                count += life_kata::solutions::copy_buffer::live_neighbours(board.cells(), i, j);
                *cell = i32::from(count == 3 || (count == 2 && *cell == 1));
            }
        }
        next
    });
    assert_eq!(mistakes(carrying), [CountNotReset]);
}

#[test]
fn one_row_under_many_names() {
    let last_row = |grid: Grid| vec![grid[grid.len() - 1].clone(); grid.len()];
    let in_result = leaving(|board| last_row(correct(board)));
    assert_eq!(mistakes(in_result), [SharedRows]);
    let in_copy = leaving(|board| correct(&Board::new(last_row(unchanged(board))).unwrap()));
    assert_eq!(mistakes(in_copy), [SharedRows]);
}

#[test]
fn state_is_told_from_what_else_is_wrong() {
    let stale = |program: Program| {
        Closure(move |earlier: &[Board], board: &Board| {
            left(if earlier.is_empty() { program.run(board) } else { unchanged(board) })
        })
    };
    assert_eq!(mistakes(stale(CORRECT)), [KeepsState]);
    let overwrites = Program { markers: OVERWRITES, ..CORRECT };
    assert_eq!(mistakes(stale(overwrites)), [KeepsState, ReadsUpdatedCells]);
}

/// A program with one or two slips, and their names.
fn wrong_program(rng: &mut fastrand::Rng) -> (Program, Vec<&'static str>) {
    let mut program = CORRECT;
    let mut names = Vec::new();
    let mut slips = [0, 1, 2, 3, 4, 5, 6];
    rng.shuffle(&mut slips);
    for slip in &slips[..rng.usize(1..=2)] {
        names.push(match slip {
            0 => {
                program.markers = OVERWRITES;
                "reads-updated-cells"
            }
            1 => {
                program.markers = rng.choice([[2, 1, 3], [0, 1, 0], [2, -1, 1]]).unwrap();
                "missing-mask"
            }
            2 => {
                program.weights[1][1] = 1;
                "counts-itself"
            }
            3 => {
                program.weights[2 * rng.usize(0..2)][rng.usize(0..3)] = 2 * rng.i32(0..2);
                "wrong-neighbours"
            }
            4 => {
                program.births ^= 1 << rng.choice([2, 4, 5]).unwrap();
                "wrong-rule"
            }
            5 => {
                program.row = wrapping;
                "wraps-around"
            }
            _ => {
                program.col = rng.choice([without_first, without_last, inside]).unwrap();
                "edge-miscount"
            }
        });
    }
    (program, names)
}

#[test]
fn a_named_mistake_is_really_in_the_program() {
    let mut rng = fastrand::Rng::with_seed(289);
    for _ in 0..30 {
        let (program, present) = wrong_program(&mut rng);
        let found = named(leaving(|board| program.run(board)));
        let is_plainly_wrong = present.len() == 1 && present != ["edge-miscount"];
        assert!(!(is_plainly_wrong && found.is_empty()), "{program:?}");
        for Named { id, .. } in &found {
            assert!(present.contains(id), "{id} in {program:?}");
        }
    }
}
