//! Boards side by side, wrapped lines and foreign text. Widths are those on the screen.

use life_kata::Board;
use serde_json::Value;
use textwrap::WordSeparator;
use textwrap::core::{Word, display_width};

use crate::judge::outcome::{self, Cells};
use crate::system::output::BAD;
use crate::words::{say, visible};

/// For sentences.
const LINE_WIDTH: usize = 79;
/// Boards that need more than this go one below the other.
const SIDE_BY_SIDE_WIDTH: usize = 100;
const CELL_WIDTH: usize = 3;
/// Enough for the title "expected".
const LEAST_COLUMN_WIDTH: usize = 9;
/// The code may have grown the board without bound. This many more rows and columns are shown.
const MOST_EXTRA: usize = 3;
const LONGEST_FOREIGN_LINE: usize = 2500;

/// Input, expected and actual, side by side if they fit. Wrong cells are in brackets.
pub fn boards(input: &Board, expected: &Board, actual: Option<&Cells>) -> String {
    let mut columns = vec![
        plain_column(&say!("column-input"), input),
        plain_column(&say!("column-expected"), expected),
    ];
    columns.extend(actual.map(|cells| actual_column(cells, expected)));
    self::columns(&columns)
}

/// Columns of lines, side by side if they fit, and otherwise one below the other.
pub fn columns(columns: &[Vec<String>]) -> String {
    let widest = columns[0].iter().map(|line| display_width(line)).max().unwrap_or(0);
    let width = widest.max(LEAST_COLUMN_WIDTH) + CELL_WIDTH;
    let mut lines = Vec::new();
    if width * columns.len() > SIDE_BY_SIDE_WIDTH {
        lines = columns.join(&String::new());
    } else {
        for i in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = columns.iter().map(|column| column.get(i).map_or("", String::as_str));
            lines.push(parts.map(|part| pad(part, width)).collect());
        }
    }
    let lines: Vec<_> = lines.iter().map(|line| format!(" {line}").trim_end().to_owned()).collect();
    lines.join("\n")
}

fn plain_column(title: &str, board: &Board) -> Vec<String> {
    let mut lines = vec![format!(" {title}")];
    for row in board.cells() {
        lines.push(row.iter().map(|cell| format!(" {cell} ")).collect());
    }
    lines
}

fn actual_column(cells: &Cells, expected: &Board) -> Vec<String> {
    let show = |i: usize, j: usize, cell: &Value| {
        let inside = i < expected.rows() && j < expected.cols();
        match outcome::state(cell) {
            Some(live) if inside && live == expected.is_live(i, j) => {
                format!(" {} ", u8::from(live))
            }
            _ => format!("{BAD}[{}]{BAD:#}", outcome::short_text(cell)),
        }
    };
    let mut lines = vec![format!(" {}", say!("column-actual"))];
    for (i, row) in cells.iter().take(expected.rows() + MOST_EXTRA).enumerate() {
        let row = row.iter().take(expected.cols() + MOST_EXTRA);
        lines.push(row.enumerate().map(|(j, cell)| show(i, j, cell)).collect());
    }
    lines
}

/// LeetCode's form, on one line.
pub fn literal(board: &Board) -> String {
    serde_json::json!(board.cells()).to_string()
}

pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}

/// Each item on lines of its own.
pub fn sentences(items: &[String]) -> String {
    let lines = items.iter().map(|item| hanging("", &excerpt(item, 1, "")));
    lines.collect::<Vec<_>>().join("\n")
}

/// `text` after `label`, broken into lines that all start at the label's end.
pub fn hanging(label: &str, text: &str) -> String {
    fill(text, LINE_WIDTH, label, &" ".repeat(display_width(label)))
}

/// `text` in lines of at most `width`, the first after `label` and the others after `indent`.
pub fn fill(text: &str, width: usize, label: &str, indent: &str) -> String {
    let options = textwrap::Options::new(width)
        .initial_indent(label)
        .subsequent_indent(indent)
        .break_words(false)
        .word_separator(WordSeparator::Custom(pieces))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    // Sentences are put together with spaces, which Chinese does not have.
    textwrap::fill(&text.replace("。 ", "。"), options)
}

/// Unicode's rules say where a line may break. Code such as `[[1],[0]]` breaks only at a space.
fn pieces(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_in_code = |at: usize| {
        let is_code = |c: char| c.is_ascii_graphic();
        line[..at].ends_with(is_code) && line[at..].starts_with(is_code)
    };
    let ends =
        unicode_linebreak::linebreaks(line).map(|(at, _)| at).filter(move |&at| !is_in_code(at));
    Box::new(ends.scan(0, |start, end| Some(Word::from(&line[std::mem::replace(start, end)..end]))))
}

/// The first lines of foreign text, cut to a sane length and without control characters.
pub fn excerpt(text: &str, most_lines: usize, prefix: &str) -> String {
    let mut lines = Vec::new();
    for line in text.trim_end().lines() {
        if lines.len() == most_lines {
            lines.push(format!("{prefix}{}", say!("and-more")));
            break;
        }
        let line: String = visible(line).chars().take(LONGEST_FOREIGN_LINE).collect();
        lines.push(format!("{prefix}{line}"));
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each of these characters is three bytes long and two columns wide.
    #[test]
    fn lines_break_by_display_width() {
        let text = hanging("原因：", &format!("{}。完", "格".repeat(36)));
        assert_eq!(text, format!("原因：{}\n      格。完", "格".repeat(35)));
    }
}
