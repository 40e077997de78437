//! LeetCode's own task: a board with dead edges.

use life_kata::Board;

use crate::judge::cases::{self, MAX_SIDE, boards_of, every_board, every_board_up_to, weight};

/// A failure on this many cells is a smallest one: every board with fewer is tried before it.
const ALL_TRIED_CELLS: usize = 9;

pub fn boards() -> Vec<Board> {
    let mut boards: Vec<Board> =
        every_board_up_to(ALL_TRIED_CELLS - 1).chain(every_board(3, 3)).collect();
    // example2 is among those already.
    boards.push("[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]".parse().expect("example1"));
    for side in 5..=MAX_SIDE {
        let thin = [(1, side), (side, 1), (2, side), (side, 2)];
        boards.extend(boards_of(&thin, &[0.7, 1.0]));
    }
    boards.extend(boards_of(&[(1, 25), (25, 1), (2, 25), (25, 2)], &[0.0, 0.1, 0.4]));
    boards.extend(cases::large());
    boards.extend(cases::for_diagnosis());
    boards.sort_by_cached_key(weight);
    boards.dedup();
    // A buffer that outlives its call shows only when a small board follows a large one.
    boards.extend(boards_of(&[(25, 25), (6, 7), (3, 3), (2, 2), (1, 1)], &[1.0, 0.4, 0.0]));
    boards
}

pub fn simpler(board: &Board, after_others: bool) -> Vec<Board> {
    if after_others {
        let tiny = every_board_up_to(4).filter(|tiny| weight(tiny) < weight(board));
        return tiny.chain(cases::smaller_than(board)).collect();
    }
    if weight(board).0 <= ALL_TRIED_CELLS { Vec::new() } else { cases::smaller_than(board) }
}
