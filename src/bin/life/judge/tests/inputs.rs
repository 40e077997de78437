//! What the inputs of each task must hold, so that wrong code is not accepted.

use std::collections::{BTreeSet, HashMap};

use pretty_assertions::assert_eq;
use rstest::rstest;

use super::*;
use crate::judge::task::infinite::{self, Point};
use crate::judge::task::wrap;
use crate::outline::Role;

#[rstest]
#[case::births(false, true)]
#[case::deaths(true, false)]
#[case::survivals(true, true)]
fn some_board_has_more_than_a_byte_can_count(#[case] was_live: bool, #[case] is_live: bool) {
    let cells_with_that_fate = |board: &Board| {
        let pairs = board.cells().concat().into_iter().zip(correct(board).concat());
        pairs.filter(|&pair| pair == (was_live.into(), is_live.into())).count()
    };
    let most = cases::large().iter().map(cells_with_that_fate).max().unwrap();
    assert!(most > usize::from(u8::MAX), "{most}");
}

#[test]
fn a_torus_is_tried_with_every_way_to_place_three_cells() {
    let mut boards = wrap::boards();
    boards.retain(|board| (board.rows(), board.cols()) == (4, 4) && cases::weight(board).1 <= 3);
    let different: BTreeSet<Grid> = boards.iter().map(unchanged).collect();
    // 16 choose 0, 1, 2 and 3.
    assert_eq!(different.len(), 1 + 16 + 120 + 560);
}

#[test]
fn a_torus_shrinks_down_to_four_by_four() {
    let smaller = wrap::simpler(&cases::random(6, 6, 0.5, 1));
    let sides = smaller.iter().flat_map(|board| [board.rows(), board.cols()]);
    assert_eq!(sides.min(), Some(4));
}

#[test]
fn a_corner_of_a_torus_touches_the_other_corners() {
    let corners = board("[[0,0,0,1],[0,0,0,0],[0,0,0,0],[1,0,0,1]]");
    let counts = [Task::Classic, Task::Wrap].map(|task| task.live_neighbours(&corners, (0, 0)));
    assert_eq!(counts, [0, 3]);
}

#[rstest]
#[case(Task::Classic, (25, 25), true)]
#[case(Task::Classic, (26, 1), false)]
#[case(Task::Wrap, (3, 3), true)]
#[case(Task::Wrap, (2, 9), false)]
#[case(Task::Wrap, (3, 26), false)]
#[case(Task::Stream, (100, 25), true)]
#[case(Task::Stream, (100, 26), false)]
fn a_task_keeps_to_its_statement(
    #[case] task: Task,
    #[case] (rows, cols): (usize, usize),
    #[case] is_allowed: bool,
) {
    assert_eq!(task.allows(&Input::Board(cases::random(rows, cols, 0.5, 1))), is_allowed);
}

/// Whether an input has two live cells that get one key.
fn has_a_collision(inputs: &[Vec<Point>], key: impl Fn(Point) -> (i128, i128)) -> bool {
    inputs.iter().any(|cells| {
        let mut owners = HashMap::new();
        cells.iter().any(|&cell| owners.insert(key(cell), cell).is_some())
    })
}

#[rstest]
#[case::row_times_1000(|(row, col): Point| (i128::from(row) * 1000 + i128::from(col), 0))]
#[case::row_shifted(|(row, col): Point| ((i128::from(row) << 32) + i128::from(col), 0))]
#[case::short_rows(|(row, col): Point| ((row as i16).into(), col.into()))]
#[case::short_columns(|(row, col): Point| (row.into(), (col as i32).into()))]
#[case::rows_without_a_sign(|(row, col): Point| (row.abs().into(), col.into()))]
#[case::columns_without_a_sign(|(row, col): Point| (row.into(), col.abs().into()))]
fn a_lossy_key_collides(#[case] key: fn(Point) -> (i128, i128)) {
    assert!(has_a_collision(&infinite::inputs(&NO_SOURCE), key));
}

#[rstest]
fn a_key_with_a_number_from_the_source_collides(
    #[values(4099, 1_500_000_000_000_001)] stride: i64,
    #[values(false, true)] is_by_columns: bool,
) {
    let text = stride.to_string();
    let parts = [Role::Term, Role::Number].map(|role| (role, 0..text.len()));
    let inputs = infinite::inputs(&Outline::new(text.clone(), text, parts.to_vec()));
    assert!(has_a_collision(&inputs, |(row, col)| {
        let (major, minor) = if is_by_columns { (col, row) } else { (row, col) };
        (i128::from(major) * i128::from(stride) + i128::from(minor), 0)
    }));
    assert!(inputs.into_iter().all(|cells| Task::Infinite.allows(&Input::Cells(cells))));
}

#[test]
fn far_cells_are_moved_to_the_origin_and_stay_out_of_each_others_reach() {
    let far = [(500, 500), (500, 502), (900, 9000)];
    assert!(infinite::simpler(&far).contains(&vec![(1, 1), (1, 3), (4, 6)]));
}
