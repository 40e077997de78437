//! What a traced call did, in order.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde_json::Value;

use crate::judge::Outcome;

pub struct Trace {
    pub outcome: Outcome,
    pub steps: Vec<Step>,
}

pub enum Step {
    /// The start of a function, or of a turn of a loop.
    Enter {
        site: usize,
        lines: RangeInclusive<u32>,
    },
    Access(Event),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Read,
    Write,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub op: Op,
    /// Whether it touches the caller's board, under whatever name.
    pub on_board: bool,
    /// The variable through which it does.
    pub name: Rc<str>,
    pub row: usize,
    pub col: usize,
    /// Which list the row is. Rows that are one list have the same.
    pub row_id: u64,
    pub value: Value,
    pub line: u32,
    /// Tells apart the subscripts of one line.
    pub site: usize,
}

impl Step {
    pub fn site(&self) -> usize {
        match self {
            Self::Enter { site, .. } | Self::Access(Event { site, .. }) => *site,
        }
    }

    pub fn line(&self) -> u32 {
        match self {
            Self::Enter { lines, .. } => *lines.start(),
            Self::Access(event) => event.line,
        }
    }

    pub fn block(&self) -> Option<RangeInclusive<u32>> {
        match self {
            Self::Enter { lines, .. } => Some(lines.clone()),
            Self::Access(_) => None,
        }
    }

    pub fn event(&self) -> Option<&Event> {
        match self {
            Self::Enter { .. } => None,
            Self::Access(event) => Some(event),
        }
    }
}

impl Event {
    /// The state that its value is, if it is one. In a grid of the code's own, `true` will do.
    pub fn state(&self) -> Option<bool> {
        self.value.as_bool().or(crate::judge::outcome::state(&self.value))
    }
}
