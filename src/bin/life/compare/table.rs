//! The measurements as JSON, and as a table for each board with the answer below it.

use serde_json::{Value, json};

use super::answer::Ranking;
use super::{Row, by_board};
use crate::report::table::Table;
use crate::system::output::BOLD;
use crate::words::{one_of, say};

const WIDTH: usize = 80;
/// After the name and the two claims.
const FIRST_FIGURE: usize = 3;

pub fn json(rows: &[Row]) -> Value {
    let result = |row: &Row| {
        json!({
            "solution": row.contestant.name,
            "language": row.contestant.language,
            "board": row.case.name(),
            "rows": row.case.board.rows(),
            "cols": row.case.board.cols(),
            "generations": row.workload.generations,
            "agrees": row.agrees,
            "cells_per_second": row.median().map(f64::recip),
            "peak_extra_bytes": row.peak_bytes,
        })
    };
    json!({"results": rows.iter().map(result).collect::<Value>()})
}

pub fn text(rows: &[Row], baseline: &str) -> String {
    let mut parts = vec![wrapped(&say!("compare-key", baseline = baseline), "")];
    for rows in by_board(rows) {
        let title = say!("compare-board", board = rows[0].case.title());
        parts.push(format!("{BOLD}{title}{BOLD:#}\n{}", table(rows, baseline)));
        let sentences = [footnotes(rows), answer(&Ranking::of(rows))].concat();
        parts.push(sentences.iter().map(|sentence| wrapped(sentence, "  ")).collect());
    }
    parts.join("\n")
}

fn table(rows: &[Row], baseline: &str) -> String {
    let baseline = rows.iter().find(|row| row.contestant.name == baseline).and_then(Row::median);
    let mut lines = vec![[
        say!("compare-solution"),
        say!("compare-time"),
        say!("compare-space"),
        say!("compare-per-cell"),
        "±".to_owned(),
        say!("compare-speed"),
        say!("compare-bytes"),
    ]];
    for row in rows {
        let figure = |figure: Option<String>| figure.unwrap_or("n/a".to_owned());
        let speed = baseline.zip(row.median()).map(|(baseline, median)| baseline / median);
        lines.push([
            row.label(),
            row.contestant.time.to_owned(),
            match row.contestant.space {
                "unknown" => say!("compare-unknown-space"),
                space => space.to_owned(),
            },
            figure(row.median().map(|seconds| significant(seconds * 1e9))),
            figure(row.spread().map(percent)),
            figure(speed.map(|speed| significant(speed) + "x")),
            figure(row.peak_bytes.map(|bytes| bytes.to_string())),
        ]);
    }
    Table { first_figure: Some(FIRST_FIGURE), most_width: Some(WIDTH) }.text(&lines)
}

fn footnotes(rows: &[Row]) -> Vec<String> {
    let mut notes = Vec::new();
    let timed: Vec<&Row> = rows.iter().filter(|row| row.median().is_some()).collect();
    if timed.len() < rows.len() {
        notes.push(say!("compare-gaps"));
    }
    if timed.iter().any(|row| row.workload.generations > 1) {
        let counts = timed.iter().map(|row| format!("{} {}", row.name(), row.workload.generations));
        let counts = counts.collect::<Vec<_>>().join(&say!("list-comma"));
        notes.push(say!("compare-generations", counts = counts));
    }
    notes
}

fn answer(ranking: &Ranking) -> Vec<String> {
    let names = |rows: &[&Row]| rows.iter().map(|row| row.name()).collect::<Vec<_>>();
    let winner = |rows: &[&Row]| match rows {
        [only] => only.name(),
        _ => say!("compare-level", names = one_of(names(rows))),
    };
    let fastest = ranking.fastest();
    let in_place = ranking.fastest_in_place();
    if fastest.is_empty() {
        return Vec::new();
    }
    let mut answer = vec![say!("compare-fastest", winner = winner(&fastest))];
    if !in_place.is_empty() {
        answer.push(say!("compare-fastest-in-place", winner = winner(&in_place)));
    }
    let ties: Vec<String> = ranking.ties().iter().map(|tie| names(tie).join(" ≈ ")).collect();
    if !ties.is_empty() {
        answer.push(say!("compare-ties", ties = ties.join(&say!("list-semicolon"))));
    }
    if let Some(spread) = ranking.disturbance() {
        answer.push(say!("compare-busy", spread = percent(spread)));
    }
    answer
}

/// Whole lines, which never part a name at its hyphen.
pub fn wrapped(text: &str, indent: &str) -> String {
    crate::report::layout::fill(text, WIDTH, "", indent) + "\n"
}

fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

/// About three significant digits, never in scientific notation.
fn significant(number: f64) -> String {
    let decimals = (2.0 - number.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{number:.decimals$}")
}
