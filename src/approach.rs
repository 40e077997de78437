//! The one trait that every solution stands behind.

use crate::Board;

/// A way to compute the next generation. (LeetCode has taken the name `Solution`.)
pub trait Approach: Sync {
    /// The name on the command line, such as `window-sum`.
    fn name(&self) -> &'static str;

    /// The time it claims for one generation of m rows and n columns.
    fn time(&self) -> &'static str;

    /// The extra space it claims.
    fn space(&self) -> &'static str;

    /// Replaces `board` with its next generation.
    fn step(&self, board: &mut Board);

    /// Moves `board` on by `generations`. An engine overrides this to keep its own form of the
    /// board from one generation to the next.
    fn advance(&self, board: &mut Board, generations: u64) {
        for _ in 0..generations {
            self.step(board);
        }
    }
}
