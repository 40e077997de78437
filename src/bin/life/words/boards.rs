//! The library's errors and notes in the reader's language. The library itself speaks English.

use std::error::Error;
use std::fmt::Display;
use std::io;

use life_kata::OutOfMemory;
use life_kata::format::{ReadError, StreamError};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Locale, say, sentence};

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
    let cause = translated(error.kind());
    match error.place() {
        Some((line, column)) => say!("read-at", line = line, column = column, cause = cause),
        None => cause,
    }
}

/// For a `ReadErrorKind` or a `Note`.
pub fn translated(message: &(impl Display + Serialize)) -> String {
    match Locale::current() {
        Locale::English => message.to_string(),
        Locale::Chinese => variant_text("", &json!(message)),
    }
}

/// The sentence of `boards.zh.ftl` for a variant of an enum.
fn variant_text(prefix: &str, variant: &Value) -> String {
    // A number goes in as text, since Fluent would round a large one to a float.
    let text = |field: &Value| match field {
        Value::Object(_) => variant_text("part-", field),
        Value::String(text) => text.clone(),
        number => number.to_string(),
    };
    let value = &variant["value"];
    let fields = match value.as_object().filter(|fields| !fields.contains_key("variant")) {
        Some(fields) => {
            fields.iter().map(|(name, field)| (name.as_str(), text(field).into())).collect()
        }
        None => vec![("value", text(value).into())],
    };
    sentence(&format!("{prefix}{}", text(&variant["variant"])), fields)
}
