//! The replay of a learner's own code.

use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::running::{Folder, check, repo};

const OVERWRITES: &str = "tests/fixtures/wrong/reads-updated-cells.rs";

fn explain(path: &Path, options: &[&str]) -> crate::running::Output {
    Folder::new().life(&[&["explain", "--with", path.to_str().unwrap()], options].concat())
}

fn event(op: &str, col: usize, value: i32, line: u32) -> Value {
    json!({"op": op, "on": "board", "row": 0, "col": col, "value": value, "line": line})
}

/// The line of `OVERWRITES` that holds some code.
fn line_of(code: &str) -> u32 {
    let text = std::fs::read_to_string(repo(OVERWRITES)).unwrap();
    text.lines().position(|line| line.contains(code)).unwrap() as u32 + 1
}

#[test]
fn every_event_of_a_call_comes_in_order() {
    let (count, rule) = (line_of("count += "), line_of("board[i][j] = "));
    let events = [
        event("read", 1, 1, count),
        event("write", 0, 0, rule),
        event("read", 0, 0, count),
        event("read", 2, 1, count),
        event("write", 1, 0, rule),
        event("read", 1, 0, count),
        event("write", 2, 0, rule),
    ];
    let output = explain(&repo(OVERWRITES), &["[[1,1,1]]", "--json"]);
    // The first cell has died by the time that the second is counted, and so on.
    let expected = json!({"events": events, "result": [[0, 0, 0]], "counts": [[1, 1, 0]]});
    assert_eq!((output.code, output.json()), (0, expected));

    // For one cell: the write that misled it, and its own.
    let one = explain(&repo(OVERWRITES), &["[[1,1,1]]", "--json", "--cell", "0,1"]).json();
    assert_eq!(one["events"], json!(events[1..5]));
    let failure = &check(&repo(OVERWRITES), &[]).json()["failure"];
    assert_eq!((&failure["cell"], &failure["events"]), (&json!([0, 1]), &one["events"]));
}

#[test]
fn every_cell_in_words() {
    insta::assert_snapshot!(explain(&repo(OVERWRITES), &["[[1,1,1]]"]).ok());
}

#[test]
fn code_that_acts_otherwise_when_traced_is_not_replayed() {
    let text = "fn game_of_life(board: &mut Vec<Vec<i32>>) { board[0][0] = column!() as i32; }";
    let folder = Folder::new();
    let json = folder.write("a.rs", text).life(&["check", "a.rs", "--json"]).json();
    assert_eq!(
        (&json["verdict"], &json["failure"]["events"]),
        (&json!("wrong-answer"), &Value::Null)
    );
    assert!(json["report"].as_str().unwrap().contains("could not be traced"));
    let output = explain(&folder.path("a.rs"), &["[[1]]", "--json"]);
    assert_eq!((output.code, &output.json()["events"]), (0, &Value::Null));
    assert_eq!(folder.read("a.rs"), text);
}

#[rstest]
#[case("fn game_of_life(board: &mut Vec<Vec<i32>>) { board[9][9] = 1; }", "runtime error")]
#[case("fn game_of_life(", "compile error")]
fn a_call_that_does_not_return_gets_the_judges_report(#[case] text: &str, #[case] verdict: &str) {
    let folder = Folder::new();
    let output = explain(&folder.write("a.rs", text).path("a.rs"), &["[[1]]"]);
    assert!(output.code == 1 && output.stdout.starts_with(verdict), "{output:?}");
}

/// Played on the input, each read gives what the board then holds, and the writes give the result.
fn assert_events_are_true(path: &Path) {
    let mut board = json!([[0, 1, 0], [0, 0, 1], [1, 1, 1], [0, 0, 0]]);
    let json = explain(path, &[&board.to_string(), "--json"]).json();
    let events = json["events"].as_array().unwrap_or_else(|| panic!("not traced: {json}"));
    for event in events.iter().filter(|event| event["on"] == "board") {
        let [row, col] = ["row", "col"].map(|key| event[key].as_u64().unwrap() as usize);
        if event["op"] == "write" {
            board[row][col] = event["value"].clone();
        }
        assert_eq!(board[row][col].as_f64(), event["value"].as_f64(), "{event}");
    }
    let numbers = |board: &Value| serde_json::from_value::<Vec<Vec<f64>>>(board.clone()).unwrap();
    assert_eq!(numbers(&board), numbers(&json["result"]));

    // A count that is seen is the true one, with or without the cell itself.
    let without = [[1, 1, 2], [3, 5, 3], [1, 3, 2], [2, 3, 2]];
    let with = [[1, 2, 2], [3, 5, 4], [2, 4, 3], [2, 3, 2]];
    let counts: [[Option<i32>; 3]; 4] = serde_json::from_value(json["counts"].clone()).unwrap();
    let fits = |truth: [[i32; 3]; 4]| {
        let mut pairs = counts.as_flattened().iter().zip(truth.as_flattened());
        pairs.all(|(seen, truth)| seen.is_none_or(|seen| seen == *truth))
    };
    assert!(fits(without) || fits(with), "{counts:?}");
}

#[rstest]
fn events_are_true_in_rust(#[files("tests/fixtures/accepted/*/*.rs")] path: PathBuf) {
    assert_events_are_true(&path);
}

#[rstest]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn events_are_true_in_other_languages(
    #[files("tests/fixtures/accepted/*/*")]
    #[exclude("rs$")]
    path: PathBuf,
) {
    assert_events_are_true(&path);
}

#[test]
fn a_crash_that_cannot_be_traced_still_has_its_line() {
    // The tracer moves the column, so only the plain build panics.
    let text = "fn game_of_life(board: &mut Vec<Vec<i32>>) {\nboard[0][0] = 0; assert!(column!() > 26);\n}";
    let json = Folder::new().write("a.rs", text).life(&["check", "a.rs", "--json"]).json();
    assert_eq!((&json["verdict"], &json["failure"]["line"]), (&json!("runtime-error"), &json!(2)));
}

/// The reads of cell (0,0) on a board with one row of four.
#[rstest]
#[case::too_far("window-one-too-wide.py", &["pad[1][3]"])]
#[case::far_side("list-of-places-wraps.py", &["g[-1][-1]", "g[-1][0]", "g[-1][1]", "g[0][-1]"])]
#[case::none("count-is-a-float.py", &[])]
#[ignore = "needs python3"]
fn a_read_of_what_is_no_neighbour_is_noted(#[case] file: &str, #[case] expected: &[&str]) {
    let path = repo("tests/fixtures/findings").join(file);
    let text = explain(&path, &["[[1,1,1,1]]", "--cell", "0,0"]).ok();
    let noted = text.lines().filter(|line| line.ends_with("not a neighbour"));
    let reads: Vec<&str> = noted.map(|line| line.split_whitespace().nth(3).unwrap()).collect();
    assert_eq!(reads, expected, "{text}");
}

#[test]
#[ignore = "needs node"]
fn events_have_the_values_that_were_written_and_no_read_outside_a_row() {
    let text = "function gameOfLife(b) { b[0][0] = b[0][1] ?? b[0][-1] ?? 0.5; b[0][0] = true; }";
    let folder = Folder::new();
    let json = explain(&folder.write("a.js", text).path("a.js"), &["[[1]]", "--json"]).json();
    let events = json["events"].as_array().unwrap();
    let values: Value = events.iter().map(|event| event["value"].clone()).collect();
    assert_eq!(values, json!([0.5, true]));
}
