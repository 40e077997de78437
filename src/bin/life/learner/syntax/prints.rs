//! Debug prints, and the code that serves only them. They count neither for space nor in a trace.

use std::collections::{HashMap, HashSet};

use super::{Edits, Grammar, blank, usage};
use crate::outline::{Node, Outline, Role};

/// The source without its prints, if it has any.
pub fn without(grammar: &Grammar, outline: &Outline) -> Option<String> {
    let statements = statements(outline);
    let mut edits = Edits::default();
    for statement in &statements {
        edits.wrap(statement.span(), grammar.empty_statement, "");
    }
    let blanked = blank(outline.text(), statements.iter().map(|statement| statement.span()));
    (!statements.is_empty()).then(|| edits.apply(&blanked))
}

/// The statements that print, and those whose variables only feed a print.
pub fn statements(outline: &Outline) -> Vec<Node<'_>> {
    let is_outermost = |function: &Node| function.ancestor(Role::Function).is_none();
    let functions: Vec<Node> = outline.all(Role::Function).filter(is_outermost).collect();
    let mut found = Vec::new();
    for function in &functions {
        found.extend(in_function(*function));
    }

    // A call of a helper that does nothing but print is a print too.
    let ids: HashSet<usize> = found.iter().map(|statement| statement.id).collect();
    let printers = outline.all(Role::Function).filter(|function| only_prints(*function, &ids));
    let names: HashSet<&str> = printers.filter_map(Node::name).map(Node::word).collect();
    for statement in functions.iter().flat_map(|function| function.all(Role::Statement)) {
        let callee = statement.child(Role::Call).and_then(|call| call.child(Role::Callee));
        if callee.is_some_and(|callee| names.contains(callee.word()))
            && !ids.contains(&statement.id)
        {
            found.push(statement);
        }
    }
    found
}

/// Whether all that a function, a loop or a branch does is among the `prints`.
pub fn only_prints(block: Node, prints: &HashSet<usize>) -> bool {
    block.has(Role::Statement)
        && block.all(Role::Statement).all(|statement| prints.contains(&statement.id))
        && !block.has(Role::Jump)
}

fn in_function(function: Node) -> Vec<Node> {
    let is_simple =
        |statement: &Node| !statement.has(Role::Statement) && !statement.has(Role::Error);
    let is_print =
        |statement: &Node| statement.has(Role::Print) && !statement.has(Role::Assignment);
    let mut found: Vec<Node> =
        function.all(Role::Statement).filter(is_simple).filter(is_print).collect();
    let mut is_found: HashSet<usize> = found.iter().map(|statement| statement.id).collect();

    // For each variable, the statements that build it, and how many other places use it.
    let mut builders: HashMap<&str, Vec<Node>> = HashMap::new();
    let mut other_uses: HashMap<&str, usize> = HashMap::new();
    let mut uses_in: HashMap<usize, Vec<&str>> = HashMap::new();
    for (name, place) in mentions(function) {
        let statement = place.ancestor(Role::Statement).filter(is_simple);
        match statement {
            Some(statement) if !is_found.contains(&statement.id) && builds(statement, name) => {
                builders.entry(name).or_default().push(statement);
            }
            _ => {
                *other_uses.entry(name).or_default() += 1;
                uses_in.entry(statement.unwrap_or(function).id).or_default().push(name);
            }
        }
    }

    let locals = usage::locals(function);
    let mut pending = found.clone();
    while let Some(statement) = pending.pop() {
        for name in uses_in.remove(&statement.id).unwrap_or_default() {
            let left = other_uses.entry(name).or_default();
            *left -= 1;
            if *left == 0 && locals.contains(name) {
                let mut feeders = builders.remove(name).unwrap_or_default();
                feeders.retain(|feeder| is_found.insert(feeder.id));
                found.extend(&feeders);
                pending.extend(feeders);
            }
        }
    }
    found
}

/// Each use of a name. A format string such as `"{text}"` may hold one.
fn mentions(function: Node<'_>) -> Vec<(&str, Node<'_>)> {
    let mut mentions: Vec<_> =
        function.all(Role::Identifier).map(|name| (name.text(), name)).collect();
    for literal in function.all(Role::Literal) {
        let placeholders = literal.text().split('{').skip(1);
        let names = placeholders.filter_map(|placeholder| usage::words(placeholder).next());
        mentions.extend(names.map(|name| (name, literal)));
    }
    mentions
}

/// Whether a statement declares or changes this variable, which it mentions first, and no other.
fn builds(statement: Node, name: &str) -> bool {
    let mut targets = statement.all(Role::Target).chain(statement.all(Role::Variable)).peekable();
    match targets.peek() {
        Some(_) => targets.all(|target| target.text() == name),
        None => statement.identifiers().next().is_some_and(|first| first.text() == name),
    }
}
