//! The measurements as a table and as JSON.

use comfy_table::{CellAlignment, Table, presets};
use serde_json::{Value, json};

use super::{BASELINE, Row};

const KEY: &str = "ns/cell is the median of the rounds, and ± half the range of their middle half.\n\
    Speed is relative to window-sum on the same board.";

pub fn json(rows: &[Row]) -> Value {
    let result = |row: &Row| {
        json!({
            "solution": row.contestant.name,
            "language": row.contestant.language,
            "board": row.board_name(),
            "rows": row.case.board.rows(),
            "cols": row.case.board.cols(),
            "generations": row.workload.generations,
            "agrees": row.agrees,
            "cells_per_second": row.quantile(0.5).map(f64::recip),
            "peak_extra_bytes": row.peak_bytes,
        })
    };
    json!({"results": rows.iter().map(result).collect::<Value>()})
}

pub fn text(rows: &[Row]) -> String {
    let mut header =
        vec!["board", "solution", "time", "space", "ns/cell", "±", "speed", "peak bytes"];
    let shows_generations = rows.iter().any(|row| row.workload.generations > 1);
    header.extend(shows_generations.then_some("generations"));

    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN).set_header(header);
    for group in rows.chunk_by(|a, b| std::ptr::eq(a.case, b.case)) {
        let baseline = group
            .iter()
            .find(|row| row.contestant.name == BASELINE)
            .and_then(|row| row.quantile(0.5));
        for (index, row) in group.iter().enumerate() {
            let (who, median) = (row.contestant, row.quantile(0.5));
            let spread = || Some((row.quantile(0.75)? - row.quantile(0.25)?) / 2.0 / median?);
            let figures = [
                median.map(|seconds| significant(seconds * 1e9)),
                spread()
                    .filter(|_| row.times.len() > 1)
                    .map(|spread| format!("{:.0}%", spread * 100.0)),
                baseline.zip(median).map(|(baseline, median)| significant(baseline / median) + "x"),
                row.peak_bytes.map(|bytes| bytes.to_string()),
            ];
            let board = if index == 0 { row.board_name() } else { String::new() };
            let mut cells = vec![board, row.label(), who.time.to_owned(), who.space.to_owned()];
            cells.extend(figures.map(|figure| figure.unwrap_or("n/a".to_owned())));
            cells.extend(shows_generations.then(|| row.workload.generations.to_string()));
            table.add_row(cells);
        }
    }
    table
        .column_iter_mut()
        .skip(4)
        .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    let has_gaps = rows.iter().any(|row| row.times.is_empty());
    let gaps =
        if has_gaps { "\nn/a: it failed on that board, or would take too long." } else { "" };
    format!("{table}\n\n{KEY}{gaps}")
}

/// About three significant digits, never in scientific notation.
fn significant(number: f64) -> String {
    let decimals = (2.0 - number.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{number:.decimals$}")
}
