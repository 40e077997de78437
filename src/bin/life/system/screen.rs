//! The terminal's second screen. crossterm also knows consoles that take no escape codes.

use std::io::{self, IsTerminal, Write};

use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

/// The height and width of standard output, if it is a terminal.
pub fn size() -> Option<(usize, usize)> {
    let (width, height) = terminal::size().ok().filter(|_| io::stdout().is_terminal())?;
    (width > 0 && height > 0).then_some((height.into(), width.into()))
}

/// Dropping it puts the terminal back.
pub struct Screen;

impl Screen {
    pub fn open() -> io::Result<Self> {
        let screen = Self;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    /// Each line replaces the one that was there, so that nothing flickers.
    pub fn draw(&self, lines: &[impl AsRef<str>]) -> io::Result<()> {
        for (row, line) in (0..).zip(lines) {
            queue!(io::stdout(), cursor::MoveTo(0, row), Clear(ClearType::UntilNewLine))?;
            write!(anstream::stdout(), "{}", line.as_ref())?;
        }
        execute!(io::stdout(), Clear(ClearType::FromCursorDown))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If the terminal is gone, there is nothing to put back.
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
