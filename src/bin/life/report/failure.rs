//! The paragraphs that show a failure.

use super::{Report, layout, mistakes, replay};
use crate::board_arg::literal;
use crate::judge::Failure;
use crate::languages;
use crate::output::shell_word;
use crate::words::{self, say};

impl Report<'_> {
    pub(super) fn failure(&self, failure: &Failure) -> Vec<String> {
        let Failure { input, call, mistakes, .. } = failure;
        let mut paragraphs = vec![layout::boards(input, call.outcome.board()), self.facts(failure)];
        paragraphs.extend(self.prints(call));

        match failure.wrong_cell().zip(failure.account.as_ref()) {
            Some((cell, account)) => paragraphs.push(replay::account(cell, account)),
            None if failure.wrong_cell().is_some() => paragraphs.push(say!("not-traced")),
            None => {}
        }
        paragraphs.extend(replay::quote(&failure.quote));

        let is_rust = languages::of_file(self.path).is_ok_and(|language| language.id == "rust");
        paragraphs.extend(mistakes.iter().map(|named| mistakes::text(named, is_rust)));
        let is_diagnosed = self.options.board.is_none() && call.outcome.board().is_some();
        if is_diagnosed && mistakes.is_empty() && failure.account.is_none() {
            paragraphs.push(say!("no-mistake-fits"));
        }
        paragraphs.push(self.next_step(failure));
        paragraphs
    }

    fn next_step(&self, failure: &Failure) -> String {
        let mut command = format!("life explain '{}'", literal(&failure.input));
        // On its own, a board that needs earlier calls would come out right.
        if failure.account.is_some() && failure.earlier.is_empty() {
            return format!(
                "{}\n  {command} --with {}",
                say!("see-replay"),
                shell_word(&self.file())
            );
        }
        command += " -s copy-buffer";
        if let Some((row, col)) = failure.wrong_cell() {
            command += &format!(" --cell {row},{col}");
        }
        format!("{}\n  {command}", say!("see-how"))
    }

    /// What is wrong, and how to make it happen again.
    fn facts(&self, failure: &Failure) -> String {
        let wrong = match failure.wrong_cell() {
            Some((row, col)) => words::cell_fate(&failure.input, row, col),
            None => self.ending(&failure.call).unwrap_or_else(|| say!("shape-changed")),
        };
        let mut lines = vec![wrong, say!("board-to-paste", board = literal(&failure.input))];
        match &failure.earlier[..] {
            [] => {}
            [board] => lines.push(say!("after-one-call", board = literal(board))),
            boards => lines.push(say!("after-calls", n = boards.len())),
        }
        lines.join("\n")
    }
}
