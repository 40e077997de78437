//! Where a literal starts, among the code or the prose that was pasted with it.

use super::tokens::{Kind, Token};
use crate::format::signs::{is_cell, unquote};

pub(super) const INPUT_LABELS: [&str; 2] = ["Input", "输入"];
/// No paste has more brackets around its board.
const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy)]
pub(super) enum Start<'a> {
    /// The bracket around the rows, and the number of brackets around that, as in `array([[`.
    Board(Token<'a>, usize),
    /// The first of some rows that have no bracket around them, as a loop of prints gives.
    Row(Token<'a>),
}

pub(super) fn start(text: &str) -> Option<Start<'_>> {
    if !text.contains(['[', '{', '(']) {
        return None;
    }
    let label = INPUT_LABELS.iter().find_map(|label| text.find(label));
    let parts = || label.map(|at| &text[at..]).into_iter().chain([text]);
    parts().find_map(|part| by_its_rows(part).or_else(|| by_its_brackets(part)))
}

/// Looks for a row, and takes the bracket around it for the board's.
pub(super) fn by_its_rows(text: &str) -> Option<Start<'_>> {
    // The brackets that are open, each with the token before it.
    let mut open: Vec<(Token, Token)> = Vec::new();
    let mut labelled_rows = 0;
    let mut first_labelled = None;
    let mut before = Token::first("");
    let mut token = Token::first(text);
    while token.kind != Kind::End {
        if opens_a_row(token) {
            let starts_line = before.kind == Kind::End || token.gap.contains('\n');
            let is_a_field = before.text.ends_with(':');
            match open[..] {
                _ if is_a_row_in_quotes(token.next()) => {
                    return Some(Start::Board(token, open.len()));
                }
                // A third level is no board, and the parser will say so.
                [.., (outer, _)] if matches!(outer.text, "[" | "{") => {
                    return Some(Start::Board(outer, 0));
                }
                // Each row is in a call of its own, as in `[array([0, 1]), array([1, 1])]`.
                [.., (_, board), (_, call)]
                    if (board.text, call.text, token.text) == ("[", "(", "[") =>
                {
                    return Some(Start::Board(board, open.len() - 2));
                }
                [.., (_, board)] if !is_a_field => {
                    return Some(Start::Board(board, open.len() - 1));
                }
                [] if starts_line => return Some(Start::Row(first_labelled.unwrap_or(token))),
                [] if token.text != "(" || is_a_field => {
                    labelled_rows += 1;
                    first_labelled.get_or_insert(token);
                }
                _ => {}
            }
        }
        match token.kind {
            Kind::Open if open.len() == MAX_DEPTH => return None,
            Kind::Open => open.push((before, token)),
            Kind::Close => drop(open.pop()),
            _ => {}
        }
        (before, token) = (token, token.next());
    }
    // One alone may be part of a title.
    first_labelled.filter(|_| labelled_rows > 1).map(Start::Row)
}

/// Finds a board that has no cells or stands in a comment, or something to report an error about.
fn by_its_brackets(text: &str) -> Option<Start<'_>> {
    let mut lists = text.match_indices(['[', '{']).map(|(at, _)| text.split_at(at));
    let (_, list) = lists.find(|(before, list)| {
        let before = before.trim_end();
        let announced = before.is_empty() || before.ends_with(['=', ':', '!']);
        announced || list[1..].trim_start().starts_with(['[', '{'])
    })?;
    Some(Start::Board(Token::first(list), 0))
}

/// Goes by the first two tokens inside. A mistyped row counts, so that it is not lost; a type such
/// as `[i32; 3]`, a place such as `[main.rs:7:5]` and an object do not.
pub(super) fn opens_a_row(bracket: Token) -> bool {
    if bracket.kind != Kind::Open {
        return false;
    }
    let is_value = |token: Token| {
        let word = unquote(token.text);
        is_cell(word) || word.parse::<f64>().is_ok()
    };
    let first = bracket.next();
    match first.kind {
        Kind::Comma => true,
        Kind::Word if bracket.text == "(" => is_value(first) || is_a_row_in_quotes(first),
        Kind::Word if !first.text.contains(':') => {
            let second = first.next();
            is_value(first)
                || is_a_row_in_quotes(first)
                || (second.kind == Kind::Comma && !first.text.ends_with(')'))
                || is_value(second)
        }
        _ => false,
    }
}

/// `"010"` or `'.#.'`.
pub(super) fn is_a_row_in_quotes(token: Token) -> bool {
    let word = unquote(token.text);
    word != token.text
        && word.chars().count() > 1
        && !is_cell(word)
        && word.split_inclusive(|_| true).all(is_cell)
}
