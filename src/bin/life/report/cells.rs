//! Live cells on a board without edges, as pictures.

use life_kata::Board;
use serde_json::Value;

use super::layout;
use crate::judge::task::infinite::{self, Point};
use crate::words::{self, place, say};

const MOST_PICTURES: usize = 4;
const LONGEST_SIDE: u64 = 30;

/// One picture for each cluster, under the coordinates of its corner.
pub fn pictures(live: &[Point], actual: Option<&[Point]>) -> String {
    let expected = infinite::next(live);
    let mut all = [live, &expected, actual.unwrap_or_default()].concat();
    all.sort_unstable();
    all.dedup();
    if all.is_empty() {
        return say!("no-live-cells");
    }
    let parts = if frame(&all).is_some() { vec![all] } else { infinite::clusters(&all) };
    let frames: Option<Vec<_>> = parts.iter().map(|part| frame(part)).collect();
    // Some of the clusters would show a pattern that is not the input.
    let Some(frames) = frames.filter(|frames| frames.len() <= MOST_PICTURES) else {
        return say!("input-not-drawn", n = live.len());
    };
    let mut pictures = Vec::new();
    for ((top, left), rows, cols) in frames {
        let times = |cells: &[Point], i: usize, j: usize| {
            cells.iter().filter(|&&cell| cell == (top + i as i64, left + j as i64)).count()
        };
        let board = |cells: &[Point]| Board::from_fn(rows, cols, |i, j| times(cells, i, j) > 0);
        let row = |cells, i| (0..cols).map(|j| Value::from(times(cells, i, j))).collect();
        let actual: Option<Vec<_>> = actual.map(|cells| (0..rows).map(|i| row(cells, i)).collect());
        let picture = layout::boards(&board(live), &board(&expected), actual.as_ref());
        pictures.push(format!("{}\n{picture}", say!("picture-corner", cell = place((top, left)))));
    }
    pictures.join("\n\n")
}

/// The top left corner, the rows and the columns of the box around some cells, if it can be drawn.
fn frame(cells: &[Point]) -> Option<(Point, usize, usize)> {
    let span = |coordinate: fn(&Point) -> i64| {
        let least = cells.iter().map(coordinate).min()?;
        let most = cells.iter().map(coordinate).max()?;
        (most.abs_diff(least) < LONGEST_SIDE).then(|| (least, most.abs_diff(least) as usize + 1))
    };
    let ((top, rows), (left, cols)) = (span(|cell| cell.0)?, span(|cell| cell.1)?);
    Some(((top, left), rows, cols))
}

/// The rule for the first cell that is missing or should not be there.
pub fn first_wrong(live: &[Point], actual: &[Point]) -> Option<String> {
    let expected = infinite::next(live);
    let missing = expected.iter().filter(|cell| !actual.contains(cell));
    let cell = *missing.chain(actual.iter().filter(|cell| !expected.contains(cell))).next()?;
    let count = infinite::neighbour_counts(live).get(&cell).copied().unwrap_or(0);
    Some(words::fate(&place(cell), live.contains(&cell), count))
}
