//! Python as people keep it. `loader.py` supplies what LeetCode does.

use crate::judge::outline::{Node, Outline, Role};
use crate::learner::languages::{Cause, by_class};
use crate::learner::syntax::Definition;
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
    Cause::new(&["'sortedcontainers'", "'SortedList'", "'SortedDict'", "'SortedSet'"], || {
        say!("leetcode-supplies", name = "sortedcontainers")
    }),
];

fn has_true_division(outline: &Outline) -> bool {
    let mut operands = outline.all(Role::Term).chain(outline.all(Role::Value));
    operands.any(|operand| {
        let before = operand.text_before().trim_end_matches([' ', '(', '=']);
        before.ends_with('/') && !before.ends_with("//")
    })
}

/// Moves what was saved with an indent, such as methods without their class, to the margin.
pub fn allow(outline: &Outline) -> String {
    let is_code =
        |item: &Node| item.also(Role::Comment).is_none() && item.also(Role::Import).is_none();
    let indent = outline.all(Role::Item).find(is_code).map_or("", Node::text_before);
    if !indent.trim().is_empty() {
        return outline.text().to_owned();
    }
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

pub fn rank(definition: &Definition) -> (usize, String) {
    let is_snake_case = definition.name.contains('_');
    (2 * by_class(definition) + usize::from(is_snake_case), String::new())
}
