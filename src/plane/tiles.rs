//! The tiles of a plane: which exist, and which need stepping.
//!
//! Two rules hold between generations.
//!
//! 1. A tile exists if it has live cells, or a tile beside it has some along their common side, in
//!    this generation or the one before. No cell can be born elsewhere: a corner alone gives one
//!    neighbour, not three.
//! 2. A tile is awake if it, or the ring of cells around it, differs from two generations ago.
//!    Otherwise its next generation is its previous one, which it still holds. So still lifes and
//!    blinkers cost nothing.

use std::collections::HashMap;

use fearless_simd::prelude::*;

use super::OutOfMemory;
use super::tile::{self, COLS, Cells, Directions, ITSELF, ROWS, SIDES, Tile};
use crate::packed::ones;

/// Tile 0 stands for every tile that does not exist. It is empty, and never stepped.
const VOID: u32 = 0;
/// Where cell (0, 0) lies in its tile. Patterns favour round coordinates, and a cell on a tile's
/// side costs a second tile.
const ORIGIN: (i64, i64) = (13, 29);
/// With its share of the map and the lists.
const BYTES_PER_TILE: usize = size_of::<Tile>() + 64;
const FIRST_CAPACITY: usize = 32;

#[derive(Clone)]
pub(super) struct Tiles {
    tiles: Vec<Tile>,
    by_place: HashMap<(i64, i64), u32, foldhash::fast::RandomState>,
    /// The numbers of freed tiles, to be used again.
    free: Vec<u32>,
    /// The tiles to step, in even and in odd generations.
    awake: [Vec<u32>; 2],
    /// 0 in an even generation, 1 in an odd one.
    now: usize,
    /// False until the first step: the starting cells have no generation before them.
    has_a_past: bool,
}

impl Default for Tiles {
    fn default() -> Self {
        let mut tiles = Vec::with_capacity(FIRST_CAPACITY);
        // Since it claims to be awake, it is never put on a list.
        tiles.push(Tile { is_awake: [true; 2], ..Tile::default() });
        Self {
            tiles,
            by_place: HashMap::with_capacity_and_hasher(FIRST_CAPACITY, Default::default()),
            free: Vec::new(),
            awake: Default::default(),
            now: 0,
            has_a_past: false,
        }
    }
}

impl Tiles {
    pub fn new(live: impl Iterator<Item = (i64, i64)>) -> Result<Self, OutOfMemory> {
        let mut this = Self::default();
        for (row, col) in live {
            let (row, col) = (row + ORIGIN.0, col + ORIGIN.1);
            let place = (row.div_euclid(ROWS as i64), col.div_euclid(COLS as i64));
            let id = match this.by_place.get(&place) {
                Some(&id) => id,
                None => this.add(place, usize::MAX)?,
            };
            let (i, j) = (row.rem_euclid(ROWS as i64), col.rem_euclid(COLS as i64));
            this.tiles[id as usize].cells[0][i as usize] |= 1 << j;
        }
        for tile in &mut this.tiles {
            let cells = &tile.cells[0];
            let all = cells.iter().fold(0, |all, word| all | word);
            tile.reach[0] = tile::reach(cells[0], all, cells[ROWS - 1]);
        }
        Ok(this)
    }

    pub fn bytes(&self) -> usize {
        self.by_place.len() * BYTES_PER_TILE
    }

    /// The numbers of the tiles that have live cells.
    pub fn occupied(&self) -> impl Iterator<Item = u32> {
        self.tiles.iter().zip(0..).filter(|(tile, _)| tile.reach[self.now] != 0).map(|(_, id)| id)
    }

    pub fn cells(&self, id: u32) -> &Cells {
        &self.tiles[id as usize].cells[self.now]
    }

    /// The row and column of a tile's top left cell.
    pub fn corner(&self, id: u32) -> (i64, i64) {
        let (row, col) = self.tiles[id as usize].place;
        (row * ROWS as i64 - ORIGIN.0, col * COLS as i64 - ORIGIN.1)
    }

    #[inline(always)]
    pub fn advance<S: Simd>(
        &mut self,
        simd: S,
        generations: u64,
        max_bytes: usize,
    ) -> Result<(), OutOfMemory> {
        for done in 0..generations {
            if self.awake[self.now].is_empty() {
                // Everything repeats every two generations from here on.
                self.now ^= ((generations - done) % 2) as usize;
                break;
            }
            self.grow(max_bytes)?;
            self.step(simd);
        }
        Ok(())
    }

