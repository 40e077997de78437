//! Files as people keep them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

use crate::running::{Folder, check_all, fixtures, label_of, repo};

fn assert_judged_as_labelled(folder: &str, extension: &str) {
    let mut by_flag: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for path in fixtures(folder).into_iter().filter(|path| path.extension().unwrap() == extension) {
        let [_, flag, ..] = label_of::<6>(&path, "verdicts.tsv");
        by_flag.entry(flag).or_default().push(path);
    }
    assert!(!by_flag.is_empty());

    for (flag, paths) in &by_flag {
        let options = Vec::from_iter((flag != "-").then_some(flag.as_str()));
        for (path, json) in paths.iter().zip(check_all(paths, &options)) {
            let [_, _, verdict, spaces, words, _] = label_of(path, "verdicts.tsv");
            let has_its_space = spaces.split(',').any(|space| json["space"] == space);
            assert_eq!(json["verdict"], verdict, "{json}");
            assert!(spaces == "-" || has_its_space, "{json}");
            assert!(words == "-" || json["report"].as_str().unwrap().contains(&words), "{json}");
        }
    }
}

#[test]
fn rust_as_it_is_kept() {
    assert_judged_as_labelled("kept", "rs");
}

#[rstest]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn other_languages_as_they_are_kept(#[values("cpp", "java", "js", "py", "txt")] extension: &str) {
    assert_judged_as_labelled("kept", extension);
}

/// `.ci/toolchains` runs this. An older toolchain does not know its language.
#[test]
#[ignore = "needs JDK 25"]
fn on_the_newest_toolchains() {
    assert_judged_as_labelled("newest", "java");
}

#[rstest]
#[case("a.py", "def gameofLife(board): pass", "It has `gameofLife`")]
#[case("a.py", "def gameOfLife(b):\n  print b", "Write `print(x)`")]
#[case("a.py", "def gameOfLife(b):\n  b[0 / 1][0] = 0", "write `//`")]
#[case("a.py", "My notes on it\ndef gameOfLife(b): pass", "Left out: line 1.")]
#[case(
    "A.java",
    "class Solution { void gameOfLife(int[][] b) {} }\nclass B { TreeNode n; }",
    "Left out: line 2."
)]
#[case("a.js", "export * from './gone.js';\nexport function gameOfLife(b) {}", "Left out: line 1.")]
#[case("a.py", "import gone as g, lost\ndef gameOfLife(b): g.f()", "No module named 'gone'")]
#[case("a.py", "import gone\nimport lost\ndef gameOfLife(b): lost.f()", "No module named 'lost'")]
#[case("a.py", "from gone import List\ndef gameOfLife(b): List[int]", "Left out: line 1.")]
#[case("a.js", "import g from 'gone';\nexport const gameOfLife = (b) => g(b);", "'gone'")]
#[case("a.rs", "use gone::step;\nfn game_of_life(b: &mut Vec<Vec<i32>>) { step(b) }", "`gone`")]
#[case("a.js", "var gameOfLife = (b) => new Queue();", "LeetCode supplies datastructures-js")]
#[case("a.py", "def gameOfLife(b): SortedList()", "LeetCode supplies sortedcontainers")]
#[case("a.js", "var gameOfLife = (b) => _.range(3);", "only `_.cloneDeep`")]
#[ignore = "needs a JDK, python3 and node"]
fn a_failure_names_its_cause(#[case] name: &str, #[case] text: &str, #[case] cause: &str) {
    let output = Folder::new().write(name, text).life(&["check", name]);
    assert!(output.code == 1 && output.stdout.replace('\n', " ").contains(cause), "{output:?}");
}

fn correct() -> String {
    std::fs::read_to_string(repo("tests/fixtures/accepted/constant/bare_impl.rs")).unwrap()
}

const IDLE: &str = "fn game_of_life(board: &mut Vec<Vec<i32>>) {}";

#[test]
fn entry_picks_one_of_two_solutions() {
    let folder = Folder::new();
    folder.write("a.rs", format!("{}\nstruct Other;\nimpl Other {{ {IDLE} }}", correct()));
    for (flags, entry, code) in [(&[][..], "Solution", 0), (&["--entry", "2"], "Other", 1)] {
        let output = folder.life(&[&["check", "a.rs", "--json"], flags].concat());
        assert_eq!((&output.json()["entry"], output.code), (&json!(entry), code));
        assert!(output.json()["report"].as_str().unwrap().contains("Not judged"));
    }
    folder.life(&["check", "a.rs", "--entry", "Third"]).refused("#2 Other");
}
