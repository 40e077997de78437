//! Python as people keep it. `loader.py` supplies what LeetCode does.

use crate::learner::languages::{Cause, by_class, regex};
use crate::learner::source::Definition;
use crate::words::say;

const DIVISION: &str = r"(?m)^[^#\n]*[\w)\] ]/=? ?[\w(]";

pub const CAUSES: &[Cause] = &[
    Cause { message: "parentheses in call to 'print'", source: "", say: || say!("python-2-print") },
    Cause {
        message: r"not float|'float'|\d\.5",
        source: DIVISION,
        say: || say!("python-2-division"),
    },
    Cause {
        message: "attribute '(iter(items|keys|values)|has_key)'",
        source: "",
        say: || say!("python-2-dict"),
    },
    Cause {
        message: "'(maxint|long|unicode|unichr|cmp|izip|imap|ifilter)'",
        source: "",
        say: || say!("python-2-names"),
    },
    Cause { message: "'(range|map|filter|zip)'", source: "", say: || say!("python-2-lists") },
];

/// Moves methods that were saved without their class to the margin. Their bodies may stay.
pub fn allow(text: &str) -> String {
    let indented = regex(r"(?m)^([ \t]+)def\s+\w+\s*\(\s*self\b").captures(text);
    match indented.filter(|_| !regex(r"(?m)^\s*class\s").is_match(text)) {
        Some(method) => regex(&format!(r"(?m)^{}(\S)", &method[1])).replace_all(text, "$1").into(),
        // A marked region may start indented too.
        None => textwrap::dedent(text),
    }
}

pub fn rank(definition: &Definition) -> (usize, String) {
    let is_snake_case = definition.name.contains('_');
    (2 * by_class(definition) + usize::from(is_snake_case), String::new())
}
