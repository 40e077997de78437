//! The paragraphs on a correct solution: its space, and what an interviewer would ask next.

use super::layout::hanging;
use super::{MOST_PRINTED_LINES, Report, clues, hints, snippet};
use crate::judge::space::{Evidence, Growth, Peak, Space};
use crate::judge::{Conclusion, Success, Task, Verdict};
use crate::words::{all_of, life, say};

/// The first hint that is about working in place.
const IN_PLACE_HINT: usize = 3;
/// The hint that says which rows to hold.
const STREAM_HINT: usize = 2;

impl Report {
    pub(super) fn success(&self, success: &Success) -> Vec<String> {
        let wraps = success
            .overflow_line
            .map(|line| hanging("", &say!("wraps-around-on-line", line = line)));
        let mut paragraphs = Vec::from_iter(wraps);
        if let Some((board, call)) = self.options.board.as_ref().zip(success.call.as_ref()) {
            paragraphs.push(self.picture(&self.task().input_of(board), &call.outcome));
            paragraphs.extend(self.prints(call, MOST_PRINTED_LINES));
            paragraphs.extend(success.stream_fault.as_ref().map(clues::stream_fault));
            if !self.options.in_place {
                return paragraphs;
            }
        }
        paragraphs.extend(success.is_slow.then(|| hanging("", &say!("too-slow-for-all"))));
        let space = match (self.task(), &success.stream_fault) {
            (Task::Infinite, _) => None,
            (Task::Stream, Some(stream_fault)) => Some(clues::stream_fault(stream_fault)),
            (Task::Stream, None) if success.is_flat => Some(say!("stream-flat")),
            (Task::Stream, None) => Some(say!("stream-unknown")),
            _ => Some(space(success.space.as_ref(), self.verdict())),
        };
        let marks = Vec::from_iter(self.diagnosis.storage_mark().cloned());
        match snippet::text(&self.submission.file, &marks, self.values()) {
            Some(line) => {
                paragraphs.extend(space.into_iter().chain([line, self.next_step(success)]));
            }
            None => {
                let lines: Vec<String> =
                    space.into_iter().chain([self.next_step(success)]).collect();
                paragraphs.push(lines.join("\n"));
            }
        }
        paragraphs
    }

    /// The hint that the report points to.
    pub fn hint(&self) -> Option<usize> {
        let Conclusion::Passed(success) = &self.judgement.conclusion else { return None };
        let uses_markers =
            self.diagnosis.storage.as_ref().is_some_and(|storage| storage.uses_markers);
        match self.verdict() {
            Verdict::NotStreaming => Some(STREAM_HINT),
            _ => (self.should_be_in_place(success) && !uses_markers).then_some(IN_PLACE_HINT),
        }
    }

    fn should_be_in_place(&self, success: &Success) -> bool {
        success.grows() && (self.task() == Task::Classic || self.options.in_place)
    }

    fn next_step(&self, success: &Success) -> String {
        match (self.hint(), self.should_be_in_place(success)) {
            (Some(n), true) => {
                return say!("next-in-place", command = hints::command(self.task(), n));
            }
            (Some(n), false) => return say!("next-hint", command = hints::command(self.task(), n)),
            (None, true) => return say!("next-without-storage"),
            (None, false) => {}
        }
        let Some(task) = self.task().follow_up() else {
            return say!(
                "next-compare",
                command = format!("{} compare{}", life(), self.submission.language.flag())
            );
        };
        let question = match task {
            Task::Classic | Task::Infinite => say!("next-infinite"),
            Task::Stream => say!("next-stream"),
            Task::Wrap => say!("next-wrap"),
        };
        format!(
            "{question}\n  {} start --task {}{}",
            life(),
            task.id(),
            self.submission.language.flag()
        )
    }
}

fn space(space: Option<&Space>, verdict: Verdict) -> String {
    let Some(Space { growth, evidence }) = space else {
        return format!("{}\n{}", say!("space-unknown"), hanging("", &say!("space-why-unknown")));
    };
    let mut lines = vec![match growth {
        Growth::Somehow => say!("space-somehow"),
        _ => say!("space-growth", growth = growth.name()),
    }];
    match evidence {
        Evidence::Overruns(shapes) => {
            let shapes = all_of(shapes.iter().map(|(rows, cols)| format!("{rows}x{cols}")));
            lines.push(hanging("", &say!("space-overruns", shapes = shapes)));
        }
        Evidence::FixedSize(size) => {
            lines.push(hanging("", &say!("space-fixed-size", size = size.to_string())));
        }
        Evidence::NoMarkers => lines.push(hanging("", &say!("space-no-markers"))),
        Evidence::OnlyMarkers => lines.push(hanging("", &say!("space-only-markers"))),
        Evidence::Depths { peaks, .. } => {
            lines.push(say!("space-depths", peaks = peaks_text(peaks)));
        }
        Evidence::Peaks { peaks, exact } => {
            if verdict == Verdict::NotInPlace {
                lines.push(say!("space-peaks", peaks = peaks_text(peaks)));
            }
            lines.extend((!exact).then(|| say!("space-sampled")));
        }
    }
    lines.join("\n")
}

fn peaks_text(peaks: &[Peak; 4]) -> String {
    let peaks = peaks
        .map(|peak| say!("space-peak", amount = peak.amount, rows = peak.rows, cols = peak.cols));
    peaks.join(&say!("list-comma"))
}
