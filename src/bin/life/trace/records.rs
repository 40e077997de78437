//! The records of a trace, and the values in them.

use std::rc::Rc;

pub enum Record {
    /// The first record, with the ID of the caller's board.
    Call { board: u64 },
    /// A row of the caller's board, at first and after each change.
    Row { row: usize, id: u64, cells: Vec<Value> },
    /// The values at a node of the outline.
    Hook { site: usize, values: Vec<Value> },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(i128),
    Bool(bool),
    Null,
    /// JavaScript's, as from a place where a list has no item.
    Undefined,
    /// As the language prints it: `0.5`, `'x'`.
    Text(Rc<str>),
    List(Rc<List>),
    /// The index of a slice.
    Range {
        from: Option<i64>,
        to: Option<i64>,
    },
    Unknown,
}

/// Any collection.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct List {
    pub id: u64,
    pub len: usize,
    /// Its first items, if they were recorded.
    pub items: Vec<Value>,
    pub is_tuple: bool,
}

/// A list of up to this many numbers is a place or an offset, and is worth showing.
const LONGEST_SHOWN_LIST: usize = 3;

impl Value {
    /// An unsigned number that has wrapped around gives the negative number that it stands for. A
    /// whole float, such as `2.0`, will do.
    pub fn int(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number as i64),
            Self::Bool(truth) => Some(i64::from(*truth)),
            Self::Text(text) => text.strip_suffix(".0").unwrap_or(text).parse().ok(),
            _ => None,
        }
    }

    /// Whether it is what a `usize` or a `size_t` becomes a little below zero.
    pub fn has_wrapped(&self) -> bool {
        let greatest = i128::from(u64::MAX);
        matches!(self, Self::Number(number) if (greatest - 1000..=greatest).contains(number))
    }

    /// The state that it is, if it is one. Here `true` will do.
    pub fn state(&self) -> Option<bool> {
        self.int().filter(|number| [0, 1].contains(number)).map(|number| number == 1)
    }

    pub fn list(&self) -> Option<&List> {
        if let Self::List(list) = self { Some(list) } else { None }
    }

    pub fn is_plain(&self) -> bool {
        !matches!(self, Self::List(_) | Self::Range { .. } | Self::Unknown)
    }

    pub fn can_be_shown(&self) -> bool {
        let is_short = |list: &List| {
            (1..=LONGEST_SHOWN_LIST).contains(&list.len)
                && list.items.len() == list.len
                && list.items.iter().all(Self::is_plain)
        };
        self.is_plain() || self.list().is_some_and(is_short)
    }

    pub fn json(&self) -> serde_json::Value {
        match self {
            Self::Number(number) => (*number as i64).into(),
            Self::Bool(truth) => (*truth).into(),
            Self::Undefined => "undefined".into(),
            Self::Text(text) => text
                .parse::<f64>()
                .ok()
                .filter(|number| number.is_finite())
                .map_or_else(|| (**text).into(), Into::into),
            _ => serde_json::Value::Null,
        }
    }
}

impl List {
    /// Its items that are lists with something in them.
    pub fn rows(&self) -> impl Iterator<Item = &Self> {
        self.items.iter().filter_map(Value::list).filter(|row| row.len > 0 && !row.is_tuple)
    }
}
