//! The third check: the count is correct.

use std::collections::HashMap;

use super::marks::{Label, Marks, controlling, evaluation};
use super::{Case, Fault, neighbours};
use crate::judge::evidence::frames::calls_of;
use crate::judge::evidence::looks::{Counting, Look, Method};
use crate::judge::evidence::{Access, Call, Cell, Count, Run, Traces, Value};
use crate::judge::outline::{Node, Role};

/// What the values that neighbours hold stand for, as all the calls show.
pub struct Markers {
    by_value: HashMap<Value, Holders>,
}

#[derive(Default)]
struct Holders {
    /// Whether it was read from a cell that had been dead, and from one that had been live.
    states: [bool; 2],
    /// In how many turns it was read, and in how many of those the count was correct.
    turns: usize,
    correct_turns: usize,
}

impl Markers {
    pub fn learn<'a>(traces: &Traces<'a>, method: &Method<'a>) -> Self {
        let mut by_value: HashMap<Value, Holders> = HashMap::new();
        for state in [0, 1] {
            by_value.entry(Value::Number(state)).or_default().states[state as usize] = true;
        }
        for (call, cell) in traces.cells() {
            for look in
                method.counting(traces, call, cell).looks.iter().filter(|look| look.cell != cell)
            {
                let holders = by_value.entry(as_number(&look.read.value)).or_default();
                holders.states[usize::from(call.run.case.is_live(look.cell))] = true;
                holders.turns += 1;
                holders.correct_turns +=
                    usize::from(call.counts.get(&cell).is_some_and(|count| count.is_correct));
            }
        }
        Self { by_value }
    }

    /// Whether cells of both old states can hold a value, so that no read can tell them apart.
    fn is_ambiguous(&self, value: &Value) -> bool {
        self.by_value.get(&as_number(value)).is_some_and(|holders| holders.states == [true, true])
    }

    /// In thousandths, of the turns that read a value.
    fn share_of_correct_counts(&self, value: &Value) -> usize {
        self.by_value
            .get(&as_number(value))
            .map_or(0, |holders| 1000 * holders.correct_turns / holders.turns.max(1))
    }
}

fn as_number(value: &Value) -> Value {
    value.int().map_or_else(|| value.clone(), |number| Value::Number(number.into()))
}

impl Case<'_, '_> {
    pub(super) fn number_of(self, access: &Access) -> usize {
        let accesses = &self.run().accesses;
        let first = accesses.partition_point(|other| other.step < access.step);
        first + accesses[first..].iter().position(|other| std::ptr::eq(other, access)).unwrap_or(0)
    }
}

pub fn check(case: Case) -> Option<Fault> {
    let counting = case.checks.method.counting(case.checks.traces, case.call, case.cell);
    match case.count() {
        Some(count) if count.is_wrong() => Some(
            carried(case, &counting)
                .or_else(|| neighbours::check(case, &counting))
                .or_else(|| misread(case, &counting))
                .unwrap_or(Fault::Count),
        ),
        Some(count) => is_meant_without_itself(case, count).then(|| {
            let own =
                counting.looks.iter().find(|look| look.cell == case.cell && look.added != Some(0));
            Fault::Itself { read: own.map(|look| case.number_of(look.read)) }
        }),
        // A lost state is a fault even where no count is seen.
        None => misread(case, &counting).filter(|fault| matches!(fault, Fault::Overwritten { .. })),
    }
}

/// Whether the count includes the cell, while every result is what the four rules make of it.
fn is_meant_without_itself(case: Case, count: &Count) -> bool {
    let follows_the_rules = |(call, cell): (&Call, Cell)| {
        let board = &call.run.case;
        let counted = call
            .counts
            .get(&cell)
            .filter(|count| count.includes_itself)
            .and_then(|count| count.value.int());
        counted.is_none_or(|counted| {
            board.actual(cell) == Some(counted == 3 || (counted == 2 && board.is_live(cell)))
        })
    };
    count.includes_itself
        && case.run().case.is_live(case.cell)
        && case.checks.traces.cells().all(follows_the_rules)
}

