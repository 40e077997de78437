//! The second check: the turn reads the cell's neighbours, each once, and nothing else.

mod centre;
mod extra;
mod missed;
mod tables;

pub use extra::EXTRA;
pub use missed::MISSED;
