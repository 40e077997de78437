//! The functions that can be called from outside a file.

use std::ops::RangeInclusive;

use super::Blocks;
use super::outline::{Kind, Node, Outline};
use super::tokens::is_name;

#[derive(Clone)]
pub struct Definition {
    pub name: String,
    pub line: u32,
    /// The classes and modules around it, the outermost first.
    pub scopes: Vec<Scope>,
    /// Each as its tokens with spaces between, without `self`.
    pub parameters: Vec<String>,
    pub takes_self: bool,
    /// The functions that it calls.
    pub calls: Vec<String>,
    /// Those of the outermost scope, or its own.
    pub lines: RangeInclusive<u32>,
    pub(super) node: usize,
}

#[derive(Clone, PartialEq)]
pub struct Scope {
    pub name: String,
    /// Or else a module or a namespace.
    pub is_class: bool,
}

impl Definition {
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
    (0..outline.nodes.len()).filter_map(|node| definition(outline, node)).collect()
}

fn definition(outline: &Outline, index: usize) -> Option<Definition> {
    let (tokens, node) = (&outline.tokens, &outline.nodes[index]);
    let name = function_name(outline, node)?;
    let (mut scopes, mut first, mut last) = (Vec::new(), name, node.span.end - 1);
    // `void Solution::gameOfLife(...)`
    if tokens.before(name) == "::" {
        scopes.push(Scope { name: tokens.before(name - 1).to_owned(), is_class: true });
    }
    for outer in outline.around(node.parent) {
        if outer.kind != Kind::Class {
            return None;
        }
        last = outer.span.end - 1;
        if let Some((name, is_class)) = scope_name(outline, outer) {
            scopes.insert(0, Scope { name: tokens.at(name).to_owned(), is_class });
            first = name;
        }
    }

    let mut parameters = parameters(outline, name..node.span.end);
    let takes_self = parameters.first().is_some_and(|it| it.split(' ').any(|word| word == "self"));
    parameters.drain(..usize::from(takes_self));
    let called = (name + 1..node.span.end).filter(|&it| tokens.at(it + 1) == "(");
    Some(Definition {
        name: tokens.at(name).to_owned(),
        line: tokens.all[name].line,
        calls: called.map(|it| tokens.at(it).to_owned()).collect(),
        lines: tokens.all[first].line..=tokens.all[last].line,
        node: index,
        scopes,
        parameters,
        takes_self,
    })
}

/// The token that names the function which a node defines.
pub(super) fn function_name(outline: &Outline, node: &Node) -> Option<usize> {
    let (tokens, start) = (&outline.tokens, node.span.start);
    if node.kind == Kind::Function {
        let head = start..node.body.start;
        if let Some(keyword) = tokens.find(head.clone(), &["fn", "def", "function"]) {
            return (keyword + 1..head.end).find(|&it| is_name(tokens.at(it)));
        }
        let is_call = |&it: &usize| tokens.at(it + 1) == "(" && tokens.before(it) != "@";
        return tokens.level(head).filter(is_call).find(|&it| is_name(tokens.at(it)));
    }
    // `var gameOfLife = function (board) {`
    if node.kind != Kind::Simple || outline.syntax.blocks != Blocks::BracesOrLines {
        return None;
    }
    let name = start + usize::from(matches!(tokens.at(start), "var" | "let" | "const"));
    let is_function = tokens.find(node.span.clone(), &["function", "=>"]).is_some();
    (is_function && tokens.at(name + 1) == "=").then_some(name)
}

/// The token that names a class or a module, and whether it is a class.
pub(super) fn scope_name(outline: &Outline, node: &Node) -> Option<(usize, bool)> {
    let (tokens, head) = (&outline.tokens, node.span.start..node.body.start);
    let words = ["class", "struct", "interface", "enum", "impl", "trait", "mod", "namespace"];
    let keyword = tokens.level(head.clone()).filter(|&it| words.contains(&tokens.at(it))).last()?;
    let name = if tokens.at(keyword) == "impl" { head.end - 1 } else { keyword + 1 };
    let is_class = !matches!(tokens.at(keyword), "mod" | "namespace");
    is_name(tokens.at(name)).then_some((name, is_class))
}

fn parameters(outline: &Outline, rest: std::ops::Range<usize>) -> Vec<String> {
    let tokens = &outline.tokens;
    // In `fn f<F: FnMut(i32)>(f: F)`, the first bracket is not yet the list.
    let mut depth = 0;
    let mut step = |index: usize| {
        depth += i32::from(tokens.at(index) == "<") - i32::from(tokens.at(index) == ">");
        depth
    };
    let is_start = |&it: &usize| step(it) == 0 && matches!(tokens.at(it), "(" | "=>");
    let Some(open) = tokens.level(rest).find(is_start) else { return Vec::new() };
    if tokens.at(open) == "=>" {
        return vec![tokens.before(open).to_owned()];
    }
    let mut parameters = vec![Vec::new()];
    for index in tokens.level(open + 1..tokens.partner(open)) {
        if step(index) <= 0 && tokens.at(index) == "," {
            parameters.push(Vec::new());
        } else if let Some(last) = parameters.last_mut() {
            last.extend((index..tokens.after(index)).map(|it| tokens.at(it)));
        }
    }
    parameters.iter().filter(|it| !it.is_empty()).map(|it| it.join(" ")).collect()
}
