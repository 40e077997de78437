//! From a board that fails to a smallest one that still does.

use std::time::{Duration, Instant};

use anyhow::Result;
use life_kata::Board;

use super::cases::{every_board_up_to, weight};
use super::outcome::Call;
use super::program::{Mode, Program};

const BUDGET: Duration = Duration::from_millis(1500);
/// How long a candidate may run. Each endless loop that is found costs this much.
const PATIENCE: Duration = Duration::from_millis(200);

/// Shrinks `board`, whose `call` failed in a fresh process that had been given `earlier` first.
pub fn shrink(
    program: &Program,
    earlier: Option<&Board>,
    (board, call): (Board, Call),
    limit: Duration,
) -> Result<(Board, Call)> {
    let with_earlier =
        |board: &Board| earlier.into_iter().chain([board]).cloned().collect::<Vec<_>>();
    // The verdict's cases hold every smaller board, and those passed.
    if earlier.is_none() && weight(&board).0 <= 9 {
        return Ok((board, call));
    }

    let (mut smallest, start) = (board.clone(), Instant::now());
    while start.elapsed() < BUDGET {
        let mut candidates = smaller_than(&smallest);
        if earlier.is_some() {
            candidates
                .splice(..0, every_board_up_to(4).filter(|it| weight(it) < weight(&smallest)));
        }
        let batch: Vec<Board> = candidates.iter().flat_map(with_earlier).collect();
        if batch.is_empty() {
            break;
        }
        let fails = |board: &Board, outcome: &_| {
            Some(board) != earlier && !super::Outcome::is_right_for(outcome, board)
        };
        let calls = program.run(&batch, Mode::Run(1), PATIENCE.min(limit), fails)?;
        match calls.iter().zip(batch).next_back() {
            Some((last, board)) if fails(&board, &last.outcome) => smallest = board,
            _ => break,
        }
    }
    if smallest == board {
        return Ok((board, call));
    }
    let confirmed = program.run_fresh(&with_earlier(&smallest), limit)?;
    Ok(if confirmed.outcome.is_right_for(&smallest) {
        (board, call)
    } else {
        (smallest, confirmed)
    })
}

/// Parts of `board`, and `board` with fewer live cells, the smallest first.
fn smaller_than(board: &Board) -> Vec<Board> {
    let mut candidates = Vec::new();
    for (top, rows) in spans(board.rows()) {
        for (left, cols) in spans(board.cols()) {
            candidates.push(Board::from_fn(rows, cols, |i, j| board.is_live(top + i, left + j)));
        }
    }
    let live: Vec<(usize, usize)> = board.live_cells().collect();
    let sizes = std::iter::successors(Some(live.len()), |size| Some(size / 2));
    for doomed in sizes.take_while(|&size| size > 0).flat_map(|size| live.chunks(size)).take(80) {
        let survives = |i, j| board.is_live(i, j) && doomed.binary_search(&(i, j)).is_err();
        candidates.push(Board::from_fn(board.rows(), board.cols(), survives));
    }
    candidates.retain(|candidate| weight(candidate) < weight(board));
    candidates.sort_by_key(weight);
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
