//! Files as people keep them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

use crate::running::{Folder, check_all, fixtures, label_of, life, repo};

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
            for ours in ["life_", "driver", "headers.hpp", "learner_file"] {
                assert!(!json["report"].as_str().unwrap().contains(ours), "{json}");
            }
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
#[case("a.py", "from gone import List\ndef gameOfLife(b): List[int]", "Left out: line 1.")]
#[case("a.js", "import g from 'gone';\nexport const gameOfLife = (b) => g(b);", "'gone'")]
#[case("a.rs", "use gone::step;\nfn game_of_life(b: &mut Vec<Vec<i32>>) { step(b) }", "`gone`")]
#[case("a.py", "T = [(0, 1]\ndef gameOfLife(b): return T", "line 1")]
#[case("a.py", "def count(a b):\n  pass\ndef gameOfLife(b): count(b)", "line 1")]
#[case("a.py", "T = []\nT.append(one)\ndef gameOfLife(b): return T", "a.py:2: NameError")]
#[case("a.py", "def gameOfLife(b):\n  n = 1\nb[0][0] = n", "a.py:3: NameError")]
#[case("a.js", "function gameOfLife(b) {\n  f(); }\n  g();\n}", "a.js:4")]
#[case("a.js", "function gameOfLife(b) {\n  if (b) {\n}\n\n", "a.js:3")]
#[case("a.js", "```js\nvar gameOfLife = function (b) {\n};\n```", "Left out: lines 1 and 4.")]
#[case("a.rs", "use std::gone;\nfn game_of_life(b: &mut Vec<Vec<i32>>) {}", "`std::gone`")]
#[case("a.js", "var gameOfLife = (b) => new Queue();", "LeetCode supplies datastructures-js")]
#[case("a.py", "def gameOfLife(b): SortedList()", "LeetCode supplies sortedcontainers")]
#[case("a.js", "var gameOfLife = (b) => _.range(3);", "only `_.cloneDeep`")]
#[ignore = "needs a JDK, python3 and node"]
fn a_failure_names_its_cause(#[case] name: &str, #[case] text: &str, #[case] cause: &str) {
    let output = Folder::new().write(name, text).life(&["check", name]);
    assert!(output.code == 1 && output.stdout.replace('\n', " ").contains(cause), "{output:?}");
}

#[rstest]
#[case("import gone as g\ndef gameOfLife(b): g.f()")]
#[case("import lost\nfrom gone.part import f\ndef gameOfLife(b): f()")]
#[case("def gameOfLife(b):\n  import gone")]
#[ignore = "needs python3"]
fn a_package_that_is_not_installed_gives_no_verdict(#[case] text: &str) {
    Folder::new().write("a.py", text).life(&["check", "a.py"]).refused("pip install gone`");
}

#[test]
fn in_place_gives_no_verdict_without_evidence() {
    let guarded = "assert!(board.len() <= 25); let mut spare = [0; 99]; spare[0] = 1; next_generation(board);";
    let source = life(&["show", "window-sum"]).ok().replace("next_generation(board);", guarded);
    let folder = Folder::new();
    folder.write("a.rs", source).life(&["check", "a.rs", "--in-place"]).refused("remove that test");
    assert_eq!(folder.life(&["check", "a.rs", "--json"]).json()["space"], "unknown");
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
