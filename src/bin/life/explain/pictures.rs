//! How the page draws the grids of a recording, and which cells change from step to step.

use std::collections::BTreeMap;

use life_kata::Board;
use serde_json::{Value as Json, json};

use crate::diagnosis::evidence::grids::Grid;
use crate::judge::outcome::{self, Cells};
use crate::report::values::Values;

/// The name by which the page knows the caller's board.
const BOARD: &str = "board";

/// A `Look` of `page/film.js` for each cell that is known.
type Looks = BTreeMap<(usize, usize), Json>;

pub struct Pictures<'a> {
    input: &'a Board,
    values: Values,
    /// What each grid shows now.
    shown: BTreeMap<String, Looks>,
    /// The most rows and columns that each has had.
    pub sizes: BTreeMap<String, (usize, usize)>,
}

impl<'a> Pictures<'a> {
    pub fn new(input: &'a Board, values: Values) -> Self {
        let sizes = [(BOARD.to_owned(), (input.rows(), input.cols()))].into();
        Self { input, values, shown: BTreeMap::new(), sizes }
    }

    /// The writes that make the picture of a grid show what it holds.
    pub fn of_grid(&mut self, name: &str, grid: &Grid) -> Vec<Json> {
        let has_the_boards_shape = name == BOARD && grid.len() == self.input.rows();
        let mut looks = Looks::new();
        for (row, cells) in grid.iter().enumerate() {
            for (col, value) in cells.iter().enumerate() {
                let Some(value) = value else { continue };
                let was_live =
                    has_the_boards_shape && col < self.input.cols() && self.input.is_live(row, col);
                looks.insert((row, col), look(self.values.text(value), value.state(), was_live));
            }
        }
        self.change(name, looks)
    }

    /// The same for the board that the call left.
    pub fn of_result(&mut self, result: &Cells) -> Vec<Json> {
        let mut looks = Looks::new();
        for (row, cells) in result.iter().enumerate() {
            for (col, cell) in cells.iter().enumerate() {
                looks.insert(
                    (row, col),
                    look(outcome::short_text(cell), outcome::state(cell), false),
                );
            }
        }
        self.change(BOARD, looks)
    }

    fn change(&mut self, name: &str, new: Looks) -> Vec<Json> {
        let old = self.shown.remove(name).unwrap_or_default();
        let (rows, cols) = self.sizes.entry(name.to_owned()).or_default();
        let gone = old.keys().filter(|place| !new.contains_key(place));
        let changed = new.keys().filter(|place| old.get(place) != new.get(place));
        let mut writes = Vec::new();
        for &(row, col) in gone.chain(changed) {
            (*rows, *cols) = ((row + 1).max(*rows), (col + 1).max(*cols));
            writes
                .push(json!({"grid": name, "row": row, "col": col, "look": new.get(&(row, col))}));
        }
        self.shown.insert(name.to_owned(), new);
        writes
    }
}

/// Only the learner knows what a marker means, so it keeps the colour that its cell had.
fn look(text: String, state: Option<bool>, was_live: bool) -> Json {
    match state {
        Some(live) => json!({"live": live, "text": text}),
        None => json!({"live": was_live, "mark": text, "text": "", "stressed": true}),
    }
}
