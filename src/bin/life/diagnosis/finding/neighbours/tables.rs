//! Where the indices of a read come from: a loop, or a table of offsets.

use crate::diagnosis::evidence::accesses::indices;
use crate::diagnosis::finding::fault::Fault;
use crate::diagnosis::finding::focus::Focus;
use crate::diagnosis::finding::label::Label;
use crate::diagnosis::finding::spot::Spot;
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

/// The last place before a name that gives it a value. A field may get its only one anywhere.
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
    targets
        .iter()
        .copied()
        .rfind(is_visible)
        .or(targets.first().copied().filter(|_| targets.len() == 1))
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
pub fn of_index<'a>(focus: Focus<'_, 'a>, index: Node<'a>) -> Option<Node<'a>> {
    let mut tables = sources(focus, index)
        .into_iter()
        .filter_map(|source| source.also(Role::Table).or(source.all(Role::Table).next()));
    tables.find(|table| numbers(*table).contains(&-1))
}

/// The part of a subscript's tables that is wrong, if any is.
pub fn faulty_entry<'a>(
    focus: Focus<'_, 'a>,
    subscript: Node<'a>,
    fault: &Fault,
) -> Option<Spot<'a>> {
    let [Some(row), Some(col)] = indices(subscript) else { return None };
    let (row_table, col_table) = (of_index(focus, row)?, of_index(focus, col)?);
    // The offset (0,0) does no harm unless the cell is counted.
    let first_faulty = |offsets: &[Vec<i64>]| {
        let least_reach = i64::from(matches!(fault, Fault::Itself { .. }));
        (0..offsets.len()).find(|&index| {
            let reach = offsets[index].iter().map(|number| number.abs()).max().unwrap_or(0);
            !(least_reach..=1).contains(&reach) || offsets[..index].contains(&offsets[index])
        })
    };
    let pairs: Vec<Node> = row_table.children_with(Role::Table).collect();
    let is_one_loop = loop_behind(focus, row) == loop_behind(focus, col);
    // One list may serve both, as `steps[k]` and `steps[k + 1]`.
    let skipped = usize::from(row_table == col_table && is_one_loop);
    // In a correct list, -1 and 1 come equally often.
    let is_lopsided = |table: &Node| numbers(*table).iter().skip(skipped).sum::<i64>() != 0;

    let entry = if let Some(shared) = same_lookup(focus, row, col) {
        Some(shared)
    } else if !pairs.is_empty() {
        let offsets: Vec<Vec<i64>> = pairs.iter().map(|pair| numbers(*pair)).collect();
        first_faulty(&offsets).map(|index| pairs[index]).or((pairs.len() < 8).then_some(row_table))
    } else {
        let zipped =
            numbers(row_table).into_iter().zip(numbers(col_table).into_iter().skip(skipped));
        let offsets: Vec<Vec<i64>> = zipped.map(|(down, right)| vec![down, right]).collect();
        let is_faulty = is_one_loop && (offsets.len() < 8 || first_faulty(&offsets).is_some());
        [row_table, col_table].into_iter().find(is_lopsided).or(is_faulty.then_some(col_table))
    };
    entry.map(|entry| Spot::new(entry, None, Label::Plain))
}

/// The column's offset, if it is looked up just as the row's is: `dx[k]` for both.
fn same_lookup<'a>(focus: Focus<'_, 'a>, row: Node<'a>, col: Node<'a>) -> Option<Node<'a>> {
    let lookup = |index| {
        let mut terms = sources(focus, index).into_iter().flat_map(|source| source.all(Role::Term));
        terms.find(|term| term.has(Role::Subscript))
    };
    let (row, col) = (lookup(row)?, lookup(col)?);
    (row != col && row.is_like(col)).then_some(col)
}
