//! The page's reader, held to the library's table of pastes and to the library's own reader.

use std::process::Command;

use life_kata::{Board, format};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::common::{paste_text, pastes, picture};
use crate::running::{Folder, Output, repo};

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
    let (cases, mut faults) = (pastes(), Vec::new());
    let boards = read_by_the_page(&cases.iter().map(paste_text).collect::<Vec<_>>());
    for (case, board) in cases.iter().zip(boards) {
        if board != case["board"].as_str().map_or(Value::Null, |rows| json!(picture(rows).cells()))
        {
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
    for case in pastes() {
        for _ in 0..40 {
            let mut chars: Vec<char> = paste_text(&case).chars().collect();
            let at = rng.usize(..chars.len());
            let typo = rng.choice(&typos).copied().filter(|_| rng.u8(..4) > 0);
            chars.splice(at..at + rng.usize(..2), typo);
            texts.push(String::from_iter(chars));
        }
    }
    // The page reads no RLE.
    let is_rle =
        |text: &str| format::read(text.as_bytes(), None).is_ok_and(|input| input.format().is_rle());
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
