//! Names that the user types: what each stands for, and the nearest valid one when it is wrong.

use anyhow::{Context, Result, anyhow};
use life_kata::{Approach, solutions};

use crate::languages::Language;
use crate::words::{all_of, say};

/// The approaches that are written in every language.
pub const LADDER: [&str; 5] =
    ["copy-buffer", "window-sum", "neighbour-bitmask", "sentinel", "row-buffer"];
pub const FOLLOW_UPS: [&str; 3] = ["infinite", "stream", "wrap"];

/// The text of the file in a folder of `solutions/` that goes by `$name`, if it is a `$stem`.
macro_rules! file_named {
    ($name:expr, $folder:literal, $ending:literal, [$($stem:literal),*]) => {
        match $name.replace('-', "_").as_str() {
            $($stem => Some(include_str!(concat!("../../../solutions/", $folder, $stem, $ending))),)*
            _ => None,
        }
    };
    ($name:expr, $folder:literal, $ending:literal) => {
        file_named!($name, $folder, $ending, [
            "copy_buffer", "window_sum", "neighbour_bitmask", "sentinel", "row_buffer",
            "infinite", "stream", "wrap"
        ])
    };
}

pub fn approach(name: &str) -> Result<&'static dyn Approach> {
    solutions::find(name).ok_or_else(|| unknown(name, &[]))
}

/// The error for a `name` that is neither an approach nor one of the `others` that would do.
pub fn unknown(name: &str, others: &[&str]) -> anyhow::Error {
    let mut names: Vec<&str> = solutions::ALL.iter().map(|approach| approach.name()).collect();
    names.extend(others);
    let nearest = nearest(name, names.into_iter());
    anyhow!(say!("no-such-solution", name = name, nearest = nearest))
}

/// A solution's file without its `Approach`, if the rest can stand alone.
pub fn algorithm(name: &str) -> Option<&'static str> {
    let parts = solutions::source(name)?.split_once("// Not part of a LeetCode submission:");
    parts.map(|(algorithm, _)| algorithm)
}

/// A file from a language's folder in `solutions/`. Rust's folder holds just the follow-ups.
pub fn file(name: &str, language: &Language) -> Result<&'static str> {
    let text = match language.id {
        "rust" => file_named!(name, "follow_ups/", ".rs", ["infinite", "stream", "wrap"]),
        "java" => file_named!(name, "java/", ".java"),
        "python" => file_named!(name, "python/", ".py"),
        "cpp" => file_named!(name, "cpp/", ".cpp"),
        "javascript" => file_named!(name, "javascript/", ".js"),
        _ => None,
    };
    text.with_context(|| {
        say!("only-in-rust", name = name, language = language.name, ladder = all_of(LADDER))
    })
}

pub fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> &'a str {
    let likeness = |name: &str| strsim::jaro_winkler(&typed.to_lowercase(), name);
    names
        .reduce(|best, name| if likeness(name) > likeness(best) { name } else { best })
        .unwrap_or_default()
}
