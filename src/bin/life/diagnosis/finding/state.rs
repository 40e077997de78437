//! The variable through which an earlier call reaches into this one.

use super::label::Label;
use super::spot::{Evidence, Spot};
use crate::diagnosis::evidence::Run;
use crate::diagnosis::evidence::summing::adds_to;
use crate::outline::{Node, Role};

/// The declaration of a variable that outlives the call, and that the call changes without
/// giving it a fresh value first.
pub fn evidence<'a>(run: &Run<'a>) -> Option<Evidence<'a>> {
    let outline = run.outline;
    // A statement that did not run in this call may have run in the earlier one.
    let statements = || {
        let in_functions = outline.nodes().filter(|node| node.ancestor(Role::Function).is_some());
        let nodes = run.steps.iter().map(|step| step.node).chain(in_functions);
        nodes.filter(|node| node.is(Role::Statement))
    };
    let mut lasting =
        outline.nodes().filter(|node| outlives_a_call(*node)).flat_map(Node::identifiers);
    lasting.find_map(|declared| {
        let (statement, change) = statements()
            .find_map(|statement| Some((statement, change_of(statement, declared)?)))?;
        let is_reset = change.is(Role::Target)
            && !change.has(Role::Subscript)
            && !adds_to(statement, change.text());
        let marked = Spot::new(declared, None, Label::Outlives { name: declared.one_line() });
        (!is_reset).then(|| Evidence {
            marked: Some(marked),
            shown: vec![Spot::new(statement, None, Label::Quoted)],
        })
    })
}

/// A global, a field, a static or a parameter with a default.
fn outlives_a_call(node: Node) -> bool {
    let lasts = node.ancestor(Role::Function).is_none() || node.ancestor(Role::Lasting).is_some();
    (node.is(Role::Variable) || node.is(Role::Target)) && lasts
}

/// The part of a statement that changes a variable.
fn change_of<'a>(statement: Node<'a>, declared: Node<'a>) -> Option<Node<'a>> {
    let mut changes = statement.all(Role::Target).chain(statement.all(Role::Changed));
    let starts_with_it = |change: &Node| {
        change.identifiers().next().is_some_and(|name| name.word() == declared.word())
    };
    changes.find(starts_with_it).filter(|_| !statement.contains(declared))
}
