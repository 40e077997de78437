//! What the lesson says of the four values that a cell may hold between the passes.

use life_kata::Board;
use pretty_assertions::assert_eq;
use proptest::prelude::*;

use crate::common::{boards, oracle, picture, seeded};

/// The value that stands for each pair of states, as `[old][new]`.
type Encoding = [[i32; 2]; 2];

/// The old and the new state in a value.
fn decode(encoding: Encoding, value: i32) -> (usize, usize) {
    let pairs = [(0, 0), (0, 1), (1, 0), (1, 1)];
    pairs.into_iter().find(|&(old, new)| encoding[old][new] == value).unwrap()
}

fn step_in_place(encoding: Encoding, cells: &mut [Vec<i32>]) {
    for i in 0..cells.len() {
        for j in 0..cells[i].len() {
            let (m, n) = (cells.len(), cells[i].len());
            let before = Board::from_fn(m, n, |r, c| decode(encoding, cells[r][c]).0 == 1);
            let (old, new) = (before.is_live(i, j), oracle::next(&before).is_live(i, j));
            cells[i][j] = encoding[usize::from(old)][usize::from(new)];
        }
    }
    for cell in cells.iter_mut().flatten() {
        *cell = decode(encoding, *cell).1 as i32;
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_four_values_work_if_0_was_dead_and_1_was_live(
        board in boards(5, 5),
        was_dead in (-9..0).prop_flat_map(|other| Just([0, other]).prop_shuffle()),
        was_live in (2..9).prop_flat_map(|other| Just([1, other]).prop_shuffle()),
    ) {
        let mut cells = board.cells().to_vec();
        step_in_place([was_dead, was_live], &mut cells);
        prop_assert_eq!(cells, oracle::next(&board).cells().to_vec());
    }
}

#[test]
fn old_plus_new_stores_the_same_for_two_boards_with_different_futures() {
    let stored = |board: &Board| -> Vec<i32> {
        let next = oracle::next(board);
        board
            .cells()
            .concat()
            .iter()
            .zip(next.cells().concat())
            .map(|(old, new)| old + new)
            .collect()
    };
    let (across, down) = (picture("... ### ..."), picture(".#. .#. .#."));
    assert_eq!(stored(&across), [0, 1, 0, 1, 2, 1, 0, 1, 0]);
    assert_eq!(stored(&down), stored(&across));
    assert_ne!(oracle::next(&across), oracle::next(&down));
}
