//! The loops that give each cell a turn, and how to tell whose turn an iteration is.
//!
//! Every way to read a row and a column from an iteration's variables is tried. The one that fits what
//! the iterations read, write and count is taken.

use std::collections::{BTreeMap, HashSet};

use super::case::Cell;
use super::run::Run;
use crate::outline::{Node, Role};
use crate::trace::frames::{self, Frame};

/// Where a number comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source<'a> {
    /// A variable of this frame or of one around it, or an item of a variable that is a pair.
    Variable {
        owner: Node<'a>,
        variable: usize,
        item: Option<usize>,
    },
    /// For `for row in board: for cell in row`, which has no numbers.
    Execution,
    Iteration,
}

#[derive(Clone, Copy)]
pub enum Coordinates<'a> {
    /// `padding` is 1 if the loops count from 1, as over a grid with a border.
    Pair { row: Source<'a>, col: Source<'a>, padding: i64 },
    /// One number for the cells in reading order.
    Flat(Source<'a>),
}

/// The coordinates of each loop or function that works on one cell at a time, by its node.
pub type CellLoops<'a> = BTreeMap<usize, Coordinates<'a>>;

impl<'a> Source<'a> {
    pub fn read(self, run: &Run<'a>, frame: &Frame<'a>) -> Option<i64> {
        match self {
            Self::Execution => Some(frame.execution),
            Self::Iteration => Some(frame.iteration),
            Self::Variable { owner, variable, item } => {
                let mut around = [frame].into_iter().chain(run.frames_from(frame.parent));
                let start = around.find(|outer| outer.owner == owner)?.steps.start;
                let value = run.steps[start].values.get(variable)?;
                item.map_or(Some(value), |item| value.list()?.items.get(item))?.int()
            }
        }
    }
}

impl<'a> Coordinates<'a> {
    pub fn cell(self, run: &Run<'a>, frame: &Frame<'a>) -> Option<Cell> {
        let cell = match self {
            Self::Pair { row, col, padding } => (
                row.read(run, frame)?.checked_sub(padding)?,
                col.read(run, frame)?.checked_sub(padding)?,
            ),
            Self::Flat(source) => {
                let (index, (_, cols)) = (source.read(run, frame)?, run.case.size?);
                (index / cols, index % cols)
            }
        };
        run.case.has(cell).then_some(cell)
    }
}

/// One frame, with what it does that can tell which cell it is for.
struct Iteration<'r, 'a> {
    run: &'r Run<'a>,
    run_index: usize,
    frame: &'r Frame<'a>,
    board_places: Vec<Cell>,
    /// The values that it compares with 2, 3 or 4.
    counts: Vec<i64>,
}

pub fn find<'a>(runs: &[&Run<'a>], count_sites: &HashSet<usize>) -> CellLoops<'a> {
    let mut frames_by_owner: BTreeMap<usize, Vec<(usize, &Frame)>> = BTreeMap::new();
    for (index, run) in runs.iter().enumerate() {
        for frame in &run.frames {
            frames_by_owner.entry(frame.owner.id).or_default().push((index, frame));
        }
    }
    let cells: usize = runs.iter().map(|run| run.case.cells().len()).sum();
    // A loop over the rows has fewer iterations than this, and one over the neighbours more.
    let lines: i64 =
        runs.iter().filter_map(|run| run.case.size).map(|(rows, cols)| rows.max(cols)).sum();
    let plausible = lines as usize + 1..=2 * cells;

    let mut loops = CellLoops::new();
    for (owner, frames) in frames_by_owner {
        let node = frames[0].1.owner;
        let is_recursive = node.is(Role::Function) && frames::calls_of(node, node).next().is_some();
        if plausible.contains(&frames.len()) && !is_recursive {
            let iterations: Vec<Iteration> = frames
                .into_iter()
                .map(|(index, frame)| iteration(runs, index, frame, count_sites))
                .collect();
            loops.extend(
                best_coordinates(&iterations, cells).map(|coordinates| (owner, coordinates)),
            );
        }
    }
    loops
}