fn carried(case: Case, counting: &Counting) -> Option<Fault> {
    let method = &case.checks.method;
    let addition = counting.additions.first().copied().or(case
        .count()
        .filter(|count| Some(count.text.as_str()) == method.sum)
        .map(|count| count.step))?;
    let previous = method.previous(case.call, addition)?;
    let start = method.sum_at(case.call, previous).filter(|start| *start != 0)?;
    (!counting.steps.contains(&previous)).then_some(Fault::Carried { start, addition })
}

/// The first neighbour that adds the wrong amount. If the amounts are not seen, it is the changed
/// neighbour whose value goes with correct counts least often.
fn misread(case: Case, counting: &Counting) -> Option<Fault> {
    let board = &case.run().case;
    let markers = &case.checks.markers;
    let is_marked = |look: &Look| look.read.value.state() != Some(board.is_live(look.cell));
    let includes_itself = case.count().is_some_and(|count| count.includes_itself);
    let around = || {
        counting.looks.iter().filter(|look| {
            board.has(look.cell) && (look.cell != case.cell || (includes_itself && is_marked(look)))
        })
    };
    let look = around()
        .find(|look| look.added.is_some_and(|added| added != i64::from(board.is_live(look.cell))))
        .or_else(|| {
            let suspects = around().filter(|look| look.added.is_none() && is_marked(look));
            suspects.min_by_key(|look| {
                (
                    !markers.is_ambiguous(&look.read.value),
                    markers.share_of_correct_counts(&look.read.value),
                )
            })
        })?;

    let read = case.number_of(look.read);
    let neighbour = look.cell;
    let value = look.read.value.clone();
    let was_changed = last_write(case.run(), look.read).is_some_and(|write| {
        case.call.turn_at(write.step).is_some_and(|turn| {
            case.checks
                .traces
                .deciding_turn(case.call, turn.cell)
                .is_some_and(|deciding| deciding.steps == turn.steps)
        }) || write.on_board
    });
    Some(if is_marked(look) && !was_changed {
        Fault::WrongCopy { read, neighbour }
    } else if is_marked(look) && markers.is_ambiguous(&value) {
        Fault::Overwritten { read, neighbour, value, copy: false_copy(case.run(), look.read) }
    } else {
        Fault::Miscounted { read, neighbour, value, added: look.added, is_marked: is_marked(look) }
    })
}

/// The write that a read gets its value from.
pub fn last_write<'r, 'a>(run: &'r Run<'a>, read: &Access) -> Option<&'r Access<'a>> {
    let is_same = |write: &&Access| {
        write.place == read.place
            && write.on_board == read.on_board
            && (read.on_board || write.name == read.name)
    };
    run.accesses_in(0..read.step).iter().filter(|access| access.is_write).rfind(is_same)
}

/// A variable that was given the board's rows, and through which the read or its write went.
fn false_copy(run: &Run, read: &Access) -> Option<(String, usize)> {
    let write = last_write(run, read)?;
    let used = |name: &str, step: usize| {
        let later = run.steps[step + 1..].iter().map(|step| step.node);
        [read.name, write.name].contains(&name)
            || later
                .filter(|node| node.is(Role::Statement))
                .any(|node| node.all(Role::Argument).any(|argument| argument.text() == name))
            || read.node.ancestor(Role::Function).is_some_and(|helper| {
                calls_of(helper, run.frames[0].owner).any(|call| call.mentions(name))
            })
    };
    let parameters = &run.steps.first()?.names;
    (0..write.step).find_map(|index| {
        let step = &run.steps[index];
        let is_alias = |(name, value): &(&str, &Value)| {
            value.list().is_some_and(|grid| run.shares_a_row(grid, index))
                && !parameters
                    .iter()
                    .any(|parameter| parameter.word() == name.rsplit('.').next().unwrap_or(name))
                && used(name, index)
        };
        let (name, _) =
            step.variables().find(is_alias).filter(|_| step.node.is(Role::Statement))?;
        (read.name != write.name).then(|| (name.to_owned(), index))
    })
}

