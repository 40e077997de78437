//! # SIMD
//!
//! `bit-parallel` spends nearly all its time packing and unpacking. This engine packs once, stays
//! packed from one generation to the next, and works on a whole vector of words at a time. Large
//! boards are cut into bands, one to a thread.
//!
//! ```text
//!   plain words   [64][64]                             128 cells at once
//!   NEON          [64  64]                             128
//!   AVX2          [64  64  64  64]                     256
//!   AVX-512       [64  64  64  64  64  64  64  64]     512, in nine instructions
//! ```
//!
//! Time O(mn). Several generations take O(mn) bits of extra space, one for each cell. A single
//! generation packs just four rows: O(n), a few hundred bytes for up to 1,024 columns.
//!
//! Choose it to run Life, not to answer an interview question: it needs two crates, so it cannot
//! be pasted. The engine is in `src/packed/`.

use std::num::NonZeroUsize;

use fearless_simd::Level;

use crate::{Approach, Board, packed};

/// With fewer cells than this to step, a thread costs more in waiting than it saves.
const CELLS_PER_THREAD: usize = 8 << 20;

/// The instructions that [`Simd`] may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstructionSet {
    /// Plain 64-bit words, on any machine.
    Scalar,
    /// 128-bit vectors on 64-bit Arm.
    Neon,
    /// 256-bit vectors on x86-64.
    Avx2,
    /// 512-bit vectors on x86-64, from Ice Lake and Zen 4 on.
    Avx512,
}

/// This solution as an [`Approach`].
///
/// ```
/// use life_kata::solutions::simd::{InstructionSet, Simd};
/// use life_kata::{Approach, Board};
///
/// let mut blinker: Board = "...\n###\n...".parse()?;
/// let engine = Simd::new().with_instructions(InstructionSet::Scalar).expect("any machine has it");
/// engine.advance(&mut blinker, 1001);
/// assert_eq!(blinker.to_string(), ".#.\n.#.\n.#.\n");
/// # Ok::<(), life_kata::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Simd {
    level: Option<Level>,
    threads: Option<NonZeroUsize>,
}

impl Simd {
    /// Uses the best instructions that this machine has, and all its cores.
    pub const fn new() -> Self {
        Self { level: None, threads: None }
    }

    /// Uses at most this many threads of rayon's pool. A small board always gets one.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Uses these instructions, or gives `None` if this machine lacks them.
    pub fn with_instructions(self, instructions: InstructionSet) -> Option<Self> {
        let level = match instructions {
            InstructionSet::Scalar => Level::fallback(),
            #[cfg(target_arch = "aarch64")]
            InstructionSet::Neon => Level::Neon(Level::new().as_neon()?),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => Level::Avx2(Level::new().as_avx2()?),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => Level::Avx512(Level::new().as_avx512()?),
            _ => return None,
        };
        Some(Self { level: Some(level), ..self })
    }

    fn threads_for(&self, board: &Board) -> usize {
        let wanted = self.threads.map_or(usize::MAX, NonZeroUsize::get);
        match wanted.min((board.rows() * board.cols()) / CELLS_PER_THREAD) {
            0 | 1 => 1,
            useful => useful.min(rayon::current_num_threads()),
        }
    }
}

impl Approach for Simd {
    fn name(&self) -> &'static str {
        "simd"
    }

    fn time(&self) -> &'static str {
        "O(mn)"
    }

    fn space(&self) -> &'static str {
        "O(mn) bits"
    }

    fn step(&self, board: &mut Board) {
        self.advance(board, 1);
    }

    fn advance(&self, board: &mut Board, generations: u64) {
        let (level, threads) = (self.level.unwrap_or_else(Level::new), self.threads_for(board));
        packed::advance(board.cells_mut(), generations, level, threads);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_are_limited_by_the_board_the_pool_and_the_caller() {
        let [small, large] = [4095, 6144].map(|rows| Board::from_fn(rows, 4096, |_, _| false));
        let threads = |engine: Simd, board, pool| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(pool).build().unwrap();
            pool.install(|| engine.threads_for(board))
        };
        assert_eq!(threads(Simd::new(), &small, 8), 1);
        assert_eq!(threads(Simd::new(), &large, 8), 3);
        assert_eq!(threads(Simd::new(), &large, 2), 2);
        assert_eq!(threads(Simd::new().with_threads(NonZeroUsize::MIN), &large, 8), 1);
    }
}
