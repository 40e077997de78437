//! The marks for a call that does not return.

use super::marks::{Label, Marks, values_in, variables_in};
use super::{Checks, bounds, guards};
use crate::diagnosis::evidence::Run;
use crate::diagnosis::evidence::accesses::{inner_subscript, root};
use crate::diagnosis::evidence::steps::{clauses, controlling, definition_of_flag};
use crate::judge::cases::MAX_SIDE;
use crate::outline::{Node, Role};
use crate::trace::frames::Frame;
use crate::trace::{List, Value};

/// An index that a subscript was given.
struct Index<'a> {
    step: usize,
    subscript: Node<'a>,
    node: Node<'a>,
    value: i64,
    /// Of what it indexes.
    length: Option<usize>,
}

pub fn mark_crash<'a>(
    checks: &Checks<'_, 'a>,
    line: Option<u32>,
    message: &str,
    is_bad_index: bool,
    marks: &mut Marks<'_, 'a>,
) {
    let run = &checks.traces.asked_for().run;
    if let Some(index) = bad_index(run, line).filter(|_| is_bad_index) {
        return mark_index(checks, run, &index, marks);
    }
    let Some(line) = line else { return };
    let last = run.steps.len().checked_sub(1);
    let on_line = || checks.traces.outline.all(Role::Identifier).filter(|name| name.line() == line);

    let is_quoted = |name: &str| message.contains(&format!("'{name}'"));
    let mut quoted = on_line().filter(|name| is_quoted(name.text()));
    if let Some((name, definition)) = quoted.find_map(|name| Some((name, later_definition(name)?)))
    {
        marks.blame(definition, last, Label::DefinedLater { name: name.text().to_owned() });
        return marks.support(name, Label::Plain);
    }
    let is_whole = |outer: &Node| [Role::Statement, Role::Test, Role::Jump].contains(&outer.role());
    let statement = on_line().find_map(|name| name.ancestors().find(is_whole));
    let mut values =
        statement.zip(last).map_or(Vec::new(), |(node, step)| variables_in(run, step, node));
    // A name that the message quotes has no value here, whatever an outer one has.
    values.retain(|(name, _)| !is_quoted(name));
    marks.blame_line(line, last, Label::Values(values));
}

fn mark_index<'a>(
    checks: &Checks<'_, 'a>,
    run: &Run<'a>,
    index: &Index<'a>,
    marks: &mut Marks<'_, 'a>,
) {
    // A condition that is cut short by the crash has no outcome, but its earlier clauses have.
    let test = index.node.ancestors().filter(|outer| outer.is(Role::Test)).last();
    let in_the_test = (0..=index.step)
        .rev()
        .take_while(|&step| test.is_some_and(|test| test.contains(run.steps[step].node)));
    let is_clause = |&step: &usize| {
        run.steps[step].node.is(Role::Test) && run.steps[step].node.also(Role::Logic).is_none()
    };
    let clauses: Vec<usize> = in_the_test.filter(is_clause).collect();

    if !mark_small_grid(run, index, marks) && clauses.is_empty() {
        bounds::mark_origin_of_index(checks, run, index.step, index.node, index.value, marks);
    }
    mark_distant_guard(run, &clauses, index, marks);
    let text = index.node.text();
    let value =
        run.value_at(index.step, text).cloned().unwrap_or(Value::Number(index.value.into()));
    marks.blame(
        index.node,
        Some(index.step),
        Label::BadIndex { shown: (text.to_owned(), value), length: index.length },
    );
    for clause in clauses {
        let step = &run.steps[clause];
        marks.support(step.node, Label::Outcome(step.value().clone(), values_in(run, clause)));
    }
}

