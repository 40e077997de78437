//! The marks for a call that does not return.

use super::marks::{Label, Mark, Marks, clauses, values_in, variables_in};
use super::{Checks, Fault, bounds, turn};
use crate::judge::evidence::accesses::{inner_subscript, root};
use crate::judge::evidence::{Run, Value};
use crate::judge::outline::{Node, Role};

/// An index that a subscript was given.
struct Index<'a> {
    step: usize,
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
) -> Fault {
    let outline = checks.traces.outline;
    let run = &checks.traces.asked_for().run;
    let last = run.steps.len().checked_sub(1);

    if let Some(index) = bad_index(run, line).filter(|_| is_bad_index) {
        // A condition that is cut short by the crash has no outcome, but its earlier clauses have.
        let test = index.node.ancestors().filter(|outer| outer.is(Role::Test)).last();
        let is_own_clause =
            |&step: &usize| test.is_some_and(|test| test.contains(run.steps[step].node));
        let own: Vec<usize> = (0..=index.step)
            .rev()
            .take_while(is_own_clause)
            .filter(|&step| {
                run.steps[step].node.is(Role::Test)
                    && run.steps[step].node.also(Role::Logic).is_none()
            })
            .collect();
        if own.is_empty() {
            bounds::mark_origin_of_index(checks, run, index.step, index.node, index.value, marks);
        }
        let shown = (
            index.node.text().to_owned(),
            run.value_at(index.step, index.node.text())
                .cloned()
                .unwrap_or(Value::Number(index.value.into())),
        );
        marks.blame(index.node, Some(index.step), Label::BadIndex { shown, length: index.length });
        for clause in own {
            marks.support(
                run.steps[clause].node,
                Label::Outcome(run.steps[clause].value().clone(), values_in(run, clause)),
            );
        }
        return Fault::Crash;
    }

    let Some(line) = line else { return Fault::Crash };
    let on_line = || outline.all(Role::Identifier).filter(|name| name.line() == line);
    if let Some((name, definition)) = on_line()
        .filter(|name| message.contains(&format!("'{}'", name.text())))
        .find_map(|name| Some((name, later_definition(name)?)))
    {
        marks.blame(definition, last, Label::DefinedLater { name: name.text().to_owned() });
        marks.support(name, Label::Values(Vec::new()));
        return Fault::Crash;
    }
    let statement = on_line().find_map(|name| {
        name.ancestors()
            .find(|outer| [Role::Statement, Role::Test, Role::Jump].contains(&outer.role()))
    });
    let values =
        statement.zip(last).map_or(Vec::new(), |(node, step)| variables_in(run, step, node));
    marks.extend(Mark::of_line(outline, line, Label::Values(values)));
    Fault::Crash
}

/// The definition of a name, if it comes later in the function that uses it.
fn later_definition(name: Node) -> Option<Node> {
    let function = name.ancestor(Role::Function)?;
    let mut definitions = function.descendants().filter(|node| {
        (node.is(Role::Name) || node.is(Role::Variable)) && node.text() == name.text()
    });
    definitions.next().filter(|first| first.line() > name.line())
}

/// The index on the line of the crash that does not fit what it indexes.
fn bad_index<'a>(run: &Run<'a>, line: Option<u32>) -> Option<Index<'a>> {
    let is_part = |&step: &usize| {
        [Role::Index, Role::Container, Role::Subscript, Role::Operand, Role::Test]
            .contains(&run.steps[step].node.role())
    };
    let latest: Vec<usize> = (0..run.steps.len()).rev().take_while(is_part).collect();
    let is_on_line = |node: Node| {
        line.is_none_or(|line| {
            (node.line()..=node.last_line()).contains(&line)
                || node.ancestors().any(|outer| {
                    (outer.is(Role::Statement) || outer.is(Role::Test))
                        && (outer.line()..=outer.last_line()).contains(&line)
                })
        })
    };
    let last = latest
        .iter()
        .map(|&step| (step, run.steps[step].node))
        .find(|(_, node)| node.is(Role::Index) || node.is(Role::Container))?;
    let subscript = last.1.ancestor(Role::Subscript).filter(|subscript| is_on_line(*subscript))?;

    let levels = [inner_subscript(subscript), Some(subscript)].into_iter().flatten();
    let indices: Vec<Index> = levels.filter_map(|level| index_of(run, last.0, level)).collect();
    let is_outside = |index: &Index| {
        index
            .length
            .is_some_and(|length| index.value >= length as i64 || index.value < -(length as i64))
    };
    let position = indices
        .iter()
        .position(is_outside)
        .or_else(|| indices.iter().position(|index| index.value < 0));
    let position = position.or((indices.last()?.length.is_none()).then_some(indices.len() - 1))?;
    indices.into_iter().nth(position)
}

