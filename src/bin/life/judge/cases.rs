//! The boards that a solution is tried on. They are the same every time.

use life_kata::Board;

/// LeetCode's limit on rows and on columns.
pub const MAX_SIDE: usize = 25;
/// How many ways to kill live cells are tried in one round of shrinking.
const MOST_THINNINGS: usize = 80;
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

pub fn every_board(rows: usize, cols: usize) -> impl Iterator<Item = Board> {
    (0..1u32 << (rows * cols))
        .map(move |bits| Board::from_fn(rows, cols, |i, j| bits >> (i * cols + j) & 1 == 1))
}

/// A board of each shape at the first density, then at the next, and so on.
pub fn boards_of(shapes: &[(usize, usize)], densities: &[f64]) -> Vec<Board> {
    let mut boards = Vec::new();
    for &density in densities {
        for &(rows, cols) in shapes {
            boards.push(random(rows, cols, density, 289 + boards.len() as u64));
        }
    }
    boards
}

/// Boards with at least three rows and columns, up to the largest.
pub fn large() -> Vec<Board> {
    let mut boards = boards_of(&[(24, 25), (25, 24), (25, 25)], &[0.0, 0.1, 0.4, 0.7, 1.0]);
    for side in 4..=MAX_SIDE {
        boards.extend(boards_of(&[(side, side), (side, 3), (3, side)], &[0.4]));
    }
    // On a random board, at most a third of the cells live next. On these, up to all of them do, or half
    // are born, which overflows a narrow counter or a short list.
    let patterns: [fn(usize, usize) -> bool; 6] = [
        |i, _| i % 2 == 0,
        |_, j| j % 2 == 0,
        |i, _| i % 3 == 1,
        |_, j| j % 3 == 1,
        |i, j| (i + j) % 2 == 0,
        |i, j| i % 3 < 2 && j % 3 < 2,
    ];
    boards.extend(patterns.map(|is_live| Board::from_fn(MAX_SIDE, MAX_SIDE, is_live)));
    boards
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

/// Parts of `board`, and `board` with fewer live cells, the smallest first.
pub fn smaller_than(board: &Board) -> Vec<Board> {
    let mut candidates = Vec::new();
    for (top, rows) in spans(board.rows()) {
        for (left, cols) in spans(board.cols()) {
            candidates.push(Board::from_fn(rows, cols, |i, j| board.is_live(top + i, left + j)));
        }
    }
    let live: Vec<(usize, usize)> = board.live_cells().collect();
    for doomed in ever_smaller_groups(&live) {
        let survives = |i, j| board.is_live(i, j) && doomed.binary_search(&(i, j)).is_err();
        candidates.push(Board::from_fn(board.rows(), board.cols(), survives));
    }
    let heaviest = weight(board);
    candidates.retain(|candidate| weight(candidate) < heaviest);
    candidates.sort_by_cached_key(weight);
    candidates.dedup();
    candidates
}

/// Stretches of `0..length` as (start, length): from either end, and short ones in between.
fn spans(length: usize) -> Vec<(usize, usize)> {
    let mut spans = Vec::new();
    for part in [1, 2, length / 2, length * 3 / 4, length - 1, length] {
        if (1..=length).contains(&part) {
            spans.extend([(0, part), (length - part, part)]);
        }
    }
    spans.extend((1..length.saturating_sub(3)).step_by(2).map(|start| (start, 4)));
    spans.sort_unstable();
    spans.dedup();
    spans
}

/// All the items, then each half of them, each quarter, and so on.
pub fn ever_smaller_groups<T>(items: &[T]) -> Vec<&[T]> {
    let mut groups = Vec::new();
    let mut size = items.len();
    while size > 0 && groups.len() < MOST_THINNINGS {
        groups.extend(items.chunks(size));
        size /= 2;
    }
    groups
}
