//! Where correct code that is not in place makes its extra storage.

use std::collections::BTreeMap;

use super::label::{Label, Mark};
use crate::diagnosis::evidence::{Run, Traces};
use crate::outline::{Node, Outline, Role};
use crate::trace::{List, Value};

pub struct Storage {
    pub mark: Option<Mark>,
    /// Whether the board holds markers during the call, so that the idea of working in place is there.
    pub uses_markers: bool,
}

/// For the recursive function with this node.
pub fn on_the_stack(outline: &Outline, function: Option<usize>) -> Storage {
    let function = function.and_then(|id| outline.node(id));
    let mark =
        function.map(|function| Mark::new(outline, function.header(), true, Label::Recursion));
    Storage { mark, uses_markers: false }
}

/// The items in a collection, at any depth.
fn size(list: &List) -> usize {
    let inner = list.items.first().and_then(Value::list).map_or(1, |first| first.len.max(1));
    list.len * inner
}

/// The largest size of what each statement or expression makes, by the node that first makes it.
fn sizes<'a>(run: &Run<'a>) -> BTreeMap<usize, (Node<'a>, usize)> {
    let mut first_statements: BTreeMap<(Option<usize>, &str), Node> = BTreeMap::new();
    let mut sizes = BTreeMap::new();
    for (index, step) in run.steps.iter().enumerate() {
        let is_new =
            |list: &&List| !run.is_the_boards(list, index) && !run.shares_a_row(list, index);
        let mut add = |node: Node<'a>, list: &List| {
            let (_, largest) = sizes.entry(node.id).or_insert((node, 0));
            *largest = size(list).max(*largest);
        };
        if step.node.is(Role::Allocation) {
            step.value().list().into_iter().for_each(|list| add(step.node, list));
        }
        for (name, value) in step.variables().filter(|_| step.node.is(Role::Statement)) {
            let function = step.node.ancestor(Role::Function).map(|function| function.id);
            let first = *first_statements.entry((function, name)).or_insert(step.node);
            value.list().filter(is_new).into_iter().for_each(|list| add(first, list));
        }
    }
    sizes
}

/// The largest collection that is larger on a large probe than on a small one, or that could hold
/// the board.
pub fn find(traces: &Traces) -> Storage {
    let runs = || traces.calls.iter().map(|call| &call.run);
    let cells = |run: &&Run| run.case.cells().len();
    let writes =
        runs().flat_map(|run| &run.accesses).filter(|access| access.is_write && access.on_board);
    let uses_markers = writes.into_iter().any(|write| write.value.state().is_none());

    let mark = runs().max_by_key(cells).zip(runs().min_by_key(cells)).and_then(|(large, small)| {
        let small_sizes = sizes(small);
        let grows = |(node, size): &(Node, usize)| {
            small_sizes.get(&node.id).is_none_or(|(_, small)| size > small)
                || *size >= cells(&large)
        };
        let (node, _) = sizes(large)
            .into_values()
            .filter(grows)
            .filter(|(_, size)| *size > 0)
            .rev()
            .max_by_key(|(_, size)| *size)?;
        Some(Mark::new(traces.outline, node.span(), true, Label::Storage))
    });
    Storage { mark, uses_markers }
}
