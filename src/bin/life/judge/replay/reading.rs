//! Which cells the code counts for a cell, as far as its reads show that.
//!
//! A read is not yet a count, and some reads cannot be traced. So the reads are trusted only as far
//! as they account for what the code does on the probe.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use life_kata::solutions::copy_buffer::lives;

use super::tape::Tape;
use super::{Cell, tally};
use crate::judge::diagnosis::Mistake;
use crate::judge::outcome::state;

/// More live neighbours than this change nothing, so the code may stop counting.
const ENOUGH_LIVE: usize = 4;

pub struct Reading {
    /// How many reads make one count, if reading a cell more often counts it more often.
    reads_per_count: Option<usize>,
    /// The sites that read neighbours, and how often they usually read the cell itself in a turn.
    sites: HashSet<usize>,
    usual_own_reads: usize,
    /// Whether a turn that counts shows most of its neighbours being read. With a buffer for the
    /// row above, which gives no events, it does not.
    pub is_visible: bool,
    /// Whether the right rule on the cells that are read gives just what the code gives, wrongly.
    explains_all: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WrongCells {
    pub missed: Vec<Cell>,
    pub repeated: Vec<Cell>,
    /// Beyond the 3x3 window.
    pub outside: Vec<Cell>,
    /// Whether the cell was read in place of a neighbour.
    pub itself: bool,
}

impl Reading {
    pub fn learn(probe: &Tape) -> Self {
        let (mut sites, mut fewest, mut seen) = (HashSet::new(), None::<usize>, Vec::new());
        for &cell in probe.visits.keys() {
            sites.extend(probe.reads_around(cell).map(|read| read.event.site));
            let times = tally(probe.reads_around(cell).map(|read| read.cell));
            fewest = fewest.into_iter().chain(times.values().copied()).min();
            seen.extend((!times.is_empty()).then_some(times.len()));
        }
        let is_visible = !seen.is_empty() && seen.iter().sum::<usize>() >= 5 * seen.len();
        let mut reading = Self {
            reads_per_count: None,
            sites,
            usual_own_reads: 0,
            is_visible,
            explains_all: false,
        };
        let own_reads = probe.visits.keys().map(|&cell| reading.own_reads(probe, cell));
        if !reading.sites.is_empty() {
            // A helper that the rule calls too may read the cell once or twice, by the case.
            let common = tally(own_reads).into_iter().filter(|it| it.1 * 5 > probe.visits.len());
            reading.usual_own_reads = common.map(|(reads, _)| reads).max().unwrap_or(0);
        }

        // A test such as `cell == 1 || cell == 2` reads some cells twice, and counts each once.
        for reads_per_count in [fewest.or(Some(1)), None] {
            reading.reads_per_count = reads_per_count;
            let counts = probe.cells().any(|cell| !reading.counted(probe, cell).is_empty());
            let explains = probe
                .cells()
                .all(|cell| probe.visits.contains_key(&cell) && reading.explains(probe, cell));
            if counts && explains {
                reading.explains_all = probe.cells().any(|cell| probe.is_wrong(cell));
                break;
            }
        }
        reading
    }

    /// How often the sites that count read the cell itself. If none reads a neighbour, a site that
    /// reads the cell again and again is taken for one.
    fn own_reads(&self, tape: &Tape, cell: Cell) -> usize {
        let own = tape.reads(cell).filter(|read| read.cell == cell).map(|read| read.event.site);
        if self.sites.is_empty() {
            return tally(own).into_values().max().filter(|&times| times > 1).unwrap_or(0);
        }
        own.filter(|site| self.sites.contains(site)).count()
    }

    /// How often each cell is counted for `cell`.
    fn counted(&self, tape: &Tape, cell: Cell) -> BTreeMap<Cell, usize> {
        let mut times = tally(tape.reads_around(cell).map(|read| read.cell));
        times.insert(cell, self.own_reads(tape, cell).saturating_sub(self.usual_own_reads));
        for times in times.values_mut() {
            *times = self.reads_per_count.map_or((*times).min(1), |each| times.div_ceil(each));
        }
        times.retain(|_, times| *times > 0);
        times
    }

    fn explains(&self, tape: &Tape, cell: Cell) -> bool {
        let live = self.counted(tape, cell).into_iter().filter(|&(it, _)| tape.was_live(it));
        let count: usize = live.map(|(_, times)| times).sum();
        state(tape.result(cell)) == Some(lives(tape.was_live(cell), count as i32))
    }

