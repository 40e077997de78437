//! The terminal's second screen, with a line of keys at its bottom.

use std::io::{self, Write};

use anyhow::Result;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use textwrap::core::display_width;

use crate::system::output::BOLD;
use crate::words::say;

/// Dropping it puts the terminal back.
pub struct Screen;

impl Screen {
    pub fn open() -> io::Result<Self> {
        let screen = Self;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    /// Draws a text from one of its lines on. Gives that line, which is less if the text is short.
    pub fn draw(&self, text: &str, scroll: usize, keys: &str) -> Result<usize> {
        let (width, height) = terminal::size().map_or((80, 24), |(x, y)| (x.max(20), y.max(4)));
        let mut lines = Vec::new();
        for line in text.lines() {
            match display_width(line) > width.into() {
                true => lines.extend(textwrap::wrap(line, usize::from(width))),
                false => lines.push(line.into()),
            }
        }
        let room = usize::from(height) - 2;
        let scroll = scroll.min(lines.len().saturating_sub(room));
        let hidden = lines.len().saturating_sub(scroll + room);
        lines = lines.split_off(scroll);
        lines.resize(room, "".into());
        lines.push(if hidden > 0 { say!("keys-more", n = hidden).into() } else { "".into() });

        // Through crossterm, which also knows consoles that take no escape codes.
        let mut out = io::stdout();
        queue!(out, Clear(ClearType::All), cursor::MoveTo(0, 0))?;
        out.flush()?;
        write!(anstream::stdout(), "{}\r\n{BOLD}{keys}{BOLD:#}", lines.join("\r\n"))?;
        out.flush()?;
        Ok(scroll)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If the terminal is gone, there is nothing to put back.
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
