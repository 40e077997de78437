//! LeetCode 289, Game of Life: several solutions behind one trait.
//!
//! A live cell survives with two or three live neighbours, a dead cell is born with exactly three,
//! and every other cell is dead. All cells change at once. Cells outside the board are dead.
//!
//! ```
//! use life_kata::{Board, solutions};
//!
//! let start: Board = "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]".parse()?;
//!
//! for approach in solutions::ALL {
//!     let mut board = start.clone();
//!     approach.step(&mut board);
//!     assert_eq!(board.cells(), [[0, 0, 0], [1, 0, 1], [0, 1, 1], [0, 1, 0]]);
//! }
//! # Ok::<(), life_kata::format::ReadError>(())
//! ```
//!
//! - [`solutions`] holds one file per [`Approach`]. Start with [`solutions::window_sum`].
//! - [`Board`] is the checked rectangle that they step, and [`Plane`] is a board without edges.
//! - [`mod@format`] reads and writes literals, grids and pattern files.
//!
//! The default feature, `cli`, builds the `life` command. Turn it off to use just the library.

#![forbid(unsafe_code)]
#![warn(missing_debug_implementations)]

mod approach;
mod board;
pub mod format;
mod packed;
mod plane;
#[path = "../solutions/mod.rs"]
pub mod solutions;

pub use approach::Approach;
pub use board::{Board, BoardError};
pub use plane::{Bounds, OutOfMemory, Plane};
