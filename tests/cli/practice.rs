//! The practice loop: start, check, watch and hint.

use std::process::Command;

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::running::{Folder, Output, life, wait_until};

fn assert_starter_fails(language: &str) {
    let folder = Folder::new();
    assert!(folder.life(&["start", "--lang", language]).ok().ends_with("life check\n"));
    // From above the folder, and from inside it.
    for place in ["", "life-practice"] {
        let mut check = folder.command(&["check", "--json", "--time-limit=20"]);
        let output = Output::of(check.current_dir(folder.path(place)));
        assert_eq!(output.code, 1);
        assert_eq!(output.json()["verdict"], "wrong-answer");
        assert_eq!(output.json()["mistakes"][0], "board-unchanged");
    }
}

#[test]
fn the_rust_starter_compiles_and_fails() {
    assert_starter_fails("rust");
}

#[rstest]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn other_starters_compile_and_fail(
    #[values("java", "python", "cpp", "javascript")] language: &str,
) {
    assert_starter_fails(language);
}

#[test]
fn the_rust_folder_is_a_cargo_project_even_inside_another() {
    let folder = Folder::new();
    folder.write("Cargo.toml", "[workspace]\nmembers = []\n").life(&["start"]).ok();
    let cargo_test = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--lib", "--target-dir", "target"]);
        Output::of(cargo.current_dir(folder.path("life-practice"))).stdout
    };
    assert!(cargo_test().contains("0 passed; 2 failed"));

    let (starter, solved) =
        (folder.read("life-practice/src/lib.rs"), life(&["show", "window-sum"]).ok());
    let algorithm = solved.split("impl Solution").next().unwrap();
    folder.write(
        "life-practice/src/lib.rs",
        starter.replace("let _ = board;", "next_generation(board);") + algorithm,
    );
    assert!(cargo_test().contains("2 passed; 0 failed"));
    assert!(folder.life(&["check", "life-practice", "--in-place"]).ok().contains("space: O(1)"));
}

#[test]
fn start_never_overwrites_and_suggests_a_fresh_folder() {
    let folder = Folder::new();
    folder.write("my work/Cargo.toml", "mine").write("my work-2/x", "");
    folder.life(&["start", "my work"]).refused(r#"life start "my work-3" --lang rust"#);
    assert_eq!(folder.read("my work/Cargo.toml"), "mine");
    assert_eq!(folder.path("my work").read_dir().unwrap().count(), 1);
}

#[rstest]
#[case(&["check"], "life start")]
#[case(&["check", "gone.rs"], "cannot read gone.rs")]
#[case(&["check", "notes.txt"], "cannot tell the language")]
#[case(&["check", "two"], "no solution in two")]
#[case(&["check", "two/solution.py", "--board", "[[]]"], "no cells")]
#[case(&["check", "--time-limit", "nan"], "number of seconds")]
#[case(&["hint", "6"], "1..=5")]
fn bad_usage_is_refused(#[case] args: &[&str], #[case] cause: &str) {
    let folder = Folder::new();
    folder.write("notes.txt", "").write("two/solution.py", "").write("two/solution.js", "");
    folder.life(args).refused(cause);
}

#[test]
fn watch_judges_again_after_a_save_by_renaming() {
    let folder = Folder::new();
    folder.life(&["start", "."]).ok();
    let log = std::fs::File::create(folder.path("log")).unwrap();
    let mut watcher = folder.command(&["check", "--watch"]).stdout(log).spawn().unwrap();
    wait_until(|| folder.read("log").contains("wrong answer"));

    folder.write("src/.lib.rs.new", life(&["show", "window-sum"]).ok());
    std::fs::rename(folder.path("src/.lib.rs.new"), folder.path("src/lib.rs")).unwrap();
    wait_until(|| folder.read("log").contains("accepted"));
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert_eq!(folder.read("log").matches("wrong answer").count(), 1);
}

#[test]
fn only_the_last_hint_gives_the_trick_away() {
    assert_eq!(life(&["hint"]).ok(), life(&["hint", "1"]).ok());
    for n in 1..=5 {
        let hint = life(&["hint", &n.to_string()]).ok();
        assert_eq!((hint.contains("|= 2"), hint.contains("life show")), (n == 5, n == 5));
    }
}

#[test]
fn with_two_folders_the_first_is_judged_and_the_newest_is_named() {
    let folder = Folder::new();
    folder.life(&["start"]).ok();
    folder.life(&["start", "life-practice-2"]).ok();
    folder.life(&["start", "--task", "wrap"]).ok();
    let old = std::fs::File::options().write(true).open(folder.path("life-practice/src/lib.rs"));
    old.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let output = folder.life(&["check", "--json"]);
    assert!(!output.json()["file"].as_str().unwrap().contains("-2"));
    assert!(
        output.stderr.contains("The newest is life-practice-2") && !output.stderr.contains("wrap")
    );
}
