//! One traced call, divided into the turns of its cells.

use std::collections::BTreeMap;
use std::ops::Range;

use super::case::Cell;
use super::cell_loops::CellLoops;
use super::count::Count;
use super::run::Run;
use crate::outline::{Node, Role};

/// The work on one cell in one pass over the board.
#[derive(Clone)]
pub struct Turn<'a> {
    pub cell: Cell,
    /// The loop or the function.
    pub owner: Node<'a>,
    pub steps: Range<usize>,
}

pub struct TracedCall<'a> {
    pub run: Run<'a>,
    /// In the order of time. None is inside another.
    pub turns: Vec<Turn<'a>>,
    turns_by_cell: BTreeMap<Cell, Vec<usize>>,
    pub counts: BTreeMap<Cell, Count>,
}

impl<'a> TracedCall<'a> {
    /// Its counts are not known yet.
    pub fn new(run: Run<'a>, loops: &CellLoops<'a>) -> Self {
        let mut turns: Vec<Turn> = Vec::new();
        let mut turns_by_cell: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
        for frame in &run.frames {
            let is_inside_a_turn =
                turns.last().is_some_and(|last| last.steps.contains(&frame.steps.start));
            let coordinates = loops.get(&frame.owner.id).filter(|_| !is_inside_a_turn);
            if let Some(cell) = coordinates.and_then(|coordinates| coordinates.cell(&run, frame)) {
                turns_by_cell.entry(cell).or_default().push(turns.len());
                turns.push(Turn { cell, owner: frame.owner, steps: frame.steps.clone() });
            }
        }
        Self { run, turns, turns_by_cell, counts: BTreeMap::new() }
    }

    pub fn turns_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = &Turn<'a>> {
        self.turns_by_cell.get(&cell).into_iter().flatten().map(|&index| &self.turns[index])
    }

    pub fn steps_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = usize> {
        self.turns_of(cell).flat_map(|turn| turn.steps.clone())
    }

    pub fn turn_at(&self, step: usize) -> Option<&Turn<'a>> {
        let count = self.turns.partition_point(|turn| turn.steps.start <= step);
        self.turns[..count].last().filter(|turn| turn.steps.contains(&step))
    }

    /// Whether a step is in a loop within a turn, such as one over the neighbours.
    pub fn is_in_inner_loop(&self, step: usize) -> bool {
        let Some(turn) = self.turn_at(step) else { return false };
        let mut inner =
            self.run.frames_at(step).take_while(|frame| frame.steps.start > turn.steps.start);
        inner.any(|frame| frame.owner.is(Role::Loop))
    }
}