fn iteration<'r, 'a>(
    runs: &[&'r Run<'a>],
    run_index: usize,
    frame: &'r Frame<'a>,
    count_sites: &HashSet<usize>,
) -> Iteration<'r, 'a> {
    let run = runs[run_index];
    let on_board = run.accesses_in(frame.steps.clone()).iter().filter(|access| access.on_board);
    let compared =
        run.steps[frame.steps.clone()].iter().filter(|step| count_sites.contains(&step.node.id));
    Iteration {
        run,
        run_index,
        frame,
        board_places: on_board.map(|access| access.place).collect(),
        counts: compared.filter_map(|step| step.value().int()).collect(),
    }
}

/// Of ways that fit equally well, the first is the most usual.
fn best_coordinates<'a>(iterations: &[Iteration<'_, 'a>], cells: usize) -> Option<Coordinates<'a>> {
    let variables =
        variables(iterations.iter().max_by_key(|iteration| iteration.run.case.cells().len())?);
    let has_size = iterations[0].run.case.size.is_some();
    let rows = variables.iter().copied().chain(has_size.then_some(Source::Execution));
    let cols = || variables.iter().copied().chain(has_size.then_some(Source::Iteration));

    let mut ways = Vec::new();
    for row in rows {
        for col in cols().filter(|col| *col != row) {
            ways.extend([0, 1].map(|padding| Coordinates::Pair { row, col, padding }));
        }
    }
    // Any short loop would fit a flat index, so that must reach every cell.
    if iterations.len() == cells {
        ways.extend(cols().map(Coordinates::Flat));
    }
    let scored = ways.into_iter().filter_map(|way| Some((fit(iterations, way)?, way)));
    scored.rev().max_by_key(|(score, _)| *score).map(|(_, way)| way)
}

/// The numbers among the variables of a frame and of those around it, the outermost first.
fn variables<'a>(iteration: &Iteration<'_, 'a>) -> Vec<Source<'a>> {
    let mut frames: Vec<&Frame> = [iteration.frame]
        .into_iter()
        .chain(iteration.run.frames_from(iteration.frame.parent))
        .collect();
    frames.reverse();
    let mut sources = Vec::new();
    for Frame { owner, steps, .. } in frames {
        for (variable, value) in iteration.run.steps[steps.start].values.iter().enumerate() {
            let items = match value.list() {
                Some(list) if value.can_be_shown() => (0..list.len).map(Some).collect(),
                _ => Vec::from_iter(value.int().map(|_| None)),
            };
            sources.extend(items.into_iter().map(|item| Source::Variable {
                owner: *owner,
                variable,
                item,
            }));
        }
    }
    sources
}

/// How much speaks for a way. `None` unless it gives most iterations a cell of their own, which they
/// touch or stay near.
fn fit(iterations: &[Iteration], way: Coordinates) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut score = 0;
    let mut at_their_cells = 0;
    for iteration in iterations {
        let Some(cell) = way.cell(iteration.run, iteration.frame) else { continue };
        if !seen.insert((iteration.run_index, cell)) {
            continue;
        }
        // Code that wraps around reads the far side.
        let (rows, cols) = iteration.run.case.size.unwrap_or_default();
        let is_close = |distance: i64, side: i64| distance.abs() <= 1 || distance.abs() == side - 1;
        let is_near =
            |place: &Cell| is_close(place.0 - cell.0, rows) && is_close(place.1 - cell.1, cols);
        let count = iteration.run.case.true_count(cell);
        let with_itself = count + i64::from(iteration.run.case.is_live(cell));
        let touches_it = iteration.board_places.contains(&cell);
        let stays_near = iteration.board_places.iter().all(is_near);
        let counts_for_it =
            iteration.counts.contains(&count) || iteration.counts.contains(&with_itself);
        let signs = [touches_it, stays_near, counts_for_it];
        at_their_cells += usize::from(touches_it || stays_near);
        score += 1 + signs.into_iter().filter(|sign| *sign).count();
    }
    (2 * at_their_cells > iterations.len()).then_some(score)
}
