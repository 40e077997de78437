//! `life check --watch` on a terminal of 80x24.

use std::process::Command;

use rstest::rstest;

use crate::running::{Folder, Output, life, repo, wait_until};
use crate::tmux::Terminal;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(repo("tests/fixtures").join(name)).unwrap()
}

fn watching(name: &str, flags: &str) -> Terminal {
    let folder = Folder::new();
    folder.write("a.rs", fixture(name));
    Terminal::of_size(folder, ["-x80", "-y24"], &format!("check a.rs --watch {flags}"))
}

#[test]
#[ignore = "needs tmux"]
fn the_verdict_the_board_and_the_finding_fit_and_every_key_works() {
    let terminal = watching("wrong/missing-mask.rs", "");
    let screen = terminal.wait_for("q quit");
    assert!(screen.starts_with("wrong answer") && screen.contains("0  1 [1]"), "{screen}");
    assert!(screen.contains("2 live cells, but `sum` is 4"), "{screen}");
    assert!(screen.lines().nth(23).unwrap().starts_with("h hint"), "{screen}");

    let press = |key, text| {
        terminal.tmux(&["send-keys", key]);
        terminal.wait_for(text);
    };
    press("r", "What your code did");
    press("h", "Hint 1 of 5");
    press("h", "Hint 2 of 5");
    terminal.0.write("a.rs", fixture("attempts/copy.rs"));
    terminal.wait_for("accepted");
    press("i", "not in place");
    terminal.wait_for("in place: on");
    std::fs::remove_file(terminal.0.path("a.rs")).unwrap();
    assert!(!terminal.wait_for("cannot read a.rs").contains("not in place"));
    press("q", "exit 0");
    assert_eq!(terminal.modes(), "01\n");
}

#[test]
#[ignore = "needs tmux"]
fn the_hint_key_starts_at_the_hint_that_the_report_names() {
    let terminal = watching("attempts/copy.rs", "");
    terminal.wait_for("life hint 3");
    terminal.tmux(&["send-keys", "h"]);
    assert!(terminal.wait_for("Hint").starts_with("Hint 3 of 5"));
}

/// The solution holds up its first call, and then its first call on a board past LeetCode's limits,
/// until the test has seen the screen.
#[test]
#[ignore = "needs tmux"]
fn the_screen_says_that_it_is_judging_and_gives_the_verdict_before_the_space() {
    let folder = Folder::new();
    let wait =
        |name: &str| format!("while !std::path::Path::new({:?}).exists() {{}}", folder.path(name));
    let waits = format!("{} if board.len() > 25 {{ {} }}", wait("boards"), wait("space"));
    let source = life(&["show", "window-sum"]).ok();
    let call = "        next_generation(board);";
    folder.write("a.rs", source.replace(call, &format!("{waits} {call}")));

    let terminal =
        Terminal::of_size(folder, ["-x80", "-y24"], "check a.rs --watch --time-limit 99");
    terminal.wait_for("judging a.rs");
    terminal.0.write("boards", "");
    assert!(terminal.wait_for("measuring its space").starts_with("accepted"));
    terminal.0.write("space", "");
    assert!(!terminal.wait_for("Extra space: O(1)").contains("measuring"));
}

#[rstest]
#[ignore = "needs tmux"]
fn a_stop_by_key_puts_the_terminal_back(#[values("C-c", "C-\\")] key: &str) {
    let terminal = watching("wrong/missing-mask.rs", "--locale zh");
    assert!(terminal.wait_for("q 退出").starts_with("解答错误"));
    assert_eq!(terminal.modes(), "10\n");
    terminal.tmux(&["send-keys", key]);
    assert!(terminal.wait_for("exit 130").starts_with("kept"));
    wait_until(|| terminal.modes() == "01\n");
}

#[test]
#[ignore = "needs tmux and pgrep"]
fn closing_the_terminal_ends_the_watch() {
    let flags = "--time-limit 28.9";
    let is_running = || Output::of(Command::new("pgrep").args(["-f", "--", flags])).code == 0;
    let terminal = watching("wrong/missing-mask.rs", flags);
    terminal.wait_for("q quit");
    assert!(is_running());
    drop(terminal);
    wait_until(|| !is_running());
}
