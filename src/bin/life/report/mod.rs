//! A judgement and its diagnosis, as text and as JSON. Nothing is decided here.

pub mod call;
mod cells;
mod clues;
mod failure;
mod finding;
pub mod hints;
pub mod layout;
pub mod mistakes;
pub mod replay;
pub mod screen;
pub mod snippet;
mod success;
pub mod summary;
pub mod table;
pub mod values;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::diagnosis::Diagnosis;
use crate::judge::{Call, Conclusion, Judgement, Options, Outcome, Runaway, Task, Verdict};
use crate::learner::submission::Submission;
use crate::system::output::{BAD, GOOD};
use crate::words::boards::about;
use crate::words::{all_of, say};
use layout::{excerpt, hanging};
use values::Values;

const MOST_COMPILER_LINES: usize = 60;
const MOST_PRINTED_LINES: usize = 12;
/// With `--board`, the prints are what the learner came for.
const MOST_LINES_ASKED_FOR: usize = 10_000;

pub struct Report {
    pub options: Options,
    pub submission: Submission,
    pub judgement: Judgement,
    pub diagnosis: Diagnosis,
    /// What lies behind a failure, where the language's own message does not say.
    pub cause: Option<String>,
}

fn verdict_name(verdict: Verdict) -> String {
    let name = match verdict {
        Verdict::Accepted => say!("verdict-accepted"),
        Verdict::NotInPlace => say!("verdict-not-in-place"),
        Verdict::NotStreaming => say!("verdict-not-streaming"),
        Verdict::WrongAnswer => say!("verdict-wrong-answer"),
        Verdict::RuntimeError => say!("verdict-runtime-error"),
        Verdict::TimeLimit => say!("verdict-time-limit"),
        Verdict::MemoryLimit => say!("verdict-memory-limit"),
        Verdict::CompileError => say!("verdict-compile-error"),
    };
    let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
    format!("{style}{name}{style:#}")
}

/// Why a call did not return.
pub fn why_it_stopped(file: &str, outcome: &Outcome) -> Option<String> {
    Some(match outcome {
        Outcome::Returned { .. } => return None,
        Outcome::Crashed { line, message, .. } => {
            let line = line.map_or(String::new(), |line| format!(":{line}"));
            excerpt(&format!("{file}{line}: {message}"), 1, "")
        }
        Outcome::Runaway(Runaway::Time(limit)) => say!("out-of-time", limit = format!("{limit:?}")),
        Outcome::Runaway(Runaway::Memory(bytes)) => say!("out-of-memory", mib = bytes >> 20),
        Outcome::Runaway(Runaway::Output(bytes)) => say!("printed-too-much", mib = bytes >> 20),
    })
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict(&self.options)
    }

    pub fn json(&self) -> Value {
        let failure = match &self.judgement.conclusion {
            Conclusion::Failed(failure) => Some(self.failure_json(failure)),
            _ => None,
        };
        json!({
            "file": self.submission.path.to_string_lossy(),
            "task": self.task().id(),
            "entry": self.submission.entry().or(self.judgement.has_passed().then_some(&self.submission.function)),
            "verdict": self.verdict().id(),
            "boards": self.judgement.boards,
            "failure": failure,
            "mistakes": self.mistakes(),
            "space": self.judgement.growth(),
            "space_line": self.diagnosis.storage_mark().map(|mark| mark.line),
            "report": anstream::adapter::strip_str(&self.text()).to_string(),
        })
    }

    pub fn text(&self) -> String {
        let mut paragraphs = vec![self.headline()];
        paragraphs.extend(self.entries());
        paragraphs.extend(self.left_out());
        match &self.judgement.conclusion {
            Conclusion::Unusable(message) => {
                paragraphs.push(excerpt(message, MOST_COMPILER_LINES, ""));
                paragraphs.extend(self.causes());
            }
            Conclusion::FailedToLoad(call) => {
                paragraphs.push(say!("failed-to-load"));
                paragraphs.extend(why_it_stopped(&self.submission.name, &call.outcome));
                paragraphs.extend(self.causes());
                paragraphs.extend(self.prints(call, MOST_PRINTED_LINES));
            }
            Conclusion::Failed(failure) => paragraphs.extend(self.failure(failure)),
            Conclusion::Passed(success) => paragraphs.extend(self.success(success)),
        }
        paragraphs.join("\n\n")
    }

    pub fn task(&self) -> Task {
        self.submission.task
    }

    fn mistakes(&self) -> Vec<&'static str> {
        self.diagnosis.mistakes.iter().map(|named| named.id).collect()
    }

    fn headline(&self) -> String {
        let file = self.submission.name.clone();
        let n = self.judgement.boards;
        let subject =
            if self.judgement.has_passed() { say!("correct-on", file = file, n = n) } else { file };
        about(&verdict_name(self.verdict()), &subject)
    }

    /// Which solutions were judged and which were not, if there was a choice.
    fn entries(&self) -> Option<String> {
        let mut judged = None;
        let mut others = Vec::new();
        for (place, entry) in (1..).zip(&self.submission.entries) {
            let text = say!("entry", place = place, name = &entry.name, line = entry.line);
            if entry.is_judged { judged = Some(text) } else { others.push(text) }
        }
        let others = Some(all_of(others)).filter(|names| !names.is_empty())?;
        let sentence = match judged {
            Some(judged) => say!("judged-one", judged = judged, others = others),
            None => say!("judged-none", others = others),
        };
        Some(hanging("", &sentence))
    }

    fn left_out(&self) -> Option<String> {
        let Submission { file, text, left_out, .. } = &self.submission;
        let has_text = |text: &str, line: u32| {
            text.lines().nth(line as usize - 1).is_some_and(|text| !text.trim().is_empty())
        };
        let mut lines: BTreeSet<u32> =
            left_out.iter().flat_map(|extra| extra.lines.clone()).collect();
        lines.retain(|line| has_text(file, *line));
        let (in_part, whole): (Vec<u32>, Vec<u32>) =
            lines.iter().partition(|line| has_text(text, **line));
        // Empty lines between two that were left out do not part them.
        let runs = whole.chunk_by(|last, next| !(last + 1..*next).any(|line| has_text(file, line)));
        let ranges = runs.map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        let whole =
            (!whole.is_empty()).then(|| say!("lines", n = whole.len(), lines = all_of(ranges)));
        let in_part = in_part.into_iter().map(|line| say!("part-of-line", line = line));
        let parts = all_of(whole.into_iter().chain(in_part));
        (!lines.is_empty()).then(|| hanging("", &say!("left-out", parts = parts)))
    }

    fn causes(&self) -> impl Iterator<Item = String> {
        self.cause.iter().map(|cause| hanging("", cause))
    }

    fn values(&self) -> Values {
        Values(&self.submission.language.literals)
    }

    fn prints(&self, call: &Call, most_lines: usize) -> Option<String> {
        if call.printed.trim().is_empty() {
            return None;
        }
        let asked_for = self.options.board.is_some() && !call.outcome.is_runaway();
        let most = if asked_for { MOST_LINES_ASKED_FOR } else { most_lines };
        Some(format!("{}\n{}", say!("printed"), excerpt(&call.printed, most, "  | ")))
    }
}
