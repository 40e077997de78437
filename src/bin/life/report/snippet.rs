//! Lines of the learner's file, with their marks and labels.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::adapter::strip_str;

use super::values::Values;
use crate::diagnosis::finding::{Label, Mark};
use crate::trace::Value;
use crate::words::boards::about;
use crate::words::{place, say};

/// A longer line is cut around its marks.
const WIDTH: usize = 110;
const MOST_ITERATIONS: usize = 5;

pub fn text(file: &str, marks: &[Mark], values: Values) -> Option<String> {
    let lines: Vec<&str> = file.lines().collect();
    let text_of = |mark: &Mark| lines.get(mark.line as usize - 1).copied().unwrap_or_default();
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let common_indent = marks.iter().map(|mark| indent(text_of(mark))).min()?;

    let mut group = Group::with_level(Level::ERROR);
    for on_one_line in marks.chunk_by(|one, other| one.line == other.line) {
        let line = &text_of(&on_one_line[0])[common_indent..];
        let mut snippet =
            Snippet::source(line).line_start(on_one_line[0].line as usize).fold(false);
        let (notes, underlined): (Vec<&Mark>, Vec<&Mark>) =
            on_one_line.iter().partition(|mark| mark.label.is_note());
        for mark in underlined.into_iter().filter(|mark| mark.label != Label::Quoted) {
            let span = mark.span_in(line);
            let kind =
                if mark.is_primary { AnnotationKind::Primary } else { AnnotationKind::Context };
            if line.get(span.clone()).is_some() {
                snippet = snippet.annotation(kind.span(span).label(label(&mark.label, values)));
            }
        }
        let notes = notes.into_iter().filter_map(|note| label(&note.label, values));
        group =
            group.element(snippet).elements(notes.map(|note| Level::NOTE.no_name().message(note)));
    }

    let rendered = Renderer::styled().term_width(WIDTH).render(&[group]);
    let says_something = |row: &&str| strip_str(row).to_string().contains(|c| !" |.:".contains(c));
    Some(rendered.lines().filter(says_something).collect::<Vec<_>>().join("\n"))
}

pub fn label(label: &Label, values: Values) -> Option<String> {
    let with = |text: String, shown: &[_]| match shown {
        [] => text,
        _ => about(&text, &values.list(shown)),
    };
    Some(match label {
        Label::Quoted | Label::Plain => return None,
        Label::NotReached => say!("label-not-reached"),
        Label::LastReset => say!("label-last-reset"),
        Label::NoEffect => say!("label-no-effect"),
        Label::CalledWith(given) => {
            let given =
                given.iter().map(|(name, value)| format!("{name} = {}", values.text(value)));
            say!("label-called-with", values = given.collect::<Vec<_>>().join(&say!("list-comma")))
        }
        Label::PastTheEnd { text, length } => {
            say!("label-past-the-end", place = text, length = length)
        }
        Label::ReadsAs(condition) => say!("note-reads-as", condition = condition),
        Label::BelowZero((text, value)) => {
            say!("note-below-zero", code = text, value = values.text(value))
        }
        Label::IsCopy { name } => say!("label-is-copy", name = name),
        Label::Outlives { name } => say!("label-outlives", name = name),
        Label::Values(shown) if shown.is_empty() => return None,
        Label::Values(shown) => values.list(shown),
        Label::Outcome(outcome, shown) => with(values.truth(outcome), shown),
        Label::Iterations { values: taken, bounds, .. } if taken.is_empty() => {
            with(say!("label-no-iterations"), bounds)
        }
        Label::Iterations { name, values: taken, bounds } => {
            let taken = say!("label-iterations", name = name, values = taken_values(taken, values));
            let parts = [taken, values.list(bounds)];
            parts[..if bounds.is_empty() { 1 } else { 2 }].join(&say!("list-semicolon"))
        }
        Label::BadIndex { shown: (name, value), length } => {
            let is_literal = *name == values.text(value);
            let index = (!is_literal).then(|| values.named(name, value));
            let length = length.map(|length| say!("label-length", length = length));
            index.into_iter().chain(length).collect::<Vec<_>>().join(&say!("list-comma"))
        }
        Label::Wrote { text, value } => {
            say!("label-wrote", place = text, value = values.text(value))
        }
        Label::WasUntil { cell, was_live } => {
            say!("label-was-until", cell = place(*cell), was = u8::from(*was_live))
        }
        Label::AlsoFor { was_live: true, marker } => {
            say!("label-live-too", marker = values.text(marker))
        }
        Label::AlsoFor { was_live: false, marker } => {
            say!("label-dead-too", marker = values.text(marker))
        }
        Label::SharesRows { name } => say!("label-shares-rows", name = name),
        Label::Reuses { name } => say!("label-reuses", name = name),
        Label::Recursion => say!("label-recursion"),
        Label::Storage => say!("label-storage"),
        Label::Ran => say!("label-ran"),
        Label::DefinedLater { name } => say!("label-defined-later", name = name),
        Label::StillRunning(shown) => with(say!("label-still-running"), shown),
    })
}

/// Of many, the first two and the last.
fn taken_values(taken: &[Value], values: Values) -> String {
    let mut texts: Vec<String> = taken.iter().map(|value| values.text(value)).collect();
    if texts.len() > MOST_ITERATIONS {
        texts.splice(2..texts.len() - 1, ["...".to_owned()]);
    }
    texts.join(", ")
}
