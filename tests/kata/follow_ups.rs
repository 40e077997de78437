//! The Rust files in `solutions/follow_ups/`, against the oracle for the bounded board.

#[path = "../../solutions/follow_ups/infinite.rs"]
mod infinite;
#[path = "../../solutions/follow_ups/stream.rs"]
mod stream;
// LeetCode's signature takes a `Vec`, and index loops are what one writes on a whiteboard.
#[allow(clippy::ptr_arg, clippy::needless_range_loop)]
#[path = "../../solutions/follow_ups/wrap.rs"]
mod wrap;

use std::cell::Cell;
use std::collections::HashSet;

use life_kata::Board;
use proptest::prelude::*;

use crate::common::{boards, oracle, seeded};

const FAR: i64 = 1_000_000_000_000_000;

/// The live cells of a board whose top left cell is at `(top, left)`.
fn live_cells(board: &Board, top: i64, left: i64) -> HashSet<(i64, i64)> {
    let places = (0..board.rows()).flat_map(|i| (0..board.cols()).map(move |j| (i, j)));
    let live = places.filter(|&(i, j)| board.is_live(i, j));
    live.map(|(i, j)| (top + i as i64, left + j as i64)).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_infinite_board_steps_like_one_with_room_around_it(
        board in boards(12, 12),
        top in prop_oneof![-12..=0i64, -FAR..FAR],
        left in prop_oneof![-12..=0i64, -FAR..FAR],
    ) {
        let (m, n) = (board.rows(), board.cols());
        let padded = Board::from_fn(m + 2, n + 2, |i, j| {
            (1..=m).contains(&i) && (1..=n).contains(&j) && board.is_live(i - 1, j - 1)
        });
        let actual = infinite::game_of_life_infinite(&live_cells(&padded, top, left));
        prop_assert_eq!(actual, live_cells(&oracle::next(&padded), top, left));
    }

    #[test]
    fn a_stream_writes_each_row_as_soon_as_it_can(board in boards(12, 12)) {
        let (read, mut written, mut read_by_then) = (Cell::new(0), Vec::new(), Vec::new());
        stream::game_of_life_stream(
            &mut || board.cells().get(read.replace(read.get() + 1)).cloned(),
            &mut |row| {
                written.push(row);
                read_by_then.push(read.get());
            },
        );
        prop_assert_eq!(written, oracle::next(&board).cells().to_vec());
        prop_assert_eq!(read_by_then, (2..board.rows() + 2).collect::<Vec<_>>());
    }

    #[test]
    fn a_wrapped_board_steps_like_the_middle_of_nine_copies(
        board in boards(12, 12).prop_filter("at least 3x3", |board| board.rows().min(board.cols()) >= 3),
    ) {
        let (m, n) = (board.rows(), board.cols());
        let tiled = oracle::next(&Board::from_fn(3 * m, 3 * n, |i, j| board.is_live(i % m, j % n)));
        let middle = Board::from_fn(m, n, |i, j| tiled.is_live(m + i, n + j));
        let mut cells = board.cells().to_vec();
        wrap::game_of_life_wrap(&mut cells);
        prop_assert_eq!(cells, middle.cells().to_vec());
    }
}

#[test]
fn an_empty_stream_writes_nothing() {
    let mut written = Vec::new();
    stream::game_of_life_stream(&mut || None, &mut |row| written.push(row));
    assert_eq!(written.len(), 0);
}
