use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use life_kata::format::{self, Input};
use pretty_assertions::assert_eq;
use regex::Regex;
use serde_json::Value;

use super::boards::translated;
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
    let mut written = written_in(ENGLISH);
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

#[test]
fn each_variant_of_the_librarys_errors_and_notes_has_a_key() {
    let enums =
        [include_str!("../../../format/kind.rs"), include_str!("../../../format/details.rs")];
    let mut variants = matches(r"(?m)^    ([A-Z]\w+)[,( ]", &enums.concat());
    variants.insert("Ragged".to_owned());
    assert_eq!(matches(r"(?m)^(?:part-)?(\w+) =", CHINESE_BOARDS), variants);
}

/// What a paste seldom holds.
const FILES: [&str; 20] = [
    "",
    "\0",
    "[M2]",
    "!a",
    "0o!",
    "o$3",
    "1 2o!",
    "x = 1\nB!",
    "x = a",
    "x = 1\no",
    "rule = B36/S23",
    "rule = life:P",
    "rule = life:T3,3",
    "rule = life:K3,3",
    "rule = life:P1,1\n2o!",
    "x = 999999999999999999, y = 3",
    "x = 1, y = 20000000",
    "9999999999999999999o!",
    "#Life 1.06\n1",
    "#CXRLE Pos=a\no!",
];

#[test]
fn each_error_and_note_has_its_chinese() {
    let pastes = include_str!("../../../../tests/fixtures/pastes.json");
    let pastes: Vec<Value> = serde_json::from_str(pastes).unwrap();
    let is_chinese = |text: String| {
        text.contains(|letter| ('一'..='龥').contains(&letter))
            && !text.contains("{$")
            && !text.contains("part-")
    };
    for text in pastes.iter().map(|paste| paste["text"].as_str().unwrap()).chain(FILES) {
        let input = format::read(text.as_bytes(), None);
        for note in input.iter().flat_map(|input| input.note_kinds()) {
            assert!(is_chinese(Locale::Chinese.speaking(|| translated(note))), "{note}");
        }
        if let Err(error) = input.and_then(Input::into_board) {
            assert!(is_chinese(Locale::Chinese.speaking(|| translated(error.kind()))), "{error}");
        }
    }
}
