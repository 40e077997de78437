//! One call of a learner's code, as the steps that `page/recording.js` draws.

use std::path::Path;

use serde_json::{Value, json};

use crate::diagnosis::evidence::Cell;
use crate::diagnosis::finding::{Event, Finding, Mark, Replay};
use crate::report::call::CallReport;
use crate::report::replay::event_json;
use crate::report::{snippet, why_it_stopped};
use crate::words::boards::about;
use crate::words::{Locale, say};

/// Enough for LeetCode's largest board. Each cell brings about a dozen steps into the page.
pub const MOST_CELLS: usize = 1_000;

pub fn json(path: &Path, call: &CallReport) -> Value {
    // The page may be passed on, so it does not tell where the file is kept.
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let source = call.submission.file.lines().collect();
    let recording = Recording { call, file: &file, source };
    json!({
        "file": file,
        "source": recording.source,
        "result": call.actual(),
        "isTraced": call.replay.is_some(),
        "counts": call.replay.map(|replay| recording.counts(replay)).unwrap_or_default(),
        "steps": recording.steps(),
    })
}

struct Recording<'a> {
    call: &'a CallReport<'a>,
    file: &'a str,
    source: Vec<&'a str>,
}

impl Recording<'_> {
    /// The reads, the writes, the decisions and the finding, in the order of time.
    fn steps(&self) -> Vec<Value> {
        let mut steps = Vec::new();
        if let Some(replay) = self.call.replay {
            steps
                .extend(replay.events.iter().map(|event| (event.step, self.access(replay, event))));
            steps.extend(replay.counts.keys().map(|&cell| self.decision(replay, cell)));
        }
        if self.call.finding.is_some() || self.call.actual().is_none() {
            steps.push(self.fault(self.call.finding));
        }
        steps.sort_by_key(|(time, _)| *time);
        steps.into_iter().map(|(_, step)| step).collect()
    }

    fn access(&self, replay: &Replay, event: &Event) -> Value {
        let fields = event_json(event);
        json!({
            "kind": fields["op"],
            "on": fields["on"],
            "line": event.line,
            "text": event.text,
            "value": fields["value"],
            "valueText": self.call.values().text(&event.value),
            "cell": self.place(event.cell),
            "turn": event.turn.and_then(|cell| self.place(cell)),
            "pass": event.pass,
            "isNoNeighbour": event.is_no_neighbour,
            "changedBy": event.changed_by.map(|write| replay.events[write].line),
        })
    }

    fn decision(&self, replay: &Replay, cell: Cell) -> (usize, Value) {
        let decision = replay.decisions.get(&cell);
        let marks = decision.map_or(&[][..], |decision| &decision.marks);
        let time = decision.map_or(replay.counts[&cell].step, |decision| decision.step);
        (
            time,
            self.remark("decision", Some(cell), marks, || self.call.fate_and_count(replay, cell)),
        )
    }

    /// It comes when the cell is counted, or later if its line runs later. A crash comes last.
    fn fault(&self, finding: Option<&Finding>) -> (usize, Value) {
        let cell = finding.and_then(|finding| Some(finding.origin.as_ref()?.cell));
        let decision = cell.and_then(|cell| self.call.replay?.decisions.get(&cell));
        let blamed = finding.and_then(|finding| finding.step).filter(|_| cell.is_some());
        let time = blamed.map_or(usize::MAX, |step| step.max(decision.map_or(0, |made| made.step)));

        let marks = finding.map_or(&[][..], |finding| &finding.marks);
        let sentences = || {
            let crash = self.call.outcome.and_then(|outcome| why_it_stopped(self.file, outcome));
            let found = finding.into_iter().flat_map(|finding| self.call.sentences(finding));
            crash.into_iter().chain(found).collect()
        };
        (time, self.remark("fault", cell, marks, sentences))
    }

    /// A step that only says something, in both languages. Each mark adds a line to it.
    fn remark(
        &self,
        kind: &str,
        cell: Option<Cell>,
        marks: &[Mark],
        sentences: impl Fn() -> Vec<String>,
    ) -> Value {
        let text = || {
            let labels = marks.iter().filter_map(|mark| self.label(mark));
            [sentences().join(" ")].into_iter().chain(labels).collect::<Vec<_>>().join("\n")
        };
        let texts: Value =
            Locale::ALL.into_iter().map(|locale| (locale.tag(), locale.speaking(text))).collect();
        json!({
            "kind": kind,
            "turn": cell.and_then(|cell| self.place(cell)),
            "line": marks.iter().find(|mark| mark.is_primary).map(|mark| mark.line),
            "texts": texts,
        })
    }

    fn label(&self, mark: &Mark) -> Option<String> {
        let line = self.source.get(mark.line as usize - 1)?;
        let code = say!("marked-code", line = mark.line, code = line.get(mark.span_in(line))?);
        Some(about(&code, &snippet::label(&mark.label, self.call.values())?))
    }

    fn counts(&self, replay: &Replay) -> Vec<Value> {
        let mut counts = Vec::new();
        for (&cell, count) in &replay.counts {
            counts.push(json!({
                "cell": self.place(cell),
                "counted": self.call.values().text(&count.value),
                "expected": count.expected,
                "includesItself": count.includes_itself,
                "isWrong": count.is_wrong(),
            }));
        }
        counts
    }

    /// `None` outside the board.
    fn place(&self, (row, col): Cell) -> Option<Value> {
        let cells = self.call.input.cells().get(usize::try_from(row).ok()?)?;
        cells.get(usize::try_from(col).ok()?)?;
        Some(json!({"row": row, "col": col}))
    }
}
