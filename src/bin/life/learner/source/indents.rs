//! Statements in a language that marks its blocks by indenting them.

use std::ops::Range;

use super::outline::{Kind, Outline, simple_or_jump};
use super::tokens::Tokens;

pub fn read(outline: &mut Outline) {
    // The headers whose bodies may go on, with their indents.
    let mut open: Vec<(usize, usize)> = Vec::new();
    for line in logical_lines(&outline.tokens) {
        let indent = indent_of(&outline.tokens, line.start).len();
        let mut sibling = None;
        while let Some((header, _)) = open.pop_if(|(_, outer)| *outer >= indent) {
            sibling = Some(header);
        }
        for &(header, _) in &open {
            outline.extend(header, line.end);
        }
        let parent = open.last().map(|&(header, _)| header);
        let word = outline.tokens.at(line.start);
        let colon = outline.tokens.find(line.clone(), &[":"]);
        let Some((kind, colon)) = header_kind(word).zip(colon) else {
            outline.add(simple_or_jump(word), line.clone(), line.end, parent);
            continue;
        };
        let header = outline.add(kind, line.clone(), colon + 1, parent);
        outline.nodes[header].follows = sibling.filter(|_| matches!(word, "elif" | "else"));
        if colon + 1 < line.end {
            let kind = simple_or_jump(outline.tokens.at(colon + 1));
            outline.add(kind, colon + 1..line.end, line.end, Some(header));
        }
        open.push((header, indent));
    }
}

/// What stands before a token in its line.
pub fn indent_of<'a>(tokens: &Tokens<'a>, index: usize) -> &'a str {
    tokens.source[..tokens.all[index].start].rsplit('\n').next().unwrap_or_default()
}

/// A line goes on for as long as a bracket is open.
fn logical_lines(tokens: &Tokens) -> Vec<Range<usize>> {
    let mut lines: Vec<Range<usize>> = Vec::new();
    for index in tokens.level(0..tokens.all.len()) {
        match lines.last_mut() {
            Some(line) if !tokens.all[index].starts_line => line.end = tokens.after(index),
            _ => lines.push(index..tokens.after(index)),
        }
    }
    lines
}

fn header_kind(word: &str) -> Option<Kind> {
    match word {
        "for" | "while" => Some(Kind::Loop),
        "def" => Some(Kind::Function),
        "class" => Some(Kind::Class),
        "if" | "elif" | "else" | "try" | "except" | "finally" | "with" | "match" | "case" => {
            Some(Kind::Branch)
        }
        _ => None,
    }
}
