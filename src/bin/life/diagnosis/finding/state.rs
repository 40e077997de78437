//! The variable through which an earlier call reaches into this one.

use super::marks::{Label, Marks};
use crate::diagnosis::evidence::Run;
use crate::diagnosis::evidence::summing::adds_to;
use crate::outline::{Node, Outline, Role};

/// Blames the declaration of a variable that outlives the call, and that the call changes without
/// giving it a fresh value first.
pub fn mark<'a>(outline: &'a Outline, run: &Run<'a>, marks: &mut Marks<'_, 'a>) {
    // A statement that did not run in this call may have run in the earlier one.
    let statements = || {
        let in_functions = outline.nodes().filter(|node| node.ancestor(Role::Function).is_some());
        let nodes = run.steps.iter().map(|step| step.node).chain(in_functions);
        nodes.filter(|node| node.is(Role::Statement))
    };
    for declared in
        outline.nodes().filter(|node| outlives_a_call(*node)).flat_map(Node::identifiers)
    {
        let first_change =
            statements().find_map(|statement| Some((statement, change_of(statement, declared)?)));
        let Some((statement, change)) = first_change else { continue };
        let is_reset = change.is(Role::Target)
            && !change.has(Role::Subscript)
            && !adds_to(statement, change.text());
        if !is_reset {
            marks.blame(declared, None, Label::Outlives { name: declared.text().to_owned() });
            return marks.support(statement, Label::Quoted);
        }
    }
}

/// A global, a field, a static or a parameter with a default.
fn outlives_a_call(node: Node) -> bool {
    let has_default =
        node.ancestor(Role::Parameter).is_some_and(|parameter| parameter.text().contains('='));
    let is_static = node.text_before().split_whitespace().any(|word| word == "static")
        && node.ancestor(Role::Parameter).is_none();
    let is_outside = node.ancestor(Role::Function).is_none();
    (node.is(Role::Variable) || node.is(Role::Target)) && (is_outside || is_static || has_default)
}

/// The part of a statement that changes a variable.
fn change_of<'a>(statement: Node<'a>, declared: Node<'a>) -> Option<Node<'a>> {
    let mut changes = statement.all(Role::Target).chain(statement.all(Role::Changed));
    let starts_with_it = |change: &Node| {
        change.identifiers().next().is_some_and(|name| name.word() == declared.word())
    };
    changes.find(starts_with_it).filter(|_| !statement.contains(declared))
}