    /// Adds the tiles that rule 1 asks for. This changes no cell, so it may fail halfway.
    fn grow(&mut self, max_bytes: usize) -> Result<(), OutOfMemory> {
        for k in 0..self.awake[self.now].len() {
            let tile = &self.tiles[self.awake[self.now][k] as usize];
            let place = tile.place;
            let missing = tile.reach[self.now] & SIDES & !tile.linked;
            for direction in each(missing) {
                self.add(towards(place, direction), max_bytes)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S) {
        let (now, next) = (self.now, self.now ^ 1);
        let mut awake = std::mem::take(&mut self.awake[now]);
        for id in awake.drain(..) {
            let around = self.tiles[id as usize].around;
            let cells = tile::step(simd, around.map(|id| &self.tiles[id as usize].cells[now]));

            let tile = &mut self.tiles[id as usize];
            let mut changed = tile::reach_of_difference(simd, &cells, &tile.cells[next]);
            if !self.has_a_past {
                changed |= ITSELF;
            }
            tile.is_awake[now] = false;
            tile.cells[next] = cells;
            tile.reach[next] = tile::reach_of_difference(simd, &cells, &[0; ROWS]);

            if changed == 0 && tile.reach == [0, 0] && !tile.is_awake[next] {
                self.free_unless_touched(id);
            }
            for direction in each(changed) {
                self.wake(around[direction], next);
            }
        }
        self.awake[now] = awake;
        (self.now, self.has_a_past) = (next, true);
    }

    #[inline(always)]
    fn wake(&mut self, id: u32, when: usize) {
        if !std::mem::replace(&mut self.tiles[id as usize].is_awake[when], true) {
            self.awake[when].push(id);
        }
    }

    /// Makes an empty tile, awake and linked with those around it.
    fn add(&mut self, place: (i64, i64), max_bytes: usize) -> Result<u32, OutOfMemory> {
        if self.bytes() + BYTES_PER_TILE > max_bytes || self.by_place.try_reserve(1).is_err() {
            return Err(OutOfMemory);
        }
        let id = match self.free.pop() {
            Some(id) => id,
            None => self.new_slot().ok_or(OutOfMemory)?,
        };
        self.by_place.insert(place, id);
        self.tiles[id as usize].place = place;
        for direction in 0..9 {
            if let Some(&other) = self.by_place.get(&towards(place, direction)) {
                self.link(id, direction, other);
                self.link(other, 8 - direction, id);
            }
        }
        self.wake(id, self.now);
        Ok(id)
    }

    /// Grows by an eighth at a time, since doubling would overshoot any limit by far.
    fn new_slot(&mut self) -> Option<u32> {
        let count = self.tiles.len();
        if count == self.tiles.capacity() {
            self.tiles.try_reserve_exact(count / 8 + FIRST_CAPACITY).ok()?;
        }
        self.tiles.push(Tile::default());
        count.try_into().ok()
    }

    /// Frees an empty, sleeping tile, if rule 1 allows.
    fn free_unless_touched(&mut self, id: u32) {
        let Tile { around, linked, place, .. } = self.tiles[id as usize];
        let is_touched = each(SIDES).any(|direction| {
            let [even, odd] = self.tiles[around[direction] as usize].reach;
            (even | odd) & (1 << (8 - direction)) != 0
        });
        if is_touched {
            return;
        }
        for direction in each(linked) {
            self.link(id, direction, VOID);
            self.link(around[direction], 8 - direction, VOID);
        }
        self.by_place.remove(&place);
        self.free.push(id);
    }

    fn link(&mut self, from: u32, direction: usize, to: u32) {
        let tile = &mut self.tiles[from as usize];
        tile.around[direction] = to;
        tile.linked &= !(1 << direction);
        tile.linked |= Directions::from(to != VOID) << direction;
    }
}

fn each(directions: Directions) -> impl Iterator<Item = usize> {
    ones(directions.into()).map(|direction| direction as usize)
}

fn towards((row, col): (i64, i64), direction: usize) -> (i64, i64) {
    (row + (direction as i64 / 3) - 1, col + (direction as i64 % 3) - 1)
}
