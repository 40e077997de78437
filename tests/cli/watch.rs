//! `life check --watch` on a terminal of 80x24.

use rstest::rstest;

use crate::running::{Folder, repo, wait_until};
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
    assert!(screen.contains("Look at:") && screen.lines().nth(23).unwrap().starts_with("h hint"));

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
    press("q", "exit 0");
    assert_eq!(terminal.modes(), "01\n");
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
