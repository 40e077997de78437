//! The second check: the turn reads the cell's neighbours, each once, and nothing else.

mod centre;
mod extra;
mod missed;
mod tables;

pub use extra::{EXTRA, is_ruled_without_itself};
pub use missed::MISSED;
