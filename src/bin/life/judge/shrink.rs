//! From a board that fails to a smallest one that still does.

use std::time::{Duration, Instant};

use anyhow::Result;
use life_kata::Board;

use super::cases::{every_board_up_to, weight};
use super::{Failure, Mode, Outcome, Program};

/// Makes the last of `tried` fail in a fresh process, after as few of the others as it can.
pub fn reproduce(program: &Program, tried: &[Board], limit: Duration) -> Result<Option<Failure>> {
    let Some((input, earlier)) = tried.split_last() else { return Ok(None) };
    let after = |earlier: &[Board]| attempt(program, earlier, input, limit);
    if let Some(alone) = after(&[])? {
        return Ok(Some(alone));
    }
    let Some(mut failure) = after(earlier)? else { return Ok(None) };
    // Keep whichever half of the earlier boards still does it.
    while failure.earlier.len() > 1 {
        let (first, second) = failure.earlier.split_at(failure.earlier.len() / 2);
        let Some(shorter) = after(second)?.map_or_else(|| after(first), |it| Ok(Some(it)))? else {
            break;
        };
        failure = shorter;
    }
    Ok(Some(failure))
}

fn attempt(
    program: &Program,
    earlier: &[Board],
    input: &Board,
    limit: Duration,
) -> Result<Option<Failure>> {
    let boards = [earlier, std::slice::from_ref(input)].concat();
    let call =
        program.run(&boards, Mode::Run(1), limit, |_, _| false)?.into_iter().nth(earlier.len());
    let failed = call.filter(|call| !call.outcome.is_right_for(input));
    Ok(failed.map(|call| Failure::new(earlier, input, call)))
}

/// Its patience follows the time limit, so that raising that suits a slow machine throughout.
pub fn shrink(program: &Program, failure: Failure, limit: Duration) -> Result<Failure> {
    let earlier = &failure.earlier;
    // Up to this size, the verdict's cases hold every smaller board, and those passed.
    if (earlier.is_empty() && weight(&failure.input).0 <= 9) || earlier.len() > 1 {
        return Ok(failure);
    }
    let fails =
        |board: &Board, outcome: &Outcome| !earlier.contains(board) && !outcome.is_right_for(board);

    // Each endless loop that is found again costs this much.
    let patience = if failure.call.outcome.is_runaway() { limit / 10 } else { limit };
    let (mut smallest, start) = (failure.input.clone(), Instant::now());
    while start.elapsed() < limit * 3 / 4 {
        let mut candidates = smaller_than(&smallest);
        if !earlier.is_empty() {
            candidates
                .splice(..0, every_board_up_to(4).filter(|it| weight(it) < weight(&smallest)));
        }
        let batch: Vec<Board> =
            candidates.into_iter().flat_map(|it| earlier.iter().cloned().chain([it])).collect();
        let calls = program.run(&batch, Mode::Run(1), patience, fails)?;
        match calls.iter().zip(batch).next_back() {
            Some((last, board)) if fails(&board, &last.outcome) => smallest = board,
            _ => break,
        }
    }
    if smallest == failure.input {
        return Ok(failure);
    }
    Ok(attempt(program, earlier, &smallest, limit)?.unwrap_or(failure))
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
