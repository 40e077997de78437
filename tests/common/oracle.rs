//! The four rules, written out one by one. This shares no code with any solution.

use life_kata::Board;

pub fn next(board: &Board) -> Board {
    let cells = board.cells();
    let at = |i: isize, j: isize| {
        let inside = i >= 0 && j >= 0 && i < board.rows() as isize && j < board.cols() as isize;
        if inside { cells[i as usize][j as usize] } else { 0 }
    };
    Board::from_fn(board.rows(), board.cols(), |i, j| {
        let (i, j) = (i as isize, j as isize);
        let above = at(i - 1, j - 1) + at(i - 1, j) + at(i - 1, j + 1);
        let beside = at(i, j - 1) + at(i, j + 1);
        let below = at(i + 1, j - 1) + at(i + 1, j) + at(i + 1, j + 1);
        let (live, neighbours) = (at(i, j) == 1, above + beside + below);

        if live && neighbours < 2 {
            return false;
        }
        if live && (neighbours == 2 || neighbours == 3) {
            return true;
        }
        if live && neighbours > 3 {
            return false;
        }
        neighbours == 3
    })
}

pub fn after(board: &Board, generations: u64) -> Board {
    (0..generations).fold(board.clone(), |board, _| next(&board))
}
