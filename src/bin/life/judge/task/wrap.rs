//! A board whose opposite edges touch.

use life_kata::Board;
use life_kata::solutions::copy_buffer::lives;

use crate::judge::cases::{self, MAX_SIDE};
use crate::rule;

/// On a smaller side, two neighbours would be one cell.
const LEAST_SIDE: usize = 3;
/// On 3x3 every cell touches every other, which shows nothing.
const TELLING_SIDE: usize = 4;

pub fn is_roomy(board: &Board) -> bool {
    board.rows().min(board.cols()) >= LEAST_SIDE
}

pub fn live_neighbours(board: &Board, (i, j): (usize, usize)) -> i32 {
    let size = (board.rows() as i64, board.cols() as i64);
    let neighbours = rule::around_on_a_torus((i as i64, j as i64), size);
    neighbours.map(|(r, c)| board.cells()[r as usize][c as usize]).sum()
}

pub fn next(board: &Board) -> Board {
    let lives = |i, j| lives(board.is_live(i, j), live_neighbours(board, (i, j)));
    Board::from_fn(board.rows(), board.cols(), lives)
}

pub fn boards() -> Vec<Board> {
    let sparse = (0..1u32 << 16).filter(|bits| bits.count_ones() <= 3);
    let square = |bits: u32| Board::from_fn(4, 4, |i, j| (bits >> (4 * i + j)) & 1 == 1);
    let mut boards: Vec<Board> = sparse.map(square).collect();
    boards.extend((0..60).map(|seed| cases::random(4 + seed % 2, 4 + seed % 3, 0.5, seed as u64)));
    boards.extend(cases::large().into_iter().chain(cases::for_diagnosis()).filter(is_roomy));
    boards.extend((0..60).map(|seed| cases::random(3, 3, 0.4, seed)));
    boards.sort_by_cached_key(|board| {
        (board.rows().min(board.cols()) < TELLING_SIDE, cases::weight(board))
    });
    boards.dedup();
    boards.extend([MAX_SIDE, TELLING_SIDE].map(|side| cases::random(side, side, 0.4, 1)));
    boards
}

pub fn simpler(board: &Board) -> Vec<Board> {
    let mut boards = cases::smaller_than(board);
    boards.retain(|smaller| {
        smaller.rows() >= board.rows().min(TELLING_SIDE)
            && smaller.cols() >= board.cols().min(TELLING_SIDE)
    });
    boards
}
