//! From a board that fails to a smallest one that still does.

use life_kata::Board;

use super::cases::{ALL_TRIED_CELLS, every_board_up_to, weight};
use super::subject::NEVER;
use super::{Failure, Halt, Outcome, Purpose, Subject};

/// Each round is one run, and ends at the first smaller board that fails.
const MOST_ROUNDS: usize = 30;
/// Each endless loop that is found again has to be waited for.
const MOST_RUNAWAY_ROUNDS: usize = 7;
/// How many ways to kill live cells are tried in one round.
const MOST_THINNINGS: usize = 80;

/// Makes the last of `tried` fail after a fresh start, and after as few of the others as it can.
pub fn reproduce(subject: &dyn Subject, tried: &[Board]) -> Result<Option<Failure>, Halt> {
    let Some((input, earlier)) = tried.split_last() else { return Ok(None) };
    if let Some(alone) = attempt(subject, &[], input)? {
        return Ok(Some(alone));
    }
    let Some(mut failure) = attempt(subject, earlier, input)? else { return Ok(None) };
    // Keep whichever half of the earlier boards still does it.
    while failure.earlier.len() > 1 {
        let (first, second) = failure.earlier.split_at(failure.earlier.len() / 2);
        if let Some(shorter) = attempt(subject, second, input)? {
            failure = shorter;
        } else if let Some(shorter) = attempt(subject, first, input)? {
            failure = shorter;
        } else {
            break;
        }
    }
    Ok(Some(failure))
}

/// The failure of `input` after `earlier`, if it fails.
fn attempt(
    subject: &dyn Subject,
    earlier: &[Board],
    input: &Board,
) -> Result<Option<Failure>, Halt> {
    let boards = [earlier, std::slice::from_ref(input)].concat();
    let call = subject.run(&boards, Purpose::Verdict, NEVER)?.into_iter().nth(earlier.len());
    let failed = call.filter(|call| !call.outcome.is_right_for(input));
    Ok(failed.map(|call| Failure::new(earlier, input, call)))
}

pub fn shrink(subject: &dyn Subject, failure: Failure) -> Result<Failure, Halt> {
    let earlier = &failure.earlier;
    let is_smallest = earlier.is_empty() && weight(&failure.input).0 <= ALL_TRIED_CELLS;
    if is_smallest || earlier.len() > 1 {
        return Ok(failure);
    }
    let (purpose, rounds) = if failure.call.outcome.is_runaway() {
        (Purpose::Runaway, MOST_RUNAWAY_ROUNDS)
    } else {
        (Purpose::Verdict, MOST_ROUNDS)
    };
    let mut smallest = failure.input.clone();
    for _ in 0..rounds {
        match smaller_failure(subject, earlier, &smallest, purpose)? {
            Some(smaller) => smallest = smaller,
            None => break,
        }
    }
    if smallest == failure.input {
        return Ok(failure);
    }
    Ok(attempt(subject, earlier, &smallest)?.unwrap_or(failure))
}

/// A board smaller than `board` that fails after `earlier`.
fn smaller_failure(
    subject: &dyn Subject,
    earlier: &[Board],
    board: &Board,
    purpose: Purpose,
) -> Result<Option<Board>, Halt> {
    let mut candidates = Vec::new();
    if !earlier.is_empty() {
        // The tiny boards have passed, but not after this one.
        candidates.extend(every_board_up_to(4).filter(|tiny| weight(tiny) < weight(board)));
    }
    candidates.extend(smaller_than(board));
    let mut batch = Vec::new();
    for candidate in candidates {
        batch.extend_from_slice(earlier);
        batch.push(candidate);
    }
    let fails =
        |board: &Board, outcome: &Outcome| !earlier.contains(board) && !outcome.is_right_for(board);
    let calls = subject.run(&batch, purpose, &fails)?;
    Ok(match calls.iter().zip(batch).next_back() {
        Some((last, board)) if fails(&board, &last.outcome) => Some(board),
        _ => None,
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
    // Kill all live cells, then each half of them, each quarter, and so on.
    let live: Vec<(usize, usize)> = board.live_cells().collect();
    let (mut groups, mut size) = (Vec::new(), live.len());
    while size > 0 {
        groups.extend(live.chunks(size));
        size /= 2;
    }
    for doomed in groups.into_iter().take(MOST_THINNINGS) {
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
