//! Which top-level items of a file some code needs.

use std::collections::{HashMap, HashSet};

use crate::outline::{Node, Outline, Role, Span};

pub type Names<'a> = HashSet<&'a str>;

pub struct Item<'a> {
    pub node: Node<'a>,
    /// With its prefixes.
    pub span: Span,
    pub defines: Names<'a>,
    /// The names in it that its own functions do not declare.
    pub uses: Names<'a>,
}

impl Item<'_> {
    /// Whether loading the file runs it, unlike a function or a class.
    pub fn runs(&self) -> bool {
        let mut calls = self.node.all(Role::Call).chain(self.node.all(Role::Assignment));
        calls.any(|call| call.ancestor(Role::Function).is_none())
            && !self.node.all(Role::Class).any(|class| class.child(Role::Name).is_some())
    }

    pub fn is_import(&self) -> bool {
        self.node.also(Role::Import).is_some()
    }

    /// An import that does not say which names it brings may be needed by anything.
    pub fn is_open_import(&self) -> bool {
        self.is_import() && self.defines.is_empty()
    }
}

pub fn items(outline: &Outline) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    let mut start = None;
    for node in outline.all(Role::Item) {
        let span = *start.get_or_insert(node.span().start)..node.span().end;
        // The semicolon after a class may be an item of its own.
        if node.text() == ";" {
            items.last_mut().into_iter().for_each(|last: &mut Item| last.span.end = span.end);
        } else if node.also(Role::Prefix).is_none() {
            items.push(Item { node, span, defines: defined(node), uses: free_names(node) });
        } else {
            continue;
        }
        start = None;
    }
    items
}

/// The function, class or module that a declaration belongs to.
fn owner(node: Node) -> Option<Node> {
    let is_scope = |outer: &Node| match outer.role() {
        Role::Function | Role::Module | Role::Comprehension => true,
        Role::Class => outer.name().is_some(),
        _ => false,
    };
    node.ancestors().find(is_scope)
}

fn defined(item: Node<'_>) -> Names<'_> {
    let mut names = Names::new();
    for node in item.descendants() {
        match node.role() {
            Role::Name if node.parent().and_then(owner).is_none() => {
                names.extend(words(node.text()));
            }
            Role::Variable if owner(node).is_none() => names.extend(words(node.text())),
            // `TABLE[0] = 1` is a part of the table's definition, and `Array.prototype.sum = f` defines `sum`.
            Role::Target if owner(node).is_none() => {
                names.extend(words(node.text()).next().into_iter().chain([node.word()]));
            }
            _ => {}
        }
    }
    names
}

/// The names that a function declares, with its parameters.
pub fn locals(function: Node<'_>) -> Names<'_> {
    let variables =
        function.all(Role::Variable).filter(|variable| owner(*variable) == Some(function));
    let mut names: Names = variables.flat_map(Node::identifiers).map(Node::text).collect();
    for global in function.all(Role::Global) {
        names.remove(global.text());
    }
    names
}

pub fn free_names(item: Node<'_>) -> Names<'_> {
    let scopes = item.all(Role::Function).chain(item.all(Role::Comprehension));
    let declared: HashMap<usize, Names> = scopes.map(|scope| (scope.id, locals(scope))).collect();
    let mut names: Names = item.all(Role::Macro).flat_map(|body| words(body.text())).collect();
    for name in item.all(Role::Identifier) {
        let declares =
            |scope: Node| declared.get(&scope.id).is_some_and(|all| all.contains(name.text()));
        let is_member = name.text_before().ends_with('.') && !name.text_before().ends_with("..");
        if !is_member && !name.ancestors().any(declares) {
            names.insert(name.text());
        }
    }
    // Each loop starts its variable afresh, whatever an earlier one left in it.
    for variable in
        item.all(Role::Variable).filter(|name| name.is_in_loop_header() && owner(*name).is_none())
    {
        names.retain(|name| !variable.mentions(name));
    }
    // A method may be defined outside its class.
    names.extend(
        item.all(Role::Callee).filter(|callee| callee.word() != callee.text()).map(Node::word),
    );
    names
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$')
        .filter(|word| !word.is_empty())
}

/// For each item, whether code that uses the `wanted` names needs it.
///
/// It needs what defines one of the names, and so on. It also needs top-level code that may fill
/// one of those variables, unless that code reaches a name of the `solution`, as a demo does.
pub fn needed<'a>(items: &[Item<'a>], mut wanted: Names<'a>, solution: &Names) -> Vec<bool> {
    let mut definers: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, item) in items.iter().enumerate() {
        item.defines.iter().for_each(|name| definers.entry(name).or_default().push(index));
    }
    let mut is_needed: Vec<bool> = items.iter().map(Item::is_open_import).collect();
    let reach = |is_needed: &mut [bool], names: &mut Names<'a>| {
        let mut pending: Vec<&str> = names.iter().copied().collect();
        while let Some(name) = pending.pop() {
            for &index in definers.get(name).into_iter().flatten() {
                if !std::mem::replace(&mut is_needed[index], true) {
                    pending.extend(items[index].uses.iter().filter(|name| names.insert(name)));
                }
            }
        }
    };
    reach(&mut is_needed, &mut wanted);

    let variables = items.iter().zip(&is_needed).filter(|(item, needed)| **needed && item.runs());
    let fills = users(items, variables.flat_map(|(item, _)| item.defines.iter().copied()));
    let is_demo = users(items, solution.iter().copied());
    for (index, item) in items.iter().enumerate() {
        if item.runs() && fills[index] && !is_demo[index] {
            is_needed[index] = true;
            wanted.extend(&item.uses);
        }
    }
    reach(&mut is_needed, &mut wanted);
    is_needed
}

/// For each item, whether it uses one of the names, directly or through other items.
pub fn users<'a>(items: &[Item<'a>], names: impl Iterator<Item = &'a str>) -> Vec<bool> {
    let mut users_of: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, item) in items.iter().enumerate() {
        item.uses.iter().for_each(|name| users_of.entry(name).or_default().push(index));
    }
    let mut is_user = vec![false; items.len()];
    let mut pending: Vec<&str> = names.collect();
    while let Some(name) = pending.pop() {
        for index in users_of.remove(name).unwrap_or_default() {
            is_user[index] = true;
            pending.extend(&items[index].defines);
        }
    }
    is_user
}
