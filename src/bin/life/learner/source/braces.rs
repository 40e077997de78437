//! Statements in a language that marks its blocks with braces.

use std::ops::Range;

use super::Blocks;
use super::outline::{Kind, Outline, simple_or_jump};
use super::tokens::{Tokens, is_word};

const CLASS_WORDS: [&str; 9] =
    ["class", "struct", "impl", "mod", "namespace", "trait", "interface", "enum", "union"];

pub fn statements(outline: &mut Outline, range: Range<usize>, parent: Option<usize>) {
    let (mut start, mut governor) = (range.start, parent);
    while start < range.end {
        if let Some(end) = label_end(outline, start..range.end) {
            // A `case` governs what follows it.
            let is_case = matches!(outline.tokens.at(start), "case" | "default");
            governor = if is_case {
                Some(outline.add(Kind::Branch, start..end, end, parent))
            } else {
                parent
            };
            start = end;
        } else {
            start = statement(outline, start..range.end, governor);
        }
    }
}

/// The end of the `case 1:` or `public:` with which `rest` starts.
fn label_end(outline: &Outline, rest: Range<usize>) -> Option<usize> {
    let (tokens, word) = (&outline.tokens, outline.tokens.at(rest.start));
    if is_word(word) && tokens.at(rest.start + 1) == ":" {
        return Some(rest.start + 2);
    }
    let mark = tokens.find(rest, &[":", "->", ";"]).filter(|_| word == "case")?;
    (tokens.at(mark) == ":").then_some(mark + 1)
}

/// Reads the statement with which `rest` starts, and gives its end.
fn statement(outline: &mut Outline, rest: Range<usize>, parent: Option<usize>) -> usize {
    let (tokens, start) = (&outline.tokens, rest.start);
    if rest.is_empty() || outline.is_too_deep(parent) {
        return rest.end;
    }
    match tokens.at(start) {
        ";" | "," => return start + 1,
        "#" if tokens.at(start + 1) == "[" => return tokens.after(start + 1),
        "{" => {
            let end = tokens.after(start);
            let block = if tokens.before(start) == "{" {
                Some(outline.add(Kind::Branch, start..end, start, parent))
            } else {
                parent
            };
            statements(outline, start + 1..end - 1, block);
            return end;
        }
        _ => {}
    }
    let Some((kind, body)) = header(outline, rest.clone()) else {
        return simple(outline, rest, parent);
    };
    let (word, node) = (tokens.at(start), outline.add(kind, start..body, body, parent));
    let mut end = match word {
        "match" if outline.tokens.at(body) == "{" => arms(outline, body, node),
        _ => statement(outline, body..rest.end, Some(node)),
    };
    outline.extend(node, end);
    if word == "if" && outline.tokens.at(end) == "else" {
        let other = outline.nodes.len();
        end = statement(outline, end..rest.end, parent);
        if let Some(other) = outline.nodes.get_mut(other) {
            other.follows = Some(node);
        }
    }
    end
}

/// The kind of the statement with which `rest` starts, and where its body starts, if it has one.
fn header(outline: &Outline, rest: Range<usize>) -> Option<(Kind, usize)> {
    let (tokens, start) = (&outline.tokens, rest.start);
    let is_bare = outline.syntax.blocks == Blocks::Expressions;
    let kind = match tokens.at(start) {
        "else" | "try" | "finally" => return Some((Kind::Branch, start + 1)),
        "do" => return Some((Kind::Loop, start + 1)),
        "case" | "default" if !is_bare => {
            let arrow = tokens.find(rest.clone(), &["->", "{"]).filter(|&it| tokens.at(it) == "->");
            return arrow.map(|it| (Kind::Branch, it + 1)).or_else(|| declaration(tokens, rest));
        }
        "for" | "while" => Kind::Loop,
        "if" | "switch" | "catch" => Kind::Branch,
        "loop" if is_bare => Kind::Loop,
        "match" if is_bare => Kind::Branch,
        _ => return declaration(tokens, rest),
    };
    let bracket = tokens.find(rest, if is_bare { &["{"] } else { &["(", "{"] })?;
    Some((kind, if tokens.at(bracket) == "(" { tokens.after(bracket) } else { bracket }))
}

