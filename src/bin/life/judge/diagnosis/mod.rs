//! Naming mistakes from behaviour alone, in layers.
//!
//! 1. Does a call depend on earlier ones, leave the board alone, or leave stray values?
//! 2. On square boards, far from the edges: how does it count, and by which rule? (`interior`)
//! 3. Given that, what happens along each edge? (`edges`)
//! 4. Given both, which other shapes of board still misbehave? (`shapes`)
//!
//! A name is given only if it explains every cell that was seen. No name beats a wrong one.

mod decoder;
mod edges;
mod interior;
mod mistake;
mod model;
mod observe;
mod shapes;

use super::outcome::{Outcome, equals};
use super::{Halt, Subject};
use crate::rule;
use decoder::Decoder;
use edges::Edges;
pub use mistake::{Mistake, Side, Zone};
use model::Pair;
use observe::Observation;

/// `stateful` says that the failure is already known to need an earlier call.
pub fn diagnose(subject: &dyn Subject, stateful: bool) -> Result<Vec<Mistake>, Halt> {
    let mut mistakes = Vec::new();
    let mut seen = if stateful { Vec::new() } else { observe::observe(subject, false)? };
    if stateful || observe::depends_on_earlier_calls(subject, &seen)? {
        mistakes.push(Mistake::KeepsState);
        seen = observe::observe(subject, true)?;
    }
    seen.retain(|it| !it.outcome.is_runaway());

    if let Some(mistake) = unchanged_board(&seen) {
        mistakes.push(mistake);
        // What it returns instead may hold more mistakes.
        for observation in &mut seen {
            if let Outcome::Returned { board, result: Some(result), .. } = &mut observation.outcome
            {
                *board = std::mem::take(result);
            }
        }
    }
    mistakes.extend(read_boards(&seen));
    Ok(mistakes)
}

fn unchanged_board(seen: &[Observation]) -> Option<Mistake> {
    let returned = || seen.iter().filter(|it| it.outcome.board().is_some());
    let should_change =
        |it: &Observation| it.is_roomy_square() && !it.outcome.is_right_for(&it.input);
    if !returned().any(should_change) || !returned().all(|it| it.outcome.is(&it.input)) {
        return None;
    }
    let result_is_right = |it: &Observation| match &it.outcome {
        Outcome::Returned { result: Some(result), .. } => equals(result, &rule::next(&it.input)),
        _ => false,
    };
    Some(Mistake::BoardUnchanged { returns_answer: returned().all(result_is_right) })
}

fn read_boards(seen: &[Observation]) -> Vec<Mistake> {
    let (squares, others): (Vec<_>, Vec<_>) = seen.iter().partition(|it| it.is_roomy_square());
    let decoder = Decoder::learn(&squares);
    let pairs: Vec<Pair> = squares.iter().filter_map(|it| decoder.decode(it)).collect();

    let mut mistakes = Vec::new();
    if !decoder.strays.is_empty() {
        mistakes.push(Mistake::NotDecoded { strays: decoder.strays.clone() });
    }
    let mut edges = None;
    if let Some(mistake) = shared_rows(&pairs) {
        mistakes.push(mistake);
    } else if let Some(model) = interior::fit(&pairs) {
        mistakes.extend(interior::mistakes(&model));
        let fitted = Edges::fit(model, &pairs);
        mistakes.extend(fitted.mistakes(&pairs, &mistakes));
        edges = Some(fitted);
    }
    if squares.iter().any(|it| it.outcome.is_index_error()) {
        mistakes.push(Mistake::OutOfBounds);
    }

    // A shape is to blame only if every square could be read.
    if pairs.len() == squares.len() {
        let mut misbehaving = Vec::new();
        for observation in others {
            let is_explained = decoder
                .decode(observation)
                .is_some_and(|pair| edges.as_ref().is_none_or(|edges| edges.accounts_for(&pair)));
            if !is_explained {
                misbehaving.push((observation.input.rows(), observation.input.cols()));
            }
        }
        mistakes.splice(..0, shapes::mistakes(&misbehaving));
    }
    mistakes
}

/// `[[0] * n] * m` and its kin. As the result, it makes all rows equal. As the copy that is
/// counted from, it spares the first and the last, which have fewer neighbours.
fn shared_rows(pairs: &[Pair]) -> Option<Mistake> {
    let (mut all_equal, mut any_mixed) = (true, false);
    for pair in pairs {
        let [first, inner @ .., last] = pair.after.cells() else { return None };
        let row = &inner[0];
        if inner.iter().any(|other| other != row) {
            return None;
        }
        all_equal &= first == row && last == row;
        // Rows that are all dead or all live are equal for many other reasons.
        let middle = &row[1..row.len() - 1];
        any_mixed |= middle.contains(&0) && middle.contains(&1);
    }
    any_mixed.then_some(Mistake::SharedRows { in_copy: !all_equal })
}
