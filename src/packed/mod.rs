//! The engine behind the `simd` solution: `bit-parallel`, a whole vector of words at a time.
//!
//! Read it in this order: `layout` says which bit holds which cell, `gates` is the rule as logic,
//! `kernel` steps one row, and this file steps the board. `packing` and `single` are the ways
//! in and out.
//!
//! Everything that touches a vector is `#[inline(always)]`. That is how `fearless_simd` compiles
//! one generic function for each instruction set.

mod gates;
mod kernel;
mod layout;
mod packing;
mod single;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

pub(crate) use kernel::{full_adder, next_cells};
use layout::{Layout, Row};

/// Moves `cells` on by `generations`, in up to `threads` bands of rows at once.
pub(crate) fn advance(cells: &mut [Vec<i32>], generations: u64, level: Level, threads: usize) {
    if generations == 0 || cells.first().is_none_or(Vec::is_empty) {
        return;
    }
    if generations == 1 {
        return dispatch!(level, simd => single::step(simd, cells));
    }
    let mut run = || dispatch!(level, simd => advance_with(simd, cells, generations, threads));
    // From inside rayon's pool, handing out each generation's bands puts no thread to sleep.
    if threads > 1 { rayon::scope(|_| run()) } else { run() }
}

/// The old rows just outside a band, copied before any thread overwrites them.
struct Halo<S: Simd> {
    above: Row<S>,
    below: Row<S>,
}

#[inline(always)]
fn advance_with<S: Simd>(simd: S, cells: &mut [Vec<i32>], generations: u64, threads: usize) {
    let layout = Layout::new(simd, cells.len(), cells[0].len());
    let mut rows = layout.pack(cells);

    let band_height = rows.len().div_ceil(threads);
    let new_halo = |_| Halo::<S> { above: layout.dead_row(), below: layout.dead_row() };
    let mut halos: Vec<Halo<S>> = rows.chunks(band_height).map(new_halo).collect();

    for _ in 0..generations {
        for (band, halo) in halos.iter_mut().enumerate() {
            layout.copy_row_above(&rows, band * band_height, &mut halo.above);
            layout.copy_row_below(&rows, (band + 1) * band_height - 1, &mut halo.below);
        }
        if let [halo] = halos.as_mut_slice() {
            step_band(&layout, &mut rows, halo);
        } else {
            rows.par_chunks_mut(band_height).zip(&mut halos).for_each(|(band, halo)| {
                simd.vectorize(
                    #[inline(always)]
                    || step_band(&layout, band, halo),
                );
            });
        }
        layout.clear_row_past_the_edge(&mut rows);
    }
    layout.unpack(&rows, cells);
}

/// Steps in place as `row-buffer` does, but without its copy. A row's future is written over the
/// old row above it, which nothing needs any more, and then the two trade places.
#[inline(always)]
fn step_band<S: Simd>(layout: &Layout<S>, mut band: &mut [Row<S>], halo: &mut Halo<S>) {
    while let [row, rest @ ..] = band {
        kernel::step_row::<S>(&mut halo.above, row, rest.first().unwrap_or(&halo.below));
        std::mem::swap(&mut halo.above, row);
        layout.clear_column_past_the_edge(row);
        band = rest;
    }
}

/// The places of a word's 1 bits, from the lowest.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(place)
    })
}
