//! Which steps of a call belong to which cell.
//!
//! Nearly every solution has one block that runs once for each cell and reads its neighbours. The
//! probe shows which block that is, and in which order it takes the cells.

use std::collections::{BTreeMap, HashSet};
use std::ops::{Range, RangeInclusive};

use life_kata::Board;

use super::grids::Grids;
use super::trace::{Event, Op, Step};
use super::{Cell, PROBE_SIDE};

/// The way that a loop takes through a board.
#[derive(Clone, Copy)]
struct Order {
    /// The cell that comes at some place in the order, on so many rows and columns.
    scan: fn(usize, usize, usize) -> Cell,
    /// How many rows or columns it leaves out at the top, the bottom, the left and the right.
    skips: [usize; 4],
}

impl Order {
    /// The likeliest first.
    fn all() -> Vec<Self> {
        let scans: [fn(usize, usize, usize) -> Cell; 3] = [
            |n, _, cols| (n / cols, n % cols),
            |n, rows, _| (n % rows, n / rows),
            |n, rows, cols| (rows - 1 - n / cols, cols - 1 - n % cols),
        ];
        let skips = |bits: usize| [0, 1, 2, 3].map(|side| (bits >> side) & 1);
        scans
            .iter()
            .flat_map(|&scan| (0..16).map(move |n| Self { scan, skips: skips(n) }))
            .collect()
    }

    fn cells(self, board: &Board) -> Vec<Cell> {
        let [top, bottom, left, right] = self.skips;
        let rows = board.rows().saturating_sub(top + bottom);
        let cols = board.cols().saturating_sub(left + right);
        let cells = (0..rows * cols).map(|n| (self.scan)(n, rows, cols));
        cells.map(|(i, j)| (top + i, left + j)).collect()
    }
}

pub struct CellLoop {
    site: usize,
    pub lines: RangeInclusive<u32>,
    /// Those of the loop over the rows, or else its own.
    outer_lines: RangeInclusive<u32>,
    /// The sites that a turn reaches, in helpers too.
    reached: HashSet<usize>,
    order: Option<Order>,
    /// The sites that only ever touch the cell whose turn it is.
    anchors: HashSet<usize>,
}

/// The steps of one turn of the loop, and its cell if that is known.
pub struct Visit {
    pub cell: Option<Cell>,
    pub steps: Range<usize>,
}

impl CellLoop {
    /// Gives `None` if there is no such loop, or if its turns write to other cells than their own.
    pub fn find(probe: &Board, steps: &[Step], grids: &Grids) -> Option<Self> {
        let candidates = Self::candidates(steps);
        // A helper that counts scores nearly as well as the loop that calls it, but starts later.
        let scores: Vec<_> = candidates.iter().map(|it| it.score(probe, steps, grids)).collect();
        let best = scores.iter().copied().max().filter(|&best| best > 0)?;
        let (mut found, _) = candidates.into_iter().zip(scores).find(|it| it.1 * 10 >= best * 9)?;

        let turns = found.turns(steps);
        found.reached = turns.iter().flat_map(|it| &steps[it.clone()]).map(Step::site).collect();
        let orders = Order::all().into_iter().filter(|it| it.cells(probe).len() == turns.len());
        found.order = orders.rev().max_by_key(|&order| fit(order, &turns, probe, steps, grids));

        let (mut writes, mut writes_elsewhere, mut roaming) = (0, 0, HashSet::new());
        let mut anchors = HashSet::new();
        for visit in found.visits(probe, steps, grids).iter().filter(|it| it.cell.is_some()) {
            for event in events(steps, visit.steps.clone()) {
                let is_own = grids.cell(event, probe) == visit.cell;
                if is_own { &mut anchors } else { &mut roaming }.insert(event.site);
                writes += usize::from(event.op == Op::Write);
                writes_elsewhere += usize::from(event.op == Op::Write && !is_own);
            }
        }
        found.anchors = &anchors - &roaming;
        (writes_elsewhere * 4 <= writes).then_some(found)
    }

