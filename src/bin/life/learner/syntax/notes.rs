//! Finding the notes that people paste around their code without comment signs.
//!
//! A note can mislead the grammar about all that follows it, as with one apostrophe. So the first
//! note is taken out, the rest is parsed again, and so on.

use anyhow::Result;

use super::{Grammar, blank};
use crate::outline::{Node, Outline, Role, Span};

/// Each note costs a parse of the rest of the file. The search ends after this many bytes in all.
const MOST_BYTES_PARSED: usize = 2 << 20;

/// The stretches of whole lines that are no code.
pub fn find(grammar: &Grammar, text: &str) -> Result<Vec<Span>> {
    let mut notes = markup(text);
    let text = blank(text, (grammar.skipped)(text).into_iter().chain(notes.clone()));
    let mut start = 0;
    let mut parsed = 0;
    while start < text.len() && parsed < MOST_BYTES_PARSED {
        let rest = &text[start..];
        parsed += rest.len();
        let outline = grammar.outline(rest)?;
        let Some(suspect) = first_suspect_line(&outline) else { break };

        let paragraph = suspect..end_of_paragraph(rest, suspect);
        let length = match judge_paragraph(grammar, &rest[paragraph.clone()])? {
            Paragraph::Code(length) => length,
            Paragraph::Note(length) => {
                notes.push(start + suspect..start + suspect + length);
                length
            }
        };
        start += suspect + length;
    }
    Ok(notes)
}

/// Markdown's fences and rules. In JavaScript a fence would make one string of all the code, and
/// `-----` can be read as signs before the next line.
fn markup(text: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let is_rule = line.starts_with("---") && line.trim_end().chars().all(|c| c == '-');
        if is_rule || line.starts_with("```") {
            spans.push(start..start + line.trim_end().len());
        }
        start += line.len();
    }
    spans
}

/// The start of the first line with a top-level item that has an error, or that shares a line with
/// one. A note such as `Runtime: 3 ms` may parse as two items.
fn first_suspect_line(outline: &Outline) -> Option<usize> {
    let items: Vec<Node> = outline.all(Role::Item).collect();
    // Where the whole text fails, its items are only fragments.
    let has_failed = |item: &Node| item.has(Role::Error) || item.ancestor(Role::Error).is_some();
    let mut index = items.iter().position(has_failed)?;
    while index > 0 && items[index - 1].last_line() == items[index].line() {
        index -= 1;
    }
    Some(outline.line_span(items[index].line())?.start)
}

/// A paragraph is a line, and the lines after it that cannot start anything new.
fn end_of_paragraph(text: &str, start: usize) -> usize {
    let indentation = |line: &str| line.len() - line.trim_start().len();
    let mut lines = text[start..].split_inclusive('\n');
    let first = lines.next().unwrap_or_default();
    let continues = |line: &&str| {
        line.trim().is_empty()
            || indentation(line) > indentation(first)
            || line.trim_start().starts_with(['{', '}', ')', ']'])
            || ["public:", "private:", "protected:"].contains(&line.trim())
    };
    start + first.len() + lines.take_while(continues).map(str::len).sum::<usize>()
}

/// What a paragraph starts with, and how many bytes that is.
enum Paragraph {
    Code(usize),
    Note(usize),
}

fn judge_paragraph(grammar: &Grammar, paragraph: &str) -> Result<Paragraph> {
    let outline = grammar.outline(paragraph)?;
    if !outline.has(Role::Error) {
        return Ok(Paragraph::Code(paragraph.len()));
    }
    let first = outline.all(Role::Item).next();
    if let Some(item) = first.filter(|item| !item.has(Role::Error) && !grammar.is_indented) {
        let end = outline.line_span(item.last_line()).map_or(paragraph.len(), |line| line.end);
        if paragraph[item.span().end..end].trim_matches([' ', ';']).is_empty() {
            return Ok(Paragraph::Code(paragraph.len().min(end + 1)));
        }
    }
    // Methods that were pasted without their class are indented under the note above them.
    let (heading, below) = paragraph.split_at(paragraph.find('\n').unwrap_or(0));
    let is_a_header = heading.contains('{')
        || ["class ", "def "].iter().any(|word| heading.to_lowercase().starts_with(word));
    if !is_a_header && starts_with_a_definition(&grammar.outline(below)?) {
        return Ok(Paragraph::Note(heading.len() + 1));
    }
    // Code with an error in it is still code.
    let has_function = outline.all(Role::Function).any(|function| function.name().is_some());
    let has_stray_brace = paragraph.matches('}').count() != paragraph.matches('{').count();
    Ok(if has_function || has_stray_brace {
        Paragraph::Code(paragraph.len())
    } else {
        Paragraph::Note(paragraph.len())
    })
}

fn starts_with_a_definition(outline: &Outline) -> bool {
    let first = outline.all(Role::Item).next();
    let is_definition = |item: Node| item.has(Role::Function) && item.has(Role::Body);
    first.is_some_and(is_definition) && !outline.has(Role::Error)
}
