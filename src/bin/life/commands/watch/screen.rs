//! A text that can be scrolled, with a line of keys below it.

use anyhow::Result;

use crate::system::output::BOLD;
use crate::system::screen::{self, Screen};
use crate::words::say;

/// Draws a text from one of its lines on. Gives that line, which is less if the text is short.
pub fn draw(screen: &Screen, text: &str, scroll: usize, keys: &str) -> Result<usize> {
    let (height, width) = screen::size().unwrap_or((24, 80));
    let mut lines: Vec<_> =
        text.lines().flat_map(|line| textwrap::wrap(line, width.max(20))).collect();
    let room = height.max(4) - 2;
    let scroll = scroll.min(lines.len().saturating_sub(room));
    let hidden = lines.len().saturating_sub(scroll + room);
    lines = lines.split_off(scroll);
    lines.resize(room, "".into());
    lines.push(if hidden > 0 { say!("keys-more", n = hidden).into() } else { "".into() });
    lines.push(format!("{BOLD}{keys}{BOLD:#}").into());
    screen.draw(&lines)?;
    Ok(scroll)
}