/// Blames the flag or the helper behind a clause that holds, if that is what tests the index.
fn mark_distant_guard<'a>(
    run: &Run<'a>,
    clauses: &[usize],
    index: &Index<'a>,
    marks: &mut Marks<'_, 'a>,
) {
    let holding =
        || clauses.iter().copied().filter(|&clause| run.steps[clause].value().int() == Some(1));
    let is_about_the_index = |&clause: &usize| {
        let definition = definition_of_flag(run, clause).map(|step| run.steps[step].node);
        definition
            .is_some_and(|flag| index.node.identifiers().any(|name| flag.mentions(name.text())))
    };
    let calls = holding().filter(|&clause| run.steps[clause].node.also(Role::Call).is_some());
    if let Some(flag) = holding().find(is_about_the_index) {
        marks.blame_flag(flag);
    } else if let Some(clause) = guards::within(run, calls, index.node, index.value) {
        marks.blame_clause(clause);
    }
}

/// Blames the line that made a grid, if the index would fit a grid of the board's size. A grid
/// with a border on one axis should have it on both.
fn mark_small_grid<'a>(run: &Run<'a>, index: &Index<'a>, marks: &mut Marks<'_, 'a>) -> bool {
    let name = root(index.subscript).text();
    let Some((definition, grid)) = grid_of(run, index.step, name) else { return false };
    let (Some((rows, cols)), Some(first_row)) = (run.case.size, grid.rows().next()) else {
        return false;
    };

    let has_border = [grid.len as i64 - rows, first_row.len as i64 - cols].contains(&2)
        || (grid.len as i64 > rows && first_row.len as i64 > cols);
    let needed = if inner_subscript(index.subscript).is_some() { cols } else { rows }
        + if has_border { 2 } else { 0 };
    let is_too_small = grid.id != run.board_id
        && run.steps[definition].node.is(Role::Statement)
        && (0..needed).contains(&index.value);
    if is_too_small {
        // The list that is too short may be a row that was made on its own.
        let is_short = |value: &Value| {
            value.list().is_some_and(|list| {
                Some(list.len) == index.length
                    && (list == grid || grid.rows().any(|row| row.id == list.id))
            })
        };
        let statements =
            || (0..=definition).filter(|&step| run.steps[step].node.is(Role::Statement));
        let row = statements().find(|&step| {
            run.steps[step].variables().any(|(other, value)| other != name && is_short(value))
        });
        let made = row
            .or(statements().find(|&step| run.steps[step].variable(name).is_some()))
            .unwrap_or(definition);
        let is_ragged = grid.rows().any(|row| row.len != first_row.len);
        let label = if row.is_some() || is_ragged {
            Label::Plain
        } else {
            Label::Size { name: name.to_owned(), rows: grid.len, cols: first_row.len }
        };
        marks.blame(run.steps[made].node, Some(index.step), label);
    }
    is_too_small
}

/// The step that last set a variable, and its list.
fn grid_of<'r>(run: &'r Run, step: usize, name: &str) -> Option<(usize, &'r List)> {
    let definition = run.definition_at(step, name)?;
    Some((definition, run.steps[definition].variable(name)?.list()?))
}

/// The definition of a name, if it comes later in the function that uses it.
fn later_definition(name: Node) -> Option<Node> {
    let defines_it = |node: &Node| {
        (node.is(Role::Name) || node.is(Role::Variable)) && node.text() == name.text()
    };
    let first = name.ancestor(Role::Function)?.descendants().find(defines_it)?;
    (first.line() > name.line()).then_some(first)
}

