//! One call of a learner's code, as the steps that `page/recording.js` draws.

use std::path::Path;

use anstream::adapter::strip_str;
use serde_json::{Value, json};

use super::pictures::Pictures;
use crate::diagnosis::evidence::Cell;
use crate::diagnosis::finding::{Finding, Mark};
use crate::diagnosis::replay::{Event, Replay};
use crate::judge::outcome::{self, Cells};
use crate::report::call::CallReport;
use crate::report::replay::grid_name;
use crate::report::{mistakes, snippet, why_it_stopped};
use crate::words::boards::about;
use crate::words::{Locale, say};

pub fn json(path: &Path, call: &CallReport) -> Value {
    // The page may be passed on, so it does not tell where the file is kept.
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let source = call.submission.file.lines().collect();
    let recording = Recording { call, file: &file, source };
    let mut pictures = Pictures::new(call.input, call.values());
    let first = pictures.of_result(&outcome::cells_of(call.input));
    let steps = recording.steps(&mut pictures);
    let last = call.actual().map(|result| pictures.of_result(result));
    json!({
        "file": file,
        "source": recording.source,
        "result": call.actual(),
        "wrong": call.actual().map(|result| recording.wrong_cells(result)).unwrap_or_default(),
        "isTraced": call.replay.is_some(),
        "counts": recording.with_cells().map(|replay| recording.counts(replay)).unwrap_or_default(),
        "sizes": pictures.sizes,
        "first": first,
        "steps": steps,
        "last": last,
    })
}

struct Recording<'a> {
    call: &'a CallReport<'a>,
    file: &'a str,
    source: Vec<&'a str>,
}

fn place((row, col): Cell) -> Value {
    json!({"row": row, "col": col})
}

