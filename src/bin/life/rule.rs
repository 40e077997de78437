//! The four rules by name, for everything that explains a cell.

use life_kata::solutions::copy_buffer::live_neighbours;
use life_kata::{Approach, Board, solutions};

#[derive(Clone, Copy)]
pub enum Rule {
    Underpopulation,
    Survival,
    Overcrowding,
    Birth,
    NoBirth,
}

impl Rule {
    pub fn of(live: bool, neighbours: i32) -> Self {
        match (live, neighbours) {
            (true, ..=1) => Self::Underpopulation,
            (true, 2 | 3) => Self::Survival,
            (true, 4..) => Self::Overcrowding,
            (false, 3) => Self::Birth,
            (false, _) => Self::NoBirth,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Underpopulation => "underpopulation",
            Self::Survival => "survival",
            Self::Overcrowding => "overcrowding",
            Self::Birth => "birth",
            Self::NoBirth => "no birth",
        }
    }

    fn outcome(self) -> &'static str {
        match self {
            Self::Underpopulation | Self::Overcrowding => "dies",
            Self::Survival => "lives on",
            Self::Birth => "comes to life",
            Self::NoBirth => "stays dead",
        }
    }
}

/// "live with 2 live neighbours, so it lives on (survival)".
pub fn describe_cell(board: &Board, row: usize, col: usize) -> String {
    let (live, neighbours) = (board.is_live(row, col), live_neighbours(board.cells(), row, col));
    let (state, rule) = (if live { "live" } else { "dead" }, Rule::of(live, neighbours));
    let neighbours = crate::output::count(neighbours, "live neighbour");
    format!("{state} with {neighbours}, so it {} ({})", rule.outcome(), rule.name())
}

/// The right next generation, by the solution that spells the four rules out.
pub fn next(board: &Board) -> Board {
    let mut next = board.clone();
    solutions::copy_buffer::CopyBuffer.step(&mut next);
    next
}
