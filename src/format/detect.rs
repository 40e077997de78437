//! Which format a text is in, going by its content.

use super::error::Line;
use super::{Format, ReadError, ReadErrorKind as Kind, literal, rle_header};

/// Refuses the pattern formats that are not read, by name.
pub(super) fn refuse_foreign(text: Line) -> Result<(), ReadError> {
    let start = text.text.trim_start();
    for (mark, name) in [("[M2]", "macrocell"), ("#Life 1.05", "Life 1.05")] {
        if start.get(..mark.len()).is_some_and(|found| found.eq_ignore_ascii_case(mark)) {
            return Err(text.error(start, Kind::Foreign(name)));
        }
    }
    Ok(())
}

pub(super) fn format_of(text: &str) -> Format {
    // A line that starts with `#` is a comment in RLE and a row in a picture, so it cannot tell.
    let telling =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let first = telling.clone().next().unwrap_or_default();

    if first.starts_with('!') {
        Format::Cells
    } else if rle_header::is_header(first) || is_bare_rle(telling.clone()) {
        Format::Rle
    } else if literal::is_literal(text) {
        Format::Json
    } else if telling.clone().any(|line| line.starts_with('!')) {
        Format::Cells
    } else {
        Format::Grid
    }
}

/// Without a header, RLE shows itself by `$` or `!`, or by being one line of runs. Lines of
/// `.o.` are a picture, and must not be joined into one row.
fn is_bare_rle<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut count = 0;
    let mut has_runs = false;
    let mut is_picture = false;
    for line in lines {
        let body = line.split(['$', '!']).next().unwrap_or_default();
        if !body.chars().all(|c| matches!(c, '0'..='9' | 'b' | 'o' | '.' | 'A' | ' ' | '\t')) {
            return false;
        }
        has_runs |= body.contains(['b', 'o', 'A']);
        match line[body.len()..].chars().next() {
            Some('$') => return !is_a_prompt(line),
            Some(_) => return has_runs,
            None => {
                count += 1;
                is_picture = body.chars().all(|c| matches!(c, 'o' | '.' | ' ' | '\t'));
            }
        }
    }
    count == 1 && has_runs && !is_picture
}

/// A shell's `$ python life.py`, or gdb's `$1 = `.
fn is_a_prompt(line: &str) -> bool {
    let before_the_end = line.split('!').next().unwrap_or_default();
    line.starts_with('$') && before_the_end.contains(|c| matches!(c, 'a' | 'c'..='n' | '='))
}
