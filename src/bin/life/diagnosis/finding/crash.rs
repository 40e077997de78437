//! A call that crashes, does not end, or makes the board's rows longer.

use super::bounds::{self, Index};
use super::habits::Habits;
use super::label::Label;
use super::spot::{Evidence, Spot, variables_in};
use crate::diagnosis::evidence::accesses::{inner_subscript, root};
use crate::diagnosis::evidence::{Run, Traces};
use crate::judge::Outcome;
use crate::judge::cases::MAX_SIDE;
use crate::outline::{Node, Role};
use crate::trace::Value;

pub fn evidence<'a>(habits: &Habits<'_, 'a>) -> Option<Evidence<'a>> {
    let traces = habits.traces;
    let run = &traces.asked_for().run;
    match &run.case.outcome {
        Outcome::Returned { .. } => past_the_end(traces, run),
        Outcome::Runaway(_) => Some(Evidence { marked: endless_loop(run), shown: Vec::new() }),
        Outcome::Crashed { line, message, bad_index } => {
            let index = bad_index.then(|| index_error(traces, run, *line)).flatten();
            index.or_else(|| other_error(run, (*line)?, message))
        }
    }
}

/// JavaScript lets a write make a row longer.
fn past_the_end<'a>(traces: &Traces<'a>, run: &Run<'a>) -> Option<Evidence<'a>> {
    let (_, length) = run.case.size?;
    run.case.outcome.board()?.iter().find(|row| row.len() as i64 > length)?;
    let write = run
        .accesses
        .iter()
        .find(|write| write.is_write && write.on_board && write.place.1 >= length)?;
    let index = Index {
        node: write.node.parts(Role::Index).next()?,
        step: write.step,
        value: write.place.1,
    };
    let spot = Spot::of_access(write).with(Label::PastTheEnd { text: write.text.clone(), length });
    let cause = bounds::repeated_size(run).or_else(|| bounds::origin_of(traces, run, index));
    Some(Evidence { marked: cause.or(Some(spot.clone())), shown: vec![spot] })
}

fn index_error<'a>(traces: &Traces<'a>, run: &Run<'a>, line: Option<u32>) -> Option<Evidence<'a>> {
    let (index, length) = bad_index(run, line)?;
    let value =
        run.value_at(index.step, index.node).cloned().unwrap_or(Value::Number(index.value.into()));
    let label = Label::BadIndex { shown: (index.node.one_line(), value), length };
    let mut shown = vec![Spot::new(index.node, Some(index.step), label)];

    // A condition that is cut short by the crash has no outcome, but its earlier clauses have.
    let test = index.node.ancestors().filter(|outer| outer.is(Role::Test)).last();
    let in_the_test = |&step: &usize| test.is_some_and(|test| test.contains(run.steps[step].node));
    let is_clause = |&step: &usize| {
        run.steps[step].node.is(Role::Test) && run.steps[step].node.also(Role::Logic).is_none()
    };
    let earlier = (0..=index.step).rev().take_while(in_the_test).filter(is_clause);
    shown.extend(earlier.map(|clause| Spot::of_step(run, clause)));

    // After earlier clauses, the bounds are tested in this very condition.
    let origin = || bounds::origin_of(traces, run, index).filter(|_| shown.len() == 1);
    let cause =
        bounds::repeated_size(run).or_else(|| odd_grid(run, index, length?)).or_else(origin);
    Some(Evidence { marked: cause.or(shown.first().cloned()), shown })
}

/// The line that made a grid which is too small, with a border or without one.
fn odd_grid<'a>(run: &Run<'a>, index: Index<'a>, length: usize) -> Option<Spot<'a>> {
    let (subscript, (rows, cols)) = (index.node.ancestor(Role::Subscript)?, run.case.size?);
    let side = if inner_subscript(subscript).is_some() {
        cols
    } else {
        subscript.also(Role::Container).map(|_| rows)?
    };
    let (made, ..) = run.lists_set().find(|(_, name, _)| *name == root(subscript).text())?;
    let is_odd = index.value >= 0 && ![side, side + 2].contains(&(length as i64));
    is_odd.then(|| Spot::of_step(run, made))
}

