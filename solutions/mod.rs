//! The solutions, from the plainest to the fastest.
//!
//! Each file stands alone, so that it can be read top to bottom and pasted into LeetCode. The
//! likeness between them is intended.

// Index loops are what one writes on a whiteboard.
#![allow(clippy::needless_range_loop)]

// `naive.rs` is left out, since it is wrong on purpose.
pub mod bit_parallel;
pub mod copy_buffer;
pub mod live_set;
pub mod lookup_table;
pub mod neighbour_bitmask;
pub mod row_buffer;
pub mod sentinel;
pub mod simd;
pub mod two_bits;
pub mod window_sum;

use crate::Approach;

/// Every solution. All tests and commands read this list.
pub static ALL: &[&dyn Approach] = &[
    &copy_buffer::CopyBuffer,
    &two_bits::TwoBits,
    &window_sum::WindowSum,
    &neighbour_bitmask::NeighbourBitmask,
    &sentinel::Sentinel,
    &live_set::LiveSet,
    &lookup_table::LookupTable,
    &row_buffer::RowBuffer,
    &bit_parallel::BitParallel,
    &simd::Simd::new(),
];

/// The solution with this [name](Approach::name).
pub fn find(name: &str) -> Option<&'static dyn Approach> {
    ALL.iter().copied().find(|approach| approach.name() == name)
}

/// The text of the file that holds the solution with this [name](Approach::name).
pub fn source(name: &str) -> Option<&'static str> {
    match name {
        "copy-buffer" => Some(include_str!("copy_buffer.rs")),
        "two-bits" => Some(include_str!("two_bits.rs")),
        "window-sum" => Some(include_str!("window_sum.rs")),
        "neighbour-bitmask" => Some(include_str!("neighbour_bitmask.rs")),
        "sentinel" => Some(include_str!("sentinel.rs")),
        "live-set" => Some(include_str!("live_set.rs")),
        "lookup-table" => Some(include_str!("lookup_table.rs")),
        "row-buffer" => Some(include_str!("row_buffer.rs")),
        "bit-parallel" => Some(include_str!("bit_parallel.rs")),
        "simd" => Some(include_str!("simd.rs")),
        _ => None,
    }
}
