//! The three follow-up tasks, from `life start` to a verdict.

use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

use crate::running::{Folder, Output, check, life};

fn assert_starter_fails(language: &str, task: &str) {
    let folder = Folder::new();
    folder.life(&["start", "--lang", language, "--task", task]).ok();
    let inside = folder.path(&format!("life-practice-{task}"));
    let output = Output::of(folder.command(&["check", "--json"]).current_dir(&inside));
    let json = output.json();
    assert_eq!(
        (output.code, &json["verdict"], &json["task"]),
        (1, &json!("wrong-answer"), &json!(task))
    );

    let hint = Output::of(folder.command(&["hint", "3"]).current_dir(&inside)).ok();
    assert!(hint.contains(&format!("life show {task}")), "{hint}");
    assert_eq!(hint.contains(&format!("--lang {language}")), language != "rust");
}

#[rstest]
fn a_rust_starter_builds_and_fails(#[values("infinite", "stream", "wrap")] task: &str) {
    assert_starter_fails("rust", task);
}

#[rstest]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn other_starters_build_and_fail(
    #[values("java", "python", "cpp", "javascript")] language: &str,
    #[values("infinite", "stream", "wrap")] task: &str,
) {
    assert_starter_fails(language, task);
}

#[test]
fn check_finds_a_tasks_folder_from_above() {
    let folder = Folder::new();
    folder.life(&["start", "--task", "infinite"]).ok();
    folder.life(&["check"]).refused("life check life-practice-infinite");
    folder.life(&["start"]).ok();
    assert_eq!(folder.life(&["check", "--json"]).json()["task"], "classic");
    folder.life(&["check", "--task", "infinite", "--in-place"]).refused("--in-place is for");
    folder.life(&["start", "--task", "infinite"]).refused("--lang rust --task infinite");

    let json =
        folder.life(&["check", "--task", "infinite", "--board", "[[1,1,1]]", "--json"]).json();
    assert_eq!(json["failure"]["input"], json!([[0, 0], [0, 1], [0, 2]]));
    assert_eq!(json["failure"]["expected"], json!([[-1, 1], [0, 1], [1, 1]]));
}

#[test]
fn a_task_whose_function_is_missing_gives_the_signature() {
    let folder = Folder::new();
    folder.write("a.rs", life(&["show", "window-sum"]).ok());
    let output = folder.life(&["check", "a.rs", "--task", "stream"]);
    assert!(
        output.stdout.starts_with("compile error") && output.stdout.contains("read_row: &mut dyn")
    );
    // For wrap, the classic function is judged by the other rule.
    insta::assert_snapshot!(folder.life(&["check", "a.rs", "--task", "wrap"]).stdout);
}

fn assert_reported(path: &Path) {
    let output = check(path, &[]);
    assert_eq!(output.code, 1);
    insta::with_settings!({filters => [(r"(?m)^(\S+:\d+): .*$", "$1: [message]"), (r"\d+ bytes(?s:.*?)\d+\s+for\s+4096", "[sizes]")]}, {
        let name = path.file_name().unwrap().to_str().unwrap();
        insta::assert_snapshot!(name, output.json()["report"].as_str().unwrap());
    });
}

#[rstest]
fn a_usual_mistake_in_rust(#[files("tests/fixtures/follow_ups/*.rs")] path: PathBuf) {
    assert_reported(&path);
}

#[rstest]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn a_usual_mistake_in_other_languages(
    #[files("tests/fixtures/follow_ups/*")]
    #[exclude("rs$")]
    path: PathBuf,
) {
    assert_reported(&path);
}

fn assert_accepted(path: &Path) {
    let (json, task) = (check(path, &[]).json(), path.file_stem().unwrap().to_str().unwrap());
    let space = match task {
        "infinite" => "unknown",
        "stream" => "O(n)",
        _ => "O(1)",
    };
    let found = [&json["verdict"], &json["task"], &json["space"]];
    assert_eq!(found, [&json!("accepted"), &json!(task), &json!(space)], "{json}");
}

#[rstest]
fn the_rust_solution_is_accepted(#[files("solutions/follow_ups/*.rs")] path: PathBuf) {
    assert_accepted(&path);
}

#[rstest]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn the_other_solutions_are_accepted(
    #[files("solutions/*/infinite.*")]
    #[files("solutions/*/stream.*")]
    #[files("solutions/*/wrap.*")]
    #[exclude("rs$")]
    path: PathBuf,
) {
    assert_accepted(&path);
}

#[test]
fn an_input_that_is_too_large_to_draw_is_given_by_its_size() {
    let source = life(&["show", "infinite"])
        .ok()
        .replace("    let mut next", "    assert!(live.len() < 99); let mut next");
    let folder = Folder::new();
    folder.write("a.rs", source).write("row.txt", "1".repeat(99));
    let report = folder.life(&["check", "a.rs", "--board", "row.txt"]).stdout;
    assert!(report.contains("The input has 99 live cells."), "{report}");
}
