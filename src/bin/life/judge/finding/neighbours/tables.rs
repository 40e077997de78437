//! Where the indices of a read come from: a loop, or a table of offsets.

use super::indices;
use crate::judge::finding::Focus;
use crate::judge::outline::{Node, Role};

/// The expressions that an expression is worked out from, itself first: the values of its
/// variables, and what their loops run over. The loops over the cells are left out.
fn sources<'a>(focus: Focus<'_, 'a>, expression: Node<'a>) -> Vec<Node<'a>> {
    let mut sources = vec![expression];
    let mut next = 0;
    while let Some(&source) = sources.get(next) {
        next += 1;
        for target in source.identifiers().filter_map(|name| target_of(focus, name)) {
            let repeat = target.ancestor(Role::Loop).filter(|_| target.is_in_loop_header());
            if repeat.is_some_and(|repeat| focus.traces().is_over_cells(repeat)) {
                continue;
            }
            let setter =
                target.ancestors().find(|outer| outer.is(Role::Assignment) || outer.is(Role::Loop));
            let value = setter.and_then(|setter| setter.child(Role::Value));
            for found in repeat.map(|_| target).into_iter().chain(value) {
                if !sources.contains(&found) {
                    sources.push(found);
                }
            }
        }
    }
    sources
}

/// The last place before a name that gives it a value. A field may get its value anywhere.
fn target_of<'a>(focus: Focus<'_, 'a>, name: Node<'a>) -> Option<Node<'a>> {
    let sets_it = |target: &Node| {
        !target.has(Role::Subscript)
            && target.identifiers().any(|other| other.word() == name.word())
    };
    let targets: Vec<Node> = focus.traces().outline.all(Role::Target).filter(sets_it).collect();
    let is_visible = |target: &Node| {
        let comes_first = target.span().start < name.span().start
            || target.ancestor(Role::Comprehension).is_some();
        target
            .ancestor(Role::Function)
            .is_none_or(|function| function.contains(name) && comes_first)
    };
    let is_field = name.text() != name.word();
    targets.iter().copied().rfind(is_visible).or(targets.first().copied().filter(|_| is_field))
}

/// The loop within the turn that an index comes from.
pub fn loop_behind<'a>(focus: Focus<'_, 'a>, index: Node<'a>) -> Option<Node<'a>> {
    sources(focus, index).into_iter().find(|source| source.is(Role::Target))?.ancestor(Role::Loop)
}

fn numbers(table: Node) -> Vec<i64> {
    let is_whole_number = |part: &Node| {
        (part.is(Role::Arithmetic) || part.is(Role::Number)) && part.also(Role::Term).is_none()
    };
    table
        .descendants()
        .filter(is_whole_number)
        .filter_map(|part| part.evaluate(&|_| None))
        .collect()
}

/// The list of offsets that a subscript's indices come from. Of two, it is the one with a fault: in
/// a correct one, -1 and 1 come equally often.
pub fn find<'a>(focus: Focus<'_, 'a>, subscript: Node<'a>) -> Option<Node<'a>> {
    let sources = indices(subscript).into_iter().flatten().flat_map(|index| sources(focus, index));
    let tables =
        sources.filter_map(|source| source.also(Role::Table).or(source.all(Role::Table).next()));
    let tables: Vec<Node> = tables.filter(|table| numbers(*table).contains(&-1)).collect();
    tables
        .iter()
        .find(|table| numbers(**table).iter().sum::<i64>() != 0)
        .or(tables.first())
        .copied()
}

/// The pair of a table that is repeated or is no offset of a neighbour, or else the whole table if
/// it is not plainly correct.
pub fn faulty_entry<'a>(focus: Focus<'_, 'a>, subscript: Node<'a>) -> Option<Node<'a>> {
    let has_loop =
        |index: Option<Node<'a>>| index.and_then(|index| loop_behind(focus, index)).is_some();
    let table = find(focus, subscript).filter(|_| indices(subscript).into_iter().all(has_loop))?;
    let pairs: Vec<Node> = table.children_with(Role::Table).collect();
    if pairs.is_empty() {
        // With -1, 0 and 1 alone, it serves a loop over the rows or the columns.
        return (numbers(table).len() > 3).then_some(table);
    }
    let offsets: Vec<Vec<i64>> = pairs.iter().map(|pair| numbers(*pair)).collect();
    let is_faulty = |&index: &usize| {
        let reach = offsets[index].iter().map(|number| number.abs()).max();
        reach != Some(1) || offsets[..index].contains(&offsets[index])
    };
    (0..pairs.len())
        .find(is_faulty)
        .map(|index| pairs[index])
        .or((pairs.len() != 8).then_some(table))
}
