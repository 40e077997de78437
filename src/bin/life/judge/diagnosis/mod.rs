//! Naming mistakes from behaviour alone, in layers.
//!
//! 1. Does a call depend on earlier ones, leave the board alone, or leave stray values?
//! 2. On square boards, far from the edges: how does it count, and by which rule? (`interior`)
//! 3. Given that, what happens along each edge? (`edges`)
//! 4. Given both, which other shapes of board still misbehave?
//!
//! A name is given only if it explains every cell that was seen. No name beats a wrong one.

mod edges;
mod interior;
mod mistake;
mod model;
mod observe;

use std::time::Duration;

use anyhow::Result;

use super::Program;
use super::outcome::{Outcome, equals};
use crate::rule;
use edges::Edges;
pub use mistake::Mistake;
use mistake::{Kind, list};
use model::Pair;
use observe::{Decoder, Observation};

/// `stateful` says that the failure is already known to need an earlier call.
pub fn diagnose(program: &Program, stateful: bool, limit: Duration) -> Result<Vec<Mistake>> {
    let mut mistakes = Vec::new();
    let mut seen = if stateful { Vec::new() } else { observe::observe(program, false, limit)? };
    if stateful || observe::depends_on_earlier_calls(program, &seen, limit)? {
        mistakes.push(
            Kind::KeepsState
                .seen("A board gets another answer after earlier calls than in a fresh process."),
        );
        seen = observe::observe(program, true, limit)?;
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
    mistakes.extend(read_boards(&seen, program.language.id == "rust"));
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
    Some(Kind::BoardUnchanged.seen(match returned().all(result_is_right) {
        true => "The board that you return is right, but the one you were given never changes.",
        false => "The board never changes.",
    }))
}

fn read_boards(seen: &[Observation], is_rust: bool) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    let squares = || seen.iter().filter(|it| it.is_roomy_square());
    let decoder = Decoder::learn(squares());
    if !decoder.strays.is_empty() {
        let strays = list(&decoder.strays[..decoder.strays.len().min(5)]);
        mistakes.push(Kind::NotDecoded.seen(format!("After the call, cells hold {strays}.")));
    }

    let pairs: Vec<Pair> = squares().filter_map(|it| decoder.decode(it)).collect();
    let pairs: Vec<&Pair> = pairs.iter().collect();
    let shared = shared_rows(&pairs);
    let edges = shared.is_none().then(|| interior::fit(&pairs)).flatten().map(|model| {
        mistakes.extend(interior::mistakes(&model));
        Edges::fit(model, &pairs)
    });
    mistakes.extend(shared);
    mistakes.extend(edges.iter().flat_map(|edges| edges.mistakes(&pairs, is_rust)));
    // These two leave their own traces along an edge, and any mistake may in a corner.
    let marks_edges =
        mistakes.iter().any(|it| matches!(it.kind, Kind::WrongNeighbours | Kind::NotDecoded));
    if marks_edges
        || (mistakes.len() > 1 && edges.as_ref().is_some_and(Edges::only_corners_are_faulty))
    {
        mistakes.retain(|it| it.kind != Kind::EdgeMiscount);
    }

    if squares().any(|it| it.outcome.is_index_error()) {
        mistakes.push(Kind::OutOfBounds.seen("It crashes on an index that is out of range."));
    }
    if pairs.len() == squares().count() {
        let misbehaves = |it: &&Observation| match decoder.decode(it) {
            Some(pair) => edges.as_ref().is_some_and(|edges| !edges.accounts_for(&pair)),
            None => true,
        };
        let shapes = seen.iter().filter(|it| !it.is_roomy_square()).filter(misbehaves);
        let shapes: Vec<_> = shapes.map(|it| (it.input.rows(), it.input.cols())).collect();
        mistakes.splice(..0, shape_mistakes(&shapes));
    }
    mistakes
}

/// `[[0] * n] * m` and its kin. As the result, it makes all rows equal. As the copy that is
/// counted from, it spares the first and the last, which have fewer neighbours.
fn shared_rows(pairs: &[&Pair]) -> Option<Mistake> {
    let rows_are_equal = |spared: usize| {
        pairs
            .iter()
            .map(|pair| pair.after.cells())
            .all(|rows| rows[spared..rows.len() - spared].iter().all(|row| *row == rows[1]))
    };
    let is_mixed = |row: &[i32]| [0, 1].iter().all(|state| row[1..row.len() - 1].contains(state));
    if !rows_are_equal(1) || !pairs.iter().any(|pair| is_mixed(&pair.after.cells()[1])) {
        return None;
    }
    Some(match rows_are_equal(0) {
        true => Kind::EqualRows.seen("All rows come out the same."),
        false => Kind::ReadsUpdatedCells
            .seen("All inner rows come out the same, as if the copy had only one."),
    })
}

/// From the (rows, columns) of the boards that go wrong in a way that roomy squares do not.
fn shape_mistakes(shapes: &[(usize, usize)]) -> Vec<Mistake> {
    let any =
        |name, is: fn(usize, usize) -> bool| shapes.iter().any(|&(m, n)| is(m, n)).then_some(name);
    let either =
        |names: [Option<&str>; 2]| names.into_iter().flatten().collect::<Vec<_>>().join(" or ");
    let oblong = either([
        any("wider than tall", |m, n| n > m && m > 2),
        any("taller than wide", |m, n| m > n && n > 2),
    ]);
    let thin = either([any("a single row", |m, _| m == 1), any("a single column", |_, n| n == 1)]);

    let mut mistakes = Vec::new();
    if !oblong.is_empty() {
        mistakes.push(
            Kind::AssumesSquare.seen(format!(
                "Boards that are {oblong} go wrong in a way that square ones do not."
            )),
        );
    }
    // Thin boards are oblong too. Only the 1x1 board shows a second mistake.
    if !thin.is_empty() && (oblong.is_empty() || shapes.contains(&(1, 1))) {
        mistakes.push(
            Kind::ThinBoard
                .seen(format!("Boards with {thin} go wrong in a way that larger ones do not.")),
        );
    }
    mistakes
}
