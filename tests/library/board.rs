//! A board is checked when it is made.

use life_kata::{Board, BoardError};
use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case(vec![vec![0, 1], vec![1]], BoardError::Ragged { row: 1, found: 1, expected: 2 })]
#[case(vec![vec![], vec![], vec![1]], BoardError::Ragged { row: 2, found: 1, expected: 0 })]
#[case(vec![vec![0, 0], vec![2, 0]], BoardError::BadCell { row: 1, col: 0, value: 2 })]
#[case(vec![vec![0, -1]], BoardError::BadCell { row: 0, col: 1, value: -1 })]
fn a_bad_board_is_an_error_that_names_the_place(
    #[case] cells: Vec<Vec<i32>>,
    #[case] error: BoardError,
) {
    assert_eq!(Board::new(cells), Err(error));
}

#[test]
fn cells_outside_the_board_are_dead() {
    let board = Board::from_fn(1, 2, |_, _| true);
    assert_eq!([(0, 1), (0, 2), (1, 0)].map(|(i, j)| board.is_live(i, j)), [true, false, false]);
}