pub fn mark<'a>(case: Case<'_, 'a>, fault: &Fault, marks: &mut Marks<'_, 'a>) {
    let run = case.run();
    let counting = case.checks.method.counting(case.checks.traces, case.call, case.cell);
    let was_until = |cell: Cell| Label::WasUntil { cell, was_live: run.case.is_live(cell) };
    match *fault {
        Fault::Carried { addition, .. } => {
            let sum = case.checks.method.sum.unwrap_or_default();
            let is_reset = |&step: &usize| {
                run.steps[step].variable(sum).is_some_and(|value| value.int() == Some(0))
                    && !crate::judge::evidence::looks::adds_to(run.steps[step].node, sum)
            };
            match (0..addition).rfind(is_reset) {
                Some(reset) => marks.blame_step(reset),
                None => declaration(case, sum)
                    .into_iter()
                    .for_each(|node| marks.blame(node, None, Label::Values(Vec::new()))),
            }
            marks.blame_step(addition);
        }
        Fault::Overwritten { read, neighbour, ref copy, .. } => {
            let read = &run.accesses[read];
            if let Some((name, step)) = copy {
                marks.blame(
                    run.steps[*step].node,
                    Some(read.step),
                    Label::SharesRows { name: name.clone() },
                );
            }
            last_write(run, read).into_iter().for_each(|write| {
                marks.blame(statement_of(write), Some(read.step), was_until(neighbour))
            });
            marks.blame(read.node, Some(read.step), shown(read));
        }
        Fault::Miscounted { read, neighbour, is_marked, .. } => {
            let read = &run.accesses[read];
            mark_addition(case, &counting, read, marks);
            if let Some(write) = last_write(run, read).filter(|_| is_marked) {
                marks.support(statement_of(write), was_until(neighbour));
            }
        }
        Fault::WrongCopy { read, .. } => {
            let read = &run.accesses[read];
            let made = run
                .definition_at(read.step, read.name)
                .filter(|&step| run.steps[step].node.is(Role::Statement));
            let filled = run
                .accesses
                .iter()
                .rfind(|write| write.is_write && !write.on_board && write.step < read.step);
            match (last_write(run, read).or(filled), made) {
                (Some(write), _) => marks.blame(
                    statement_of(write),
                    Some(write.step),
                    Label::Wrote { text: write.text.clone(), value: write.value.clone() },
                ),
                (None, Some(made)) => marks.blame_step(made),
                (None, None) => {}
            }
            marks.blame(read.node, Some(read.step), shown(read));
        }
        _ => mark_count(case, &counting, marks),
    }
}

fn shown(read: &Access) -> Label {
    Label::Values(vec![(read.text.clone(), read.value.clone())])
}

pub fn statement_of<'a>(write: &Access<'a>) -> Node<'a> {
    write.node.assignment().unwrap_or(write.node)
}

fn declaration<'a>(case: Case<'_, 'a>, name: &str) -> Option<Node<'a>> {
    let word = name.rsplit(['.', '>']).next().unwrap_or(name);
    case.checks.traces.outline.all(Role::Variable).find(|variable| variable.word() == word)
}

