//! One table of pasted literals and grids, for the library's reader and for the page's.
//!
//! Each case of `fixtures/pastes.json` has the `board` as a picture, or the cause that it is
//! `refused` for.

mod common;

use std::process::Command;

use common::cli::{Folder, Output, repo};
use common::picture;
use life_kata::{Board, format};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

fn cases() -> Vec<Value> {
    serde_json::from_str(include_str!("fixtures/pastes.json")).unwrap()
}

fn text(case: &Value) -> &str {
    case["text"].as_str().unwrap()
}

#[test]
fn the_library_reads_or_refuses_each_paste() {
    let mut faults = Vec::new();
    for case in cases() {
        let result = text(&case).parse::<Board>();
        let is_right = match (&result, case["refused"].as_str()) {
            (Ok(board), None) => *board == picture(case["board"].as_str().unwrap()),
            (Err(error), Some(cause)) => {
                error.place().is_some() && error.to_string().contains(cause)
            }
            _ => false,
        };
        if !is_right {
            faults.push(format!("{}: {result:?}", case["about"]));
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// The page's board for each text, or null where it has a problem.
fn read_by_the_page(texts: &[&str]) -> Vec<Value> {
    let script = |name| std::fs::read_to_string(repo("src/bin/life/explain/page").join(name));
    let reader = ["cells.js", "grid.js", "literal.js"].map(|name| script(name).unwrap()).concat();
    let main = "const results = require('./texts.json').map((text) => parseLiteral(text));
        console.log(JSON.stringify(results.map((it) => (Array.isArray(it) ? it : null))));";
    let folder = Folder::new();
    folder.write("texts.json", json!(texts).to_string()).write("main.cjs", reader + main);
    let printed = Output::of(Command::new("node").arg(folder.path("main.cjs"))).ok();
    let boards: Vec<Value> = serde_json::from_str(&printed).unwrap();
    assert_eq!(boards.len(), texts.len());
    boards
}

#[test]
#[ignore = "needs node"]
fn the_page_reads_or_refuses_each_paste() {
    let (cases, mut faults) = (cases(), Vec::new());
    let boards = read_by_the_page(&cases.iter().map(text).collect::<Vec<_>>());
    for (case, board) in cases.iter().zip(boards) {
        if board != case["board"].as_str().map_or(Value::Null, |it| json!(picture(it).cells())) {
            faults.push(format!("{}: {board}", case["about"]));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
#[ignore = "needs node"]
fn the_two_readers_agree_on_damaged_pastes() {
    let (mut rng, mut texts) = (fastrand::Rng::with_seed(289), Vec::new());
    let typos: Vec<char> = "012 \n\t,;[]{}()|.#Xx-\"':/".chars().collect();
    for case in cases() {
        for _ in 0..40 {
            let mut chars: Vec<char> = text(&case).chars().collect();
            let at = rng.usize(..chars.len());
            let typo = rng.choice(&typos).copied().filter(|_| rng.u8(..4) > 0);
            chars.splice(at..at + rng.usize(..2), typo);
            texts.push(String::from_iter(chars));
        }
    }
    // The page reads no RLE.
    let is_rle =
        |text: &str| format::read(text.as_bytes(), None).is_ok_and(|it| it.format().is_rle());
    texts.retain(|text| !text.contains('$') && !is_rle(text));
    let boards = read_by_the_page(&texts.iter().map(String::as_str).collect::<Vec<_>>());
    let mut faults = Vec::new();
    for (text, board) in texts.iter().zip(boards) {
        let ours = text.parse::<Board>().ok().filter(|board| board.cols() > 0);
        if board != json!(ours.as_ref().map(Board::cells)) {
            faults.push(format!("{text:?}: the page has {board}"));
        }
    }
    assert_eq!(faults, [""; 0]);
}
