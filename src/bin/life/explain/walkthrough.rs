//! What a solution reads and writes at each cell. The solutions have no hooks for this: the trace
//! walks the board itself and calls their small functions.

use std::io::{self, Write};

use life_kata::Board;
use life_kata::solutions::{self, copy_buffer, neighbour_bitmask, sentinel, window_sum};

use super::naive;
use crate::report::layout::literal;
use crate::rule::Rule;

#[derive(Clone, Copy, PartialEq)]
pub enum Lesson {
    WindowSum,
    NeighbourBitmask,
    Sentinel,
    CopyBuffer,
    RowBuffer,
    Naive,
}

impl Lesson {
    pub const SOLUTIONS: [Self; 5] = [
        Self::WindowSum,
        Self::NeighbourBitmask,
        Self::Sentinel,
        Self::CopyBuffer,
        Self::RowBuffer,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::WindowSum => "window-sum",
            Self::NeighbourBitmask => "neighbour-bitmask",
            Self::Sentinel => "sentinel",
            Self::CopyBuffer => "copy-buffer",
            Self::RowBuffer => "row-buffer",
            Self::Naive => "naive",
        }
    }

    pub fn uses_two_bits(self) -> bool {
        matches!(self, Self::WindowSum | Self::NeighbourBitmask)
    }

    /// Whether the page and the figure can show it.
    pub fn is_drawn(self) -> bool {
        self != Self::RowBuffer
    }

    /// A stored value as the reader should see it.
    pub fn show(self, value: i32) -> String {
        if self.uses_two_bits() { format!("{value:02b}") } else { value.to_string() }
    }

    /// The count that this method takes at a cell, and the value that it then stores.
    fn decide(self, board: &[Vec<i32>], i: usize, j: usize) -> (i32, i32) {
        let cell = board[i][j];
        match self {
            Self::WindowSum => {
                let sum = window_sum::window_sum(board, i, j);
                (sum, cell | i32::from(window_sum::lives(cell, sum)) << 1)
            }
            Self::NeighbourBitmask => {
                let sum = neighbour_bitmask::live_neighbours(board, i, j);
                (sum, cell | i32::from(neighbour_bitmask::lives(cell == 1, sum)) << 1)
            }
            Self::Sentinel => {
                let count = sentinel::live_neighbours(board, i, j);
                (count, sentinel::mark(cell, count))
            }
            Self::CopyBuffer | Self::RowBuffer | Self::Naive => {
                let count = copy_buffer::live_neighbours(board, i, j);
                (count, copy_buffer::lives(cell == 1, count).into())
            }
        }
    }
}

pub struct Walkthrough {
    pub method: Lesson,
    pub start: Board,
    /// Each cell after the first pass. For the copy, that is the second board.
    pub stored: Vec<Vec<i32>>,
    sums: Vec<u8>,
    /// What the real code gives.
    pub result: Board,
}

#[derive(Clone, Copy, PartialEq)]
pub struct CellWork {
    pub row: usize,
    pub col: usize,
    pub sum: i32,
    pub before: i32,
    pub after: i32,
}

impl Walkthrough {
    pub fn new(method: Lesson, start: Board) -> Self {
        let mut stored = start.cells().to_vec();
        let mut sums = Vec::new();
        for i in 0..start.rows() {
            for j in 0..start.cols() {
                let keeps_old_cells = matches!(method, Lesson::CopyBuffer | Lesson::RowBuffer);
                let source = if keeps_old_cells { start.cells() } else { &stored };
                let (sum, after) = method.decide(source, i, j);
                sums.push(sum as u8);
                stored[i][j] = after;
            }
        }
        let mut result = start.clone();
        match solutions::find(method.name()) {
            Some(approach) => approach.step(&mut result),
            None => {
                let mut cells = start.cells().to_vec();
                naive::next_generation(&mut cells);
                result = Board::new(cells).expect("it writes only 0 and 1");
            }
        }
        Self { method, start, stored, sums, result }
    }

    pub fn step(&self, row: usize, col: usize) -> CellWork {
        let sum = self.sums[row * self.start.cols() + col].into();
        CellWork {
            row,
            col,
            sum,
            before: self.start.cells()[row][col],
            after: self.stored[row][col],
        }
    }

    pub fn steps(&self) -> impl Iterator<Item = CellWork> + '_ {
        (0..self.start.rows())
            .flat_map(move |i| (0..self.start.cols()).map(move |j| self.step(i, j)))
    }

    /// What the board holds at `(r, c)` when `step` is taken, or `None` outside it.
    pub fn held(&self, step: CellWork, r: usize, c: usize) -> Option<i32> {
        let is_written = (r, c) < (step.row, step.col) && self.method != Lesson::CopyBuffer;
        let board = if is_written { &self.stored } else { self.start.cells() };
        board.get(r)?.get(c).copied()
    }

    /// What `step` adds to its sum for the cell at `(r, c)`, or `None` if it does not read it.
    pub fn read(&self, step: CellWork, r: usize, c: usize) -> Option<i32> {
        let held = self.held(step, r, c)?;
        match self.method {
            Lesson::WindowSum => Some(held & 1),
            Lesson::RowBuffer => Some(self.start.cells()[r][c]),
            _ if (r, c) == (step.row, step.col) => None,
            Lesson::NeighbourBitmask => Some(held & 1),
            Lesson::Sentinel => Some(matches!(held, 1 | sentinel::DYING).into()),
            Lesson::CopyBuffer | Lesson::Naive => Some(held),
        }
    }

    /// What `row-buffer` adds up for column `c` before it overwrites `row`. Outside the board, 0.
    pub fn column_sum(&self, row: usize, c: usize) -> i32 {
        let rows = &self.start.cells()[row.saturating_sub(1)..self.start.rows().min(row + 2)];
        rows.iter().filter_map(|cells| cells.get(c)).sum()
    }

    /// Whether `step` reads the new state of `(r, c)` in place of the old one.
    pub fn misreads(&self, step: CellWork, r: usize, c: usize) -> bool {
        self.read(step, r, c).is_some_and(|read| read != self.start.cells()[r][c])
    }

    /// The first step that reads a neighbour which has already changed.
    pub fn first_misread(&self) -> Option<CellWork> {
        self.steps()
            .find(|&step| step.window().iter().flatten().any(|&(r, c)| self.misreads(step, r, c)))
    }

    pub fn rule(&self, step: CellWork) -> Rule {
        let own = if self.method == Lesson::WindowSum { step.before } else { 0 };
        Rule::of(step.before == 1, step.sum - own)
    }

    /// Written piece by piece, since a large board has millions of steps.
    pub fn write_json(&self, only: Option<CellWork>, out: &mut impl Write) -> io::Result<()> {
        write!(out, r#"{{"steps":["#)?;
        let steps = self.steps().filter(|&step| only.is_none_or(|wanted| wanted == step));
        for (index, CellWork { row, col, sum, before, after }) in steps.enumerate() {
            let comma = if index == 0 { "" } else { "," };
            write!(
                out,
                r#"{comma}{{"row":{row},"col":{col},"sum":{sum},"before":{before},"after":{after}}}"#
            )?;
        }
        writeln!(out, r#"],"result":{}}}"#, literal(&self.result))
    }
}

impl CellWork {
    /// The places of the 3x3 window. One before 0 wraps round to a place far outside the board.
    pub fn window(self) -> [[(usize, usize); 3]; 3] {
        [-1, 0, 1].map(|di| {
            [-1, 0, 1]
                .map(|dj| (self.row.wrapping_add_signed(di), self.col.wrapping_add_signed(dj)))
        })
    }
}
