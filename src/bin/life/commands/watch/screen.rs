//! A text that can be scrolled, with a line of keys below it.

use anyhow::Result;
use crossterm::terminal;
use textwrap::core::display_width;

use crate::system::output::BOLD;
use crate::system::screen::Screen;
use crate::words::say;

/// Draws a text from one of its lines on. Gives that line, which is less if the text is short.
pub fn draw(screen: &Screen, text: &str, scroll: usize, keys: &str) -> Result<usize> {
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
    lines.push(format!("{BOLD}{keys}{BOLD:#}").into());
    screen.draw(&lines)?;
    Ok(scroll)
}
