//! What stands above a grid's first row: titles, and the names of a table's columns.

use super::fields::{Fields, SEPARATORS, is_filler, is_rule};
use crate::format::error::{Line, quote};
use crate::format::signs::{self, is_cell, unquote};
use crate::format::{Expected, Note, ReadError, ReadErrorKind as Kind, text};

const MAX_LINES: usize = 10;
/// What a table has above its row numbers.
const CORNERS: [&str; 4] = ["", "(index)", "index", "row"];

#[derive(Default)]
pub(super) struct Heading {
    /// Each with its line number.
    titles: Vec<(usize, String)>,
    /// How many columns are named.
    names: Option<usize>,
    /// The error to give unless the names are shown to be names: `0 1 2` could be a bad row.
    if_not_names: Option<ReadError>,
}

impl Heading {
    /// Sets aside a line that is no row, for the reason `error`, unless it was meant as one.
    pub fn skip(&mut self, line: Line, error: ReadError) -> Result<(), ReadError> {
        if is_rule(line.text) {
            self.if_not_names = None;
        } else if let Some(error) = self.if_not_names.take() {
            return Err(error);
        } else {
            self.names = column_names(line.text);
            if is_mostly_cells(line.text) {
                if self.names.is_none() {
                    return Err(error);
                }
                self.if_not_names = Some(error);
            }
        }
        if self.titles.len() == MAX_LINES {
            return Err(self.no_row());
        }
        self.titles.push((line.number, line.text.trim().to_owned()));
        Ok(())
    }

    /// Whether a rule belongs to the last line: it is as long as that title, or ends a table's head.
    pub fn is_underlined_by(&self, rule: &str) -> bool {
        let is_as_long =
            |(_, title): &(usize, String)| title.chars().count() == rule.trim().chars().count();
        self.names.is_some() || self.titles.last().is_some_and(is_as_long)
    }

    /// Whether a row has one field more than there are names, which is then its number.
    pub fn numbers_the_rows(&self, row: Fields) -> bool {
        self.names.is_some_and(|names| row.iter().count() == names + 1)
    }

    /// The first row shows what rows look like here. A title that holds one (`Input: 010`,
    /// `0 1 0 top`), or is symbols of just that length (`___`), was meant as a row.
    pub fn check(&self, first: Fields, cols: usize, is_picture: bool) -> Result<(), ReadError> {
        if self.numbers_the_rows(first) {
            return Ok(());
        }
        if let Some(error) = &self.if_not_names {
            return Err(error.clone());
        }
        let read = if is_picture { signs::sign } else { signs::digit };
        let is_bare = first.separator.is_none() && !first.body.trim().contains(char::is_whitespace);
        for (number, title) in &self.titles {
            let words: Vec<&str> = match is_bare {
                true => title.split_inclusive(|_| true).collect(),
                false => title
                    .split(|c| is_filler(c) || ":=(<".contains(c))
                    .filter(|part| !part.is_empty())
                    .collect(),
            };
            let mut runs = words.split(|word| read(word).is_none()).map(<[_]>::len);
            let starts_as_a_row = runs.next() >= Some(if is_picture { cols } else { cols.min(2) });
            let holds_a_row = cols > 1 && runs.any(|run| run == cols);
            let is_symbols = title.chars().count() == first.body.trim().chars().count()
                && !title.contains(char::is_alphabetic);
            let is_a_row = match is_rule(title) {
                true => is_picture && is_a_dead_row(title, cols),
                false if column_names(title).is_some() => false,
                false => starts_as_a_row || holds_a_row || is_symbols,
            };
            if is_a_row {
                let kind = Kind::TitleOrRow(quote(title));
                return Err(Line { number: *number, text: title }.error(title, kind));
            }
        }
        Ok(())
    }

    /// The error to give if no row ever comes.
    pub fn no_row(&self) -> ReadError {
        let first = self.titles.first().map(|(number, title)| {
            Line { number: *number, text: title }.expected(title, Expected::Board)
        });
        self.if_not_names.clone().or(first).unwrap_or_else(text::empty)
    }

    pub fn notes(&self) -> Vec<Note> {
        let titles = self.titles.iter().filter(|(_, title)| !is_rule(title));
        titles
            .map(|(line, title)| Note::SkippedTitle { line: *line, title: quote(title) })
            .collect()
    }
}

/// Whether a rule such as `---` or `| _ | _ |` would also do as a row of a picture.
fn is_a_dead_row(rule: &str, cols: usize) -> bool {
    let fields = Fields::of(rule);
    fields.iter().all(is_cell) && fields.iter().count() == cols
}

/// How many columns a line names, if it does: `0 1 2`, `A B`, or any words after a corner.
fn column_names(line: &str) -> Option<usize> {
    let fields = Fields::of(line);
    let mut names = fields.iter().map(unquote).peekable();
    let corner = names.next_if(|name| CORNERS.contains(&name.to_lowercase().as_str()));
    let mut count = 0;
    let mut first = None;
    let mut in_order = true;
    let mut are_words = true;
    for name in names {
        let letter = name.parse::<char>().ok().filter(char::is_ascii_alphabetic);
        let position =
            letter.map(|letter| letter.to_ascii_lowercase() as usize - usize::from(b'a'));
        let position = position.or(name.parse().ok());
        let start = *first.get_or_insert(position);
        in_order &= start.is_some_and(|start| start <= 1 && position == Some(start + count));
        are_words &= !name.is_empty() && !is_cell(name);
        count += 1;
    }
    // `,0,1` could be a row with an empty cell.
    let least = match corner {
        Some("(index)") => 1,
        _ if are_words => 2,
        _ => 3,
    };
    (count >= least && (in_order || (corner.is_some() && are_words))).then_some(count)
}

/// Whether a line is more likely a mistyped row than a title, going by its fields (`NaN,1,0`) or
/// by its characters (`0l0`).
pub(in crate::format) fn is_mostly_cells(line: &str) -> bool {
    if is_rule(line) {
        return false;
    }
    let words = || Fields::of(line).iter().map(unquote).filter(|word| !word.is_empty());
    let is_plain_cell = |word: &&str| is_cell(word) && !["o", "x", "-", "_"].contains(word);
    let by_fields =
        is_most(words().filter(is_plain_cell).count(), words().count(), line.contains(SEPARATORS));

    let characters = || line.chars().filter(|&c| !is_filler(c));
    let could_be_cell = |c: &char| c.is_numeric() || ".O*#X".contains(*c);
    let all = characters().count();
    let by_characters = is_most(characters().filter(could_be_cell).count(), all, all <= 4);
    let looks_alike = characters().all(|c| could_be_cell(&c) || "olIx-_".contains(c));
    all > 0 && (by_fields || by_characters || looks_alike)
}

fn is_most(part: usize, all: usize, half_will_do: bool) -> bool {
    all > 0 && part * 2 + usize::from(half_will_do) > all
}