impl Recording<'_> {
    /// The replay, if the places in the board are those of the cells.
    fn with_cells(&self) -> Option<&Replay> {
        self.call.replay.filter(|replay| !replay.has_border)
    }

    /// The reads, the writes, the decisions and the finding, in the order of time.
    fn steps(&self, pictures: &mut Pictures) -> Vec<Value> {
        let mut steps = Vec::new();
        for event in self.call.replay.iter().flat_map(|replay| &replay.events) {
            let changes = event
                .grids
                .iter()
                .map(|(name, grid)| pictures.of_grid(grid_name(name.as_deref()), grid));
            steps.push((event.step, self.access(event, changes.flatten().collect())));
        }
        if let Some(replay) = self.with_cells() {
            steps.extend(replay.counts.keys().map(|&cell| self.decision(replay, cell)));
        }
        if self.call.actual().is_none_or(|result| !self.wrong_cells(result).is_empty()) {
            steps.push(self.fault(self.call.finding));
        }
        steps.sort_by_key(|(time, _)| *time);
        steps.into_iter().map(|(_, step)| step).collect()
    }

    fn access(&self, event: &Event, writes: Vec<Value>) -> Value {
        let replay = self.with_cells();
        let changed_by =
            replay.zip(event.changed_by).map(|(replay, write)| replay.events[write].line);
        let turn = replay.and(event.turn);
        // In a grid with a border, the cell whose turn it is lies one further.
        let border = event.place.0 - event.cell.0;
        let centre = turn.map(|(row, col)| (row + border, col + border));
        json!({
            "kind": if event.is_write { "write" } else { "read" },
            "on": grid_name(event.grid.as_deref()),
            "line": event.line,
            "text": event.text,
            "valueText": self.call.values().text(&event.value),
            "place": place(event.place),
            "turn": turn.map(place),
            "centre": centre.filter(|_| !event.is_write || event.grid.is_none()).map(place),
            "pass": event.pass,
            "isNoNeighbour": turn.is_some() && event.is_no_neighbour,
            "changed": changed_by.map(|line| (self.was_live(event.cell), line)),
            "writes": writes,
        })
    }

    fn was_live(&self, (row, col): Cell) -> i32 {
        let cells = self.call.input.cells().get(row as usize);
        cells.and_then(|cells| cells.get(col as usize)).copied().unwrap_or(0)
    }

    fn decision(&self, replay: &Replay, cell: Cell) -> (usize, Value) {
        let decision = replay.decisions.get(&cell);
        let marks = decision.map_or(&[][..], |decision| &decision.marks);
        let time = decision.map_or(replay.counts[&cell].step, |decision| decision.step);
        let lines = || {
            let labels = marks.iter().filter_map(|mark| self.label(mark));
            [self.call.fate_and_count(replay, cell).join(" ")].into_iter().chain(labels).collect()
        };
        (time, remark("decision", Some(cell), marks, lines))
    }

    /// It comes when the cell is counted, or later if its line runs later. A crash comes last.
    fn fault(&self, finding: Option<&Finding>) -> (usize, Value) {
        let cell = finding.and_then(|finding| Some(finding.origin.as_ref()?.cell));
        let decision = cell.and_then(|cell| self.call.replay?.decisions.get(&cell));
        let blamed = finding.and_then(|finding| finding.step).filter(|_| cell.is_some());
        let time = blamed.map_or(usize::MAX, |step| step.max(decision.map_or(0, |made| made.step)));

        let marks = finding.map_or(&[][..], |finding| &finding.marks);
        let lines = || {
            let crash = self.call.outcome.and_then(|outcome| why_it_stopped(self.file, outcome));
            let found = finding.into_iter().flat_map(|finding| self.call.sentences(finding));
            let mut lines = vec![crash.into_iter().chain(found).collect::<Vec<_>>().join(" ")];
            lines.push(match marks.iter().find(|mark| mark.is_primary) {
                Some(marked) => say!(
                    "page-marked",
                    place = self.label(marked).or(self.code(marked)).unwrap_or_default()
                ),
                None => self.call.why_no_mark(),
            });
            lines.extend(
                marks.iter().filter(|mark| !mark.is_primary).filter_map(|mark| self.label(mark)),
            );
            let named = mistakes::with_a_fix(self.call.mistakes);
            lines.extend(named.map(|text| strip_str(&text).to_string()));
            lines.retain(|line| !line.is_empty());
            lines
        };
        (time, remark("fault", cell, marks, lines))
    }

    fn code(&self, mark: &Mark) -> Option<String> {
        let line = self.source.get(mark.line as usize - 1)?;
        Some(say!("marked-code", line = mark.line, code = line.get(mark.span_in(line))?))
    }

    fn label(&self, mark: &Mark) -> Option<String> {
        let code = if mark.label.is_note() {
            say!("page-line", line = mark.line)
        } else {
            self.code(mark)?
        };
        Some(about(&code, &snippet::label(&mark.label, self.call.values())?))
    }

    fn counts(&self, replay: &Replay) -> Vec<Value> {
        let mut counts = Vec::new();
        for (&cell, count) in &replay.counts {
            counts.push(json!({
                "cell": place(cell),
                "counted": self.call.values().text(&count.value),
                "expected": count.expected,
                "includesItself": count.includes_itself,
                "isWrong": count.is_wrong(),
            }));
        }
        counts
    }

    /// Those that are missing or extra are wrong too.
    fn wrong_cells(&self, result: &Cells) -> Vec<Value> {
        let right = outcome::cells_of(&self.call.submission.task.next(self.call.input));
        let length = |grid: &Cells, row: usize| grid.get(row).map_or(0, Vec::len);
        let state =
            |grid: &Cells, row: usize, col: usize| grid.get(row)?.get(col).map(outcome::state);
        let mut wrong = Vec::new();
        for row in 0..result.len().max(right.len()) {
            let cols = 0..length(result, row).max(length(&right, row));
            let differing = cols.filter(|&col| state(result, row, col) != state(&right, row, col));
            wrong.extend(differing.map(|col| place((row as i64, col as i64))));
        }
        wrong
    }
}

/// A step that only says something, in both languages.
fn remark(
    kind: &str,
    cell: Option<Cell>,
    marks: &[Mark],
    lines: impl Fn() -> Vec<String>,
) -> Value {
    let text = || lines().join("\n");
    let texts: Value =
        Locale::ALL.into_iter().map(|locale| (locale.tag(), locale.speaking(text))).collect();
    json!({
        "kind": kind,
        "turn": cell.map(place),
        "line": marks.iter().find(|mark| mark.is_primary).map(|mark| mark.line),
        "texts": texts,
    })
}
