//! The reads and writes of cells in a trace: in the caller's board, and in any other grid.

use std::collections::HashMap;

use super::case::Cell;
use crate::outline::{Node, Role};
use crate::trace::Value;

#[derive(Clone)]
pub struct Access<'a> {
    pub step: usize,
    /// The subscript, or else the statement that changed the board.
    pub node: Node<'a>,
    pub is_write: bool,
    /// Whether it touches the caller's board, under whatever name.
    pub on_board: bool,
    /// The variable that holds the grid.
    pub name: &'a str,
    /// In that grid. An index of -1 that means the last item is replaced by the last index.
    pub place: Cell,
    pub value: Value,
    /// With its indices as they were evaluated: `old[-1][0]`.
    pub text: String,
    /// Whether an index came out below 0. One that is written as `-1` is meant to.
    pub has_negative_index: bool,
}

impl<'a> Access<'a> {
    /// The assignment of a write, or the subscript of a read.
    pub fn statement(&self) -> Node<'a> {
        self.node.assignment().filter(|_| self.is_write).unwrap_or(self.node)
    }
}

/// The variable at the start of `a[i][j]`.
pub fn root(subscript: Node) -> Node {
    let container = subscript.parts(Role::Container).next().unwrap_or(subscript);
    container.also(Role::Subscript).filter(|inner| *inner != subscript).map_or(container, root)
}

/// The `a[i]` of `a[i][j]`.
pub fn inner_subscript(subscript: Node) -> Option<Node> {
    subscript.parts(Role::Container).next()?.also(Role::Subscript)
}

/// The row's and the column's index of `a[i][j]`.
pub fn indices(subscript: Node) -> [Option<Node>; 2] {
    [inner_subscript(subscript), Some(subscript)].map(|level| level?.parts(Role::Index).next())
}

#[derive(Default)]
pub struct Builder<'a> {
    pub accesses: Vec<Access<'a>>,
    /// The IDs of the board's rows, and the cells that they are known to hold.
    pub board_rows: Vec<u64>,
    board_cells: Vec<Vec<Value>>,
    /// The last value of each container and index.
    last: HashMap<usize, Value>,
    /// The grid that each row is in, and its number there.
    row_owners: HashMap<u64, (&'a str, i64)>,
}

impl<'a> Builder<'a> {
    /// Gives the subscript as it was evaluated, if the step is one.
    pub fn add(&mut self, step: usize, node: Node<'a>, values: &[Value]) -> Option<String> {
        let value = values.first()?;
        if node.is(Role::Container) || node.is(Role::Index) {
            self.last.insert(node.id, value.clone());
        } else if node.is(Role::Subscript) {
            self.subscript(step, node, values);
            return Some(self.evaluated(node));
        }
        None
    }

    /// Learns whose rows these are, from a variable that holds a grid.
    pub fn add_variable(&mut self, name: &'a str, value: &Value) {
        let Some(grid) = value.list() else { return };
        // A slice of a grid does not give its rows new numbers.
        let is_a_part = grid.len < self.board_rows.len();
        for (index, row) in (0..).zip(grid.rows()) {
            if !(is_a_part && self.row_owners.contains_key(&row.id)) {
                self.row_owners.insert(row.id, (name, index));
            }
        }
    }

