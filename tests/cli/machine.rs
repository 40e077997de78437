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