    /// How the cells that were read for `cell` differ from its neighbours, if that can matter.
    pub fn wrong_cells(&self, tape: &Tape, cell: Cell) -> Option<WrongCells> {
        let counted = self.counted(tape, cell);
        let mut wrong = WrongCells { missed: tape.neighbours(cell), ..WrongCells::default() };
        wrong.missed.retain(|neighbour| !counted.contains_key(neighbour));
        for (&other, &times) in &counted {
            if other == cell {
                wrong.itself = true;
            } else if tape.distance(cell, other) > 1 {
                wrong.outside.push(other);
            } else if times > 1 {
                wrong.repeated.push(other);
            }
        }
        let any_live = |cells: &[Cell]| cells.iter().any(|&it| tape.was_live(it));
        let has_enough = counted.keys().filter(|&&it| tape.was_live(it)).count() >= ENOUGH_LIVE;
        let matters = (any_live(&wrong.missed) && (self.explains_all || !has_enough))
            || any_live(&wrong.repeated)
            || any_live(&wrong.outside)
            || (wrong.itself && tape.was_live(cell));
        (matters && (self.is_visible || self.explains_all)).then_some(wrong)
    }

    /// Whether some line looks at the cell itself again and again between its neighbours, as a rule
    /// does that stands in the loop over them.
    pub fn tests_while_counting(&self, probe: &Tape) -> bool {
        let does = |&&cell: &&Cell| {
            let last = probe.reads_around(cell).last().map_or(0, |read| read.time);
            let own = probe.reads(cell).filter(|read| read.cell == cell && read.time < last);
            let sites = own.map(|read| read.event.site).filter(|site| !self.sites.contains(site));
            tally(sites).into_values().any(|times| times > 1)
        };
        probe.visits.keys().filter(does).count() * 10 > probe.visits.len()
    }

    /// The mistake that the cells read on the probe amount to.
    pub fn mistake(&self, probe: &Tape) -> Option<Mistake> {
        if !self.explains_all {
            return None;
        }
        let reads: Vec<_> = probe.cells().map(|cell| (cell, self.counted(probe, cell))).collect();
        same_offsets_everywhere(probe, &reads).or_else(|| cut_by_bounds(probe, &reads))
    }
}

type Reads = [(Cell, BTreeMap<Cell, usize>)];

/// Every cell counts each of its neighbours as often as every other cell counts that one.
fn same_offsets_everywhere(probe: &Tape, reads: &Reads) -> Option<Mistake> {
    let mut weights = BTreeMap::new();
    for (cell, counted) in reads {
        let is_near = |other: &Cell| probe.distance(*cell, *other) <= 2;
        if !counted.keys().all(is_near) {
            return None;
        }
        for neighbour in probe.neighbours(*cell) {
            let times = counted.get(&neighbour).copied().unwrap_or(0);
            if *weights.entry(probe.offset(*cell, neighbour)).or_insert(times) != times {
                return None;
            }
        }
    }
    let with =
        |times| weights.iter().filter(|it| *it.1 == times).map(|it| *it.0).collect::<Vec<_>>();
    let (never, doubly) = (with(0), with(2));
    (!never.is_empty() || !doubly.is_empty()).then_some(Mistake::WrongNeighbours { never, doubly })
}

/// Only neighbours are counted, and one is left out for its row alone or for its column alone.
fn cut_by_bounds(probe: &Tape, reads: &Reads) -> Option<Mistake> {
    let (mut rows, mut cols) = (BTreeSet::new(), BTreeSet::new());
    for (cell, counted) in reads {
        for (other, &times) in counted {
            if times > 1 || probe.distance(*cell, *other) != 1 {
                return None;
            }
            rows.insert((cell.0, other.0));
            cols.insert((cell.1, other.1));
        }
    }
    let follows_bounds = reads.iter().all(|(cell, counted)| {
        probe.neighbours(*cell).into_iter().all(|other| {
            let is_inside = rows.contains(&(cell.0, other.0)) && cols.contains(&(cell.1, other.1));
            is_inside == counted.contains_key(&other)
        })
    });
    follows_bounds.then_some(Mistake::EdgeMiscount { zones: Vec::new() })
}

/// The lines that read a cell from beyond the window, or one that another line of the turn reads.
pub fn odd_lines(probe: &Tape) -> BTreeSet<u32> {
    let mut lines = BTreeSet::new();
    for &cell in probe.visits.keys() {
        let mut first_lines = HashMap::new();
        for read in probe.reads_around(cell) {
            let first = *first_lines.entry(read.cell).or_insert(read.event.line);
            if first != read.event.line || probe.distance(cell, read.cell) > 1 {
                lines.extend([first, read.event.line]);
            }
        }
    }
    lines
}
