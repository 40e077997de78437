//! Which subscripts read a copy of the old board.

use std::collections::{BTreeMap, HashMap};

use super::accesses::Access;
use super::case::Cell;
use super::run::Run;

/// For each such subscript, the width of that copy's border.
pub struct Copies(HashMap<usize, i64>);

#[derive(Default)]
struct Reads {
    all: usize,
    /// How many gave the old state, for a border of 0 and of 1.
    agreeing: [usize; 2],
}

impl Reads {
    /// A grid of markers that is kept beside the board agrees in all but its marked cells, which
    /// are under a quarter. Chance gives about half.
    fn border(&self) -> Option<i64> {
        let border = usize::from(self.agreeing[1] > self.agreeing[0]);
        (4 * self.agreeing[border] > 3 * self.all).then_some(border as i64)
    }
}

impl Copies {
    pub fn find(runs: &[&Run]) -> Self {
        let mut sites: BTreeMap<usize, Reads> = BTreeMap::new();
        for run in runs.iter().filter(|run| run.case.task.has_board()) {
            for read in run.accesses.iter().filter(|access| !access.is_write && !access.on_board) {
                let reads = sites.entry(read.node.id).or_default();
                reads.all += 1;
                for border in [0, 1] {
                    let is_live = run.case.is_live((read.place.0 - border, read.place.1 - border));
                    reads.agreeing[border as usize] +=
                        usize::from(read.value.state() == Some(is_live));
                }
            }
        }
        Self(sites.iter().filter_map(|(site, reads)| Some((*site, reads.border()?))).collect())
    }

    /// The cell that an access is about, if it is in the board or reads a copy of the old board. The
    /// cell may lie outside the board.
    pub fn cell_of(&self, access: &Access) -> Option<Cell> {
        let border = if access.on_board { 0 } else { *self.0.get(&access.node.id)? };
        Some((access.place.0 - border, access.place.1 - border))
    }

    /// The same, but `None` for a write.
    pub fn cell_read_by(&self, access: &Access) -> Option<Cell> {
        self.cell_of(access).filter(|_| !access.is_write)
    }
}
