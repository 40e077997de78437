//! A file as the judge needs it for quoting: its lines, and the names in each statement.

use super::Blocks;
use super::outline::{Kind, Outline};
use super::tokens::{Tokens, is_assignment, is_name, is_word};

/// Methods that change the collection that they are called on.
const FILLERS: [&str; 7] = ["append", "push", "push_back", "emplace_back", "add", "insert", "fill"];

#[derive(Default)]
pub struct Listing {
    pub lines: Vec<String>,
    /// A statement comes before all that lie in it.
    pub statements: Vec<Statement>,
    /// The largest number in it that could be the size of an array.
    pub largest_number: usize,
}

/// A simple statement, or the header of another.
pub struct Statement {
    pub kind: Kind,
    /// Those with a word on them. A bare `else` has none.
    pub lines: Vec<u32>,
    pub parent: Option<usize>,
    /// The `if` that an `else` belongs to.
    pub follows: Option<usize>,
    /// The variables that it declares or changes, or the name of a function.
    pub defines: Vec<String>,
    pub uses: Vec<String>,
    /// Whether it lists offsets, or other numbers with a -1 among them.
    pub is_table: bool,
    /// Whether it ends without a semicolon where that makes it the value of its block.
    pub is_open: bool,
}

impl Listing {
    pub fn of(outline: &Outline) -> Self {
        let tokens = &outline.tokens;
        let mut statements: Vec<Statement> = Vec::new();
        for node in &outline.nodes {
            let (kind, parent, follows) = (node.kind, node.parent, node.follows);
            let is_open =
                outline.syntax.blocks == Blocks::Expressions && tokens.before(node.span.end) != ";";
            let count = |text| node.span.clone().filter(|&index| tokens.at(index) == text).count();
            let is_table =
                kind == Kind::Simple && count(",") >= 6 && count("-") >= 2 && count("0") >= 2;
            let (lines, defines, uses) = Default::default();
            statements.push(Statement {
                kind,
                lines,
                parent,
                follows,
                defines,
                uses,
                is_table,
                is_open,
            });
        }
        for (index, owner) in outline.owners().into_iter().enumerate() {
            let (Some(owner), token) = (owner, &tokens.all[index]) else { continue };
            let statement = &mut statements[owner];
            if is_word(token.text) && token.text != "else" && !statement.lines.contains(&token.line)
            {
                statement.lines.push(token.line);
            }
            if is_name(token.text) {
                let defines = defines(outline, owner, index);
                let names = if defines { &mut statement.defines } else { &mut statement.uses };
                names.push(token.text.to_owned());
            }
        }
        // In `count = function () { ... }`, the whole statement is the function.
        for (index, node) in outline.nodes.iter().enumerate() {
            if let Some(holder) = node.parent.filter(|_| node.kind == Kind::Function)
                && statements[holder].kind == Kind::Simple
                && tokens.level(outline.nodes[holder].span.clone()).any(|it| it == node.span.start)
            {
                (statements[holder].kind, statements[index].kind) = (Kind::Function, Kind::Branch);
            }
        }
        let largest_number =
            (0..tokens.all.len()).filter_map(|it| size(tokens, it)).max().unwrap_or(0);
        Self {
            lines: tokens.source.lines().map(str::to_owned).collect(),
            statements,
            largest_number,
        }
    }
}

/// The value of `1000`, `1e5`, `1 << 16` or `200 * 200`, unless no array could be that large.
fn size(tokens: &Tokens, index: usize) -> Option<usize> {
    let number = |index: usize| {
        let text = tokens.at(index).replace('_', "");
        text.parse::<f64>().ok().filter(|_| text.starts_with(|c: char| c.is_ascii_digit()))
    };
    let value = match (number(index)?, tokens.at(index + 1)) {
        (base, "<") if tokens.at(index + 2) == "<" => {
            base * number(index + 3).unwrap_or(0.0).exp2()
        }
        (factor, "*") => factor * number(index + 2).unwrap_or(1.0),
        (value, _) => value,
    };
    (value <= 1e8).then_some(value as usize)
}

/// Whether the name at `index` is given a value by the statement that it stands in.
fn defines(outline: &Outline, owner: usize, index: usize) -> bool {
    let (tokens, node) = (&outline.tokens, &outline.nodes[owner]);
    let mut end = index + 1;
    while tokens.at(end) == "[" {
        end = tokens.after(end);
    }
    let (last, next) = (tokens.before(index), tokens.at(end));
    let is_outermost = || tokens.level(node.span.clone()).any(|other| other == index);
    match node.kind {
        Kind::Function => next == "(" && is_outermost(),
        Kind::Simple if end < node.span.end => {
            let equals = tokens.find(node.span.clone(), &["="]);
            let is_in_subscript = (node.span.start + 1..index).any(|open| {
                tokens.at(open) == "["
                    && tokens.partner(open) > index
                    && !is_pattern(tokens.before(open))
            });
            let is_one_of_several = equals.is_some_and(|equals| index < equals)
                && matches!(next, "," | ")" | "]" | ":")
                && !is_in_subscript;
            let is_declared = index > node.span.start
                && (is_name(last) || last == ">")
                && matches!(next, "(" | "{" | ";" | ",")
                && equals.is_none()
                && is_outermost();
            is_assignment(next)
                || [last, next].iter().any(|mark| matches!(*mark, "++" | "--"))
                || (next == "." && FILLERS.contains(&tokens.at(end + 1)))
                || (index == node.span.start && next == "<" && tokens.at(end + 1) == "<")
                || is_one_of_several
                || is_declared
        }
        _ => false,
    }
}

/// Whether a `[` after this word unpacks, as in `const [r, c] = cell`.
fn is_pattern(word: &str) -> bool {
    matches!(word, "const" | "let" | "var" | "auto" | "&")
}
