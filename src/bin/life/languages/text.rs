//! Just enough reading of source text to find the way in. Line numbers never change.

use std::ops::Range;

use regex_lite::Regex;

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

/// Blanks what lies outside `@lc code=start` and `@lc code=end`, if the text has that pair.
pub fn submitted_part(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let start = lines.iter().position(|line| line.contains("@lc code=start"));
    let submitted = start.and_then(|start| {
        let length = lines[start..].iter().position(|line| line.contains("@lc code=end"))?;
        Some(start + 1..start + length)
    });
    let submitted = submitted.unwrap_or(0..lines.len());
    (0..submitted.end)
        .flat_map(|i| [if i < submitted.start { "" } else { lines[i] }, "\n"])
        .collect()
}

/// Replaces a part of `text` by spaces, byte for byte, keeping its line breaks.
pub fn blank(text: &mut String, part: Range<usize>) {
    let spaces: String =
        text[part.clone()].bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(part, &spaces);
}

/// The text of a language with C's comments and quotes, with those blanked.
pub fn code_only(text: &str) -> String {
    let mut code = text.to_owned();
    for found in regex(r#"(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\])*"|'(\\.|[^'\\])'"#).find_iter(text) {
        blank(&mut code, found.range());
    }
    code
}

/// For each block that is open at the end of `code`, the text that leads up to its `{`.
fn open_blocks(code: &str) -> Vec<&str> {
    let (mut blocks, mut start) = (Vec::new(), 0);
    for (at, mark) in code.match_indices(['{', '}', ';']) {
        match mark {
            "{" => blocks.push(&code[start..at]),
            "}" => drop(blocks.pop()),
            _ => {}
        }
        start = at + 1;
    }
    blocks
}

/// The names of the blocks around the end of `code`, outermost first, each taken from the first
/// group of `header`. Gives `None` inside any other kind of block, such as a function.
pub fn path_to<'a>(code: &'a str, header: &Regex) -> Option<Vec<&'a str>> {
    let name = |block| Some(header.captures(block)?.get(1)?.as_str());
    open_blocks(code).into_iter().map(name).collect()
}