fn index_of<'a>(run: &Run<'a>, step: usize, subscript: Node<'a>) -> Option<Index<'a>> {
    let node = subscript.parts(Role::Index).next()?;
    let last_value = |node: Node| {
        run.steps[..=step]
            .iter()
            .rev()
            .take_while(|earlier| !earlier.node.is(Role::Statement) && !earlier.node.is(Role::Body))
            .find(|earlier| earlier.node == node)
            .map(|earlier| earlier.value())
    };
    let value = last_value(node).and_then(Value::int).or_else(|| node.evaluate(&|_| None))?;
    let recorded = subscript
        .parts(Role::Container)
        .next()
        .and_then(last_value)
        .and_then(Value::list)
        .map(|list| list.len);
    let of_the_variable = || {
        let name = root(subscript).text();
        let grid = run.steps[run.definition_at(step, name)?].variable(name)?.list()?;
        match inner_subscript(subscript) {
            None => Some(grid.len),
            Some(_) if grid.id == run.board_id => run.case.size.map(|(_, cols)| cols as usize),
            Some(_) => grid.rows().next().map(|row| row.len),
        }
    };
    Some(Index { step, node, value, length: recorded.or_else(of_the_variable) })
}

/// Marks the loop that had run the most rounds when the call was stopped.
pub fn mark_endless_loop<'a>(run: &Run<'a>, marks: &mut Marks<'_, 'a>) -> Fault {
    let Some(last) = run.steps.len().checked_sub(1) else { return Fault::Unknown };
    // No loop over the cells or their neighbours needs this many rounds.
    let most_needed = 9 * run.case.cells().len().max(MOST_SIDE) as i64;
    let is_running = |frame: &&crate::judge::evidence::frames::Frame| {
        frame.owner.is(Role::Loop) && frame.round > most_needed
    };
    let Some(round) =
        run.frames.iter().rev().find(is_running).filter(|round| {
            round.parent.is_none_or(|parent| run.frames[parent].steps.contains(&last))
        })
    else {
        return Fault::Unknown;
    };
    let Some(previous) = run
        .frames
        .iter()
        .rfind(|frame| frame.owner == round.owner && frame.steps.end <= round.steps.start)
    else {
        return Fault::Unknown;
    };

    let is_own = |&step: &usize| {
        run.frames_at(step).next().is_some_and(|frame| frame.steps == previous.steps)
    };
    let is_stuck = run.steps[previous.steps.start].values == run.steps[round.steps.start].values;
    if let Some(jump) = previous
        .steps
        .clone()
        .rfind(is_own)
        .filter(|&step| is_stuck && run.steps[step].node.is(Role::Jump))
    {
        turn::mark_jump(run, jump, marks);
    }
    let condition = (previous.steps.start..round.steps.start)
        .rfind(|&step| round.owner.child(Role::Test) == Some(run.steps[step].node));
    let values = match condition.and_then(|condition| clauses(run, condition).pop()) {
        Some(clause) => values_in(run, clause),
        None => variables_in(run, round.steps.start, round.owner),
    };
    marks.blame(round.owner, Some(round.steps.start), Label::StillRunning { values });
    Fault::Endless
}

const MOST_SIDE: usize = crate::judge::cases::MAX_SIDE;
