//! The solutions, from the plainest to the fastest.
//!
//! Each file stands alone, so that it can be read top to bottom and pasted into LeetCode. The
//! likeness between them is intended.

// Index loops are what one writes on a whiteboard.
#![allow(clippy::needless_range_loop)]

use crate::Approach;

/// Declares each module, adds its approach to `ALL` and keeps its text for `source`.
macro_rules! solutions {
    ($($module:ident => $approach:expr,)*) => {
        $(pub mod $module;)*

        /// Every solution. All tests and commands read this list.
        pub static ALL: &[&dyn Approach] = &[$(&$approach),*];

        static SOURCES: &[&str] = &[$(include_str!(concat!(stringify!($module), ".rs"))),*];
    };
}

solutions! {
    copy_buffer => copy_buffer::CopyBuffer,
    window_sum => window_sum::WindowSum,
    neighbour_bitmask => neighbour_bitmask::NeighbourBitmask,
    sentinel => sentinel::Sentinel,
    live_set => live_set::LiveSet,
    lookup_table => lookup_table::LookupTable,
    row_buffer => row_buffer::RowBuffer,
    bit_parallel => bit_parallel::BitParallel,
    simd => simd::Simd::new(),
}

/// The solution with this [name](Approach::name).
pub fn find(name: &str) -> Option<&'static dyn Approach> {
    ALL.iter().copied().find(|approach| approach.name() == name)
}

/// The text of the file that holds the solution with this [name](Approach::name).
pub fn source(name: &str) -> Option<&'static str> {
    ALL.iter().position(|approach| approach.name() == name).map(|index| SOURCES[index])
}
