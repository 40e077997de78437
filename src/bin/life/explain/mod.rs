//! One trace of a generation, drawn as text, as a figure and as a page.

pub mod figure;
mod naive;
pub mod page;
pub mod text;
mod trace;

pub use trace::{Method, Trace};
