//! What any program needs of its machine: streams, files, the shell, signals and the allocator.

pub mod heap;
pub mod interrupt;
pub mod output;
pub mod saving;
pub mod screen;
pub mod shell;
