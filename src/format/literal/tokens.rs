//! Brackets, commas and words: all that the lists of any language are made of.
//!
//! Brackets that hold no cells, as in `int[2][3]`, `[][]int` and `Uint8Array(3) [`, are part of a
//! word. So whatever a language puts before a list is just words.

use crate::format::signs::QUOTES;

const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    Comma,
    Semicolon,
    Word,
    End,
}

/// A token, and the way to those after it.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The input from this token on.
    pub onward: &'a str,
    /// The white space and the comments before it.
    pub gap: &'a str,
}

impl<'a> Token<'a> {
    #[inline]
    pub fn first(input: &'a str) -> Self {
        let onward = skip_gap(input);
        let (kind, length) = match onward.as_bytes() {
            [] => (Kind::End, 0),
            [b']' | b'}' | b')', ..] => (Kind::Close, 1),
            [b',', ..] => (Kind::Comma, 1),
            [b';', ..] => (Kind::Semicolon, 1),
            // A short cut for nearly every word of a large board.
            [b'0'..=b'1', b',' | b' ', ..] => (Kind::Word, 1),
            _ => match onward.len() - skip_word(onward).len() {
                0 => (Kind::Open, 1),
                length => (Kind::Word, length),
            },
        };
        Self { kind, text: &onward[..length], onward, gap: &input[..input.len() - onward.len()] }
    }

    pub fn next(self) -> Self {
        Self::first(self.after())
    }

    /// The input after this token.
    pub fn after(self) -> &'a str {
        &self.onward[self.text.len()..]
    }

    /// The input from this token up to a `later` one.
    pub fn up_to(self, later: Self) -> &'a str {
        &self.onward[..self.onward.len() - later.onward.len()]
    }

    /// The bracket that closes this one.
    pub fn closer(self) -> &'static str {
        match self.text {
            "{" => "}",
            "(" => ")",
            _ => "]",
        }
    }
}

fn skip_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        text = match text.as_bytes() {
            [b'/', b'/', ..] | [b'#', b' ' | b'a'..=b'z', ..] => {
                text.trim_start_matches(|c| c != '\n')
            }
            [b'/', b'*', ..] => text.split_once("*/").map_or(&text[text.len()..], |(_, rest)| rest),
            _ => return text,
        };
    }
}

fn skip_word(start: &str) -> &str {
    let mut rest = skip_string(start).or_else(|| skip_type(start)).unwrap_or(start);
    loop {
        rest = rest.trim_start_matches(|c: char| {
            !c.is_whitespace() && !matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | ',' | ';' | '/')
        });
        let word = &start[..start.len() - rest.len()];
        let after = match rest.as_bytes() {
            [b'/', b'/' | b'*', ..] => None,
            [b'/', ..] => Some(&rest[1..]),
            [b'[', ..] if word.ends_with(|c: char| c.is_alphanumeric() || c == ']') => {
                skip_subscript(rest)
            }
            [b'(', ..] => skip_number_in_parentheses(rest).filter(|after| {
                word.starts_with("np.") || word == "Array" || after.trim_start().starts_with('[')
            }),
            _ => None,
        };
        match after {
            Some(after) => rest = after,
            None => return rest,
        }
    }
}

/// A quote that has a list inside is just a sign beside that list.
fn skip_string(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|c| QUOTES.contains(c))?;
    let inside = |c| c != quote && c != '\n' && !BRACKETS.contains(&c);
    text[1..].trim_start_matches(inside).strip_prefix(quote)
}

/// Go's `[][]` before `int`, and gdb's `std::vector of length 3, capacity 3`.
fn skip_type(text: &str) -> Option<&str> {
    if let Some(sizes) = text.strip_prefix("std::vector of length ") {
        return sizes.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(", capacity ");
    }
    let rest = skip_subscript(text)?;
    let rest = skip_subscript(rest).unwrap_or(rest);
    rest.starts_with(|c: char| c.is_ascii_lowercase()).then_some(rest)
}

/// `[]`, `[3]`, `[n]` or `[,]`.
fn skip_subscript(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('[')?.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    rest.strip_prefix(']').or_else(|| text.strip_prefix("[,]"))
}

fn skip_number_in_parentheses(text: &str) -> Option<&str> {
    text[1..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').strip_prefix(')')
}
