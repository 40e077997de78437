//! What is wrong with the machine is never the learner's fault, and changes no verdict.
#![cfg(unix)]

use std::process::Command;

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::running::{Folder, Output, life};

fn install(folder: &Folder, program: &str, script: &str) {
    folder.write("script", format!("#!/bin/sh\n{script}\n"));
    // A file that this process has written may still be open in another test's child.
    let mut install = Command::new("install");
    assert!(
        install.arg(folder.path("script")).arg(folder.path(program)).status().unwrap().success()
    );
}

/// `PATH`, with the folder's own programs first.
fn path_with(folder: &Folder) -> String {
    format!("{}:{}", folder.path("").display(), std::env::var("PATH").unwrap())
}

/// Judges a file with the `programs` on PATH replaced by ones that complain and fail.
#[rstest]
#[case("a.py", "python3", "Python was not found; install it from the Microsoft Store", "stub")]
#[case("a.py", "python3", "This is Python 3.8.18", "install Python 3.9 or later")]
#[case("a.rs", "rustc", "error: linker cc not found", "needs a linker")]
#[case("a.rs", "rustc", "error: rustup could not choose a version", "rustup default stable")]
#[case("A.java", "javac java", "Picked up JAVA_TOOL_OPTIONS: -Xms1g", "Unset JAVA_TOOL_OPTIONS")]
#[case("a.js", "node", "error while loading shared libraries", "install Node.js")]
#[case("a.cpp", "c++", "xcrun: error: invalid active developer path", "xcode-select")]
#[case("a.cpp", "cl", "", "install g++")]
fn a_broken_toolchain_is_not_the_learners_fault(
    #[case] file: &str,
    #[case] programs: &str,
    #[case] complaint: &str,
    #[case] fix: &str,
) {
    let folder = Folder::new();
    for program in programs.split(' ') {
        install(folder.write(file, ""), program, &format!("echo '{complaint}'\nexit 1"));
    }
    Output::of(folder.command(&["check", file]).env("PATH", folder.path(""))).refused(fix);
}

/// As pyenv and asdf do, this `python3` chooses by the folder that it is started in.
#[test]
#[ignore = "needs python3"]
fn a_toolchain_is_chosen_in_the_learners_folder() {
    let folder = Folder::new();
    folder.write("work/a.py", life(&["show", "window-sum", "--lang", "python"]).ok());
    folder.write("work/.chosen", "");
    let path = std::env::var("PATH").unwrap();
    for name in ["python3", "python"] {
        install(&folder, name, &format!("test -e .chosen && PATH='{path}' exec python3 \"$@\""));
    }
    let mut command = folder.command(&["check", "work/a.py", "--board", "blinker"]);
    command.env("PATH", path_with(&folder)).env("PYTHONSAFEPATH", "1");
    assert!(Output::of(&mut command).ok().starts_with("accepted"));
}

/// Every start after the first hangs, as it may on a busy machine.
#[test]
#[ignore = "needs python3"]
fn nothing_after_the_failing_call_changes_the_verdict() {
    let folder = Folder::new();
    let mark = folder.path("started");
    let source = format!(
        "import os, time\nif os.path.exists({mark:?}): time.sleep(999)\nopen({mark:?}, 'w')\n\
         def gameOfLife(board): pass\n"
    );
    let json = folder.write("a.py", source).life(&["check", "a.py", "--json"]).json();
    assert_eq!(json["verdict"], "wrong-answer", "{json}");
}

/// As on Windows, this environment has a `python`, and the `python3` on `PATH` is another one.
#[test]
#[ignore = "needs python3"]
fn the_python_of_an_active_environment_is_the_one_that_runs() {
    let folder = Folder::new();
    let venv = Command::new("python3")
        .args(["-m", "venv", "--without-pip", "--copies"])
        .arg(folder.path("v"))
        .status();
    assert!(venv.unwrap().success());
    std::fs::remove_file(folder.path("v/bin/python3")).unwrap();
    folder.write("a.py", "import sys\ndef gameOfLife(board):\n    print(sys.prefix)\n");
    let mut command = folder.command(&["check", "a.py", "--board", "[[0]]"]);
    let path = format!("{}:{}", folder.path("v/bin").display(), std::env::var("PATH").unwrap());
    let report = Output::of(command.env("VIRTUAL_ENV", folder.path("v")).env("PATH", path)).ok();
    assert!(report.trim_end().ends_with("/v"), "{report}");
}

/// This `javac` stands for JDK 19 or later in a GBK locale, in a folder with a Chinese name.
#[test]
#[ignore = "needs a JDK"]
fn a_jdk_is_asked_to_speak_utf_8() {
    let folder = Folder::new();
    let script = r#"case "$*" in
  *-J-Dstderr.encoding=UTF-8*) PATH=${PATH#*:} exec javac "$@" ;;
  *) printf '    java.home = /\326\320\n' >&2 ;;
esac"#;
    install(&folder, "javac", script);
    folder.write("A.java", "class Solution { public void gameOfLife(int[][] board) {} }");
    let mut command = folder.command(&["check", "A.java", "--board", "[[0]]"]);
    assert!(Output::of(command.env("PATH", path_with(&folder))).ok().contains("accepted"));
}

/// This compiler stands for MinGW, whose linker opens only paths that are ASCII.
#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_is_built_in_a_temporary_folder_that_is_not_ascii() {
    let folder = Folder::new();
    let script = r#"case "$* $TMPDIR" in *" -o "*临时*) echo "ld: cannot open"; exit 1 ;; esac
PATH=${PATH#*:} exec c++ "$@""#;
    install(&folder, "c++", script);
    folder.write("a.cpp", "void gameOfLife(vector<vector<int>>& board) {\n  board[1][0] = 0;\n}");
    std::fs::create_dir(folder.path("临时")).unwrap();
    let mut command = folder.command(&["check", "a.cpp", "--board", "[[0]]"]);
    let output =
        Output::of(command.env("PATH", path_with(&folder)).env("TMPDIR", folder.path("临时")));
    assert!(output.stdout.contains("a.cpp:2: "), "{output:?}");
}
