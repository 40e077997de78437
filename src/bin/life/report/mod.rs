//! A judgement and its evidence, as text and as JSON. Nothing is decided here.

pub mod call;
mod failure;
mod layout;
mod mistakes;
mod replay;
mod space;

use std::path::Path;

use serde_json::{Value, json};

use crate::judge::{Call, Finding, Judgement, Options, Outcome, Runaway, Verdict};
use crate::output::{BAD, GOOD};
use crate::rule;
use crate::words::say;
use layout::excerpt;

const MOST_COMPILER_LINES: usize = 60;
const MOST_PRINTED_LINES: usize = 12;
/// With `--board`, the prints are what the learner came for.
const MOST_LINES_ASKED_FOR: usize = 10_000;

pub struct Report<'a> {
    path: &'a Path,
    options: &'a Options,
    pub judgement: Judgement,
}

impl<'a> Report<'a> {
    pub fn new(path: &'a Path, options: &'a Options, judgement: Judgement) -> Self {
        Self { path, options, judgement }
    }

    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict(self.options)
    }

    pub fn json(&self) -> Value {
        let (mut failure, mut mistakes) = (Value::Null, Vec::new());
        if let Finding::Failed(it) = &self.judgement.finding {
            failure = json!({
                "input": it.input.cells(),
                "expected": rule::next(&it.input).cells(),
                "actual": it.call.outcome.board(),
                "cell": it.wrong_cell(),
                "events": it.account.as_ref().map(replay::account_json),
                "lines": it.quote.iter().map(|(line, _)| *line).collect::<Value>(),
            });
            mistakes = it.mistakes.iter().map(|named| named.mistake.id()).collect();
        }
        json!({
            "verdict": self.verdict().id(),
            "boards": self.judgement.boards,
            "failure": failure,
            "mistakes": mistakes,
            "space": self.judgement.growth(),
            "report": anstream::adapter::strip_str(&self.text()).to_string(),
        })
    }

    pub fn text(&self) -> String {
        let mut paragraphs = vec![self.headline()];
        match &self.judgement.finding {
            Finding::Unusable(message) => {
                paragraphs.push(excerpt(message, MOST_COMPILER_LINES, ""));
            }
            Finding::FailedToLoad(call) => {
                paragraphs.push(say!("failed-to-load"));
                paragraphs.extend(self.ending(call));
                paragraphs.extend(self.prints(call));
            }
            Finding::Failed(failure) => paragraphs.extend(self.failure(failure)),
            Finding::Passed { space, call } => {
                if let Some((board, call)) = self.options.board.as_ref().zip(call.as_ref()) {
                    paragraphs.push(layout::boards(board, call.outcome.board()));
                    paragraphs.extend(self.prints(call));
                }
                if call.is_none() || self.options.in_place {
                    paragraphs.push(space::text(space.as_ref(), self.options.in_place));
                }
            }
        }
        paragraphs.join("\n\n")
    }

    fn file(&self) -> String {
        self.path.display().to_string()
    }

    fn headline(&self) -> String {
        let (style, verdict) = match self.verdict() {
            Verdict::Accepted => (GOOD, say!("verdict-accepted")),
            Verdict::NotInPlace => (BAD, say!("verdict-not-in-place")),
            Verdict::WrongAnswer => (BAD, say!("verdict-wrong-answer")),
            Verdict::RuntimeError => (BAD, say!("verdict-runtime-error")),
            Verdict::TimeLimit => (BAD, say!("verdict-time-limit")),
            Verdict::MemoryLimit => (BAD, say!("verdict-memory-limit")),
            Verdict::CompileError => (BAD, say!("verdict-compile-error")),
        };
        let subject = match self.judgement.finding {
            Finding::Passed { .. } => {
                say!("right-on", file = self.file(), n = self.judgement.boards)
            }
            _ => self.file(),
        };
        format!("{style}{verdict}{style:#}: {subject}")
    }

    /// Why a call did not return.
    fn ending(&self, call: &Call) -> Option<String> {
        Some(match &call.outcome {
            Outcome::Returned { .. } => return None,
            Outcome::Crashed { line, message, .. } => {
                let line = line.map_or(String::new(), |line| format!(":{line}"));
                excerpt(&format!("{}{line}: {message}", self.file()), 1, "")
            }
            Outcome::Runaway(Runaway::Time(limit)) => {
                say!("out-of-time", limit = format!("{limit:?}"))
            }
            Outcome::Runaway(Runaway::Memory(bytes)) => say!("out-of-memory", mib = bytes >> 20),
            Outcome::Runaway(Runaway::Output(bytes)) => say!("printed-too-much", mib = bytes >> 20),
        })
    }

    fn prints(&self, call: &Call) -> Option<String> {
        if call.printed.trim().is_empty() {
            return None;
        }
        let asked_for = self.options.board.is_some() && !call.outcome.is_runaway();
        let most = if asked_for { MOST_LINES_ASKED_FOR } else { MOST_PRINTED_LINES };
        Some(format!("{}\n{}", say!("printed"), excerpt(&call.printed, most, "  | ")))
    }
}
