//! What a tracer saw during one call: its records, and the frames that they fall into.

pub mod frames;
mod records;

pub use records::{List, Record, Value};
