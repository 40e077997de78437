//! The judge on the fixtures: what it accepts, what it measures and what it names.

use std::path::{Path, PathBuf};

use life_kata::Board;
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::common::oracle;
use crate::running::{Folder, check, life, repo};

fn assert_accepted(path: &Path) {
    let space = match path.parent().unwrap().file_name().unwrap().to_str().unwrap() {
        "constant" => "O(1)",
        "rows" => "O(m)",
        "cols" => "O(n)",
        _ => "O(mn)",
    };
    let (verdict, code) = if space == "O(1)" { ("accepted", 0) } else { ("not-in-place", 1) };
    let output = check(path, &["--in-place"]);
    let json = output.json();
    assert_eq!(
        (&json["verdict"], &json["space"], output.code),
        (&json!(verdict), &json!(space), code),
        "{json}"
    );
    assert_eq!((&json["failure"], &json["mistakes"]), (&Value::Null, &json!([])));
}

#[rstest]
fn accepts_rust(#[files("tests/fixtures/accepted/*/*.rs")] path: PathBuf) {
    assert_accepted(&path);
}

#[rstest]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn accepts_other_languages(
    #[files("tests/fixtures/accepted/*/*")]
    #[exclude("rs$")]
    path: PathBuf,
) {
    assert_accepted(&path);
}

fn board(json: &Value) -> Board {
    json.to_string().parse().unwrap()
}

fn assert_diagnosed(path: &Path) {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let output = check(path, &[]);
    let (json, ids) = (output.json(), name.split('+').filter(|&id| id != "none"));
    assert_eq!((output.code, &json["mistakes"]), (1, &ids.collect::<Value>()), "{json}");

    let failure = &json["failure"];
    assert_eq!(board(&failure["expected"]), oracle::next(&board(&failure["input"])));
    assert_eq!(failure["events"].is_array(), json["verdict"] == "wrong-answer", "{json}");
    assert_ne!(failure["actual"], failure["expected"]);
    // A runtime's wording changes between versions; the place of the crash does not.
    insta::with_settings!({filters => [(r"(?m)^(\S+:\d+): .*$", "$1: [message]")]}, {
        insta::assert_snapshot!(name, json["report"].as_str().unwrap());
    });

    if name != "none" && !name.contains('+') {
        let docs = std::fs::read_to_string(repo("docs/mistakes.md")).unwrap();
        let section = docs.split("\n## ").find(|section| section.starts_with(name)).unwrap();
        assert!(
            section.contains(&format!("`{}`", failure["input"])),
            "docs/mistakes.md: {failure}"
        );
    }
}

#[rstest]
fn names_mistakes_in_rust(#[files("tests/fixtures/wrong/*.rs")] path: PathBuf) {
    assert_diagnosed(&path);
}

#[rstest]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn names_mistakes_in_other_languages(
    #[files("tests/fixtures/wrong/*")]
    #[exclude("rs$")]
    path: PathBuf,
) {
    assert_diagnosed(&path);
}

#[rstest]
#[case::copy_buffer("copy-buffer", "O(mn)")]
#[case::window_sum("window-sum", "O(1)")]
#[case::neighbour_bitmask("neighbour-bitmask", "O(1)")]
#[case::sentinel("sentinel", "O(1)")]
#[case::lookup_table("lookup-table", "O(1)")]
#[case::row_buffer("row-buffer", "O(n)")]
#[case::bit_parallel("bit-parallel", "O(n)")]
// It claims O(live), and the judge measures on boards whose live cells grow with the area.
#[case::live_set("live-set", "O(mn)")]
fn what_show_prints_is_accepted_in_its_space_class(#[case] name: &str, #[case] space: &str) {
    let folder = Folder::new();
    folder.write("pasted.rs", life(&["show", name]).ok());
    let json = folder.life(&["check", "pasted.rs", "--json"]).json();
    assert_eq!([&json["verdict"], &json["space"]], ["accepted", space], "{json}");
}

fn assert_survives_an_editor(fixture: &str) {
    let text =
        std::fs::read_to_string(repo(&format!("tests/fixtures/accepted/{fixture}"))).unwrap();
    let extension = fixture.rsplit('.').next().unwrap();
    let comment = if extension == "py" { "#" } else { "//" };
    let name = format!("my code/289.生命游戏 (1).{extension}");
    let folder = Folder::new();
    folder.write(&name, format!("\u{feff}{comment} 原地更新\n{text}").replace('\n', "\r\n"));
    let report = folder.life(&["check", &name, "--board", "example1"]).ok();
    assert!(report.starts_with(&format!("accepted: {name}")), "{report}");
}

#[test]
fn a_bom_crlf_and_chinese_in_rust() {
    assert_survives_an_editor("constant/own_struct_main_and_tests.rs");
}

#[rstest]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn a_bom_crlf_and_chinese_in_other_languages(
    #[values(
        "cells/Copy.java",
        "cells/deep_copy.py",
        "cells/assigns_copy.cpp",
        "cells/declaration.js"
    )]
    fixture: &str,
) {
    assert_survives_an_editor(fixture);
}

#[test]
fn one_board_shows_the_learners_prints() {
    let path = repo("tests/fixtures/accepted/constant/free_function_that_prints.rs");
    let json = check(&path, &["--board", "[[1,0]]"]).json();
    assert_eq!(json["boards"], 1);
    let printed = "Your code printed:\n  | cell 0,0 [-1, 0, 1]\n  | cell 0,1 [-1, 0, 1]";
    assert!(json["report"].as_str().unwrap().ends_with(printed), "{json}");
}

#[test]
fn no_verdict_rests_on_a_board_past_leetcodes_limits() {
    let path = repo("tests/fixtures/accepted/cells/fixed_array.rs");
    check(&path, &["--board", "gosper-gun"]).refused("at most 25x25");
}
