//! One line of a grid, cut into its fields.

use crate::format::signs::{digit, unquote};

/// The first of these that a line holds parts its cells.
pub(super) const SEPARATORS: [char; 4] = ['|', ';', ',', '\t'];

/// A line without its comment, its label, a table's border and separators at its end.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    /// The 3 of `row 3: 0 1 0`.
    pub label: Option<&'a str>,
    pub separator: Option<char>,
    /// The separators that were dropped from the end.
    pub trailing: &'a str,
    /// What is left, with its blanks.
    pub body: &'a str,
}

impl<'a> Fields<'a> {
    pub fn of(line: &'a str) -> Self {
        let (label, line) = split_label(without_comment(line));
        let bordered = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let mut body = bordered.unwrap_or(line);
        let mut trailing = &line[line.len()..];
        let end = body.trim_end_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
        if bordered.is_none() && body[end.len()..].contains(SEPARATORS) {
            (body, trailing) = body.split_at(end.len());
        }
        if unquote(body.trim()) != body.trim() {
            body = unquote(body.trim());
        }
        let separator = SEPARATORS.into_iter().find(|&c| body.trim().contains(c));
        Self { label, separator, trailing, body }
    }

    pub fn iter(self) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let trimmed = self.body.trim();
        match self.separator {
            // The start is not trimmed: a leading tab is an empty cell.
            Some(separator) => Box::new(self.body.split(separator).map(str::trim)),
            None if trimmed.contains(char::is_whitespace) || digit(trimmed).is_some() => {
                Box::new(trimmed.split_whitespace())
            }
            None => Box::new(trimmed.split_inclusive(|_| true)),
        }
    }

    /// A blank that could be a cell. Among digits, one space after each is just a separator.
    pub fn blank(self, is_picture: bool) -> Option<&'a str> {
        if self.separator.is_some() {
            return None;
        }
        let is_spaced = !is_picture && self.body.trim().contains(char::is_whitespace);
        let mut blanks = self.body.match_indices(char::is_whitespace);
        let follows_a_cell = |at: usize| self.body[..at].ends_with(|c: char| !c.is_whitespace());
        blanks.find(|&(at, _)| !is_spaced || !follows_a_cell(at)).map(|(_, blank)| blank)
    }
}

/// `#` is also a live cell, so it starts a comment only between digits and words.
pub(super) fn without_comment(line: &str) -> &str {
    let slashes = line.find('/').filter(|&at| line[at + 1..].starts_with(['/', '*']));
    let hash = line
        .find('#')
        .filter(|&at| line[..at].contains(['0', '1']) && line[at..].contains(char::is_alphabetic));
    slashes.into_iter().chain(hash).min().map_or(line, |at| line[..at].trim_end_matches(' '))
}

fn split_label(line: &str) -> (Option<&str>, &str) {
    let Some((label, rest)) = line.split_once(": ") else { return (None, line) };
    let word = label.trim().trim_end_matches(|c: char| c.is_ascii_digit());
    let number = &label.trim()[word.len()..];
    let is_label = word.is_empty() || word.trim_end().eq_ignore_ascii_case("row");
    if is_label && !number.is_empty() { (Some(number), rest) } else { (None, line) }
}

/// A line across a table, such as `|---|---|` or `└───┘`.
pub(super) fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '_' | '─'..='╿');
    line.chars().all(|c| is_stroke(c) || c.is_whitespace() || "+|:".contains(c))
        && line.contains(is_stroke)
}

pub(super) fn is_filler(c: char) -> bool {
    c.is_whitespace() || c == '"' || SEPARATORS.contains(&c)
}
