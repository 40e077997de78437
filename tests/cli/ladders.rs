//! The solutions in every language: `life show` prints each, and the judge accepts the ladder.

use std::fs;

use pretty_assertions::{assert_eq, assert_str_eq};
use rstest::rstest;
use serde_json::json;

use crate::running::{check_all, life, repo};

const NAMES: [&str; 9] = [
    "naive",
    "copy-buffer",
    "window-sum",
    "neighbour-bitmask",
    "sentinel",
    "row-buffer",
    "infinite",
    "stream",
    "wrap",
];

fn file(name: &str, lang: &str, extension: &str) -> std::path::PathBuf {
    repo(&format!("solutions/{lang}/{}.{extension}", name.replace('-', "_")))
}

const LADDER: [(&str, &str); 5] = [
    ("copy-buffer", "O(mn)"),
    ("window-sum", "O(1)"),
    ("neighbour-bitmask", "O(1)"),
    ("sentinel", "O(1)"),
    ("row-buffer", "O(n)"),
];

#[rstest]
#[case::java("java", "java")]
#[case::python("python", "py")]
#[case::cpp("cpp", "cpp")]
#[case::javascript("javascript", "js")]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn each_does_what_its_header_says(#[case] lang: &str, #[case] extension: &str) {
    let names = LADDER.iter().map(|(name, _)| *name).chain(["naive"]);
    let paths: Vec<_> = names.map(|name| file(name, lang, extension)).collect();
    let mut reports = check_all(&paths, &[]);

    let naive = reports.pop().unwrap();
    assert_eq!(naive["failure"]["actual"], json!([[0, 0, 0]]));
    assert_eq!(naive["mistakes"], json!(["reads-updated-cells"]));
    for ((name, space), report) in LADDER.into_iter().zip(reports) {
        assert_eq!([&report["verdict"], &report["space"]], ["accepted", space], "{name}");
        let source = fs::read_to_string(file(name, lang, extension)).unwrap();
        assert!(source.contains(&format!("extra space {space}.")));
    }
}

#[rstest]
#[case("java", "java")]
#[case("python", "py")]
#[case("cpp", "cpp")]
#[case("javascript", "js")]
fn show_prints_every_file_as_it_is(#[case] lang: &str, #[case] extension: &str) {
    for name in NAMES {
        let source = fs::read_to_string(file(name, lang, extension)).unwrap();
        assert_str_eq!(life(&["show", name, "--lang", lang]).ok(), source);
        assert_str_eq!(life(&["show", name, "--lang", extension]).ok(), source);
    }
    assert_eq!(fs::read_dir(repo("solutions").join(lang)).unwrap().count(), NAMES.len());
}

#[rstest]
fn a_follow_up_is_shown_in_rust_by_default(#[values("infinite", "stream", "wrap")] name: &str) {
    let shown = life(&["show", name]).ok();
    assert!(shown.contains(&format!("pub fn game_of_life_{name}(")), "{shown}");
    assert!(!shown.contains("//!") && !shown.contains("next_generation"), "{shown}");
}

#[rstest]
#[case(&["live-set", "--lang", "python"], "Python has copy-buffer, window-sum")]
#[case(&["simd", "--lang", "java"], "only in Rust")]
#[case(&["infinit", "--lang", "java"], "did you mean `infinite`")]
#[case(&["window_sum", "--lang", "java"], "did you mean `window-sum`")]
#[case(&["wrap", "--lang", "go"], "possible values")]
fn what_cannot_be_shown_is_refused(#[case] args: &[&str], #[case] cause: &str) {
    life(&[&["show"], args].concat()).refused(cause);
}
