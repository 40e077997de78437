//! A judgement as text and as JSON.

use std::path::Path;

use life_kata::Board;
use serde_json::{Value, json};

use super::outcome::{self, Call, Cells, Outcome, Runaway};
use super::space::{Growth, Space};
use super::watchdog::{MEMORY_LIMIT, OUTPUT_LIMIT};
use super::{Failure, Finding, Judgement, Options};
use crate::board_arg::literal;
use crate::output::{BAD, BOLD, GOOD, count};
use crate::rule;

const WIDTH: usize = 100;

/// `text` is the judgement's [`text`] report, which the JSON carries too.
pub fn json(judgement: &Judgement, options: &Options, text: &str) -> Value {
    let (mut failure, mut mistakes) = (Value::Null, Vec::new());
    if let Finding::Failed(it) = &judgement.finding {
        let (input, expected) = (it.input.cells(), rule::next(&it.input));
        let actual = it.call.outcome.board();
        failure = json!({"input": input, "expected": expected.cells(), "actual": actual});
        mistakes = it.mistakes.iter().filter_map(|mistake| mistake.kind.id()).collect();
    }
    json!({
        "verdict": judgement.verdict(options),
        "boards": judgement.boards,
        "failure": failure,
        "mistakes": mistakes,
        "space": judgement.growth(),
        "report": anstream::adapter::strip_str(text).to_string(),
    })
}

pub fn text(judgement: &Judgement, options: &Options, path: &Path) -> String {
    let report = Report { options, file: path.display().to_string() };
    let verdict = judgement.verdict(options);
    let style = if verdict == "accepted" { GOOD } else { BAD };
    let mut parts = vec![format!("{style}{}{style:#}: {}", verdict.replace('-', " "), report.file)];
    match &judgement.finding {
        Finding::Unusable(message) => parts.push(excerpt(message, 60, "")),
        Finding::FailedToLoad(call) => {
            parts.push(
                "The file's top-level code failed, before any board was tried. Remove it, or\n\
                 guard it so that it runs only when the file is the main program."
                    .to_owned(),
            );
            parts.extend(report.ending(call));
            parts.extend(report.prints(call));
        }
        Finding::Failed(failure) => parts.extend(report.failure(failure)),
        Finding::Passed { space, call } => {
            parts[0] += &format!(" is right on {}", count(judgement.boards, "board"));
            if let Some((board, call)) = options.board.as_ref().zip(call.as_ref()) {
                parts.push(boards(board, call.outcome.board()));
                parts.extend(report.prints(call));
            }
            if call.is_none() || options.in_place {
                parts.push(report.space(space.as_ref()));
            }
        }
    }
    parts.join("\n\n")
}

struct Report<'a> {
    options: &'a Options,
    file: String,
}

