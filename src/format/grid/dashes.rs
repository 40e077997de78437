//! Lines such as `---` above a grid's first row. They are rules, or else a picture's dead rows.

use super::fields::{Fields, is_rule};
use crate::format::error::Line;
use crate::format::signs::{self, Signs};

/// Equal lines in a row, which are held back until the next line shows what they are.
pub(super) struct Dashes {
    first_number: usize,
    text: String,
    pub count: usize,
}

impl Dashes {
    pub fn starting_with(line: Line) -> Option<Self> {
        let is_dead = |field| signs::sign(field) == Some(0);
        let can_be_a_row = is_rule(line.text) && Fields::of(line.text).iter().all(is_dead);
        can_be_a_row.then(|| Self {
            first_number: line.number,
            text: line.text.to_owned(),
            count: 1,
        })
    }

    /// Takes a line, if it is one more of the same.
    pub fn extend(&mut self, line: Line) -> bool {
        let is_same = line.text.trim() == self.text.trim();
        self.count += usize::from(is_same);
        is_same
    }

    pub fn line(&self) -> Line<'_> {
        Line { number: self.first_number, text: &self.text }
    }

    /// Whether a line is a row of the same picture: as wide, and with the same sign for dead cells.
    /// Several lines and then an empty one are a picture without a live cell.
    pub fn go_on_in(&self, next: Line) -> bool {
        let mut signs = Signs::picture();
        let mut width = |line: Line| {
            let mut fields = Fields::of(line.text).iter();
            fields
                .try_fold(0, |width, field| signs.read(line, field, (0, 0)).ok().map(|_| width + 1))
        };
        let is_the_end = next.text.trim().is_empty() && self.count > 1;
        is_the_end || width(self.line()) == width(next)
    }
}
