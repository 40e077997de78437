//! Ending `board[i][j]`, and whether it is assigned to.

use std::ops::Range;

use super::outline::Outline;
use super::tokens::{Tokens, is_assignment, is_name, is_word};

const TYPES: [&str; 8] = ["int", "bool", "char", "short", "long", "unsigned", "auto", "size_t"];
const TEMPLATES: [&str; 7] = ["vector", "array", "pair", "tuple", "set", "map", "bitset"];

/// One pair of brackets: `board[i][j]` has two.
pub struct Subscript<'a> {
    /// The variable, such as `board`.
    pub name: &'a str,
    /// All that is indexed, such as `this.board[i]`.
    pub container: Range<usize>,
    /// The name of the method, in `.at(j)`.
    pub method: Option<usize>,
    /// Between the brackets.
    pub index: Range<usize>,
}

impl Subscript<'_> {
    pub fn span(&self) -> Range<usize> {
        self.container.start..self.index.end + 1
    }

    /// The whole assignment, if this is its target.
    pub fn assignment(&self, tokens: &Tokens) -> Option<Range<usize>> {
        let Range { start, end } = self.span();
        match (tokens.before(start), tokens.at(end)) {
            (_, "[" | "." | "->") | ("*", _) => None,
            ("++" | "--", _) => Some(start - 1..end),
            (_, "++" | "--") => Some(start..end + 1),
            (_, next) => is_assignment(next).then(|| start..expression_end(tokens, end)),
        }
    }
}

/// Where the expression that `start` lies in ends.
pub fn expression_end(tokens: &Tokens, start: usize) -> usize {
    let (mut index, mut open_questions) = (start, 0);
    loop {
        match tokens.at(index) {
            "?" => open_questions += 1,
            ":" if open_questions > 0 => open_questions -= 1,
            "" | ";" | "," | ":" | ")" | "]" | "}" => return index,
            _ => {}
        }
        index = tokens.after(index);
    }
}

/// Every subscript of the file, from left to right.
pub fn find<'a>(outline: &Outline<'a>) -> Vec<Subscript<'a>> {
    let (tokens, owners) = (&outline.tokens, outline.owners());
    let mut found = Vec::new();
    for (open, owner) in owners.into_iter().enumerate() {
        let Some(statement) = owner.map(|owner| outline.nodes[owner].span.start) else { continue };
        let is_method = tokens.at(open) == "("
            && outline.syntax.index_methods.contains(&tokens.before(open))
            && matches!(tokens.before(open - 1), "." | "?.");
        let end = match tokens.at(open) {
            "[" if tokens.before(open) == "?." => open - 1,
            "[" => open,
            _ if is_method => open - 2,
            _ => continue,
        };
        let index = open + 1..tokens.partner(open);
        let Some((start, name)) = operand(outline, statement..end) else { continue };
        // A key such as `&cell` or `{i, j}` belongs to a map.
        let is_position = !index.is_empty() && !matches!(tokens.at(index.start), "&" | "{");
        let declares = outline.syntax.is_c && is_declarator(tokens, statement, start);
        if is_position && !declares && tokens.before(start) != "new" {
            let method = is_method.then(|| open - 1);
            found.push(Subscript { name, container: start..end, method, index });
        }
    }
    found
}

/// The start and the name of the value with which `range` ends.
fn operand<'a>(outline: &Outline<'a>, range: Range<usize>) -> Option<(usize, &'a str)> {
    let tokens = &outline.tokens;
    let (mut start, mut name) = (range.end, None);
    while start > range.start {
        let (last, next) = (tokens.before(start), tokens.at(start));
        let follows_value =
            start == range.end || matches!(next, "[" | "(" | "." | "?." | "->" | "::");
        let opener = tokens.partner(start - 1);
        if matches!(last, "." | "?." | "::") || (last == "->" && outline.syntax.is_c) {
            start -= 1;
        } else if !follows_value {
            break;
        } else if is_name(last) {
            if !outline.syntax.index_methods.contains(&last) {
                name = name.or(Some(last));
            }
            start -= 1;
        } else if last == "]" || (last == ")" && !is_condition(tokens, opener)) {
            start = opener;
        } else {
            break;
        }
    }
    let is_whole = start < range.end && !matches!(tokens.at(start), "." | "?." | "->");
    // In `(*board)[i]`, the name stands inside.
    let inner = || (start..range.end).map(|index| tokens.at(index)).find(|text| is_name(text));
    Some((start, name.or_else(inner)?)).filter(|_| is_whole)
}

fn is_condition(tokens: &Tokens, open: usize) -> bool {
    matches!(tokens.before(open), "if" | "for" | "while") && tokens.at(open) == "("
}

/// Whether the name at `start` is being declared, as both are in `int a[3], b[3];`.
fn is_declarator(tokens: &Tokens, statement: usize, start: usize) -> bool {
    match tokens.before(start) {
        _ if tokens.at(start + 1) == "(" && TYPES.contains(&tokens.at(start)) => true,
        "*" | "&" => TYPES.contains(&tokens.before(start - 1)),
        "(" => tokens.before(start - 1) == "sizeof",
        ">" => {
            let is_in_type = |text: &&str| is_word(text) || matches!(*text, "<" | ">" | "," | "::");
            let before = (statement..start).rev().map(|index| tokens.at(index));
            before.take_while(is_in_type).any(|text| TEMPLATES.contains(&text))
        }
        "," => {
            let is_declaration = is_word(tokens.at(statement))
                && (is_word(tokens.at(statement + 1))
                    || matches!(tokens.at(statement + 1), "<" | "::"));
            is_declaration && tokens.level(statement..start + 1).any(|index| index == start)
        }
        last => is_name(last) || matches!(last, "const" | "auto"),
    }
}
