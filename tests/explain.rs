//! `life explain`: the trace tells the truth, and its files replace nobody's work.

mod common;

use std::process::Command;

use common::cli::{Folder, Output, life, repo};
use common::{noise, oracle};
use life_kata::Board;
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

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

#[test]
#[ignore = "needs Chromium, node and `npm ci --prefix .ci`"]
fn the_page_works_in_a_browser() {
    let folder = Folder::new();
    folder.life(&["explain", "example1", "--html", "page.html"]).ok();
    let mut node = Command::new("node");
    node.arg(repo("tests/browser/page.test.cjs")).env("NODE_PATH", repo(".ci/node_modules"));
    node.env("LIFE", folder.command(&[]).get_program()).env("PAGE", folder.path("page.html"));
    assert!(Output::of(&mut node).ok().contains("fail 0"));
}
