//! What happens only on a terminal, in a real one.

mod common;

use std::process::Command;

use common::cli::{Folder, Output, wait_until};

/// A 60x15 terminal with a shell in it.
struct Terminal(Folder);

impl Terminal {
    fn running(command: &str) -> Self {
        let terminal = Self(Folder::new());
        terminal.tmux(&["new-session", "-d", "-x60", "-y15", "sh"]);
        let life = terminal.0.command(&[]).get_program().to_str().unwrap().to_owned();
        terminal.tmux(&[
            "send-keys",
            &format!("clear; echo kept; '{life}' {command}; echo exit $?"),
            "Enter",
        ]);
        terminal
    }

    fn tmux(&self, args: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        Output::of(tmux.env("TERM", "xterm").arg("-uS").arg(self.0.path("socket")).args(args)).ok()
    }

    fn wait_for(&self, text: &str) -> String {
        let screen = || self.tmux(&["capture-pane", "-pJ"]);
        wait_until(|| screen().contains(text));
        screen()
    }

    /// Whether the alternate screen and the cursor are on.
    fn modes(&self) -> String {
        self.tmux(&["display-message", "-p", "#{alternate_on}#{cursor_flag}"])
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux"]
fn an_animation_fits_the_window_and_ctrl_c_puts_the_terminal_back() {
    let terminal = Terminal::running("run gosper-gun --pad 50 -n 99999 --animate");
    let screen = terminal.wait_for("Ctrl-C stops");
    assert!(screen.lines().nth(14).unwrap().starts_with("generation"), "{screen}");
    assert_eq!(terminal.modes(), "10\n");

    let pane = terminal.tmux(&["display-message", "-p", "#{pane_id}"]);
    terminal.tmux(&["send-keys", "-t", pane.trim(), "C-c"]);
    wait_until(|| terminal.modes() == "01\n");
    assert!(terminal.wait_for("kept").starts_with("kept"));
}

#[test]
#[ignore = "needs tmux"]
fn a_box_larger_than_the_window_is_not_printed() {
    let screen = Terminal::running("run r-pentomino --infinite -n 1103").wait_for("exit 0");
    assert!(screen.contains("population 116") && screen.contains("--format rle"), "{screen}");
}

#[test]
#[ignore = "needs tmux"]
fn a_long_run_shows_progress() {
    Terminal::running("run glider -s window-sum -n 99999999999").wait_for("% generation");
}
