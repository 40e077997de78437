//! What happens only on a terminal, in a real one.

use crate::running::wait_until;
use crate::tmux::Terminal;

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
