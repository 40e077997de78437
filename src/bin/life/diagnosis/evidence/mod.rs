//! What the code did, as facts: the boards that it left, and its traces. Nothing here blames a line
//! or names a mistake.

pub mod accesses;
pub mod boards;
mod call;
mod case;
pub mod cell_loops;
mod copies;
pub mod count;
pub mod grids;
pub mod offsets;
mod run;
pub mod steps;
pub mod summing;
mod traces;

pub use accesses::Access;
pub use call::{TracedCall, Turn};
pub use case::{Case, Cell};
pub use count::Count;
pub use run::{Run, Step};
pub use traces::Traces;
#[cfg(test)]
pub use traces::probes;
