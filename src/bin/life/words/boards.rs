//! The library's errors and notes in the reader's language. The library itself speaks English.

use std::error::Error;
use std::io;

use life_kata::format::{
    Allowed, Doubt, Expected, Note, ReadError, ReadErrorKind as Kind, Shape, StreamError,
};
use life_kata::{BoardError, OutOfMemory};

use super::{Locale, say};

/// An error and its causes on one line, as `{error:#}` would give them.
pub fn error_text(error: &anyhow::Error) -> String {
    error.chain().map(cause_text).reduce(|what, why| about(&what, &why)).unwrap_or_default()
}

/// "what: why".
pub fn about(what: &str, why: &str) -> String {
    say!("error-because", what = what, why = why)
}

fn cause_text(cause: &(dyn Error + 'static)) -> String {
    if let Some(error) = cause.downcast_ref() {
        read_error_text(error)
    } else if let Some(StreamError::Read(error)) = cause.downcast_ref() {
        read_error_text(error)
    } else if let Some(inner) = cause.downcast_ref().and_then(io::Error::get_ref) {
        cause_text(inner)
    } else if cause.is::<OutOfMemory>() {
        say!("pattern-out-of-memory")
    } else {
        cause.to_string()
    }
}

pub fn read_error_text(error: &ReadError) -> String {
    let cause = kind_text(error.kind());
    match error.place() {
        Some((line, column)) => say!("read-at", line = line, column = column, cause = cause),
        None => cause,
    }
}

// A `u64` goes in as text, since Fluent would round it to a float.
fn kind_text(kind: &Kind) -> String {
    match kind {
        _ if Locale::current() == Locale::English => kind.to_string(),
        Kind::Io(message) => message.clone(),
        Kind::Binary => say!("read-binary"),
        Kind::Empty => say!("read-empty"),
        Kind::OnlyComments => say!("read-only-comments"),
        Kind::Foreign(name) => say!("read-foreign", name = *name),
        Kind::Unexpected { what, found } => {
            say!("read-unexpected", what = expected_text(what), found = found)
        }
        Kind::EndsEarly(what) => say!("read-ends-early", what = expected_text(what)),
        Kind::Board(BoardError::Ragged { row, found, expected }) => {
            say!("read-ragged", row = *row, found = *found, expected = *expected)
        }
        Kind::BadCell { row, col, found, allowed } => say!(
            "read-bad-cell",
            row = *row,
            col = *col,
            found = found,
            allowed = allowed_text(allowed)
        ),
        Kind::EmptyCell { row, col, allowed } => {
            say!("read-empty-cell", row = *row, col = *col, allowed = allowed_text(allowed))
        }
        Kind::Ambiguous(what) => say!("read-ambiguous", what = doubt_text(what)),
        Kind::TextTooLong => say!("read-text-too-long"),
        Kind::TooManyCells { rows, cols } => {
            say!("read-too-many-cells", rows = rows.to_string(), cols = cols.to_string())
        }
        Kind::TooManyRows { rows, cols } => {
            say!("read-too-many-rows", rows = rows.to_string(), cols = cols.to_string())
        }
        Kind::TooManyLive(n) => say!("read-too-many-live", n = n.to_string()),
        Kind::TooWide => say!("read-too-wide"),
        Kind::OutOfMemory(_) => say!("pattern-out-of-memory"),
        Kind::TorusTooSmall { rows, cols } => {
            say!("read-torus-too-small", rows = *rows, cols = *cols)
        }
        Kind::OutsideBrackets => say!("read-outside-brackets"),
        Kind::SetOfCoordinates => say!("read-set-of-coordinates"),
        Kind::LoneRow => say!("read-lone-row"),
        Kind::TooDeep => say!("read-too-deep"),
        Kind::Ellipsis => say!("read-ellipsis"),
        Kind::Address => say!("read-address"),
        Kind::SecondExample => say!("read-second-example"),
        Kind::SecondBoard => say!("read-second-board"),
        Kind::BlankInGrid => say!("read-blank-in-grid"),
        Kind::CommentInGrid => say!("read-comment-in-grid"),
        Kind::DividerInGrid => say!("read-divider-in-grid"),
        Kind::DividerForRow => say!("read-divider-for-row"),
        Kind::EmptyRow => say!("read-empty-row"),
        Kind::TitleOrRow(line) => say!("read-title-or-row", line = line),
        Kind::StreamOfCoordinates => say!("read-stream-of-coordinates"),
        Kind::StreamNotGrid => say!("read-stream-not-grid"),
        Kind::BadSize { key, found } => say!("read-bad-size", key = key, found = found),
        Kind::OtherRule(rule) => say!("read-other-rule", rule = rule),
        Kind::RuleWithoutSizes { rule, letter } => {
            say!("read-rule-without-sizes", rule = rule, letter = letter.to_string())
        }
        Kind::Torus(rule) => say!("read-torus", rule = rule),
        Kind::OtherShape { rule, shape } => {
            say!("read-other-shape", rule = rule, shape = shape_text(shape))
        }
        Kind::LateRule => say!("read-late-rule"),
        Kind::LoneCount => say!("read-lone-count"),
        Kind::SplitCount => say!("read-split-count"),
        Kind::ZeroCount => say!("read-zero-count"),
        Kind::HugeCount => say!("read-huge-count"),
        Kind::OutsideEdges => say!("read-outside-edges"),
        Kind::ThirdState(found) => say!("read-third-state", found = found),
        other => other.to_string(),
    }
}

fn expected_text(expected: &Expected) -> String {
    match expected {
        Expected::Board => say!("expected-board"),
        Expected::BoardBracket => say!("expected-board-bracket"),
        Expected::RowBracket => say!("expected-row-bracket"),
        Expected::Cell => say!("expected-cell"),
        Expected::CommaOr(closer) => say!("expected-comma-or", closer = *closer),
        Expected::SpaceOr(closer) => say!("expected-space-or", closer = *closer),
        Expected::End => say!("expected-end"),
        Expected::RowNumber(n) => say!("expected-row-number", n = *n),
        Expected::Run => say!("expected-run"),
        Expected::Position => say!("expected-position"),
        Expected::Coordinates => say!("expected-coordinates"),
        other => other.to_string(),
    }
}

fn allowed_text(allowed: &Allowed) -> String {
    match allowed {
        Allowed::Digit => say!("allowed-digit"),
        Allowed::Sign => say!("allowed-sign"),
        Allowed::LiveOr(dead) => say!("allowed-live-or", dead = dead.to_string()),
        other => other.to_string(),
    }
}

fn doubt_text(doubt: &Doubt) -> String {
    match doubt {
        Doubt::TwoSigns { first, second } => {
            say!("doubt-two-signs", first = first.to_string(), second = second.to_string())
        }
        Doubt::EmptyRow => say!("doubt-empty-row"),
        Doubt::Blanks => say!("doubt-blanks"),
        Doubt::EmptyCells => say!("doubt-empty-cells"),
        other => other.to_string(),
    }
}

fn shape_text(shape: &Shape) -> String {
    match shape {
        Shape::ShiftedTorus => say!("edges-shifted-torus"),
        Shape::KleinBottle => say!("edges-klein-bottle"),
        Shape::CrossSurface => say!("edges-cross-surface"),
        Shape::Sphere => say!("edges-sphere"),
        Shape::Unknown => say!("edges-unknown"),
        other => other.to_string(),
    }
}

pub fn note_text(note: &Note) -> String {
    match note {
        _ if Locale::current() == Locale::English => note.to_string(),
        Note::SkippedTitle { line, title } => {
            say!("note-skipped-title", line = *line, title = title)
        }
        Note::SkippedText(text) => say!("note-skipped-text", text = text),
        Note::Unclosed => say!("note-unclosed"),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use life_kata::format::{self, Input};
    use serde_json::Value;

    use super::*;

    /// What a paste seldom holds.
    const FILES: [&str; 20] = [
        "",
        "\0",
        "[M2]",
        "!a",
        "0o!",
        "o$3",
        "1 2o!",
        "x = 1\nB!",
        "x = a",
        "x = 1\no",
        "rule = B36/S23",
        "rule = life:P",
        "rule = life:T3,3",
        "rule = life:K3,3",
        "rule = life:P1,1\n2o!",
        "x = 999999999999999999, y = 3",
        "x = 1, y = 20000000",
        "9999999999999999999o!",
        "#Life 1.06\n1",
        "#CXRLE Pos=a\no!",
    ];

    #[test]
    fn each_error_and_note_has_its_chinese() {
        let pastes = include_str!("../../../../tests/fixtures/pastes.json");
        let pastes: Vec<Value> = serde_json::from_str(pastes).unwrap();
        let is_chinese = |text: String| text.contains(|letter| ('一'..='龥').contains(&letter));
        for text in pastes.iter().map(|paste| paste["text"].as_str().unwrap()).chain(FILES) {
            let input = format::read(text.as_bytes(), None);
            for note in input.iter().flat_map(|input| input.note_kinds()) {
                assert!(is_chinese(Locale::Chinese.speaking(|| note_text(note))), "{note}");
            }
            if let Err(error) = input.and_then(Input::into_board) {
                assert!(
                    is_chinese(Locale::Chinese.speaking(|| kind_text(error.kind()))),
                    "{error}"
                );
            }
        }
    }
}
