//! Names that the user types: what each stands for, and the nearest valid one when it is wrong.

use anyhow::{Result, anyhow};
use life_kata::{Approach, solutions};

use crate::words::say;

pub const FOLLOW_UPS: [&str; 3] = ["infinite", "stream", "wrap"];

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

pub fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> &'a str {
    let likeness = |name: &str| strsim::jaro_winkler(&typed.to_lowercase(), name);
    names
        .reduce(|best, name| if likeness(name) > likeness(best) { name } else { best })
        .unwrap_or_default()
}
