//! Running the `life` command in a real terminal.

use std::process::Command;

use crate::running::{CACHE, Folder, Output, wait_until};

/// A terminal with a shell in it.
pub struct Terminal(pub Folder);

impl Terminal {
    pub fn running(command: &str) -> Self {
        Self::of_size(Folder::new(), ["-x60", "-y15"], command)
    }

    pub fn of_size(folder: Folder, [width, height]: [&str; 2], command: &str) -> Self {
        let (place, terminal) = (folder.path(""), Self(folder));
        terminal.tmux(&["new-session", "-d", width, height, "-c", place.to_str().unwrap(), "sh"]);
        let life = terminal.0.command(&[]).get_program().to_str().unwrap().to_owned();
        terminal.tmux(&[
            "send-keys",
            &format!("clear; echo kept; '{life}' {command}; echo exit $?"),
            "Enter",
        ]);
        terminal
    }

    pub fn tmux(&self, args: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        Output::of(
            tmux.envs([("TERM", "xterm"), ("LIFE_LOCALE", "en"), ("LIFE_CACHE_DIR", CACHE)])
                .arg("-uS")
                .arg(self.0.path("socket"))
                .args(args),
        )
        .ok()
    }

    pub fn wait_for(&self, text: &str) -> String {
        let screen = || self.tmux(&["capture-pane", "-pJ"]);
        wait_until(|| screen().contains(text));
        screen()
    }

    /// Whether the alternate screen and the cursor are on.
    pub fn modes(&self) -> String {
        self.tmux(&["display-message", "-p", "#{alternate_on}#{cursor_flag}"])
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}