    /// Records each change in a row that no subscript has told of, as the work of a statement.
    pub fn add_row(
        &mut self,
        at: Option<(usize, Node<'a>)>,
        row: usize,
        id: u64,
        cells: Vec<Value>,
    ) {
        let rows = self.board_rows.len().max(row + 1);
        self.board_rows.resize(rows, 0);
        self.board_cells.resize(rows, Vec::new());
        self.board_rows[row] = id;
        let old = std::mem::replace(&mut self.board_cells[row], cells);

        let Some((step, node)) = at else { return };
        let pairs = old.iter().zip(&self.board_cells[row]).enumerate();
        for (col, (_, value)) in pairs.filter(|(_, (old, new))| old != new) {
            self.accesses.push(Access {
                step,
                node,
                is_write: true,
                on_board: true,
                name: "",
                place: (row as i64, col as i64),
                value: value.clone(),
                text: format!("({row},{col})"),
                has_negative_index: false,
            });
        }
    }

    fn index(&self, subscript: Node) -> Option<Value> {
        let mut indices =
            subscript.parts(Role::Index).map(|index| match self.last.get(&index.id) {
                Some(value) => Some(value.clone()),
                None => index.evaluate(&|_| None).map(|number| Value::Number(number.into())),
            });
        match (indices.next()??, indices.next().flatten()) {
            (from, Some(to)) => Some(Value::Range { from: from.int(), to: to.int() }),
            (index, None) => Some(index),
        }
    }

    fn came_out_negative(&self, subscript: Node) -> bool {
        matches!(self.index(subscript), Some(Value::Number(..0)))
            && !subscript.parts(Role::Index).all(Node::is_constant)
    }

    fn evaluated(&self, subscript: Node) -> String {
        let container = match inner_subscript(subscript) {
            Some(inner) => self.evaluated(inner),
            None => root(subscript).text().to_owned(),
        };
        let bound = |bound: Option<i64>| bound.map(|number| number.to_string()).unwrap_or_default();
        match self.index(subscript) {
            _ if subscript.also(Role::Call).is_some()
                && subscript.parts(Role::Index).count() != 1 =>
            {
                subscript.text().to_owned()
            }
            // With a negative index, `a.at(i)` and `a[i]` differ.
            Some(Value::Number(index @ ..0)) if subscript.also(Role::Lookup).is_some() => {
                let method = subscript.all(Role::Callee).next().map_or("at", Node::word);
                format!("{container}.{method}({index})")
            }
            Some(Value::Number(index)) => format!("{container}[{index}]"),
            Some(Value::Range { from, to }) if subscript.has(Role::Range) => {
                format!("{container}[{}..{}]", bound(from), bound(to))
            }
            Some(Value::Range { from, to }) => {
                format!("{container}[{}:{}]", bound(from), bound(to))
            }
            _ => subscript.text().to_owned(),
        }
    }

    fn container_value(&self, subscript: Node) -> Option<&Value> {
        self.last.get(&subscript.parts(Role::Container).next()?.id)
    }

    fn container(&self, subscript: Node) -> Option<(u64, usize)> {
        let list = self.container_value(subscript)?.list()?;
        Some((list.id, list.len))
    }

    /// The index from the start that a subscript means, or that its slice starts at.
    fn position(&self, subscript: Node, is_found: bool) -> Option<i64> {
        let length = self.container(subscript).map(|(_, length)| length as i64);
        match self.index(subscript)? {
            Value::Range { from: Some(from), .. } if from < 0 => Some((from + length?).max(0)),
            Value::Range { from, .. } => Some(from.unwrap_or(0)),
            index => index.int().map(|index| match length {
                Some(length) if index < 0 && is_found => index + length,
                _ => index,
            }),
        }
    }

    fn subscript(&mut self, step: usize, node: Node<'a>, values: &[Value]) -> Option<()> {
        // In `a[-1]?.[j]` there is no row to read from.
        if self.container_value(node).is_some_and(Value::is_plain) {
            return None;
        }
        let value = &values[0];
        let is_slice = matches!(self.index(node)?, Value::Range { .. });
        let start = self.position(node, *value != Value::Undefined)?;
        let items = match value.list() {
            Some(slice) if is_slice => &slice.items[..],
            Some(row) => {
                self.row_owners.insert(row.id, (root(node).text(), start));
                return None;
            }
            None => &values[..1],
        };

        let by_address = || {
            let size = values.get(2)?.int().filter(|size| *size > 0)? / items.len().max(1) as i64;
            Some(values[1].int()?.wrapping_sub(start.wrapping_mul(size)) as u64)
        };
        let row_id = self.container(node).map(|(id, _)| id).or_else(by_address);
        let (on_board, name, row) = self.row_of(node, row_id)?;
        let is_write = node.assignment().is_some();
        let mut levels = inner_subscript(node).into_iter().chain([node]);
        let has_negative_index = levels.any(|level| self.came_out_negative(level));
        for (col, value) in (start..).zip(items).filter(|(_, value)| value.is_plain()) {
            let known = self
                .board_cells
                .get_mut(row as usize)
                .and_then(|cells| cells.get_mut(col as usize));
            if let Some(known) = known.filter(|_| on_board && is_write) {
                *known = value.clone();
            }
            let text =
                if is_slice { format!("{name}[{row}][{col}]") } else { self.evaluated(node) };
            let value = value.clone();
            self.accesses.push(Access {
                step,
                node,
                is_write,
                on_board,
                name,
                place: (row, col),
                value,
                text,
                has_negative_index,
            });
        }
        Some(())
    }

    /// Whether a row is the board's, the name of its grid, and its number there.
    fn row_of(&self, node: Node<'a>, id: Option<u64>) -> Option<(bool, &'a str, i64)> {
        let indexed = inner_subscript(node).and_then(|inner| self.position(inner, true));
        let owner = indexed
            .map(|row| (root(node).text(), row))
            .or(id.and_then(|id| self.row_owners.get(&id).copied()));
        let is_row = |row: &i64| self.board_rows.get(*row as usize).copied() == id && id.is_some();
        // The board's rows may all be one list, so the index comes first.
        let on_board =
            indexed.filter(is_row).or_else(|| (0..self.board_rows.len() as i64).find(is_row));
        match on_board {
            Some(row) => Some((true, owner.map_or(root(node).text(), |(name, _)| name), row)),
            None => owner.map(|(name, row)| (false, name, row)),
        }
    }
}
