//! The functions that can be called from outside a file.

use super::blank;
use crate::judge::Task;
use crate::outline::{Node, Outline, Role};

#[derive(Clone)]
pub struct Definition {
    pub name: String,
    pub line: u32,
    /// The classes and modules around it, the outermost first.
    pub scopes: Vec<Scope>,
    /// As they are written, without `self`.
    pub parameters: Vec<String>,
    pub takes_self: bool,
    /// The names of the functions that it calls.
    pub calls: Vec<String>,
    /// Its place in the outline that it was found in.
    pub node: usize,
}

#[derive(Clone, PartialEq)]
pub struct Scope {
    pub name: String,
    /// Or else a module or a namespace.
    pub is_class: bool,
}

impl Definition {
    /// Whether it is named for one of the tasks, perhaps with something added.
    pub fn is_solution(&self) -> bool {
        Task::Classic.functions().iter().any(|name| self.name.starts_with(name))
    }

    /// In another outline of the same file.
    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.line, &self.name) == (other.line, &other.name)
    }

    /// The innermost scope, if that is a class.
    pub fn class(&self) -> Option<&str> {
        self.scopes.last().filter(|scope| scope.is_class).map(|scope| scope.name.as_str())
    }

    /// The names of the scopes, each with `before` in front.
    pub fn path(&self, before: &str) -> String {
        self.scopes.iter().map(|scope| format!("{before}{}", scope.name)).collect()
    }
}

pub fn definitions(outline: &Outline) -> Vec<Definition> {
    let is_outermost = |function: &Node| function.ancestor(Role::Function).is_none();
    outline.all(Role::Function).filter(is_outermost).filter_map(definition).collect()
}

fn definition(function: Node) -> Option<Definition> {
    let name = function.name()?;
    let mut scopes = Vec::new();
    for outer in function.ancestors().filter(|node| node.is(Role::Class) || node.is(Role::Module)) {
        if let Some(scope) = outer.name() {
            let name = scope.text().to_owned();
            scopes.insert(0, Scope { name, is_class: outer.is(Role::Class) });
        }
    }
    // `Solution::gameOfLife`, or `Solution.prototype.gameOfLife`
    let qualifier = name.text().strip_suffix(name.word()).unwrap_or_default();
    for part in qualifier.split(['.', ':']).map(str::trim) {
        if !["", "prototype"].contains(&part) {
            scopes.push(Scope { name: part.to_owned(), is_class: true });
        }
    }

    let (receivers, parameters): (Vec<Node>, Vec<Node>) = function
        .children_with(Role::Parameter)
        .partition(|parameter| parameter.also(Role::Receiver).is_some());
    Some(Definition {
        name: name.word().to_owned(),
        line: name.line(),
        scopes,
        parameters: parameters.iter().map(|parameter| parameter.text().to_owned()).collect(),
        takes_self: !receivers.is_empty(),
        calls: function.all(Role::Callee).map(|callee| callee.word().to_owned()).collect(),
        node: function.id,
    })
}

/// The source without what would clash with the `chosen` solution: a class with the name of its
/// class, and another of the `solutions` with its name.
pub fn without_rivals(outline: &Outline, chosen: &Definition, solutions: &[&Definition]) -> String {
    let function = outline.node(chosen.node).expect("a node of this outline");
    let mut rivals: Vec<Node> = Vec::new();
    for solution in solutions {
        let is_namesake = solution.name == chosen.name && solution.scopes == chosen.scopes;
        if is_namesake && solution.node != chosen.node {
            rivals.extend(outline.node(solution.node));
        }
    }
    for own in function.ancestors().filter(|node| is_whole_class(*node)) {
        rivals.extend(outline.all(Role::Class).filter(|other| {
            *other != own
                && is_whole_class(*other)
                && other.name().map(Node::text) == own.name().map(Node::text)
                && scope_of(*other) == scope_of(own)
        }));
    }
    blank(outline.text(), rivals.into_iter().map(|rival| whole_item(rival, function).span()))
}

/// Unlike one `impl` of several, such a class can be defined only once.
fn is_whole_class(node: Node) -> bool {
    node.is(Role::Class) && node.name().is_some() && !node.text().starts_with("impl")
}

fn scope_of(node: Node) -> Option<Node> {
    node.ancestors()
        .find(|outer| [Role::Class, Role::Module, Role::Function].contains(&outer.role()))
}

/// A definition with its decorators, its `export` or its `var`, unless that would take `kept` along.
fn whole_item<'a>(node: Node<'a>, kept: Node) -> Node<'a> {
    let item = node.ancestor(Role::Item).filter(|_| scope_of(node).is_none());
    item.filter(|item| !item.contains(kept)).unwrap_or(node)
}