/// The line of the crash, or else the definition of a name that comes too late for it.
fn other_error<'a>(run: &Run<'a>, line: u32, message: &str) -> Option<Evidence<'a>> {
    let last = run.steps.len().checked_sub(1);
    let span = run.outline.trimmed(run.outline.line_span(line)?);
    let on_line = || run.outline.nodes().filter(|node| node.line() == line);
    let is_whole = |outer: &Node| [Role::Statement, Role::Test, Role::Jump].contains(&outer.role());
    let node = on_line().find(is_whole).or(on_line().next())?;

    // A name that the message quotes has no value here, whatever an outer one has.
    let is_quoted = |name: &str| message.contains(&format!("'{name}'"));
    let mut values = last.map_or(Vec::new(), |step| variables_in(run, step, node));
    values.retain(|(name, _)| !is_quoted(name));
    let crash = Spot { node, span, step: last, label: Label::Values(values) };

    let mut quoted = on_line().filter(|name| name.is(Role::Identifier) && is_quoted(name.text()));
    let later = quoted.find_map(|name| {
        let defines_it =
            |node: &Node| (node.is(Role::Name) || node.is(Role::Variable)) && node.is_like(name);
        let first = name.ancestor(Role::Function)?.descendants().find(defines_it)?;
        (first.line() > line)
            .then(|| Spot::new(first, last, Label::DefinedLater { name: name.one_line() }))
    });
    Some(Evidence { marked: later.or(Some(crash.clone())), shown: vec![crash] })
}

/// The index on the line of the crash that does not fit what it indexes, and the length of that.
fn bad_index<'a>(run: &Run<'a>, line: Option<u32>) -> Option<(Index<'a>, Option<usize>)> {
    let role = |step: usize| run.steps[step].node.role();
    let parts = [Role::Index, Role::Container, Role::Subscript, Role::Operand, Role::Test];
    let mut unfinished = (0..run.steps.len()).rev().take_while(|&step| parts.contains(&role(step)));
    let last = unfinished.find(|&step| [Role::Index, Role::Container].contains(&role(step)))?;
    let subscript = run.steps[last].node.ancestor(Role::Subscript)?;

    let whole =
        subscript.ancestors().filter(|outer| outer.is(Role::Statement) || outer.is(Role::Test));
    let has_the_line =
        |node: &Node| line.is_none_or(|line| (node.line()..=node.last_line()).contains(&line));
    whole.chain([subscript]).find(has_the_line)?;

    let levels = inner_subscript(subscript).into_iter().chain([subscript]);
    let indices: Vec<_> = levels.filter_map(|level| index_of(run, last, level)).collect();
    let is_outside = |(index, length): &&(Index, Option<usize>)| {
        length.is_some_and(|length| !(-(length as i64)..length as i64).contains(&index.value))
    };
    let negative = indices.iter().find(|(index, _)| index.value < 0);
    let unknown = indices.last().filter(|(_, length)| length.is_none());
    indices.iter().find(is_outside).or(negative).or(unknown).copied()
}

fn index_of<'a>(
    run: &Run<'a>,
    step: usize,
    subscript: Node<'a>,
) -> Option<(Index<'a>, Option<usize>)> {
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
        let name = root(subscript).text();
        let grid = run.steps[run.definition_at(step, name)?].variable(name)?.list()?;
        match inner_subscript(subscript) {
            None => Some(grid.len),
            Some(_) if grid.id == run.board_id => run.case.size.map(|(_, cols)| cols as usize),
            Some(_) => grid.rows().next().map(|row| row.len),
        }
    });
    Some((Index { node, step, value }, length))
}

/// A loop that was running when the call was stopped, after more iterations than any loop over the
/// cells or their neighbours needs.
fn endless_loop<'a>(run: &Run<'a>) -> Option<Spot<'a>> {
    let most_needed = 9 * run.case.cells().len().max(MAX_SIDE) as i64;
    let last = run
        .frames
        .iter()
        .rfind(|frame| frame.owner.is(Role::Loop) && frame.iteration > most_needed)?;
    let has_ended =
        last.parent.is_some_and(|parent| run.frames[parent].steps.end < run.steps.len());

    let start = last.steps.start;
    let values = variables_in(run, start, last.owner);
    (!has_ended).then(|| Spot::new(last.owner, Some(start), Label::StillRunning(values)))
}
