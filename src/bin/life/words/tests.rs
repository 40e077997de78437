use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;
use regex::Regex;

use super::*;

/// A key, and the names of its variables.
type Sentences = BTreeSet<(String, BTreeSet<String>)>;

fn matches(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn written_in(fluent: &str) -> Sentences {
    let message = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n+[ }].*)*)").unwrap();
    let messages: BTreeMap<_, _> = message
        .captures_iter(fluent)
        .map(|found| (found[1].to_owned(), found[2].to_owned()))
        .collect();
    messages.into_iter().map(|(key, text)| (key, matches(r"\$(\w+)", &text))).collect()
}

fn asked_for_in(path: &Path) -> Sentences {
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .flat_map(|entry| asked_for_in(&entry.unwrap().path()))
            .collect();
    }
    let code = fs::read_to_string(path).unwrap();
    let mut sentences = Sentences::new();
    for call in Regex::new(r#"say!\(\s*"([\w-]+)""#).unwrap().captures_iter(&code) {
        // The arguments, without what stands in further brackets.
        let mut arguments = String::new();
        let mut depth = 0;
        for c in code[call.get(0).unwrap().end()..].chars() {
            match c {
                '(' => depth += 1,
                ')' if depth == 0 => break,
                ')' => depth -= 1,
                _ if depth == 0 => arguments.push(c),
                _ => {}
            }
        }
        sentences.insert((call[1].to_owned(), matches(r",\s*(\w+) = ", &arguments)));
    }
    sentences
}

#[test]
fn the_code_asks_for_just_the_sentences_that_are_written_with_their_variables() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin/life");
    let mut written = &written_in(ENGLISH) | &written_in(CHINESE_BOARDS);
    written.retain(|(key, _)| !key.starts_with("starter-"));
    let asked_for = asked_for_in(&source);
    assert_eq!(&asked_for - &written, &written - &asked_for);
}

#[test]
fn the_chinese_has_just_the_sentences_of_the_english_with_their_variables() {
    assert_eq!(written_in(CHINESE), written_in(ENGLISH));
    assert!(bundle(Locale::Chinese).has_message("help-life"));
}

#[test]
fn a_users_text_stays_text() {
    assert_eq!(say!("cannot-read", file = "{ $file }007"), "cannot read { $file }007");
}

#[test]
fn lists_and_plurals() {
    assert_eq!([all_of([1]), all_of([1, 2]), one_of([1, 2, 3])], ["1", "1 and 2", "1, 2 or 3"]);
    assert_eq!([say!("cells", n = 1), say!("cells", n = 4096)], ["1 cell", "4096 cells"]);
}
