//! Many generations of a bounded or an infinite board, with a progress bar or as an animation.

mod animate;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use life_kata::{Approach, Board, Plane, format};

use crate::system::output;
use crate::words::say;

pub trait World {
    fn advance(&mut self, generations: u64) -> Result<()>;
    /// The row and column in the middle of the action.
    fn centre(&self) -> (i64, i64);
    fn live_cells(&self) -> Box<dyn Iterator<Item = (i64, i64)> + '_>;
}

pub struct Bounded<'a> {
    pub board: Board,
    /// Moves a board on by some generations.
    pub advance: &'a dyn Fn(&mut Board, u64),
}

impl World for Bounded<'_> {
    fn advance(&mut self, generations: u64) -> Result<()> {
        (self.advance)(&mut self.board, generations);
        Ok(())
    }

    fn centre(&self) -> (i64, i64) {
        (self.board.rows() as i64 / 2, self.board.cols() as i64 / 2)
    }

    fn live_cells(&self) -> Box<dyn Iterator<Item = (i64, i64)> + '_> {
        Box::new(self.board.live_cells().map(|(row, col)| (row as i64, col as i64)))
    }
}

pub struct Infinite {
    pub plane: Plane,
    max_bytes: usize,
}

impl Infinite {
    /// It may grow to 1.5 GiB, or to twice its starting size if that is more.
    pub fn new(plane: Plane) -> Self {
        Self { max_bytes: plane.memory().saturating_mul(2).max(1536 << 20), plane }
    }
}

impl World for Infinite {
    fn advance(&mut self, generations: u64) -> Result<()> {
        self.plane.advance_within(generations, self.max_bytes).with_context(|| {
            let used = self.plane.memory().div_ceil(1 << 20);
            let limit = self.max_bytes >> 20;
            say!("run-memory-limit", used = used, limit = limit)
        })
    }

    fn centre(&self) -> (i64, i64) {
        let bounds = self.plane.bounds();
        (bounds.top + bounds.rows as i64 / 2, bounds.left + bounds.cols as i64 / 2)
    }

    fn live_cells(&self) -> Box<dyn Iterator<Item = (i64, i64)> + '_> {
        Box::new(self.plane.live_cells())
    }
}

pub fn play(world: &mut dyn World, generations: u64, animate: bool) -> Result<()> {
    if animate {
        animate::animate(world, generations)
    } else {
        advance_with_progress(world, generations)
    }
}

fn advance_with_progress(world: &mut dyn World, generations: u64) -> Result<()> {
    let mut done = 0;
    let mut batch = 1;
    let mut bar = None;
    let start = Instant::now();
    while done < generations {
        let batch_start = Instant::now();
        let step = batch.min(generations - done);
        world.advance(step)?;
        done += step;
        // An engine packs the board once for each batch, so batches should be long.
        if batch_start.elapsed() < Duration::from_millis(250) {
            batch = batch.saturating_mul(4);
        }
        if start.elapsed() > Duration::from_millis(500) {
            let bar = bar.get_or_insert_with(|| output::progress_bar(generations));
            bar.set_position(done);
            bar.set_message(say!("run-progress", n = done.to_string()));
        }
    }
    Ok(())
}

pub fn padded(board: &Board, margin: usize) -> Result<Board> {
    let (rows, cols) = (board.rows() + 2 * margin, board.cols() + 2 * margin);
    format::check_size(rows as u64, cols as u64)?;
    Ok(Board::from_fn(rows, cols, |i, j| {
        board.is_live(i.wrapping_sub(margin), j.wrapping_sub(margin))
    }))
}

/// Whether `start` would have come to something other than `end` with more room. The room is a
/// margin of 32 cells, or as much of it as the size limit allows.
pub fn border_mattered(
    start: &Board,
    end: &Board,
    generations: u64,
    engine: &dyn Approach,
) -> Result<bool> {
    let mut margins = (1..=generations.min(32) as usize).rev();
    let Some((margin, board)) =
        margins.find_map(|margin| Some((margin, padded(start, margin).ok()?)))
    else {
        return Ok(false);
    };
    let mut roomy = Bounded { board, advance: &|board, n| engine.advance(board, n) };
    advance_with_progress(&mut roomy, generations)?;
    let moved = end.live_cells().map(|(row, col)| (row + margin, col + margin));
    Ok(!roomy.board.live_cells().eq(moved))
}
