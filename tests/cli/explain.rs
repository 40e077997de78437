//! `life explain`: the trace tells the truth, and its files replace nobody's work.

use std::process::Command;

use life_kata::Board;
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::common::{noise, oracle};
use crate::running::{CACHE, Folder, Output, life, repo};

#[rstest]
fn steps_hold_what_each_solution_promises(
    #[values("window-sum", "neighbour-bitmask", "sentinel", "copy-buffer", "row-buffer")]
    name: &str,
    #[values(noise(1, 1), noise(1, 9), noise(9, 1), noise(13, 17))] board: Board,
) {
    let (next, mut steps) = (oracle::next(&board), Vec::new());
    for (row, col) in (0..board.rows()).flat_map(|i| (0..board.cols()).map(move |j| (i, j))) {
        let (before, future) = (board.cells()[row][col], next.cells()[row][col]);
        let window = board
            .live_cells()
            .filter(|&(i, j)| i.abs_diff(row) <= 1 && j.abs_diff(col) <= 1)
            .count() as i32;
        let (sum, after) = match (name, before, future) {
            ("window-sum", ..) => (window, before + 2 * future),
            ("neighbour-bitmask", ..) => (window - before, before + 2 * future),
            ("sentinel", 1, 0) => (window - before, -1),
            ("sentinel", 0, 1) => (window - before, 2),
            _ => (window - before, future),
        };
        steps.push(json!({"row": row, "col": col, "sum": sum, "before": before, "after": after}));
    }
    let output = life(&["explain", &json!(board.cells()).to_string(), "-s", name, "--json"]);
    assert_eq!(output.json(), json!({"steps": steps, "result": next.cells()}));
}

#[rstest]
#[case("example1", &["example1"])]
#[case("naive", &["[[1,1,1]]", "--naive"])]
#[case("sentinel", &["example2", "-s", "sentinel"])]
#[case("row_buffer", &["[[0,1,0],[1,1,1]]", "-s", "row-buffer"])]
#[case("row_buffer_cell", &["example1", "-s", "row-buffer", "--cell", "2,2"])]
#[case("one_cell", &["example1", "-s", "neighbour-bitmask", "--cell", "2,1"])]
#[case("large_board", &["gosper-gun", "--naive"])]
fn text(#[case] name: &str, #[case] args: &[&str]) {
    insta::assert_snapshot!(name, life(&[&["explain"], args].concat()).ok());
}

#[test]
fn the_copy_does_not_give_the_trick_away() {
    let text =
        life(&["explain", "example1", "-s", "copy-buffer", "--cell", "1,0"]).ok().to_lowercase();
    assert!(text.contains("birth") && !text.contains("bit") && !text.contains("10"), "{text}");
}

#[test]
fn empty_boards_have_no_steps() {
    assert_eq!(life(&["explain", "[[]]", "--json"]).json(), json!({"steps": [], "result": [[]]}));
    assert!(life(&["explain", "[]"]).ok().contains("no cells"));
}

#[rstest]
#[case(&["-s", "simd"], "docs/approaches.md")]
#[case(&["-s", "row-buffer", "--svg", "a.svg"], "no page or figure")]
#[case(&["-s", "row-buffer", "--html", "a.html"], "no page or figure")]
#[case(&["--cell", "4,0"], "outside this 4x3 board")]
#[case(&["--cell", "4"], "such as 2,1")]
#[case(&["--svg", "no/such/folder.svg"], "folder does not exist")]
#[case(&["--svg", "."], "did not write it")]
#[case(&["[]", "--html", "a.html"], "1 to 10000 cells")]
fn bad_usage_is_refused(#[case] args: &[&str], #[case] cause: &str) {
    life(&[&["explain"], args].concat()).refused(cause);
}

#[rstest]
fn only_our_own_files_are_replaced(#[values("--html", "--svg")] flag: &str) {
    let folder = Folder::new();
    folder.write("mine", "<svg/>").life(&["explain", flag, "mine"]).refused("did not write it");
    assert_eq!(folder.read("mine"), "<svg/>");

    folder.life(&["explain", "example1", flag, "ours"]).ok();
    let first = folder.read("ours");
    folder.life(&["explain", "example2", flag, "ours"]).ok();
    assert_ne!(folder.read("ours"), first);
}

/// The data in the page of a learner who has copied a solution.
fn recording(board: &Board, name: &str) -> Value {
    let folder = Folder::new();
    folder.write("a.rs", life(&["show", name]).ok());
    let board = json!(board.cells()).to_string();
    folder.life(&["explain", &board, "--with", "a.rs", "--html", "a.html"]).ok();
    let page = folder.read("a.html");
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    let data: Value = serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap();
    data["recording"].clone()
}

#[rstest]
fn a_recording_gives_each_cell_its_turn(
    #[values("window-sum", "copy-buffer")] name: &str,
    #[values(noise(2, 2), noise(4, 5))] board: Board,
) {
    let recording = recording(&board, name);
    assert_eq!(recording["result"], json!(oracle::next(&board).cells()));

    let steps = recording["steps"].as_array().unwrap();
    let decisions = steps.iter().filter(|step| step["kind"] == "decision");
    let turns: Vec<&Value> = decisions.map(|step| &step["turn"]).collect();
    let cells = (0..board.rows()).flat_map(|i| (0..board.cols()).map(move |j| (i, j)));
    let in_reading_order: Value = cells.map(|(i, j)| json!({"row": i, "col": j})).collect();
    assert_eq!(json!(turns), in_reading_order);
}

#[test]
fn a_recording_replaces_no_source() {
    let folder = Folder::new();
    let args = ["explain", "--with", "a.py", "--html", "a.py"];
    folder.write("a.py", "pass").life(&args).refused("did not write it");
    assert_eq!(folder.read("a.py"), "pass");
}

#[test]
fn a_recording_of_a_large_board_is_refused() {
    let board = json!(noise(40, 40).cells()).to_string();
    let folder = Folder::new();
    folder
        .write("a.py", "")
        .life(&["explain", &board, "--with", "a.py", "--html", "a.html"])
        .refused("at most 1000 cells");
}

#[rstest]
#[ignore = "needs Chromium, Firefox, node and `npm ci --prefix .ci`"]
fn the_page_works_in_a_browser(#[values("chromium", "firefox-esr")] browser: &str) {
    let folder = Folder::new();
    folder.life(&["explain", "example1", "--html", "page.html"]).ok();
    let mut node = Command::new("node");
    node.arg(repo("tests/browser/page.test.cjs")).env("NODE_PATH", repo(".ci/node_modules"));
    node.env("LIFE", folder.command(&[]).get_program()).env("PAGE", folder.path("page.html"));
    assert!(
        Output::of(node.envs([("BROWSER", browser), ("LIFE_CACHE_DIR", CACHE)]))
            .ok()
            .contains("fail 0")
    );
}

/// With a limit on the size of files, the second write fails half-way.
#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_earlier_page_whole() {
    let folder = Folder::new();
    folder.life(&["explain", "example1", "--html", "page.html"]).ok();
    let earlier = folder.read("page.html");
    let script =
        "trap '' XFSZ; ulimit -f 8; exec \"$0\" --locale en explain glider --html page.html";
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).arg(folder.command(&[]).get_program()).current_dir(folder.path(""));
    Output::of(&mut shell).refused("cannot write");
    assert!(folder.read("page.html") == earlier);
    assert_eq!(folder.path("").read_dir().unwrap().count(), 1);
}