impl Report<'_> {
    /// The paragraphs that show a failure.
    fn failure(&self, failure: &Failure) -> Vec<String> {
        let Failure { input, call, earlier, mistakes } = failure;
        let (expected, actual) = (rule::next(input), call.outcome.board());
        let mut parts = vec![boards(input, actual)];
        let first_wrong = actual
            .filter(|cells| outcome::has_shape(cells, input))
            .and_then(|cells| outcome::wrong_cells(cells, &expected).next());
        let mut facts = match first_wrong {
            Some((row, col)) => {
                format!("Cell ({row},{col}) is {}.", rule::describe_cell(input, row, col))
            }
            None => self.ending(call).unwrap_or("The board has changed its shape.".to_owned()),
        };
        facts += &format!("\nBoard to paste into LeetCode: {}", literal(input));
        match &earlier[..] {
            [] => {}
            [board] => facts += &format!("\nIt fails only after a call on: {}", literal(board)),
            all => facts += &format!("\nIt fails only after {} earlier calls.", all.len()),
        }
        parts.push(facts);
        parts.extend(self.prints(call));

        for mistake in mistakes {
            let title = mistake
                .kind
                .id()
                .map_or("No known mistake fits, but here is a clue".to_owned(), |id| {
                    format!("Mistake: {id}")
                });
            let (cause, look_at) = mistake.kind.advice();
            let lines =
                [("Seen:   ", mistake.seen.as_str()), ("Cause:  ", cause), ("Look at:", look_at)];
            let lines = lines.map(|(label, text)| format!("\n  {label} {}", wrap(text, 68, 11)));
            parts.push(format!("{BOLD}{title}{BOLD:#}{}", lines.concat()));
        }
        if mistakes.is_empty() && self.options.board.is_none() && actual.is_some() {
            parts.push(
                "No known mistake fits this behaviour. Step through the board above by hand."
                    .to_owned(),
            );
        }
        let cell = first_wrong.map_or(String::new(), |(row, col)| format!(" --cell {row},{col}"));
        parts.push(format!(
            "See how it should go:\n  life explain '{}' -s copy-buffer{cell}",
            literal(input)
        ));
        parts
    }

    /// Why a call did not return.
    fn ending(&self, call: &Call) -> Option<String> {
        Some(match &call.outcome {
            Outcome::Returned { .. } => return None,
            Outcome::Crashed { line, message } => {
                let line = line.map_or(String::new(), |line| format!(":{line}"));
                excerpt(&format!("{}{line}: {message}", self.file), 1, "")
            }
            Outcome::Runaway(Runaway::Time) => format!(
                "It ran out of time ({:?} for one call, ten times that for all). Does every loop end?",
                self.options.time_limit
            ),
            Outcome::Runaway(Runaway::Memory) => {
                format!(
                    "It ran out of memory (at most {} MiB). Does something grow without end?",
                    MEMORY_LIMIT >> 20
                )
            }
            Outcome::Runaway(Runaway::Output) => {
                format!(
                    "It printed more than {} MiB in one call. Does every loop end?",
                    OUTPUT_LIMIT >> 20
                )
            }
        })
    }

    fn prints(&self, call: &Call) -> Option<String> {
        let asked_for = self.options.board.is_some() && !call.outcome.is_runaway();
        let lines = excerpt(&call.printed, if asked_for { 10_000 } else { 12 }, "  | ");
        (!call.printed.trim().is_empty()).then(|| format!("Your code printed:\n{lines}"))
    }

    fn space(&self, space: Option<&Space>) -> String {
        let Some(Space { growth, exact, peaks }) = space else {
            let unchecked =
                if self.options.in_place { ", so --in-place could not check it" } else { "" };
            return format!(
                "Extra space: unknown{unchecked}.\n\
                 On large boards the code fails or is too slow to measure,\n\
                 and on small ones growth is hard to see."
            );
        };
        let mut text = format!(
            "Extra space: {} heap; stack and static arrays are not measured.",
            growth.name()
        );
        if *growth != Growth::Constant {
            let peaks = peaks.map(|(rows, cols, bytes)| format!("{bytes} at {rows}x{cols}"));
            text += &format!("\nPeak bytes: {}.", peaks.join(", "));
        }
        if !exact {
            text += "\nThis runtime collects garbage, so its live heap is sampled, not counted.";
        }
        text + match growth {
            Growth::Constant => {
                "\nNext: time it beside the others with `life compare --with FILE`."
            }
            _ => "\nThe follow-up asks for O(1). For a nudge: life hint 3",
        }
    }
}

/// Input, expected and actual, side by side if they fit. Wrong cells are in brackets.
fn boards(input: &Board, actual: Option<&Cells>) -> String {
    let expected = rule::next(input);
    let plain = |board: &Board| -> Vec<String> {
        board
            .cells()
            .iter()
            .map(|row| row.iter().map(|cell| format!(" {cell} ")).collect())
            .collect()
    };
    let mut columns = vec![("input", plain(input)), ("expected", plain(&expected))];
    if let Some(cells) = actual {
        let cell = |i: usize, j: usize, cell: &Value| {
            let inside = i < input.rows() && j < input.cols();
            match outcome::state(cell) {
                Some(live) if inside && live == expected.is_live(i, j) => {
                    format!(" {} ", u8::from(live))
                }
                _ => format!("{BAD}[{:.12}]{BAD:#}", cell.to_string()),
            }
        };
        // The code may have grown the board without bound.
        let rows = cells.iter().take(input.rows() + 3).enumerate().map(|(i, row)| {
            row.iter().take(input.cols() + 3).enumerate().map(|(j, it)| cell(i, j, it)).collect()
        });
        columns.push(("actual", rows.collect()));
    }

    let width = (input.cols() * 3).max(9) + 3;
    let columns =
        columns.into_iter().map(|(title, rows)| [vec![format!(" {title}")], rows].concat());
    let columns: Vec<Vec<String>> = columns.collect();
    let lines: Vec<String> = if width * columns.len() > WIDTH {
        columns.join(&String::new())
    } else {
        let height = columns.iter().map(Vec::len).max().unwrap_or(0);
        let line = |i| {
            columns
                .iter()
                .map(|it| format!("{:width$}", it.get(i).map_or("", String::as_str)))
                .collect()
        };
        (0..height).map(line).collect()
    };
    lines.iter().map(|line| format!(" {line}").trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

/// The first lines of foreign text, cut to a sane length and without control characters.
fn excerpt(text: &str, most: usize, prefix: &str) -> String {
    let text = text.trim_end();
    let clean = |line: &str| -> String {
        let visible =
            line.chars().map(|c| if c.is_control() && c != '\t' { '\u{fffd}' } else { c });
        prefix.chars().chain(visible.take(2500)).collect()
    };
    let mut lines: Vec<String> = text.lines().take(most).map(clean).collect();
    if text.lines().nth(most).is_some() {
        lines.push(format!("{prefix}... and more"));
    }
    lines.join("\n")
}

/// Breaks `text` into lines of at most `width`, and indents all but the first.
fn wrap(text: &str, width: usize, indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join(&format!("\n{:indent$}", ""))
}
