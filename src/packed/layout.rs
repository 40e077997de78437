//! Which bit holds which cell. The aim is that neighbours need almost no shifting.
//!
//! **Columns are dealt out to words like cards.** With three words to a row:
//!
//! ```text
//!            bit 0  1  2 ...
//!   word 0:      0  3  6
//!   word 1:      1  4  7      the left neighbours of word 1 are word 0, bit for bit,
//!   word 2:      2  5  8      and its right neighbours are word 2
//! ```
//!
//! **Each lane of a vector holds its own strip of rows.** With 4 lanes and 400 rows, packed row 7
//! holds rows 7, 107, 207 and 307. Lanes meet only where strips do, once per generation.
//!
//! A board seldom fills its words and lanes exactly. Life spreads one cell at a time, so the spare
//! room stays dead as long as the first spare column and the first spare row are kept dead.

use fearless_simd::prelude::*;

use super::packing;

/// One row from each strip: element `k` holds word `k` of each of them.
pub(super) type Row<S> = Vec<<S as Simd>::u64s>;

pub(super) struct Layout<S: Simd> {
    simd: S,
    rows: usize,
    strip_height: usize,
    words: usize,
    /// The word that holds the first spare column, and a mask that clears it.
    edge: (usize, S::u64s),
}

impl<S: Simd> Layout<S> {
    #[inline(always)]
    pub fn new(simd: S, rows: usize, cols: usize) -> Self {
        let words = cols.div_ceil(64);
        let spare_bit = 1u64.unbounded_shl((cols / words) as u32);
        let edge = (cols % words, S::u64s::splat(simd, !spare_bit));
        Self { simd, rows, strip_height: rows.div_ceil(S::u64s::LEN), words, edge }
    }

    #[inline(always)]
    pub fn dead_row(&self) -> Row<S> {
        vec![S::u64s::splat(self.simd, 0); self.words]
    }

    /// The packed row and the lane that hold row `i` of the board.
    #[inline(always)]
    fn place(&self, i: usize) -> (usize, usize) {
        (i % self.strip_height, i / self.strip_height)
    }

    #[inline(always)]
    pub fn pack(&self, cells: &[Vec<i32>]) -> Vec<Row<S>> {
        let mut rows = vec![self.dead_row(); self.strip_height];
        for (i, cells) in cells.iter().enumerate() {
            let (row, lane) = self.place(i);
            packing::pack(self.simd, cells, &mut rows[row], lane);
        }
        rows
    }

    #[inline(always)]
    pub fn unpack(&self, rows: &[Row<S>], cells: &mut [Vec<i32>]) {
        // Backwards, since the rows that were packed last are still in the cache.
        for (i, cells) in cells.iter_mut().enumerate().rev() {
            let (row, lane) = self.place(i);
            packing::unpack(self.simd, &rows[row], lane, cells);
        }
    }

    /// Above the first row of a strip lies the last row of the strip before it, one lane over.
    #[inline(always)]
    pub fn copy_row_above(&self, rows: &[Row<S>], row: usize, above: &mut Row<S>) {
        if row > 0 {
            return above.copy_from_slice(&rows[row - 1]);
        }
        for (to, from) in above.iter_mut().zip(&rows[rows.len() - 1]) {
            *to = from.shift_elements_right::<1>(0);
        }
    }

    /// Below the last row of a strip lies the first row of the strip after it.
    #[inline(always)]
    pub fn copy_row_below(&self, rows: &[Row<S>], row: usize, below: &mut Row<S>) {
        if let Some(next) = rows.get(row + 1) {
            return below.copy_from_slice(next);
        }
        for (to, from) in below.iter_mut().zip(&rows[0]) {
            *to = from.shift_elements_left::<1>(0);
        }
    }

    #[inline(always)]
    pub fn clear_column_past_the_edge(&self, row: &mut Row<S>) {
        let (word, mask) = self.edge;
        row[word] &= mask;
    }

    #[inline(always)]
    pub fn clear_row_past_the_edge(&self, rows: &mut [Row<S>]) {
        let (row, lane) = self.place(self.rows);
        if lane < S::u64s::LEN {
            for vector in &mut rows[row] {
                vector[lane] = 0;
            }
        }
    }
}
