//! The space that recursion takes. It is counted in calls from a trace, which is the same in every
//! language.

use std::collections::HashSet;

use super::{Evidence, Growth, Peak, Space, board_of};
use crate::judge::{Halt, Subject};
use crate::outline::{Node, Outline, Role};
use crate::trace::Record;
use crate::trace::frames::{calls_of, started_by};

const SHORT: usize = 4;
const LONG: usize = 12;
/// A recursion over the neighbours goes this much deeper for one cell than for another.
const NOISE: i64 = 3;

/// Gives `None` unless the depth grows with the board.
pub fn measure(subject: &dyn Subject) -> Result<Option<Space>, Halt> {
    let outline = subject.outline();
    let recursive: Vec<Node> =
        outline.all(Role::Function).filter(|function| is_recursive(outline, *function)).collect();
    if recursive.is_empty() {
        return Ok(None);
    }
    let shapes = [(SHORT, SHORT), (LONG, SHORT), (SHORT, LONG), (LONG, LONG)];
    let traces = subject.trace(&shapes.map(|shape| subject.task().input_of(&board_of(shape))))?;
    let depths: Vec<(i64, Option<Node>)> =
        traces.iter().map(|trace| deepest(outline, &recursive, &trace.records)).collect();
    let [(small, _), (tall, _), (wide, _), (large, function)] = depths[..] else { return Ok(None) };

    let growth =
        Growth::of(large - tall - wide + small > NOISE, tall - small > NOISE, wide - small > NOISE);
    let peak = |index: usize| Peak {
        rows: shapes[index].0,
        cols: shapes[index].1,
        amount: depths[index].0,
    };
    let evidence = Evidence::Depths {
        peaks: [0, 1, 2, 3].map(peak),
        function: function.map(|function| function.id),
    };
    Ok((growth != Growth::Constant).then_some(Space { growth, evidence }))
}

/// Whether a function calls itself, directly or through others.
fn is_recursive(outline: &Outline, function: Node) -> bool {
    let mut reached = HashSet::new();
    let mut pending = vec![function];
    while let Some(caller) = pending.pop() {
        let is_called =
            |callee: &Node| calls_of(*callee, caller).any(|call| is_made_by(call, caller));
        pending.extend(
            outline
                .all(Role::Function)
                .filter(is_called)
                .filter(|callee| reached.insert(callee.id)),
        );
    }
    reached.contains(&function.id)
}

/// A function without a name counts as a part of the one around it.
fn is_made_by(call: Node, caller: Node) -> bool {
    call.ancestors().find(|outer| outer.is(Role::Function) && outer.name().is_some())
        == Some(caller)
}

/// The most calls that are open at once, and the function that is then running. A tracer records no
/// return, but a call is over when its caller finishes the statement that made it.
fn deepest<'a>(
    outline: &'a Outline,
    recursive: &[Node<'a>],
    records: &[Record],
) -> (i64, Option<Node<'a>>) {
    let mut open: Vec<Node> = Vec::new();
    let mut deepest = (0, None);
    for record in records {
        let Record::Hook { site, .. } = record else { continue };
        let Some(node) = outline.node(*site) else { break };
        if let Some(function) = started_by(node).filter(|owner| owner.is(Role::Function)) {
            open.extend(recursive.contains(&function).then_some(function));
        } else if let Some(function) =
            node.ancestors().find(|outer| outer.is(Role::Function) && outer.name().is_some())
        {
            let has_called_itself =
                node.is(Role::Statement) && calls_of(function, node).next().is_some();
            if has_called_itself && open.last() == Some(&function) {
                open.pop();
            }
            match open.iter().rposition(|other| *other == function) {
                Some(depth) => open.truncate(depth + 1),
                None if recursive
                    .iter()
                    .any(|other| calls_of(*other, function).next().is_some()) =>
                {
                    open.clear();
                }
                None => {}
            }
        }
        if open.len() as i64 > deepest.0 {
            deepest = (open.len() as i64, open.last().copied());
        }
    }
    deepest
}
