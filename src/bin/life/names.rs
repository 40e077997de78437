//! Names that the user types, and the nearest valid one when they are wrong.

use anyhow::{Context, Result};
use life_kata::{Approach, solutions};

pub fn approach(name: &str) -> Result<&'static dyn Approach> {
    solutions::find(name).with_context(|| {
        let nearest = nearest(name, solutions::ALL.iter().map(|approach| approach.name()));
        format!(
            "no solution is named `{name}`; did you mean `{nearest}`? `life list` shows them all"
        )
    })
}

/// A solution's file without its `Approach`, if the rest can stand alone.
pub fn algorithm(name: &str) -> Option<&'static str> {
    let parts = solutions::source(name)?.split_once("// Not part of a LeetCode submission:");
    parts.map(|(algorithm, _)| algorithm)
}

pub fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> &'a str {
    let likeness = |name: &str| strsim::jaro_winkler(&typed.to_lowercase(), name);
    names
        .reduce(|best, name| if likeness(name) > likeness(best) { name } else { best })
        .unwrap_or_default()
}