/// Blames what turned a neighbour's value into an amount: a condition on it, or else the addition.
fn mark_addition<'a>(
    case: Case<'_, 'a>,
    counting: &Counting,
    read: &Access<'a>,
    marks: &mut Marks<'_, 'a>,
) {
    let run = case.run();
    let Some(look) = counting.looks.iter().find(|look| std::ptr::eq(look.read, read)) else {
        return;
    };
    let uses_the_value = |&step: &usize| {
        let mut parts = evaluation(run, step).map(|part| &run.steps[part]);
        run.steps[step].is_condition()
            && !run.steps[step].node.parent().is_some_and(|outer| outer.is(Role::Loop))
            && (evaluation(run, step).contains(&read.step)
                || parts.any(|part| {
                    part.node.is(Role::Operand)
                        && *part.value() == read.value
                        && !part.node.is_constant()
                }))
    };
    let end = look.additions.first().copied().unwrap_or(look.end).min(
        run.frames_at(read.step)
            .find(|frame| frame.owner.is(Role::Loop))
            .map_or(usize::MAX, |frame| frame.steps.end),
    );
    let adds_it_directly = look.additions.iter().any(|&step| {
        run.steps[step].node.contains(read.node) && !run.steps[step].node.has(Role::Test)
    });
    let condition = (read.step..end).find(uses_the_value).filter(|_| !adds_it_directly);
    let is_amount_wrong = look.added.is_some_and(|added| !(0..=1).contains(&added));
    match (condition, look.additions.first()) {
        (Some(condition), _) if !is_amount_wrong => marks.blame_condition(condition, None),
        (_, Some(&addition))
            if evaluation(run, addition).contains(&read.step)
                && !run.steps[addition].node.contains(read.node) =>
        {
            marks.blame(read.node, Some(read.step), shown(read));
            marks.blame_step(addition);
        }
        (_, Some(&addition)) => marks.blame_step(addition),
        _ => marks.blame(read.node, Some(read.step), shown(read)),
    }
}

/// For a wrong count whose looks show nothing.
fn mark_count<'a>(case: Case<'_, 'a>, counting: &Counting, marks: &mut Marks<'_, 'a>) {
    let run = case.run();
    let Some(count) = case.count() else { return };
    let method = &case.checks.method;
    let last_addition = counting.additions.last().copied();
    let sum = last_addition.and_then(|step| method.sum_at(case.call, step));
    let is_sum_the_count = sum.is_some() && sum == count.value.int();

    match last_addition {
        // The cell's own state, or something else that is no look, was added last.
        Some(addition) if is_sum_the_count => {
            let is_unseen = counting.looks.iter().all(|look| look.cell == case.cell);
            if let Some(condition) = controlling(run, addition).filter(|_| is_unseen) {
                marks.blame_condition(condition, None);
            }
            marks.blame_step(addition);
        }
        Some(addition) => {
            let helper = run
                .frames_at(addition)
                .find(|frame| frame.owner.is(Role::Function) && !frame.steps.contains(&count.step));
            let after = counting.steps.iter().copied().filter(|&step| step > addition);
            let returned = helper.and_then(|helper| {
                after.clone().rfind(|step| {
                    helper.steps.contains(step) && run.steps[*step].node.is(Role::Jump)
                })
            });
            match returned.or(after.clone().find(|&step| {
                run.steps[step].node.is(Role::Statement)
                    && run.steps[step].frame == run.steps[count.step].frame
            })) {
                Some(step) => marks.blame(
                    run.steps[step].node,
                    Some(step),
                    Label::Values(super::marks::variables_in(run, step, run.steps[step].node)),
                ),
                None => marks.blame_step(count.step),
            }
            marks.blame_step(addition);
        }
        None => mark_source(run, count, marks),
    }
    marks.support(run.steps[count.step].node, Label::Quoted);
}

/// Blames the statement that works the count out, through any variables that only pass it on.
fn mark_source<'a>(run: &Run<'a>, count: &Count, marks: &mut Marks<'_, 'a>) {
    let mut step = count.step;
    let mut expression = run.steps[step].node;
    while let Some(definition) = expression
        .identifiers()
        .find_map(|name| run.definition_at(step.checked_sub(1)?, name.text()))
    {
        let node = run.steps[definition].node;
        let setter = if node.is(Role::Body) { node.parent().unwrap_or(node) } else { node };
        if node.is(Role::Statement) && (node.has(Role::Call) || node.has(Role::Arithmetic)) {
            return marks.blame_step(definition);
        }
        let Some(value) = setter.all(Role::Value).next().filter(|_| !setter.is(Role::Function))
        else {
            return;
        };
        (step, expression) = (definition, value);
    }
}
