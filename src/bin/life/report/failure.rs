//! The paragraphs that show a failure.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::layout::literal;
use super::{
    MOST_PRINTED_LINES, Report, cells, clues, finding, hints, layout, mistakes, replay, snippet,
};
use crate::diagnosis::evidence::Cell;
use crate::diagnosis::finding::Finding;
use crate::judge::task::infinite;
use crate::judge::{Failure, Input, Outcome, Task};
use crate::system::shell::{shell_path, shell_word};
use crate::words::{self, life, place, say};

/// An input that is longer than this would fill the screen.
const LONGEST_PASTE: usize = 2000;
/// The learner's prints get what the rest of the report leaves of these rows, or else one line.
const SCREEN_ROWS: usize = 24;
/// The headline, the title of the prints, a note that there are more, and two empty lines.
const ROWS_AROUND_PRINTS: usize = 5;

fn wrong_cell(failure: &Failure) -> Option<Cell> {
    failure.cell.map(|(row, col)| (row as i64, col as i64))
}

impl Report {
    pub(super) fn failure_json(&self, failure: &Failure) -> Value {
        let outcome = &failure.call.outcome;
        let cells = infinite::cells_in(outcome).filter(|_| failure.input.board().is_none());
        let replay = self.diagnosis.replay.as_ref().filter(|_| self.task().has_board());
        let finding = self.diagnosis.finding.as_ref();
        let marks = finding.into_iter().flat_map(|finding| &finding.marks);
        json!({
            "input": failure.input.json(),
            "expected": self.task().expected(&failure.input).json(),
            "actual": cells.map_or(json!(outcome.board()), |cells| Input::Cells(cells).json()),
            "cell": failure.cell,
            "events": replay.zip(wrong_cell(failure)).map(|(replay, cell)| replay::cell_json(replay, cell)),
            "lines": marks.map(|mark| mark.line).collect::<BTreeSet<u32>>(),
            "line": finding.and_then(Finding::line),
            "origin": finding.and_then(|finding| Some(finding.origin.as_ref()?.cell)),
            "count": finding.and_then(|finding| finding.count.as_ref()?.value.int()),
        })
    }

    pub(super) fn failure(&self, failure: &Failure) -> Vec<String> {
        let mut paragraphs =
            vec![self.picture(&failure.input, &failure.call.outcome), self.facts(failure)];
        paragraphs.extend(self.marked_lines());

        let mut explanations: Vec<String> = self.causes().collect();
        explanations.extend(self.diagnosis.clues.iter().map(clues::text));
        explanations.extend(
            mistakes::with_a_fix(&self.diagnosis.mistakes).map(|text| layout::hanging("", &text)),
        );
        if self.diagnosis.replay.is_none() && failure.cell.is_some() && self.task().has_board() {
            explanations.push(say!("not-traced"));
        }
        paragraphs.push(explanations.join("\n"));
        paragraphs.retain(|paragraph| !paragraph.is_empty());

        let last = self.after_failure(failure);
        let rows: usize =
            paragraphs.iter().chain([&last]).map(|paragraph| paragraph.lines().count() + 1).sum();
        let room = SCREEN_ROWS.saturating_sub(rows + ROWS_AROUND_PRINTS - 1);
        paragraphs.extend(self.prints(&failure.call, room.clamp(1, MOST_PRINTED_LINES)));
        paragraphs.push(last);
        paragraphs
    }

    pub(super) fn marked_lines(&self) -> Option<String> {
        snippet::text(&self.submission.file, &self.diagnosis.finding.as_ref()?.marks, self.values())
    }

    pub(super) fn picture(&self, input: &Input, outcome: &Outcome) -> String {
        match input {
            Input::Board(board) => layout::boards(board, &self.task().next(board), outcome.board()),
            Input::Cells(live) => cells::pictures(live, infinite::cells_in(outcome).as_deref()),
        }
    }

    /// What is wrong with the result, without a look at the code.
    fn fault(&self, failure: &Failure) -> Option<String> {
        let outcome = &failure.call.outcome;
        match (&failure.input, failure.cell) {
            _ if outcome.board().is_none() => super::why_it_stopped(&self.submission.name, outcome),
            (Input::Board(board), Some(cell)) => {
                let count = self.task().live_neighbours(board, cell);
                Some(words::fate(&place(cell), board.is_live(cell.0, cell.1), count))
            }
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

    /// What is wrong.
    fn facts(&self, failure: &Failure) -> String {
        let is_readable = failure.cell.is_some()
            || (self.task() == Task::Infinite
                && infinite::cells_in(&failure.call.outcome).is_some());
        let found =
            self.diagnosis.finding.as_ref().filter(|found| is_readable && found.origin.is_some());
        let sentences =
            found.map(|found| finding::sentences(found, wrong_cell(failure), self.values()));
        let first = sentences.map(|all| layout::sentences(&all)).or_else(|| self.fault(failure));
        let mut lines = Vec::from_iter(first);
        match &failure.earlier[..] {
            [] => {}
            [one] => lines.push(say!("after-one-call", board = one.json().to_string())),
            all => lines.push(say!("after-calls", n = all.len())),
        }
        lines.join("\n")
    }

    /// The input as a literal, and one command.
    fn after_failure(&self, failure: &Failure) -> String {
        // On its own, a board that needs earlier calls would come out correct.
        let can_replay = self.diagnosis.replay.is_some()
            && failure.earlier.is_empty()
            && !failure.call.outcome.is_runaway();
        let explain = |board| format!("{} explain {}", life(), shell_word(&literal(board)));
        match (self.task(), failure.input.board()) {
            (Task::Classic | Task::Wrap, Some(board)) if can_replay => {
                let file = shell_path(&self.submission.path);
                let page = if self.task() == Task::Classic { " --html replay.html" } else { "" };
                let command = format!("{} --with {file}{}{page}", explain(board), self.choices());
                say!("see-replay", command = command)
            }
            (Task::Classic, Some(board)) => {
                let mut command = explain(board) + " -s copy-buffer";
                command.extend(failure.cell.map(|(row, col)| format!(" --cell {row},{col}")));
                say!("see-how", command = command)
            }
            _ => self.input_and_hint(&failure.input),
        }
    }

    fn input_and_hint(&self, input: &Input) -> String {
        let hint = say!("next-hint", command = hints::command(self.task(), 1));
        let literal = input.json().to_string();
        match input {
            _ if literal.len() > LONGEST_PASTE => hint,
            Input::Cells(_) => format!("{}\n{hint}", say!("live-cells", cells = literal)),
            Input::Board(_) => format!("{}\n{hint}", say!("board-to-try", board = literal)),
        }
    }

    /// The flags that make another command take the same solution for the same task.
    fn choices(&self) -> String {
        let mut flags = String::new();
        if self.task() == Task::Wrap {
            flags += " --task wrap";
        }
        let entries = &self.submission.entries;
        if let Some(index) =
            entries.iter().position(|entry| entry.is_judged).filter(|_| entries.len() > 1)
        {
            flags += &format!(" --entry {}", index + 1);
        }
        flags
    }
}
