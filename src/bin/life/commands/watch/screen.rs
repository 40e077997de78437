//! Watching on a terminal: one screen, with the keys at its bottom.

use std::io::{self, Write};

use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use textwrap::core::display_width;

use super::{Check, PAUSE, Saves};
use crate::commands::Status;
use crate::judge::Options;
use crate::report::Report;
use crate::report::hints;
use crate::report::layout::hanging;
use crate::system::interrupt::{self, Interrupted};
use crate::system::output::{self, BOLD};
use crate::words::boards::error_text;
use crate::words::say;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Verdict,
    Replay,
    Hint,
}

struct Watcher {
    options: Options,
    report: Report,
    /// Why the last save could not be judged.
    error: Option<String>,
    view: View,
    /// The last hint that was shown, from 1.
    hint: usize,
    scroll: usize,
}

pub fn run(saves: Saves, options: Options, report: Report, check: Check) -> Result<Status> {
    let mut watcher =
        Watcher { options, report, error: None, view: View::Verdict, hint: 0, scroll: 0 };
    let screen = Screen::open()?;
    let result = watcher.watch(saves, check);
    drop(screen);
    // The last report stays in the terminal's history.
    result.and_then(|()| output::print(watcher.report.text())).map(|()| Status::Fine)
}

impl Watcher {
    fn watch(&mut self, mut saves: Saves, check: Check) -> Result<()> {
        self.draw(&self.keys())?;
        loop {
            interrupt::check()?;
            if saves.has_new() {
                self.judge(check)?;
            } else if !event::poll(PAUSE)? {
                continue;
            } else if let Event::Key(key) = event::read()?
                && key.kind != KeyEventKind::Release
            {
                match key.code {
                    KeyCode::Char('c' | '\\' | '4') if key.modifiers == KeyModifiers::CONTROL => {
                        return Err(Interrupted.into());
                    }
                    KeyCode::Char('q') => return Ok(()),
                    KeyCode::Char('i') if self.report.task().has_board() => {
                        self.options.in_place = !self.options.in_place;
                        self.judge(check)?;
                    }
                    code => self.turn_to(code),
                }
            }
            self.draw(&self.keys())?;
        }
    }

    fn judge(&mut self, check: Check) -> Result<()> {
        self.draw(&say!("judging"))?;
        // In raw mode Ctrl-C is only a key, and so could not stop an endless loop.
        terminal::disable_raw_mode()?;
        let checked = check(&self.options);
        interrupt::check()?;
        terminal::enable_raw_mode()?;
        (self.view, self.scroll, self.error) = (View::Verdict, 0, None);
        match checked {
            Ok(report) => self.report = report,
            Err(error) => self.error = Some(error_text(&error)),
        }
        Ok(())
    }

    fn turn_to(&mut self, key: KeyCode) {
        (self.view, self.scroll) = match key {
            KeyCode::Char('h') => {
                self.hint = hints::all(self.report.task()).len().min(self.hint + 1);
                (View::Hint, 0)
            }
            KeyCode::Char('r') if self.view != View::Replay => (View::Replay, 0),
            KeyCode::Char('r' | 'v') | KeyCode::Esc => (View::Verdict, 0),
            KeyCode::Down | KeyCode::Char('j') => (self.view, self.scroll + 1),
            KeyCode::Up | KeyCode::Char('k') => (self.view, self.scroll.saturating_sub(1)),
            _ => return,
        };
    }

    fn text(&self) -> String {
        let task = self.report.task();
        match self.view {
            View::Verdict => self.error.clone().unwrap_or_else(|| self.report.text()),
            View::Replay => self.report.replay().unwrap_or_else(|| hanging("", &say!("no-replay"))),
            // The newest comes first, so that it is always on the screen.
            View::Hint => {
                let mut parts: Vec<_> =
                    (1..=self.hint).rev().filter_map(|n| hints::text(task, n)).collect();
                if self.hint == hints::all(task).len() {
                    parts[0] += &format!(
                        "\n{}",
                        hints::solution(task, Some(self.report.submission.language))
                    );
                }
                parts.join("\n\n")
            }
        }
    }

    fn keys(&self) -> String {
        let state = if self.options.in_place { say!("keys-on") } else { say!("keys-off") };
        match self.view {
            View::Verdict if self.report.task().has_board() => say!("keys", state = state),
            View::Verdict => say!("keys-plain"),
            View::Replay | View::Hint => say!("keys-back"),
        }
    }

    fn draw(&mut self, keys: &str) -> Result<()> {
        let (width, height) = terminal::size().map_or((80, 24), |(x, y)| (x.max(20), y.max(4)));
        let (text, mut lines) = (self.text(), Vec::new());
        for line in text.lines() {
            match display_width(line) > width.into() {
                true => lines.extend(textwrap::wrap(line, usize::from(width))),
                false => lines.push(line.into()),
            }
        }
        let room = usize::from(height) - 2;
        self.scroll = self.scroll.min(lines.len().saturating_sub(room));
        let hidden = lines.len().saturating_sub(self.scroll + room);
        lines = lines.split_off(self.scroll);
        lines.resize(room, "".into());
        lines.push(if hidden > 0 { say!("keys-more", n = hidden).into() } else { "".into() });

        // Through crossterm, which also knows consoles that take no escape codes.
        let mut out = io::stdout();
        queue!(out, Clear(ClearType::All), cursor::MoveTo(0, 0))?;
        out.flush()?;
        write!(anstream::stdout(), "{}\r\n{BOLD}{keys}{BOLD:#}", lines.join("\r\n"))?;
        Ok(out.flush()?)
    }
}

/// The terminal's second screen, with keys that need no Enter. Dropping it puts all back.
struct Screen;

impl Screen {
    fn open() -> io::Result<Self> {
        let screen = Self;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If the terminal is gone, there is nothing to put back.
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
