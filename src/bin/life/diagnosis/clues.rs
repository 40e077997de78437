//! The usual mistakes of the three follow-ups, as the results show them.

use life_kata::Board;
use life_kata::solutions::copy_buffer::{live_neighbours, lives};

use super::evidence::boards::{Boards, Edges, Side};
use crate::judge::outcome::cells_of;
use crate::judge::task::infinite::{Point, cells_in, clusters, compacted, next, placed, sorted};
use crate::judge::{Failure, Halt, Input, NEVER, Outcome, Purpose, Subject, Task, cases};
use crate::rule;

/// A usual mistake of a follow-up. It has a sentence, and no ID.
#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    NoBirths,
    Repeated(Point),
    /// The same cells come out correct near the origin.
    LossyKey,
    /// Cells that are far apart exhaust it, though each cluster alone does not.
    DenseBox,
    LastRowLost,
    OneRow,
    RowOverwritten,
    /// Nothing beyond these sides is counted.
    DeadEdges(Vec<Side>),
    /// It goes wrong only where an index is -1.
    NegativeRemainder,
}

pub fn find(
    subject: &dyn Subject,
    failure: &Failure,
    boards: Option<&Boards>,
) -> Result<Vec<Clue>, Halt> {
    let outcome = &failure.call.outcome;
    match (subject.task(), &failure.input, boards) {
        (_, Input::Cells(cells), _) => without_edges(subject, cells, outcome),
        (Task::Stream, ..) if !outcome.is_runaway() => of_a_stream(subject),
        (Task::Wrap, _, Some(boards)) => Ok(on_a_torus(boards)),
        _ => Ok(Vec::new()),
    }
}

fn without_edges(
    subject: &dyn Subject,
    live: &[Point],
    outcome: &Outcome,
) -> Result<Vec<Clue>, Halt> {
    let answer = |cells: &[Point]| -> Result<Option<Vec<Point>>, Halt> {
        let calls = subject.run(&[Input::Cells(cells.to_vec())], Purpose::Probe, NEVER)?;
        Ok(cells_in(&calls[0].outcome))
    };
    let is_correct = |cells: &[Point]| Ok::<_, Halt>(answer(cells)? == Some(next(cells)));
    let actual = cells_in(outcome);
    let mut clues = Vec::new();
    let repeated = actual.iter().flat_map(|cells| cells.windows(2)).find(|pair| pair[0] == pair[1]);
    clues.extend(repeated.map(|pair| Clue::Repeated(pair[0])));

    let soup = placed(&cases::random(12, 12, 0.4, 289), (1, 1));
    let survivors = next(&soup).into_iter().filter(|cell| soup.contains(cell));
    if answer(&soup)?.map(sorted) == Some(survivors.collect()) {
        clues.push(Clue::NoBirths);
    }

    if compacted(live) != live && is_correct(&compacted(live))? {
        let parts = clusters(live);
        let is_exhausted = outcome.board().is_none()
            && (outcome.is_runaway() || (parts.len() > 1 && is_correct(&parts[0])?));
        clues.push(if is_exhausted { Clue::DenseBox } else { Clue::LossyKey });
    }
    Ok(clues)
}

fn of_a_stream(subject: &dyn Subject) -> Result<Vec<Clue>, Halt> {
    let board = cases::random(12, 12, 0.4, 289);
    let row = cases::random(1, 12, 0.7, 289);
    let outcome = subject.run_alone(&board, Purpose::Probe)?.outcome;
    let Some(rows) = outcome.board() else { return Ok(Vec::new()) };
    let is_lost = rows.len() + 1 == board.rows();
    let is_like =
        |model: &Board| rows.len() + 1 >= board.rows() && cells_of(model).starts_with(rows);

    let mut clues = Vec::from_iter(is_lost.then_some(Clue::LastRowLost));
    if [(true, true), (true, false), (false, true)]
        .iter()
        .any(|&sides| is_like(&overwritten(&board, sides)))
    {
        clues.push(Clue::RowOverwritten);
    }
    let is_correct = outcome.is(&rule::next(&board));
    if is_correct && !subject.run_alone(&row, Purpose::Probe)?.outcome.is(&rule::next(&row)) {
        clues.push(Clue::OneRow);
    }
    Ok(clues)
}

/// What comes of counting from the new row above, and from the new cells to the left.
fn overwritten(board: &Board, (above, left): (bool, bool)) -> Board {
    let mut next = board.cells().to_vec();
    for i in 0..board.rows() {
        for j in 0..board.cols() {
            let mut seen = board.cells().to_vec();
            for r in (0..=i).filter(|&r| if r < i { above } else { left }) {
                seen[r].clone_from(&next[r]);
            }
            next[i][j] = lives(board.is_live(i, j), live_neighbours(&seen, i, j)).into();
        }
    }
    Board::from_fn(board.rows(), board.cols(), |i, j| next[i][j] == 1)
}

fn on_a_torus(boards: &Boards) -> Vec<Clue> {
    let (dead, faulty) = boards.edges.as_ref().map(Edges::unwrapped).unwrap_or_default();
    let is_low = |side: &Side| matches!(side, Side::Top | Side::Left);
    let only_low = !faulty.is_empty() && faulty.iter().all(is_low);
    let mut clues = Vec::new();
    if boards.crash_below_zero || only_low || (!dead.is_empty() && dead.iter().all(is_low)) {
        clues.push(Clue::NegativeRemainder);
    }
    clues.splice(..0, (!dead.is_empty()).then_some(Clue::DeadEdges(dead)));
    clues
}
