//! One call of a learner's code, correct or wrong, for `life explain --with`.

use life_kata::Board;
use serde_json::{Value, json};

use super::values::Values;
use super::{Report, finding, layout, mistakes, replay, snippet};
use crate::diagnosis::evidence::{Cell, Count};
use crate::diagnosis::finding::Finding;
use crate::diagnosis::mistakes::Named;
use crate::diagnosis::replay::Replay;
use crate::judge::outcome::{self, Cells};
use crate::judge::{Conclusion, Outcome};
use crate::learner::submission::Submission;
use crate::system::output::BAD;
use crate::words::{self, place, say};

/// On a larger board only one cell is told.
const MOST_CELLS: usize = 36;
const LONGEST_DRAWN_SIDE: usize = 25;

pub struct CallReport<'a> {
    pub submission: &'a Submission,
    pub input: &'a Board,
    /// `None` if the file could not be called, or ran into a limit.
    pub outcome: Option<&'a Outcome>,
    pub replay: Option<&'a Replay>,
    pub finding: Option<&'a Finding>,
    pub mistakes: &'a [Named],
}

impl<'a> CallReport<'a> {
    /// For a report on that one board.
    pub fn of(report: &'a Report, input: &'a Board) -> Self {
        let call = match &report.judgement.conclusion {
            Conclusion::Passed(success) => success.call.as_ref(),
            Conclusion::Failed(failure) => Some(&failure.call),
            _ => None,
        };
        let outcome = call.map(|call| &call.outcome).filter(|outcome| !outcome.is_runaway());
        Self {
            submission: &report.submission,
            input,
            outcome,
            replay: outcome.and(report.diagnosis.replay.as_ref()),
            finding: outcome.and(report.diagnosis.finding.as_ref()),
            mistakes: &report.diagnosis.mistakes,
        }
    }

    /// `None` if the call did not return.
    pub fn actual(&self) -> Option<&Cells> {
        self.outcome?.board()
    }

    /// The finding's sentences.
    pub fn sentences(&self, found: &Finding) -> Vec<String> {
        let wrong_cell = self.first_wrong_cell(&self.submission.task.next(self.input));
        finding::sentences(found, wrong_cell, self.values())
    }

    pub fn why_no_mark(&self) -> String {
        match self.replay {
            None => say!("not-traced"),
            Some(replay) if replay.has_border => say!("no-mark-with-a-border"),
            Some(_) => say!("no-mark"),
        }
    }

    /// What should become of a cell, and what the code counted for it.
    pub fn fate_and_count(&self, replay: &Replay, cell: Cell) -> Vec<String> {
        let is_live = self.input.is_live(cell.0 as usize, cell.1 as usize);
        let fate = words::fate(&place(cell), is_live, self.true_count(cell));
        let count =
            replay.counts.get(&cell).map(|count| finding::count_sentence(count, self.values()));
        [fate].into_iter().chain(count).collect()
    }

    pub fn json(&self, only: Option<Cell>) -> Value {
        let replay = self.replay.filter(|_| self.actual().is_some());
        let events = replay.map(|replay| match only {
            Some(cell) => replay::cell_json(replay, cell),
            None => replay::events_json(replay.events.iter()),
        });
        let count =
            |replay: &Replay, cell| replay.counts.get(&cell).and_then(|count| count.value.int());
        let counts = replay.map(|replay| self.grid(|cell| count(replay, cell)));
        json!({"events": events, "result": self.actual(), "counts": counts})
    }

    pub fn text(&self, only: Option<Cell>) -> String {
        let (rows, cols) = (self.input.rows(), self.input.cols());
        let is_drawn = rows.max(cols) <= LONGEST_DRAWN_SIDE;
        let expected = self.submission.task.next(self.input);
        let mut paragraphs = Vec::new();
        paragraphs.extend(is_drawn.then(|| layout::boards(self.input, &expected, self.actual())));
        let Some(replay) = self.replay else {
            paragraphs.push(say!("not-traced"));
            return paragraphs.join("\n\n");
        };
        paragraphs.extend((is_drawn && !replay.counts.is_empty()).then(|| self.counts(replay)));

        let origin = self.finding.and_then(|finding| finding.origin.as_ref());
        let middle = (rows as i64 / 2, cols as i64 / 2);
        let focus = only.or(origin.map(|origin| origin.cell)).unwrap_or(middle);
        let is_whole = only.is_none() && rows * cols <= MOST_CELLS;
        let cells = self.grid(|cell| cell).into_iter().flatten();
        paragraphs.extend(
            cells.filter(|&cell| is_whole || cell == focus).map(|cell| self.turn(replay, cell)),
        );

        if let Some(found) = self.finding.filter(|_| only.is_none()) {
            paragraphs.push(layout::sentences(&self.sentences(found)));
            paragraphs.extend(snippet::text(&self.submission.file, &found.marks, self.values()));
            let named = mistakes::with_a_fix(self.mistakes).map(|text| layout::hanging("", &text));
            paragraphs.push(named.collect::<Vec<_>>().join("\n"));
        } else if let Some(decision) = replay.decisions.get(&focus).filter(|_| !is_whole) {
            paragraphs.extend(snippet::text(&self.submission.file, &decision.marks, self.values()));
        }
        if only.is_none() && !is_whole {
            paragraphs.push(say!("replay-other-cells"));
        }
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n\n")
    }

    pub fn values(&self) -> Values {
        Values(&self.submission.language.literals)
    }

    fn first_wrong_cell(&self, expected: &Board) -> Option<Cell> {
        let actual = self.actual().filter(|actual| outcome::has_shape(actual, expected))?;
        outcome::wrong_cells(actual, expected).next().map(|(row, col)| (row as i64, col as i64))
    }

    fn grid<T>(&self, of_cell: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
        let row = |row| (0..self.input.cols() as i64).map(|col| of_cell((row, col))).collect();
        (0..self.input.rows() as i64).map(row).collect()
    }

    fn true_count(&self, (row, col): Cell) -> i32 {
        self.submission.task.live_neighbours(self.input, (row as usize, col as usize))
    }

    /// The true counts and the learner's, side by side.
    fn counts(&self, replay: &Replay) -> String {
        let counted = |count: Option<&Count>| match count {
            None => " - ".to_owned(),
            Some(count) if count.is_wrong() => {
                format!("{BAD}[{}]{BAD:#}", self.values().text(&count.value))
            }
            Some(count) => format!(" {} ", self.values().text(&count.value)),
        };
        let column = |title: String, cells: Vec<Vec<String>>| {
            [format!(" {title}")]
                .into_iter()
                .chain(cells.into_iter().map(|row| row.concat()))
                .collect()
        };
        let includes_itself = replay.counts.values().any(|count| count.includes_itself);
        let title =
            if includes_itself { say!("column-counts-with-cell") } else { say!("column-counts") };
        layout::columns(&[
            column(
                say!("column-true-counts"),
                self.grid(|cell| format!(" {} ", self.true_count(cell))),
            ),
            column(title, self.grid(|cell| counted(replay.counts.get(&cell)))),
        ])
    }

    fn turn(&self, replay: &Replay, cell: Cell) -> String {
        let events = replay::cell_text(replay, cell, self.values());
        format!("{events}\n  {}", self.fate_and_count(replay, cell).join("\n  "))
    }
}
