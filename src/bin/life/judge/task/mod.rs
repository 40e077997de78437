//! What differs between the four tasks: the inputs, the oracle, and how to shrink.

mod classic;
pub mod infinite;
pub mod stream;
pub mod wrap;

use life_kata::Board;
use life_kata::solutions::copy_buffer::live_neighbours;
use serde_json::{Value, json};

use super::{Outcome, cases};
use crate::outline::Outline;
use crate::rule;
use infinite::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Task {
    #[default]
    Classic,
    Infinite,
    Stream,
    Wrap,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Board(Board),
    /// Live cells, in order.
    Cells(Vec<Point>),
}

impl Task {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Infinite, Self::Stream, Self::Wrap];

    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Infinite => "infinite",
            Self::Stream => "stream",
            Self::Wrap => "wrap",
        }
    }

    /// The name of its function, in both spellings.
    pub fn functions(self) -> [&'static str; 2] {
        match self {
            Self::Classic => ["gameOfLife", "game_of_life"],
            Self::Infinite => ["gameOfLifeInfinite", "game_of_life_infinite"],
            Self::Stream => ["gameOfLifeStream", "game_of_life_stream"],
            Self::Wrap => ["gameOfLifeWrap", "game_of_life_wrap"],
        }
    }

    pub fn parameters(self) -> usize {
        if self == Self::Stream { 2 } else { 1 }
    }

    /// Whether its function changes a board, and so can be replayed and asked to work in place.
    pub fn has_board(self) -> bool {
        matches!(self, Self::Classic | Self::Wrap)
    }

    /// What an interviewer would ask next.
    pub fn follow_up(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn input_of(self, board: &Board) -> Input {
        match self {
            Self::Infinite => Input::Cells(infinite::placed(board, (0, 0))),
            _ => Input::Board(board.clone()),
        }
    }

    /// The inputs behind a verdict. The simplest come first.
    pub fn inputs(self, outline: &Outline) -> Vec<Input> {
        let boards = match self {
            Self::Classic => classic::boards(),
            Self::Infinite => {
                return infinite::inputs(outline).into_iter().map(Input::Cells).collect();
            }
            Self::Stream => stream::boards(),
            Self::Wrap => wrap::boards(),
        };
        boards.into_iter().map(Input::Board).collect()
    }

    /// Whether the statement allows an input, so that a verdict may rest on it.
    pub fn allows(self, input: &Input) -> bool {
        match (self, input) {
            (_, Input::Cells(cells)) => cells.len() <= infinite::MOST_CELLS,
            (Self::Stream, Input::Board(board)) => stream::is_legal(board),
            (Self::Wrap, Input::Board(board)) => cases::is_legal(board) && wrap::is_roomy(board),
            (_, Input::Board(board)) => cases::is_legal(board),
        }
    }

    pub fn live_neighbours(self, board: &Board, (i, j): (usize, usize)) -> i32 {
        match self {
            Self::Wrap => wrap::live_neighbours(board, (i, j)),
            _ => live_neighbours(board.cells(), i, j),
        }
    }

    pub fn next(self, board: &Board) -> Board {
        if self == Self::Wrap { wrap::next(board) } else { rule::next(board) }
    }

    pub fn expected(self, input: &Input) -> Input {
        match input {
            Input::Board(board) => Input::Board(self.next(board)),
            Input::Cells(cells) => Input::Cells(infinite::next(cells)),
        }
    }

    pub fn is_correct(self, input: &Input, outcome: &Outcome) -> bool {
        match self.expected(input) {
            Input::Board(board) => outcome.is(&board),
            Input::Cells(cells) => infinite::cells_in(outcome) == Some(cells),
        }
    }

    /// Inputs that are simpler than `input`, the simplest first. `after_others` says that the tiny
    /// ones, which have passed on their own, are worth another try.
    pub fn simpler(self, input: &Input, after_others: bool) -> Vec<Input> {
        let boards = match (self, input) {
            (_, Input::Cells(cells)) => {
                return infinite::simpler(cells).into_iter().map(Input::Cells).collect();
            }
            (Self::Wrap, Input::Board(board)) => wrap::simpler(board),
            (_, Input::Board(board)) => classic::simpler(board, after_others),
        };
        boards.into_iter().map(Input::Board).collect()
    }
}

impl Input {
    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Board(board) => Some(board),
            Self::Cells(_) => None,
        }
    }

    pub fn json(&self) -> Value {
        match self {
            Self::Board(board) => json!(board.cells()),
            Self::Cells(cells) => json!(cells),
        }
    }
}