/// A function or a class, and its opening brace.
fn declaration(tokens: &Tokens, rest: Range<usize>) -> Option<(Kind, usize)> {
    let brace = tokens.find(rest.clone(), &["{", ";", "=", "return"])?;
    let head = rest.start..brace;
    let has = |words: &[&str]| tokens.find(head.clone(), words).is_some();
    let has_parameters = has(&["("]);
    if tokens.at(brace) != "{" {
        None
    } else if has(&CLASS_WORDS) && !has(&["fn"]) && tokens.before(brace) != ")" {
        Some((Kind::Class, brace))
    } else {
        let has_tail = has(&["->", "throws", "const", "noexcept", "override", "where"]);
        let is_function = has_parameters && (tokens.before(brace) == ")" || has_tail);
        // Without semicolons, a call may be followed by anything.
        let runs_on = has(&["if", "for", "while", "switch", "function"])
            && tokens.at(rest.start) != "function";
        (is_function && !runs_on).then_some((Kind::Function, brace))
    }
}

/// The arms of the `match` that opens at `brace`.
fn arms(outline: &mut Outline, brace: usize, parent: usize) -> usize {
    let (mut start, end) = (brace + 1, outline.tokens.partner(brace));
    while let Some(arrow) = outline.tokens.find(start..end, &["=>"]) {
        let (tokens, body) = (&outline.tokens, arrow + 1);
        let arm_end = match tokens.at(body) {
            "{" => tokens.after(body),
            _ => tokens.find(body..end, &[","]).unwrap_or(end),
        };
        let arm = outline.add(Kind::Branch, start..arm_end, body, Some(parent));
        statements(outline, body..arm_end, Some(arm));
        start = arm_end + usize::from(outline.tokens.at(arm_end) == ",");
    }
    end + 1
}

fn simple(outline: &mut Outline, rest: Range<usize>, parent: Option<usize>) -> usize {
    let tokens = &outline.tokens;
    let lines_end = outline.syntax.blocks == Blocks::BracesOrLines;
    let is_end =
        |&index: &usize| tokens.before(index) == ";" || (lines_end && starts_anew(tokens, index));
    let end = tokens.level(rest.clone()).skip(1).find(is_end).unwrap_or(rest.end);
    let node = outline.add(simple_or_jump(tokens.at(rest.start)), rest.start..end, end, parent);

    let mut index = rest.start;
    while index < end {
        if is_code(&outline.tokens, index) {
            let after = outline.tokens.after(index);
            let kind = match outline.tokens.before(index) {
                "|" | "||" => Kind::Function,
                _ if outline.syntax.blocks == Blocks::Expressions => Kind::Branch,
                _ => Kind::Function,
            };
            let block = outline.add(kind, index..after, index, Some(node));
            statements(outline, index + 1..after - 1, Some(block));
            index = after;
        } else {
            index += 1;
        }
    }
    end
}

/// Whether a token starts a statement, though no semicolon has ended the last.
pub fn starts_anew(tokens: &Tokens, index: usize) -> bool {
    let (last, next) = (tokens.before(index), tokens.at(index));
    let has_ended = (is_word(last) && !matches!(last, "let" | "const" | "var" | "new"))
        || last.ends_with([')', ']', '}', '"', '\'', '`'])
        || matches!(last, "++" | "--");
    let starts = is_word(next) || matches!(next, "++" | "--");
    has_ended && starts && (tokens.all[index].starts_line || next == "else")
}

/// Whether the token opens a block of statements inside an expression, such as a closure's.
fn is_code(tokens: &Tokens, brace: usize) -> bool {
    if tokens.at(brace) != "{" || brace == 0 {
        return false;
    }
    if tokens.before(brace) == ")" {
        // The arms of a `switch` expression are values, as are those of a `match`.
        let has_arms = tokens.before(tokens.partner(brace - 1)) == "switch";
        if has_arms || tokens.find(brace + 1..tokens.partner(brace), &["=>"]).is_none() {
            return !has_arms;
        }
    }
    let inside = brace + 1..tokens.partner(brace);
    matches!(tokens.before(brace), "=>" | "->" | "|")
        || tokens.find(inside, &[";", "return", "for"]).is_some()
}
