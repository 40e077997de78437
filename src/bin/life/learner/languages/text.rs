//! Small helpers for the allowances. Line numbers never change.

use regex_lite::Regex;

use crate::learner::source::blank;

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

/// The text of a language with C's comments and quotes, with those blanked.
pub fn code_only(text: &str) -> String {
    let mut code = text.to_owned();
    let skipped = regex(r#"//[^\n]*|(?s:/\*.*?\*/)|"(\\.|[^"\\\n])*"|'(\\.|[^'\\])'"#);
    for found in skipped.find_iter(text) {
        blank(&mut code, found.range());
    }
    code
}

/// Whether the code, outside comments and strings, matches somewhere.
pub fn has(text: &str, pattern: &str) -> bool {
    regex(pattern).is_match(&code_only(text))
}

/// The text without what the groups of `pattern` match in its code.
pub fn without(text: &str, pattern: &str) -> String {
    let mut result = text.to_owned();
    for found in regex(pattern).captures_iter(&code_only(text)) {
        for group in found.iter().skip(1).flatten() {
            blank(&mut result, group.range());
        }
    }
    result
}

/// The text with a block around all that follows `preamble`, which is a pattern.
pub fn enclosed(text: &str, preamble: &str, header: &str) -> String {
    let start = regex(&format!(r"\A(?:\s*(?:{preamble}))*\s*"))
        .find(&code_only(text))
        .map_or(0, |it| it.end());
    format!("{}{header} {{ {}\n}}", &text[..start], &text[start..])
}

/// The text without the `imports` that start on a line at which `errors` point, if there is one.
/// An import of something missing does no harm unless it is used.
pub fn without_failed_imports(text: &str, imports: &str, errors: &str) -> Option<String> {
    let place = regex(r"(?m)^(?: *--> )?(?:\./)?learner_file\.\w+:(\d+)");
    let lines: Vec<usize> =
        place.captures_iter(errors).filter_map(|it| it[1].parse().ok()).collect();
    let mut result = text.to_owned();
    for import in regex(imports).find_iter(text) {
        let line_at = |at: usize| text[..at].matches('\n').count() + 1;
        if (line_at(import.start())..=line_at(import.end())).any(|line| lines.contains(&line)) {
            blank(&mut result, import.range());
        }
    }
    (result != text).then_some(result)
}
