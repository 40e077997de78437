//! The boards that a solution is tried on. They are the same every time.

use life_kata::Board;

/// LeetCode's limit on rows and on columns.
pub const MAX_SIDE: usize = 25;
/// A failure on this many cells is a smallest one: every board with fewer is tried before it.
pub const ALL_TRIED_CELLS: usize = 9;
/// The side of the squares that come late in [`for_diagnosis`], after larger and smaller boards.
pub const LATE_SIDE: usize = 8;

pub fn is_legal(board: &Board) -> bool {
    [board.rows(), board.cols()].iter().all(|side| (1..=MAX_SIDE).contains(side))
}

/// What "smaller" means: fewer cells, then fewer live ones.
pub fn weight(board: &Board) -> (usize, usize) {
    (board.rows() * board.cols(), board.live_cells().count())
}

/// A board that depends on its arguments alone.
pub fn random(rows: usize, cols: usize, density: f64, seed: u64) -> Board {
    let mut rng = fastrand::Rng::with_seed(seed);
    Board::from_fn(rows, cols, |_, _| rng.f64() < density)
}

/// Every board of up to `cells` cells, in every shape.
pub fn every_board_up_to(cells: usize) -> impl Iterator<Item = Board> {
    (1..=cells)
        .flat_map(move |rows| (1..=cells / rows).flat_map(move |cols| every_board(rows, cols)))
}

fn every_board(rows: usize, cols: usize) -> impl Iterator<Item = Board> {
    (0..1u32 << (rows * cols))
        .map(move |bits| Board::from_fn(rows, cols, |i, j| bits >> (i * cols + j) & 1 == 1))
}

/// A board of each shape at the first density, then at the next, and so on.
fn boards_of(shapes: &[(usize, usize)], densities: &[f64]) -> Vec<Board> {
    let mut boards = Vec::new();
    for &density in densities {
        for &(rows, cols) in shapes {
            boards.push(random(rows, cols, density, 289 + boards.len() as u64));
        }
    }
    boards
}

/// The boards behind a verdict. The smallest come first, so an early failure needs no shrinking.
pub fn for_verdict() -> Vec<Board> {
    let mut boards: Vec<Board> =
        every_board_up_to(ALL_TRIED_CELLS - 1).chain(every_board(3, 3)).collect();
    // example2 is among those already.
    boards.push("[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]".parse().expect("example1"));
    let shapes = [(1, 25), (25, 1), (2, 25), (25, 2), (24, 25), (25, 24), (25, 25)];
    boards.extend(boards_of(&shapes, &[0.0, 0.1, 0.4, 0.7, 1.0]));
    for side in 4..=MAX_SIDE {
        boards.extend(boards_of(&[(side, side), (side, 3), (3, side)], &[0.4]));
    }
    boards.extend(for_diagnosis());
    boards.sort_by_cached_key(weight);
    boards.dedup();
    // A buffer that outlives its call shows only when a small board follows a large one.
    boards.extend(boards_of(&[(25, 25), (6, 7), (3, 3), (2, 2), (1, 1)], &[1.0, 0.4, 0.0]));
    boards
}

/// Boards that are small enough to show in a line.
pub fn for_examples() -> Vec<Board> {
    let squares = every_board(2, 2).chain(every_board(3, 3));
    squares.chain(every_board_up_to(6)).collect()
}

/// Boards that tell mistakes apart. The most telling come first, since code that must be started
/// again for each gets only those.
pub fn for_diagnosis() -> Vec<Board> {
    let mut boards = boards_of(&[(25, 25), (13, 13), (9, 14), (14, 9)], &[0.4, 0.2, 0.6, 0.85]);
    boards.extend(boards_of(&[(1, 9), (9, 1), (1, 1), (2, 7), (7, 2)], &[1.0, 0.0, 0.7, 0.5]));
    let small = [(7, 7), (LATE_SIDE, LATE_SIDE), (5, 6), (6, 5)];
    boards.extend(boards_of(&small, &[0.35, 0.5, 0.25].repeat(8)));
    boards.extend(boards_of(&[(7, 7)], &[0.0, 0.05, 1.0]));
    boards
}
