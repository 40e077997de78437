//! Files as people keep them, several at once, and toolchains that are broken.

use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::running::{Folder, Output, check, repo};

fn assert_judged_as_labelled(path: &Path) {
    let labels = std::fs::read_to_string(path.with_file_name("verdicts.tsv")).unwrap();
    let name = path.file_name().unwrap().to_str().unwrap();
    let label = labels.lines().find(|line| line.starts_with(&format!("{name}\t"))).unwrap();
    let [_, flag, verdict, spaces, words, _] = label.split('\t').collect::<Vec<_>>()[..] else {
        panic!("{label}")
    };
    let json = check(path, &Vec::from_iter((flag != "-").then_some(flag))).json();
    assert_eq!(json["verdict"], verdict, "{json}");
    assert!(spaces == "-" || spaces.split(',').any(|space| json["space"] == space), "{json}");
    assert!(words == "-" || json["report"].as_str().unwrap().contains(words), "{json}");
}

#[rstest]
fn rust_as_it_is_kept(#[files("tests/fixtures/kept/*.rs")] path: PathBuf) {
    assert_judged_as_labelled(&path);
}

#[rstest]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn other_languages_as_they_are_kept(
    #[files("tests/fixtures/kept/*")]
    #[exclude(r"\.(rs|tsv)$")]
    path: PathBuf,
) {
    assert_judged_as_labelled(&path);
}

#[rstest]
#[case("a.py", "def gameofLife(board): pass", "It has `gameofLife`")]
#[case("a.py", "def gameOfLife(b):\n  print b", "Write `print(x)`")]
#[case("a.py", "def gameOfLife(b):\n  b[0 / 1][0] = 0", "write `//`")]
#[case("a.py", "My notes on it\ndef gameOfLife(b): pass", "@lc code=start")]
#[case(
    "A.java",
    "class Solution { void gameOfLife(int[][] b) {} }\nclass B { TreeNode n; }",
    "@lc code=start"
)]
#[case("a.js", "var gameOfLife = (b) => _.range(3);", "only `_.cloneDeep`")]
#[ignore = "needs a JDK, python3 and node"]
fn a_refusal_names_its_cause(#[case] name: &str, #[case] text: &str, #[case] cause: &str) {
    let output = Folder::new().write(name, text).life(&["check", name]);
    assert!(output.code == 1 && output.stdout.replace('\n', " ").contains(cause), "{output:?}");
}

fn right() -> String {
    std::fs::read_to_string(repo("tests/fixtures/accepted/constant/bare_impl.rs")).unwrap()
}

const IDLE: &str = "fn game_of_life(board: &mut Vec<Vec<i32>>) {}";

#[test]
fn entry_picks_one_of_two_solutions() {
    let folder = Folder::new();
    folder.write("a.rs", format!("{}\nstruct Other;\nimpl Other {{ {IDLE} }}", right()));
    for (flags, entry, code) in [(&[][..], "Solution", 0), (&["--entry", "2"], "Other", 1)] {
        let output = folder.life(&[&["check", "a.rs", "--json"], flags].concat());
        assert_eq!((&output.json()["entry"], output.code), (&json!(entry), code));
        assert!(output.json()["report"].as_str().unwrap().contains("Not judged"));
    }
    folder.life(&["check", "a.rs", "--entry", "Third"]).refused("#2 Other");
}

#[test]
fn a_folder_is_searched_and_one_bad_file_stops_nothing() {
    let folder = Folder::new();
    folder.write("class/b/idle.rs", IDLE).write("class/a.rs", right()).write("class/c.txt", IDLE);
    for skipped in ["class/.git/x.rs", "class/target/x.rs", "class/node_modules/x.rs"] {
        folder.write(skipped, IDLE);
    }
    folder.write("class/other.rs", "fn main() {}").write("empty/other.rs", "fn main() {}");

    let output = folder.life(&["check", "class"]);
    assert_eq!(output.code, 1);
    insta::assert_snapshot!(output.stdout.replace('\\', "/"));

    let output = folder.life(&["check", "gone.rs", "class/a.rs", "--json"]);
    let files = output.json().as_array().unwrap().clone();
    let fields: Vec<_> = files.iter().map(|it| json!([it["file"], it["verdict"]])).collect();
    assert_eq!(fields, [json!(["gone.rs", Value::Null]), json!(["class/a.rs", "accepted"])]);
    assert!(output.code == 2 && files[0]["error"].as_str().unwrap().contains("cannot read"));

    folder.life(&["check", "empty"]).refused("no solution in empty");
    folder.life(&["check", "class", "--watch"]).refused("one file");
}

/// Judges a file with `program` on PATH replaced by one that complains and fails.
#[cfg(unix)]
#[rstest]
#[case("a.py", "python3", "Python was not found; install it from the Microsoft Store", "stub")]
#[case("a.py", "python3", "This is Python 3.8.18", "install Python 3.9 or later")]
#[case("a.rs", "rustc", "error: linker cc not found", "needs a linker")]
#[case("a.rs", "rustc", "error: rustup could not choose a version", "rustup default stable")]
#[case("A.java", "javac", "Picked up JAVA_TOOL_OPTIONS: -Xms1g", "Unset JAVA_TOOL_OPTIONS")]
#[case("a.js", "node", "error while loading shared libraries", "install Node.js")]
#[case("a.cpp", "c++", "xcrun: error: invalid active developer path", "xcode-select")]
#[case("a.cpp", "cl", "", "install g++")]
fn a_broken_toolchain_is_not_the_learners_fault(
    #[case] file: &str,
    #[case] program: &str,
    #[case] complaint: &str,
    #[case] mend: &str,
) {
    let folder = Folder::new();
    folder.write(file, "").write("fake", format!("#!/bin/sh\necho '{complaint}'\nexit 1\n"));
    // A file that this process has written may still be open in another test's child.
    let mut install = std::process::Command::new("install");
    assert!(install.arg(folder.path("fake")).arg(folder.path(program)).status().unwrap().success());
    Output::of(folder.command(&["check", file]).env("PATH", folder.path(""))).refused(mend);
}