    /// The blocks that run about once for each cell of the probe, in the order of their first runs.
    fn candidates(steps: &[Step]) -> Vec<Self> {
        let mut blocks = BTreeMap::new();
        for (index, step) in steps.iter().enumerate() {
            if let Step::Enter { site, lines } = step {
                blocks.entry(*site).or_insert((index, *site, lines, 0)).3 += 1;
            }
        }
        let mut blocks: Vec<_> = blocks.into_values().collect();
        blocks.sort_by_key(|&(first_run, ..)| first_run);

        let about = |side: usize| (side - 2)..=(side + 2);
        let cells = about(PROBE_SIDE).start().pow(2)..=about(PROBE_SIDE).end().pow(2);
        let mut candidates = Vec::new();
        for &(_, site, lines, _) in blocks.iter().filter(|block| cells.contains(&block.3)) {
            let outer = blocks.iter().find(|(_, _, outer, runs)| {
                about(PROBE_SIDE).contains(runs) && outer.contains(lines.start())
            });
            let outer_lines = outer.map_or(lines, |outer| outer.2).clone();
            let (lines, reached, anchors) = (lines.clone(), HashSet::new(), HashSet::new());
            candidates.push(Self { site, lines, outer_lines, reached, order: None, anchors });
        }
        candidates
    }

    /// How much its turns read, and far above that, how many further cells each touches.
    fn score(&self, probe: &Board, steps: &[Step], grids: &Grids) -> usize {
        let mut score = 0;
        for turn in self.turns(steps) {
            let cells: HashSet<_> =
                events(steps, turn.clone()).filter_map(|event| grids.cell(event, probe)).collect();
            score += 100 * cells.len().saturating_sub(1);
            score += events(steps, turn).filter(|event| event.op == Op::Read).count();
        }
        score
    }

    fn turns(&self, steps: &[Step]) -> Vec<Range<usize>> {
        let is_start = |step: &Step| matches!(step, Step::Enter { site, .. } if *site == self.site);
        let starts: Vec<usize> = (0..steps.len()).filter(|&it| is_start(&steps[it])).collect();
        let (mut turns, mut reached) = (Vec::new(), self.reached.clone());
        for (number, &start) in starts.iter().enumerate() {
            let next = starts.get(number + 1).copied();
            let belongs = |step: &&Step| {
                // After the last turn comes code that no turn has reached.
                let is_helper = next.is_some() || reached.contains(&step.site());
                self.lines.contains(&step.line())
                    || (is_helper && !self.outer_lines.contains(&step.line()))
            };
            let rest = &steps[start..next.unwrap_or(steps.len())];
            let turn = start..start + rest.iter().take_while(belongs).count();
            reached.extend(steps[turn.clone()].iter().map(Step::site));
            turns.push(turn);
        }
        turns
    }

    pub fn visits(&self, board: &Board, steps: &[Step], grids: &Grids) -> Vec<Visit> {
        let turns = self.turns(steps);
        let order = self.order.map(|it| it.cells(board)).filter(|cells| cells.len() == turns.len());
        let mut visits = Vec::new();
        for (number, turn) in turns.into_iter().enumerate() {
            let is_own =
                |event: &&Event| event.op == Op::Write || self.anchors.contains(&event.site);
            let cell = match &order {
                Some(order) => Some(order[number]),
                None => {
                    events(steps, turn.clone()).find(is_own).and_then(|it| grids.cell(it, board))
                }
            };
            visits.push(Visit { cell, steps: turn });
        }
        visits
    }
}

fn events(steps: &[Step], range: Range<usize>) -> impl Iterator<Item = &Event> {
    steps[range].iter().filter_map(Step::event)
}

/// How many writes, and then how many reads, are of the cell that `order` gives each turn, and then
/// how many are near it.
fn fit(
    order: Order,
    turns: &[Range<usize>],
    probe: &Board,
    steps: &[Step],
    grids: &Grids,
) -> [usize; 3] {
    let mut fit = [0; 3];
    for (turn, own) in turns.iter().zip(order.cells(probe)) {
        for event in events(steps, turn.clone()) {
            match (grids.cell(event, probe), event.op) {
                (Some(cell), Op::Write) if cell == own => fit[0] += 1,
                (Some(cell), Op::Read) if cell == own => fit[1] += 1,
                (Some(cell), _) if cell.0.abs_diff(own.0).max(cell.1.abs_diff(own.1)) == 1 => {
                    fit[2] += 1;
                }
                _ => {}
            }
        }
    }
    fit
}
