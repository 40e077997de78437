//! Copies of a file with some statements left out. Line numbers never change.

use std::collections::HashSet;
use std::ops::Range;

use regex_lite::Regex;

use super::definitions::{Definition, function_name, scope_name};
use super::outline::{Kind, Node, Outline};
use super::{Blocks, Listing};

/// Replaces a part of `text` by spaces, byte for byte, keeping its line breaks.
pub fn blank(text: &mut String, part: Range<usize>) {
    let spaces: String =
        text[part.clone()].bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(part, &spaces);
}

/// The file without what has the same name as `chosen` or as a class around it, and then without
/// the top-level code that tries those out. `rivals` are the other solutions in it.
pub fn without_rivals(outline: &Outline, chosen: &Definition, rivals: &[&Definition]) -> String {
    let (tokens, nodes) = (&outline.tokens, &outline.nodes);
    let name_of = |node: &Node| match node.kind {
        Kind::Class => scope_name(outline, node).map(|(name, _)| tokens.at(name)),
        _ => function_name(outline, node).map(|name| tokens.at(name)),
    };
    let mut doomed: Vec<&Node> = Vec::new();
    for own in outline.around(Some(chosen.node)) {
        for other in nodes.iter().filter(|it| it.parent == own.parent && it.span != own.span) {
            let is_rival = rivals.iter().any(|rival| {
                (&rival.name, &rival.scopes) == (&chosen.name, &chosen.scopes)
                    && other.span.contains(&nodes[rival.node].span.start)
            });
            // An `impl` or a namespace may be opened again, and a function overloaded.
            let head = other.span.start..other.body.start;
            let is_class = tokens.find(head, &["class", "struct"]).is_some()
                && other.kind == Kind::Class
                && outline.syntax.blocks != Blocks::Expressions;
            if name_of(other) == name_of(own) && (is_rival || is_class) {
                doomed.push(other);
            }
        }
    }

    let mut gone: HashSet<&str> = doomed.iter().filter_map(|node| name_of(node)).collect();
    for node in nodes.iter().filter(|node| node.parent.is_none()) {
        let is_script = matches!(outline.syntax.blocks, Blocks::Indented | Blocks::BracesOrLines);
        let is_trial = name_of(node).map_or(is_script, |name| name == "main");
        let follows_doomed = |it: usize| doomed.iter().any(|other| other.span == nodes[it].span);
        if is_trial
            && (node.span.clone().any(|it| gone.contains(tokens.at(it)))
                || node.follows.is_some_and(follows_doomed))
        {
            let assigned = tokens.find(node.span.clone(), &["="]);
            gone.extend(assigned.map(|equals| tokens.before(equals)));
            doomed.push(node);
        }
    }
    let mut text = tokens.source.to_owned();
    for node in doomed {
        blank(&mut text, tokens.bytes(node.span.clone()));
    }
    text
}

/// The file without its `prints` and the variables that only feed them, if it has any.
pub fn without_prints(outline: &Outline, prints: &Regex) -> Option<String> {
    let (tokens, nodes, owners) = (&outline.tokens, &outline.nodes, outline.owners());
    let statements = Listing::of(outline).statements;
    let source = |index: usize| &tokens.source[tokens.bytes(nodes[index].span.clone())];
    let is_plain = |index: usize| {
        let node = &nodes[index];
        node.kind == Kind::Simple
            && outline.is_in_function(node)
            && node.span.clone().all(|token| owners[token] == Some(index))
    };
    let function = |index: usize| {
        let functions = outline.around(Some(index)).filter(|node| node.kind == Kind::Function);
        functions.last().map(|node| node.span.clone())
    };
    let mentions = |index: usize, name: &str| match nodes[index].kind {
        // It may stand in a string that is formatted.
        Kind::Simple | Kind::Jump
            if nodes[index].span.clone().all(|it| owners[it] == Some(index)) =>
        {
            source(index).split(|c: char| !c.is_alphanumeric() && c != '_').any(|it| it == name)
        }
        _ => statements[index].uses.iter().any(|it| it == name),
    };

    let all = 0..nodes.len();
    let mut doomed: Vec<usize> =
        all.clone().filter(|&it| is_plain(it) && prints.is_match(source(it))).collect();
    let mut looked_at = 0;
    while let Some(&print) = doomed.get(looked_at) {
        looked_at += 1;
        let near: Vec<usize> = all.clone().filter(|&it| function(it) == function(print)).collect();
        for name in near.iter().flat_map(|&it| &statements[it].defines) {
            if !mentions(print, name) {
                continue;
            }
            let mut users = near.clone();
            users.retain(|&it| mentions(it, name) && !doomed.contains(&it));
            if users.iter().all(|&it| is_plain(it) && statements[it].defines == [name.as_str()]) {
                doomed.extend(users);
            }
        }
    }

    doomed.sort_unstable();
    let nothing = if outline.syntax.blocks == Blocks::Indented { "pass" } else { "{}" };
    let mut text = tokens.source.to_owned();
    for &index in doomed.iter().rev() {
        let lines = "\n".repeat(source(index).matches('\n').count());
        text.replace_range(tokens.bytes(nodes[index].span.clone()), &format!("{nothing}{lines}"));
    }
    (!doomed.is_empty()).then_some(text)
}
