//! Other names, comments and line breaks change no verdict, no mistake and no marked statement.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::running::{check_all, fixtures};

/// The short words of the five languages that are not the learner's to choose.
const KEYWORDS: [&str; 8] = ["as", "do", "fn", "if", "in", "is", "of", "or"];
const OPERATORS: [&str; 8] = [" = ", " += ", " == ", " != ", " < ", " >= ", " + ", " - "];
/// A line with one of these has a string or a comment, which must stay whole.
const QUOTES: [&str; 8] = ["\"", "'", "`", "#", "\\", "//", "/*", "* "];

/// Gives each name of one or two letters a suffix, unless a library or a string may know it.
fn renamed(line: &str, suffix: &str, source: &str) -> String {
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut text = String::new();
    for piece in line.split_inclusive(|letter| !is_letter(letter)) {
        let word = piece.trim_end_matches(|letter| !is_letter(letter));
        let is_own = (1..=2).contains(&word.len())
            && word.chars().all(char::is_alphabetic)
            && !KEYWORDS.contains(&word)
            && !source.contains(&format!(".{word}("));
        text += &[word, if is_own { suffix } else { "" }, &piece[word.len()..]].concat();
    }
    text
}

/// Puts `other` in place of a random half of the matches of `pattern`.
fn sprinkled(line: &str, pattern: &str, other: &str, rng: &mut Rng) -> String {
    let mut parts = line.split(pattern);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| text + if rng.bool() { other } else { pattern } + part)
}

/// The new source, and for each of its lines the number of the old one.
fn respelled(path: &Path, rng: &mut Rng) -> (String, Vec<usize>) {
    let source = fs::read_to_string(path).unwrap();
    let is_python = path.extension().unwrap() == "py";
    let suffix = ["3", "_3x", "Q"][rng.usize(..3)];
    let (mut text, mut old_lines) = (String::new(), Vec::new());
    for (index, line) in source.lines().enumerate() {
        let mut line = renamed(line, suffix, &source);
        let is_plain = !QUOTES.iter().any(|quote| line.contains(quote));
        if is_plain && is_python {
            line = sprinkled(&line, "(", "(  # n = 3 or\n  ", rng) + "  # += 1 / 3";
        } else if is_plain {
            for operator in OPERATORS {
                line = sprinkled(&line, operator, &format!(" /*do:3*/{operator}"), rng);
            }
            for joint in ["&&", "||", ", "] {
                line = sprinkled(&line, joint, &format!("{joint} //return\n"), rng);
            }
        }
        line.push('\n');
        old_lines.extend(line.lines().map(|_| index + 1));
        text += &line;
    }
    (text, old_lines)
}

#[test]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn the_spelling_of_a_file_changes_no_finding() {
    let mut rng = Rng::with_seed(289);
    let folder = tempfile::tempdir().unwrap();
    let originals = fixtures("slips");
    let mut copies = Vec::new();
    let mut old_lines = Vec::new();
    for original in &originals {
        let (text, lines) = respelled(original, &mut rng);
        let copy = folder.path().join(original.file_name().unwrap());
        fs::write(&copy, text).unwrap();
        copies.push(copy);
        old_lines.push(lines);
    }

    let found = |report: &Value, line: Value| json!([report["verdict"], report["mistakes"], line]);
    let reports = check_all(&originals, &[]).into_iter().zip(check_all(&copies, &[]));
    for ((before, after), old_lines) in reports.zip(old_lines) {
        let line = after["failure"]["line"].as_u64().map(|line| old_lines[line as usize - 1]);
        let expected = found(&before, before["failure"]["line"].clone());
        assert_eq!(found(&after, json!(line)), expected, "{}", after["report"].as_str().unwrap());
    }
}
