//! One trace of a generation, drawn as text, as a figure and as a page.

pub mod figure;
mod lines;
#[allow(clippy::needless_range_loop, reason = "written as the solutions are")]
#[path = "../../../../solutions/naive.rs"]
mod naive;
pub mod page;
mod pictures;
pub mod recording;
pub mod text;
mod walkthrough;

pub use walkthrough::{Lesson, Walkthrough};

/// The text of the attempt that fails. The library leaves that file out.
pub const NAIVE_SOURCE: &str = include_str!("../../../../solutions/naive.rs");

/// A solution's file without its `Approach`, if the rest can stand alone.
pub fn algorithm(name: &str) -> Option<&'static str> {
    let parts =
        life_kata::solutions::source(name)?.split_once("// Not part of a LeetCode submission:");
    parts.map(|(algorithm, _)| algorithm)
}
