//! A mistake in one sentence.

use std::collections::BTreeMap;

use super::layout::literal;
use crate::diagnosis::evidence::Cell;
use crate::diagnosis::mistakes::{Mistake, Named};
use crate::system::output::BOLD;
use crate::words::{all_of, fixes, one_of, place, say};

const MOST_STRAYS: usize = 5;

/// Each mistake, and then how to fix the first.
pub fn with_a_fix(all: &[Named]) -> impl Iterator<Item = String> {
    let fix = all.first().and_then(|named| fixes::of(named.id));
    all.iter().map(sentences).chain(fix)
}

fn sentences(named: &Named) -> String {
    let id = format!("{BOLD}{}{BOLD:#}", named.id);
    let title =
        if named.is_likely { say!("mistake-likely", id = id) } else { say!("mistake", id = id) };
    let mut sentences = vec![title, sentence(named)];
    sentences.extend(named.example.as_ref().map(|board| say!("example", board = literal(board))));
    sentences.join(" ")
}

fn sentence(named: &Named) -> String {
    match &named.mistake {
        Mistake::KeepsState => say!("keeps-state"),
        Mistake::BoardUnchanged => say!("board-unchanged"),
        Mistake::AssumesSquare { wide, tall } => {
            let shapes = match (wide, tall) {
                (true, true) => say!("shape-oblong"),
                (true, false) => say!("shape-wide"),
                (false, _) => say!("shape-tall"),
            };
            say!("assumes-square", shapes = shapes)
        }
        Mistake::ThinBoard { one_row, one_column } => {
            let shapes = [
                one_row.then(|| say!("shape-one-row")),
                one_column.then(|| say!("shape-one-column")),
            ];
            say!("thin-board", shapes = one_of(shapes.iter().flatten()))
        }
        Mistake::NotDecoded { strays } if are_booleans(strays) => say!("not-decoded-booleans"),
        Mistake::NotDecoded { strays } => {
            say!("not-decoded", values = one_of(strays.iter().take(MOST_STRAYS)))
        }
        Mistake::SharedRows => say!("shared-rows"),
        Mistake::CountNotReset => say!("count-not-reset"),
        Mistake::ReadsUpdatedCells => say!("reads-updated-cells"),
        Mistake::MissingMask => say!("missing-mask"),
        Mistake::WrongNeighbours { missed, sometimes, doubly } => {
            wrong_offsets(missed, sometimes, doubly)
        }
        Mistake::CountsItself => say!("counts-itself"),
        Mistake::DecidesTooEarly => say!("decides-too-early"),
        Mistake::WrongRule { exceptions } => wrong_outcomes(exceptions),
        Mistake::WrongDecode => say!("wrong-decode"),
        Mistake::WrapsAround => say!("wraps-around"),
        Mistake::SkipsBorder => say!("skips-border"),
        Mistake::EdgeMiscount if named.is_likely => say!("edge-miscount-likely"),
        Mistake::EdgeMiscount => say!("edge-miscount"),
        Mistake::OutOfBounds => say!("out-of-bounds"),
    }
}

fn are_booleans(values: &[String]) -> bool {
    values.iter().all(|value| value == "true" || value == "false")
}

fn wrong_offsets(missed: &[Cell], sometimes: &[Cell], doubly: &[Cell]) -> String {
    let list = |offsets: &[Cell]| all_of(offsets.iter().copied().map(place));
    let mut parts = Vec::new();
    if !missed.is_empty() {
        parts.push(say!("offsets-missed", offsets = list(missed)));
    }
    if !sometimes.is_empty() {
        parts.push(say!("offsets-sometimes", offsets = list(sometimes)));
    }
    if !doubly.is_empty() {
        parts.push(say!("offsets-doubly", offsets = list(doubly)));
    }
    say!("wrong-neighbours", offsets = parts.join(&say!("list-semicolon")))
}

fn wrong_outcomes(exceptions: &BTreeMap<(bool, i32), bool>) -> String {
    let mut parts = Vec::new();
    for (live, next) in [(true, false), (true, true), (false, true), (false, false)] {
        let matching = exceptions.iter().filter(|&(key, &value)| (key.0, value) == (live, next));
        let counts = one_of(matching.map(|((_, count), _)| count));
        if !counts.is_empty() {
            parts.push(match (live, next) {
                (true, false) => say!("outcome-dies", counts = counts),
                (true, true) => say!("outcome-survives", counts = counts),
                (false, true) => say!("outcome-born", counts = counts),
                (false, false) => say!("outcome-stays-dead", counts = counts),
            });
        }
    }
    say!("wrong-rule", outcomes = parts.join(&say!("list-semicolon")))
}