/// The index on the line of the crash that does not fit what it indexes.
fn bad_index<'a>(run: &Run<'a>, line: Option<u32>) -> Option<Index<'a>> {
    let role = |step: usize| run.steps[step].node.role();
    let parts = [Role::Index, Role::Container, Role::Subscript, Role::Operand, Role::Test];
    let mut unfinished = (0..run.steps.len()).rev().take_while(|&step| parts.contains(&role(step)));
    let last = unfinished.find(|&step| [Role::Index, Role::Container].contains(&role(step)))?;
    let subscript = run.steps[last].node.ancestor(Role::Subscript)?;

    let whole =
        subscript.ancestors().filter(|outer| outer.is(Role::Statement) || outer.is(Role::Test));
    let has_the_line =
        |node: Node| line.is_none_or(|line| (node.line()..=node.last_line()).contains(&line));
    if !whole.chain([subscript]).any(has_the_line) {
        return None;
    }

    let levels = inner_subscript(subscript).into_iter().chain([subscript]);
    let mut indices: Vec<Index> = levels.filter_map(|level| index_of(run, last, level)).collect();
    let is_outside = |index: &Index| {
        index.length.is_some_and(|length| !(-(length as i64)..length as i64).contains(&index.value))
    };
    match indices.iter().position(is_outside).or(indices.iter().position(|index| index.value < 0)) {
        Some(position) => Some(indices.swap_remove(position)),
        None => indices.pop().filter(|last| last.length.is_none()),
    }
}

fn index_of<'a>(run: &Run<'a>, step: usize, subscript: Node<'a>) -> Option<Index<'a>> {
    let last_value = |node: Node| {
        let earlier = run.steps[..=step].iter().rev();
        let mut same_statement =
            earlier.take_while(|part| !part.node.is(Role::Statement) && !part.node.is(Role::Body));
        same_statement.find(|part| part.node == node).map(|part| part.value())
    };
    let node = subscript.parts(Role::Index).next()?;
    let value = last_value(node).and_then(Value::int).or_else(|| node.evaluate(&|_| None))?;

    let container =
        subscript.parts(Role::Container).next().and_then(last_value).and_then(Value::list);
    let length = container.map(|list| list.len).or_else(|| {
        let (_, grid) = grid_of(run, step, root(subscript).text())?;
        match inner_subscript(subscript) {
            None => Some(grid.len),
            Some(_) if grid.id == run.board_id => run.case.size.map(|(_, cols)| cols as usize),
            Some(_) => grid.rows().next().map(|row| row.len),
        }
    });
    Some(Index { step, subscript, node, value, length })
}

/// Marks the loop that was running when the call was stopped, and the jump that keeps it going.
pub fn mark_endless_loop<'a>(run: &Run<'a>, marks: &mut Marks<'_, 'a>) {
    let Some((previous, round)) = last_two_rounds(run) else { return };
    let is_own = |&step: &usize| run.steps[step].frame == run.steps[previous.steps.start].frame;
    let is_stuck = run.steps[previous.steps.start].values == run.steps[round.steps.start].values;
    let last_step = previous.steps.clone().rfind(is_own);
    if let Some(jump) = last_step.filter(|&step| is_stuck && run.steps[step].node.is(Role::Jump)) {
        marks.blame_step(jump);
        if let Some(condition) = controlling(run, jump).map(|step| &run.steps[step]) {
            marks.support(condition.node, Label::Outcome(condition.value().clone(), Vec::new()));
        }
    }

    let test = round.owner.child(Role::Test);
    let condition =
        (previous.steps.start..round.steps.start).rfind(|&step| Some(run.steps[step].node) == test);
    let values = match condition.and_then(|condition| clauses(run, condition).pop()) {
        Some(clause) => values_in(run, clause),
        None => variables_in(run, round.steps.start, round.owner),
    };
    marks.blame(round.owner, Some(round.steps.start), Label::StillRunning { values });
}

/// Of a loop that has had more rounds than any loop over the cells or their neighbours needs.
fn last_two_rounds<'r, 'a>(run: &'r Run<'a>) -> Option<(&'r Frame<'a>, &'r Frame<'a>)> {
    let most_needed = 9 * run.case.cells().len().max(MAX_SIDE) as i64;
    let round = run
        .frames
        .iter()
        .rfind(|frame| frame.owner.is(Role::Loop) && frame.iteration > most_needed)?;
    let has_ended =
        round.parent.is_some_and(|parent| run.frames[parent].steps.end < run.steps.len());
    let previous = run
        .frames
        .iter()
        .rfind(|frame| frame.owner == round.owner && frame.steps.end <= round.steps.start)?;
    (!has_ended).then_some((previous, round))
}
