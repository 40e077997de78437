//! The paragraphs that show a failure.

use super::layout::literal;
use super::{Report, cells, clues, layout, mistakes, replay};
use crate::judge::task::infinite;
use crate::judge::{Failure, Input, Outcome, Task};
use crate::system::shell::shell_word;
use crate::words::say;

/// An input that is longer than this would fill the screen.
const LONGEST_PASTE: usize = 2000;

impl Report {
    pub(super) fn failure(&self, failure: &Failure) -> Vec<String> {
        let Failure { input, call, mistakes, .. } = failure;
        let mut paragraphs = vec![self.picture(input, &call.outcome), self.facts(failure)];
        paragraphs.extend(self.causes());
        paragraphs.extend(self.prints(call));
        match failure.cell.zip(failure.account.as_ref()) {
            Some((cell, account)) => paragraphs.push(replay::account(cell, account)),
            None if failure.cell.is_some() && self.task().has_board() => {
                paragraphs.push(say!("not-traced"));
            }
            None => {}
        }
        paragraphs.extend(replay::quote(&failure.quote));

        paragraphs.extend(failure.clues.iter().map(clues::text));
        let is_rust = self.submission.language.id == "rust";
        paragraphs.extend(mistakes.iter().map(|named| mistakes::text(named, self.task(), is_rust)));
        let is_diagnosed = self.options.board.is_none() && call.outcome.board().is_some();
        if is_diagnosed
            && mistakes.is_empty()
            && failure.clues.is_empty()
            && failure.account.is_none()
        {
            paragraphs.push(say!("no-mistake-fits"));
        }
        paragraphs.push(self.after_failure(failure));
        paragraphs
    }

    pub(super) fn picture(&self, input: &Input, outcome: &Outcome) -> String {
        match input {
            Input::Board(board) => layout::boards(board, &self.task().next(board), outcome.board()),
            Input::Cells(live) => cells::pictures(live, infinite::cells_in(outcome).as_deref()),
        }
    }

    /// The line that says what is wrong.
    pub(super) fn fault(&self, failure: &Failure) -> Option<String> {
        let outcome = &failure.call.outcome;
        match (&failure.input, failure.cell) {
            _ if outcome.board().is_none() => self.ending(&failure.call),
            (Input::Board(board), Some(cell)) => Some(replay::fate(self.task(), board, cell)),
            (Input::Board(board), None) if self.task() == Task::Stream => {
                let written = outcome.board().map_or(0, Vec::len);
                Some(match written.cmp(&board.rows()) {
                    std::cmp::Ordering::Less => {
                        say!("rows-missing", n = written, rows = board.rows())
                    }
                    std::cmp::Ordering::Equal => say!("row-length"),
                    std::cmp::Ordering::Greater => say!("rows-extra", rows = board.rows()),
                })
            }
            (Input::Board(_), None) => Some(say!("shape-changed")),
            (Input::Cells(live), _) => match infinite::cells_in(outcome) {
                Some(actual) => cells::first_wrong(live, &actual),
                None => Some(say!("not-pairs")),
            },
        }
    }

    /// What is wrong, and how to make it happen again.
    fn facts(&self, failure: &Failure) -> String {
        let mut lines = Vec::from_iter(self.fault(failure));
        let input = failure.input.json().to_string();
        lines.extend((input.len() <= LONGEST_PASTE).then(|| match self.task() {
            Task::Classic => say!("board-to-paste", board = input),
            Task::Infinite => say!("live-cells", cells = input),
            Task::Stream | Task::Wrap => say!("board-to-try", board = input),
        }));
        match &failure.earlier[..] {
            [] => {}
            [one] => lines.push(say!("after-one-call", board = one.json().to_string())),
            all => lines.push(say!("after-calls", n = all.len())),
        }
        lines.join("\n")
    }

    fn after_failure(&self, failure: &Failure) -> String {
        let Some(board) = failure.input.board().filter(|_| self.task().has_board()) else {
            return say!("next-hint", command = self.hint_command(1));
        };
        let mut command = format!("life explain {}", shell_word(&literal(board)));
        // On its own, a board that needs earlier calls would come out right.
        if failure.account.is_some() && failure.earlier.is_empty() {
            command += &format!(" --with {}{}", shell_word(&self.file()), self.choices());
            if self.task() == Task::Wrap {
                return format!("{}\n  {command}", say!("see-replay"));
            }
            return format!(
                "{}\n  {command} --html replay.html\n  {command}",
                say!("see-replay-or-page")
            );
        }
        if self.task() == Task::Wrap {
            return say!("next-hint", command = self.hint_command(1));
        }
        command += " -s copy-buffer";
        if let Some((row, col)) = failure.cell {
            command += &format!(" --cell {row},{col}");
        }
        format!("{}\n  {command}", say!("see-how"))
    }

    /// The flags that make another command take the same solution for the same task.
    fn choices(&self) -> String {
        let mut flags = String::new();
        if self.task() == Task::Wrap {
            flags += " --task wrap";
        }
        let entries = &self.submission.entries;
        if let Some(index) =
            entries.iter().position(|it| it.is_judged).filter(|_| entries.len() > 1)
        {
            flags += &format!(" --entry {}", index + 1);
        }
        flags
    }
}
