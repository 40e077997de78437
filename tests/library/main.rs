//! The library: boards, their formats, and the fast engines.

mod board;
#[path = "../common/mod.rs"]
mod common;
mod engine;
mod formats;
mod memory;
mod pastes;
mod plane;
