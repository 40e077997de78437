//! What the code did, as facts: the boards that it left, and its traces. Nothing here blames a line
//! or names a mistake.

pub mod accesses;
pub mod boards;
mod call;
mod case;
pub mod cell_loops;
pub mod count;
pub mod frames;
pub mod looks;
mod run;
mod trace;
mod traces;

pub use accesses::Access;
pub use call::{Call, Turn};
pub use case::{Case, Cell};
pub use count::Count;
pub use run::Run;
pub use trace::{List, Record, Trace, Value};
pub use traces::Traces;
