//! Several files at once. None is dropped without a word.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::running::{Folder, life};

const IDLE: &str = "fn game_of_life(board: &mut Vec<Vec<i32>>) {}";

fn correct() -> String {
    life(&["show", "window-sum"]).ok()
}

#[test]
fn a_folder_is_searched_and_one_bad_file_stops_nothing() {
    let folder = Folder::new();
    folder.write("class/b/idle.rs", IDLE).write("class/a.rs", correct()).write("class/c.txt", IDLE);
    for skipped in ["class/.git/x.rs", "class/target/x.rs", "class/node_modules/x.rs"] {
        folder.write(skipped, IDLE);
    }
    folder.write("class/other.rs", "fn main() {}").write("empty/other.rs", "fn main() {}");

    let output = folder.life(&["check", "class"]);
    assert_eq!(output.code, 1);
    insta::assert_snapshot!(output.stdout.replace('\\', "/"));

    let output = folder.life(&["check", "gone.rs", "class/a.rs", "--json"]);
    let files = output.json().as_array().unwrap().clone();
    let fields: Vec<_> = files.iter().map(|file| json!([file["file"], file["verdict"]])).collect();
    assert_eq!(fields, [json!(["gone.rs", Value::Null]), json!(["class/a.rs", "accepted"])]);
    assert!(output.code == 2 && files[0]["error"].as_str().unwrap().contains("cannot read"));

    folder.life(&["check", "empty"]).refused("no solution in empty");
    folder.life(&["check", "class", "--watch"]).refused("one file");
}

#[test]
fn a_near_miss_and_a_huge_file_get_a_row_and_other_source_is_listed() {
    let folder = Folder::new();
    folder.write("all/misspelt.rs", IDLE.replace("life", "live"));
    folder.write("all/huge.rs", correct() + &"\n".repeat(2 << 20));
    folder.write("all/other.rs", "fn main() {}").write("all/typed.ts", "");
    folder.write("all/wraps.rs", life(&["show", "wrap"]).ok());

    let output = folder.life(&["check", "all"]);
    let row = |name: &str| output.stdout.lines().find(|row| row.contains(name)).unwrap_or_default();
    assert!(row("misspelt.rs").contains("classic  compile error"), "{output:?}");
    assert!(row("huge.rs").contains("larger than 1 MiB"), "{output:?}");
    assert!(row("wraps.rs").contains("wrap     accepted"), "{output:?}");
    assert!(output.stderr.contains("other.rs") && output.stderr.contains("typed.ts"), "{output:?}");
    assert!(output.code != 0 && output.stdout.contains("Accepted: 1 of 3."), "{output:?}");
}

#[test]
fn a_starters_name_is_judged_alone_and_the_other_solutions_are_named() {
    let folder = Folder::new();
    folder.write("mine/src/lib.rs", correct()).write("mine/second.rs", IDLE);
    let output = folder.life(&["check", "mine"]);
    assert!(output.stderr.replace('\\', "/").contains("life check mine/second.rs"), "{output:?}");
    assert!(output.ok().starts_with("accepted"));
}

#[cfg(unix)]
#[test]
fn a_files_name_stays_text_and_a_printed_command_runs() {
    let folder = Folder::new();
    folder.write("\x1b[2J.rs", IDLE).write("-a.rs", IDLE);
    let mut command = folder.command(&["check", "\x1b[2J.rs"]);
    let output = crate::running::Output::of(command.env("CLICOLOR_FORCE", "1"));
    assert!(output.code == 1 && !output.stdout.contains("\x1b[2J"), "{output:?}");

    let report = folder.life(&["check", "--", "-a.rs"]).stdout;
    let words = shlex::split(report.rsplit_once(": life ").unwrap().1).unwrap();
    folder.life(&Vec::from_iter(words.iter().map(String::as_str))).ok();
}

/// The headers and the driver are built once for all of them.
#[rstest::rstest]
#[case::java("java")]
#[case::cpp("cpp")]
#[ignore = "needs a JDK and a C++ compiler"]
fn files_that_share_a_build_do_not_see_each_other(#[case] language: &str) {
    let folder = Folder::new();
    for (file, name) in ["window-sum", "naive", "copy-buffer"].into_iter().enumerate() {
        folder.write(&format!("{file}.{language}"), life(&["show", name, "--lang", language]).ok());
    }
    folder.write(&format!("3.{language}"), "void gameOfLife(");

    let files = folder.life(&["check", ".", "--json"]).json().as_array().unwrap().clone();
    let found: Value = files.iter().map(|file| json!([file["verdict"], file["space"]])).collect();
    let expected = json!([
        ["accepted", "O(1)"],
        ["wrong-answer", "unknown"],
        ["accepted", "O(mn)"],
        ["compile-error", "unknown"],
    ]);
    assert_eq!(found, expected);
}
