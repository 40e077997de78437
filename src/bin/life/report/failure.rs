//! The paragraphs that show a failure.

use super::{Report, layout, mistakes};
use crate::board_arg::literal;
use crate::judge::Failure;
use crate::languages;
use crate::words::{self, say};

impl Report<'_> {
    pub(super) fn failure(&self, failure: &Failure) -> Vec<String> {
        let Failure { input, call, mistakes, .. } = failure;
        let mut paragraphs = vec![layout::boards(input, call.outcome.board()), self.facts(failure)];
        paragraphs.extend(self.prints(call));

        let is_rust = languages::of_file(self.path).is_ok_and(|language| language.id == "rust");
        paragraphs.extend(mistakes.iter().map(|mistake| mistakes::text(mistake, is_rust)));
        if mistakes.is_empty() && self.options.board.is_none() && call.outcome.board().is_some() {
            paragraphs.push(say!("no-mistake-fits"));
        }

        let mut command = format!("life explain '{}' -s copy-buffer", literal(input));
        if let Some((row, col)) = failure.wrong_cell() {
            command += &format!(" --cell {row},{col}");
        }
        paragraphs.push(format!("{}\n  {command}", say!("see-how")));
        paragraphs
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
