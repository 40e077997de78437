//! Where the indices of a read come from: a loop, or a table of offsets.

use super::indices;
use crate::diagnosis::finding::Focus;
use crate::outline::{Node, Role};

/// The expressions that an expression is worked out from, itself first: the values of its
/// variables, and what their loops run over. The loops over the cells are left out.
fn sources<'a>(focus: Focus<'_, 'a>, expression: Node<'a>) -> Vec<Node<'a>> {
    let mut sources = vec![expression];
    let mut next = 0;
    while let Some(&source) = sources.get(next) {
        next += 1;
        for name in source.identifiers() {
            let Some(target) = target_of(focus, name) else { continue };
            let repeat = target.ancestor(Role::Loop).filter(|_| target.is_in_loop_header());
            if repeat.is_some_and(|repeat| focus.traces().is_over_cells(repeat)) {
                continue;
            }
            for found in repeat.map(|_| target).into_iter().chain(target.value_for(name.word())) {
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

/// The table of offsets that an index comes from.
fn table_of<'a>(focus: Focus<'_, 'a>, index: Node<'a>) -> Option<Node<'a>> {
    let mut tables = sources(focus, index)
        .into_iter()
        .filter_map(|source| source.also(Role::Table).or(source.all(Role::Table).next()));
    tables.find(|table| numbers(*table).contains(&-1))
}

/// The table of offsets that a subscript's indices come from.
pub fn find<'a>(focus: Focus<'_, 'a>, subscript: Node<'a>) -> Option<Node<'a>> {
    indices(subscript).into_iter().find_map(|index| table_of(focus, index?))
}

/// The part of a subscript's tables that is wrong, if any is.
pub fn faulty_entry<'a>(focus: Focus<'_, 'a>, subscript: Node<'a>) -> Option<Node<'a>> {
    let [Some(row), Some(col)] = indices(subscript) else { return None };
    let row_table = table_of(focus, row)?;
    let col_table = table_of(focus, col)?;
    let pairs: Vec<Node> = row_table.children_with(Role::Table).collect();
    let is_one_loop = loop_behind(focus, row) == loop_behind(focus, col);

    if let Some(shared) = same_lookup(focus, row, col) {
        Some(shared)
    } else if !pairs.is_empty() {
        let offsets: Vec<Vec<i64>> = pairs.iter().map(|pair| numbers(*pair)).collect();
        first_faulty(&offsets).map(|index| pairs[index]).or((pairs.len() != 8).then_some(row_table))
    } else if let Some(lopsided) = [row_table, col_table]
        .into_iter()
        .find(|table| is_lopsided(*table, row_table == col_table && is_one_loop))
    {
        Some(lopsided)
    } else {
        let (rows, mut cols) = (numbers(row_table), numbers(col_table));
        // One list serves both, as `steps[k]` and `steps[k + 1]`.
        cols.drain(..usize::from(row_table == col_table));
        let offsets: Vec<Vec<i64>> =
            rows.into_iter().zip(cols).map(|(down, right)| vec![down, right]).collect();
        (is_one_loop && (offsets.len() != 8 || first_faulty(&offsets).is_some()))
            .then_some(col_table)
    }
}

/// In a correct list, -1 and 1 come equally often. One that serves both axes ends as it begins.
fn is_lopsided(table: Node, serves_both: bool) -> bool {
    numbers(table).iter().skip(usize::from(serves_both)).sum::<i64>() != 0
}

/// The first offset that is repeated, or that is not that of a neighbour.
fn first_faulty(offsets: &[Vec<i64>]) -> Option<usize> {
    (0..offsets.len()).find(|&index| {
        let reach = offsets[index].iter().map(|number| number.abs()).max();
        reach != Some(1) || offsets[..index].contains(&offsets[index])
    })
}

/// The column's offset, if it is looked up just as the row's is: `dx[k]` for both.
fn same_lookup<'a>(focus: Focus<'_, 'a>, row: Node<'a>, col: Node<'a>) -> Option<Node<'a>> {
    let lookup = |index| {
        let sources = sources(focus, index).into_iter();
        sources.flat_map(|source| source.all(Role::Subscript)).next()
    };
    let (row, col) = (lookup(row)?, lookup(col)?);
    let is_the_same = row.text() == col.text() && field_after(row) == field_after(col);
    (row != col && is_the_same).then_some(col)
}

/// The `first` in `dirs[k].first`.
fn field_after(lookup: Node<'_>) -> Option<&str> {
    lookup.text_after().strip_prefix('.')?.split(|letter: char| !letter.is_alphanumeric()).next()
}
