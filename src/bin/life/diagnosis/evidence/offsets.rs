//! Which neighbours the turns read, by their offsets from the cell.

use std::collections::{BTreeMap, BTreeSet};

use super::case::Cell;
use super::summing::Summing;
use super::traces::Traces;

#[derive(Default)]
pub struct Offsets {
    /// For each offset, how often one turn read it: in the interior, and anywhere.
    interior: BTreeMap<Cell, BTreeSet<usize>>,
    ever_read: BTreeSet<Cell>,
    /// Those that the same cell of two boards of one size reads on one and not on the other.
    depend_on_values: BTreeSet<Cell>,
    /// Whether a turn in the interior reads beyond its neighbours.
    goes_astray: bool,
}

impl Offsets {
    pub fn of<'a>(traces: &Traces<'a>, summing: &Summing<'a>) -> Self {
        let mut offsets = Self::default();
        let mut first_seen = BTreeMap::new();
        let counted = traces.cells().filter(|(call, cell)| call.counts.contains_key(cell));
        for (call, cell) in counted.filter(|_| summing.reads_all_it_counts) {
            let offset_of = |other: Cell| (other.0 - cell.0, other.1 - cell.1);
            let is_near = |(down, right): Cell| down.abs() <= 1 && right.abs() <= 1;
            let visits: Vec<Cell> = summing
                .counting(traces, call, cell)
                .visits
                .iter()
                .filter(|visit| !visit.read.has_negative_index)
                .map(|visit| offset_of(visit.cell))
                .collect();
            let mut around: Vec<Cell> =
                call.run.case.neighbours(cell).into_iter().map(offset_of).collect();
            around.retain(|&offset| is_near(offset));

            let is_interior = around.len() == 8;
            offsets.goes_astray |= is_interior && !visits.iter().all(|&offset| is_near(offset));
            for offset in around {
                let times = visits.iter().filter(|visit| **visit == offset).count();
                offsets.ever_read.extend((times > 0).then_some(offset));
                if is_interior {
                    offsets.interior.entry(offset).or_default().insert(times);
                }
                if *first_seen.entry((call.run.case.size, cell, offset)).or_insert(times) != times {
                    offsets.depend_on_values.insert(offset);
                }
            }
        }
        offsets
    }

    /// Whether the turns read neighbours, and no other cells.
    pub fn are_seen(&self) -> bool {
        !self.ever_read.is_empty() && !self.goes_astray
    }

    pub fn never_read(&self) -> Vec<Cell> {
        self.interior.keys().filter(|offset| !self.ever_read.contains(offset)).copied().collect()
    }

    pub fn always_read_twice(&self) -> Vec<Cell> {
        let twice = self.interior.iter().filter(|(_, times)| times.iter().eq(&[2]));
        twice.map(|(offset, _)| *offset).collect()
    }

    pub fn depends_on_values(&self, offset: Cell) -> bool {
        self.depend_on_values.contains(&offset)
    }

    /// Whether it is the cell's place that decides if this offset is read.
    pub fn depends_on_the_place(&self, offset: Cell) -> bool {
        self.are_seen() && self.ever_read.contains(&offset) && !self.depends_on_values(offset)
    }
}
