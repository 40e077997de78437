//! Where results and notes go.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::words::say;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const BOLD: Style = Style::new().bold();

/// Prints a result. If the reader has gone, the command still ends with its own exit code.
pub fn print(text: impl Display) -> Result<()> {
    match writeln!(anstream::stdout(), "{}", text.to_string().trim_end_matches('\n')) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.with_context(|| say!("cannot-print")),
    }
}

pub fn note(text: impl Display) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// A bar on standard error. It shows on a terminal only, and clears itself when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {percent}% {msg}").expect("a valid template");
    ProgressBar::new(length).with_style(style)
}
