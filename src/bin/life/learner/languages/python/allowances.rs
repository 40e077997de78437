//! Python as people keep it. `loader.py` supplies what LeetCode does.

use crate::learner::languages::{Cause, by_class};
use crate::learner::syntax::Definition;
use crate::outline::{Node, Outline, Role};
use crate::words::say;

pub const CAUSES: &[Cause] = &[
    Cause::new(&["parentheses in call to 'print'"], || say!("python-2-print")),
    Cause {
        phrases: &["not float", "'float'", ".5"],
        sign: Some(has_true_division),
        say: || say!("python-2-division"),
    },
    Cause::new(&["'iteritems'", "'iterkeys'", "'itervalues'", "'has_key'"], || {
        say!("python-2-dict")
    }),
    Cause::new(
        &["'maxint'", "'long'", "'unicode'", "'unichr'", "'cmp'", "'izip'", "'imap'", "'ifilter'"],
        || say!("python-2-names"),
    ),
    Cause::new(&["'range'", "'map'", "'filter'", "'zip'"], || say!("python-2-lists")),
    Cause::new(&["'SortedList'", "'SortedDict'", "'SortedSet'"], || say!("sortedcontainers")),
];

pub fn missing_package(message: &str) -> Option<String> {
    let (_, module) = message.split_once("ModuleNotFoundError: No module named '")?;
    Some(say!("python-package", name = module.split(['.', '\'']).next()?))
}

fn has_true_division(outline: &Outline) -> bool {
    let mut operands = outline.all(Role::Term).chain(outline.all(Role::Value));
    operands.any(|operand| {
        let before = operand.text_before().trim_end_matches([' ', '(', '=']);
        before.ends_with('/') && !before.ends_with("//")
    })
}

/// Moves what was saved with an indent, such as methods without their class, to the margin.
pub fn allow(outline: &Outline) -> String {
    let is_code = |item: &Node| item.also(Role::Import).is_none();
    let indent = outline.all(Role::Item).find(is_code).map_or("", Node::text_before);
    let indent = match indent {
        "" => lost_indent(outline).unwrap_or_default(),
        _ if indent.trim().is_empty() => indent,
        _ => "",
    };
    let inside_strings: Vec<_> = outline
        .all(Role::Literal)
        .map(|string| string.line() + 1..=string.last_line())
        .filter(|lines| !lines.is_empty())
        .collect();

    let mut text = String::new();
    for (number, line) in (1..).zip(outline.text().split_inclusive('\n')) {
        let is_in_string = inside_strings.iter().any(|lines| lines.contains(&number));
        text += line.strip_prefix(indent).filter(|_| !is_in_string).unwrap_or(line);
    }
    text
}

/// Copying methods out of their class often loses the indent of the first line. The next method
/// has it: less than the first one's body, and more than none, which is never valid.
fn lost_indent(outline: &Outline) -> Option<&str> {
    let first = outline.all(Role::Receiver).next().filter(|_| !outline.has(Role::Class))?;
    let lines = first
        .text_after()
        .lines()
        .skip(1)
        .map(|line| line.split_at(line.len() - line.trim_start().len()));
    let mut code = lines.filter(|(_, code)| !code.is_empty() && !code.starts_with('#'));
    let (body, _) = code.next()?;
    let starts_a_method = |code: &str| code.starts_with("def ") || code.starts_with('@');
    code.find(|(indent, code)| indent.len() < body.len() && starts_a_method(code))
        .map(|(indent, _)| indent)
}

/// After an operator in brackets, the grammar takes a line that is indented less than its statement
/// for the end of the block. So such a line joins the one above it.
pub fn with_continuations_joined(text: String) -> String {
    let mut lines = text.split_inclusive('\n').peekable();
    let mut joined = String::new();
    while let Some(line) = lines.next() {
        let code = line.split('#').next().unwrap_or_default().trim_end();
        let last_word = code.rsplit([' ', ')', ']']).next().unwrap_or_default();
        let is_unfinished = code.ends_with(['+', '-', '*', '/', '%', '&', '|', '^', '<', '>', '='])
            || ["and", "or", "not", "in", "if", "else"].contains(&last_word);
        let is_continued = lines.peek().is_some_and(|next| next.starts_with([' ', '\t']));
        // A `#` after a quote may be no comment.
        let is_plain = !line.contains('#') || !code.contains(['"', '\'']);
        if is_unfinished && is_continued && is_plain {
            joined += &(code.to_owned() + &" ".repeat(line.len() - code.len()));
        } else {
            joined += line;
        }
    }
    joined
}

pub fn rank(definition: &Definition) -> (usize, String) {
    let is_snake_case = definition.name.contains('_');
    (2 * by_class(definition) + usize::from(is_snake_case), String::new())
}
