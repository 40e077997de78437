//! Watching on a terminal: what is shown, and what each key does.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use super::screen::draw;
use super::{Check, PAUSE, Saves};
use crate::commands::Status;
use crate::judge::Options;
use crate::report::layout::hanging;
use crate::report::{self, Report, hints};
use crate::system::interrupt::{self, Interrupted};
use crate::system::output;
use crate::system::screen::Screen;
use crate::words::boards::error_text;
use crate::words::say;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Verdict,
    Replay,
    Hint,
}

struct Watcher<'a> {
    file: &'a str,
    screen: Screen,
    check: Check<'a>,
    options: Options,
    report: Report,
    /// Why the last save could not be judged.
    error: Option<String>,
    view: View,
    /// The last hint that was shown, from 1.
    hint: usize,
    scroll: usize,
}

pub fn run(file: &str, saves: Saves, options: Options, check: Check) -> Result<Status> {
    // From here on, Ctrl-C must let the screen be put back.
    interrupt::defer();
    let screen = Screen::open()?;
    // If the first check cannot be made, there is nothing to watch.
    let report = judge(&screen, file, &options, check)??;
    let mut watcher = Watcher {
        file,
        screen,
        check,
        options,
        report,
        error: None,
        view: View::Verdict,
        hint: 0,
        scroll: 0,
    };
    watcher.watch(saves)?;
    drop(watcher.screen);
    // The last report stays in the terminal's history.
    output::print(watcher.error.unwrap_or_else(|| watcher.report.text())).map(|()| Status::Fine)
}

/// Shows how far the check has come. The inner error says why the file could not be judged.
fn judge(screen: &Screen, file: &str, options: &Options, check: Check) -> Result<Result<Report>> {
    draw(screen, &say!("judging", file = file), 0, "")?;
    // In raw mode Ctrl-C is only a key, and so could not stop an endless loop.
    terminal::disable_raw_mode()?;
    let report = check(options, &|boards, verdict| {
        // If the terminal is gone, the next drawing fails too.
        let _ = draw(screen, &report::screen::in_progress(file, boards, verdict), 0, "");
    });
    interrupt::check()?;
    terminal::enable_raw_mode()?;
    Ok(report)
}

/// On a terminal that has been closed, crossterm reads for ever. So it gets a thread of its own,
/// which ends with the program.
fn read_events() -> Receiver<Event> {
    let (sender, events) = mpsc::channel();
    thread::spawn(move || while event::read().is_ok_and(|event| sender.send(event).is_ok()) {});
    events
}

impl Watcher<'_> {
    fn watch(&mut self, mut saves: Saves) -> Result<()> {
        let events = read_events();
        self.draw()?;
        loop {
            interrupt::check()?;
            match events.recv_timeout(PAUSE) {
                Ok(Event::Key(key)) if key.kind != KeyEventKind::Release => match key.code {
                    KeyCode::Char('c' | '\\' | '4') if key.modifiers == KeyModifiers::CONTROL => {
                        return Err(Interrupted.into());
                    }
                    KeyCode::Char('q') => return Ok(()),
                    KeyCode::Char('i') if self.report.task().has_board() => {
                        self.options.in_place = !self.options.in_place;
                        self.judge()?;
                    }
                    code => self.turn_to(code),
                },
                // The window may have a new size.
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) if saves.has_new() => self.judge()?,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(Interrupted.into()),
            }
            self.draw()?;
        }
    }

    fn judge(&mut self) -> Result<()> {
        self.view = View::Verdict;
        self.scroll = 0;
        self.error = None;
        match judge(&self.screen, self.file, &self.options, self.check)? {
            Ok(report) => self.report = report,
            Err(error) => self.error = Some(error_text(&error)),
        }
        Ok(())
    }

    fn turn_to(&mut self, key: KeyCode) {
        (self.view, self.scroll) = match key {
            KeyCode::Char('h') => {
                // From the report, it starts at the hint that the report names.
                let named = self.report.hint().filter(|_| self.view == View::Verdict);
                let next = named.filter(|named| *named >= self.hint).unwrap_or(self.hint + 1);
                self.hint = next.min(hints::all(self.report.task()).len());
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
            View::Verdict | View::Replay if self.error.is_some() => {
                self.error.clone().unwrap_or_default()
            }
            View::Verdict => self.report.text(),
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

    fn draw(&mut self) -> Result<()> {
        self.scroll = draw(&self.screen, &self.text(), self.scroll, &self.keys())?;
        Ok(())
    }
}
