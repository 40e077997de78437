//! The line to mark for a wrong count.

use crate::judge::evidence::accesses::root;
use crate::judge::evidence::frames::calls_of;
use crate::judge::evidence::looks::{Counting, adds_to};
use crate::judge::evidence::steps::{controlling, evaluation};
use crate::judge::evidence::{Access, Cell, Count, List, Run, Value};
use crate::judge::finding::marks::{Label, Marks, variables_in};
use crate::judge::finding::{Fault, Focus};
use crate::judge::outline::{Node, Role};

pub fn mark<'a>(focus: Focus<'_, 'a>, fault: &Fault, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    match *fault {
        Fault::Carried { addition, .. } => mark_reset(focus, addition, marks),
        Fault::Overwritten { read, neighbour, .. } => {
            mark_lost_state(focus, &run.accesses[read], neighbour, marks)
        }
        Fault::Miscounted { read, neighbour, is_marked, .. } => {
            let read = &run.accesses[read];
            mark_addition(focus, read, marks);
            if let Some(write) = run.last_write(read).filter(|_| is_marked) {
                marks.support(write.statement(), was_until(run, neighbour));
            }
        }
        Fault::WrongCopy { read, .. } => mark_filling(run, &run.accesses[read], marks),
        _ => mark_count(focus, marks),
    }
}

fn was_until(run: &Run, cell: Cell) -> Label {
    Label::WasUntil { cell, was_live: run.case.is_live(cell) }
}

/// Blames the last line that set the sum to 0, or else its declaration.
fn mark_reset<'a>(focus: Focus<'_, 'a>, addition: usize, marks: &mut Marks<'_, 'a>) {
    let steps = &focus.run().steps;
    let sum = focus.checks.method.sum.unwrap_or_default();
    let is_reset = |&step: &usize| {
        steps[step].variable(sum).and_then(Value::int) == Some(0) && !adds_to(steps[step].node, sum)
    };
    let word = sum.rsplit(['.', '>']).next().unwrap_or(sum);
    if let Some(reset) = (0..addition).rfind(is_reset) {
        marks.blame_step(reset);
    } else if let Some(declared) =
        focus.traces().outline.all(Role::Variable).find(|variable| variable.word() == word)
    {
        marks.blame(declared, None, Label::Plain);
    }
    marks.blame_step(addition);
}

/// Blames the copy that shares the board's rows. If there is a true copy, it is the read that does
/// not use it. Otherwise it is the write.
fn mark_lost_state<'a>(
    focus: Focus<'_, 'a>,
    read: &Access<'a>,
    neighbour: Cell,
    marks: &mut Marks<'_, 'a>,
) {
    let run = focus.run();
    let Some(write) = run.last_write(read) else { return marks.blame_access(read) };
    if let Some((name, step)) = false_copy(run, read, write) {
        marks.blame(
            run.steps[step].node,
            Some(read.step),
            Label::SharesRows { name: name.to_owned() },
        );
    } else if has_true_copy(focus, write) {
        let alias = run.definition_at(read.step, root(read.node).text());
        if let Some(alias) = alias.filter(|&step| run.steps[step].node.is(Role::Statement)) {
            let name = root(read.node).text().to_owned();
            marks.blame(run.steps[alias].node, Some(read.step), Label::SharesRows { name });
        }
        marks.blame_access(read);
    }
    marks.blame(write.statement(), Some(read.step), was_until(run, neighbour));
    marks.blame_access(read);
}

/// Whether the old states were saved before a write to the board: they are read from elsewhere, or
/// a grid was made from the board and never written.
fn has_true_copy(focus: Focus, write: &Access) -> bool {
    let run = focus.run();
    let is_copy_read =
        |access: &Access| !access.on_board && focus.traces().copies.cell_of(access).is_some();
    let is_unused_copy = |step: usize| {
        let is_written = |name: &str| {
            run.accesses
                .iter()
                .any(|other| other.is_write && other.name == name && other.step > write.step)
        };
        let is_whole = |grid: &List| {
            grid.rows().count() == run.board_rows_at(step).len() && !run.shares_a_row(grid, step)
        };
        let is_from_the_board =
            run.steps[0].names.iter().any(|name| run.steps[step].node.mentions(name.text()));
        is_from_the_board
            && run.steps[step]
                .variables()
                .any(|(name, value)| value.list().is_some_and(is_whole) && !is_written(name))
    };
    let reads_saved_rows = !focus.checks.method.reads_all_it_counts;
    write.on_board
        && (reads_saved_rows
            || run.accesses.iter().any(is_copy_read)
            || (0..write.step).any(is_unused_copy))
}

/// A variable that was given the board's rows, and through which the read or the write went.
fn false_copy<'a>(
    run: &Run<'a>,
    read: &Access<'a>,
    write: &Access<'a>,
) -> Option<(&'a str, usize)> {
    let helper = read.node.ancestor(Role::Function)?;
    let is_used = |name: &str| {
        let is_passed = calls_of(helper, run.frames[0].owner).any(|call| call.mentions(name));
        is_passed || read.name == name || write.name == name
    };
    let is_parameter = |name: &str| {
        run.steps[0].names.iter().any(|parameter| name.rsplit('.').next() == Some(parameter.word()))
    };
    let statements = (0..write.step).filter(|&step| run.steps[step].node.is(Role::Statement));
    let mut aliases = statements.filter_map(|step| {
        let shares_rows =
            |value: &Value| value.list().is_some_and(|grid| run.shares_a_row(grid, step));
        let mut variables = run.steps[step].variables();
        variables
            .find(|(name, value)| shares_rows(value) && !is_parameter(name) && is_used(name))
            .map(|(name, _)| (name, step))
    });
    aliases.next().filter(|_| read.name != write.name)
}

/// Blames the line that filled a copy, or else the one that made it.
fn mark_filling<'a>(run: &Run<'a>, read: &Access<'a>, marks: &mut Marks<'_, 'a>) {
    let any_write =
        run.accesses_in(0..read.step).iter().rfind(|write| write.is_write && !write.on_board);
    let made = run
        .definition_at(read.step, read.name)
        .filter(|&step| run.steps[step].node.is(Role::Statement));
    if let Some(write) = run.last_write(read).or(any_write) {
        marks.blame_access(write);
    } else if let Some(made) = made {
        marks.blame_step(made);
    }
    marks.blame_access(read);
}

/// Blames what turned a neighbour's value into an amount: a condition on it, or else the addition.
fn mark_addition<'a>(focus: Focus<'_, 'a>, read: &Access<'a>, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    let counting = focus.counting();
    let Some(look) = counting.looks.iter().find(|look| std::ptr::eq(look.read, read)) else {
        return;
    };
    let addition = look.additions.first().copied();

    let is_the_value = |step: usize| {
        let part = &run.steps[step];
        step == read.step
            || (part.node.is(Role::Operand)
                && *part.value() == read.value
                && !part.node.is_constant())
    };
    let tests_the_value = |&step: &usize| {
        run.steps[step].is_condition()
            && !run.steps[step].node.is_in_loop_header()
            && evaluation(run, step).any(is_the_value)
    };
    let round = run.frames_at(read.step).find(|frame| frame.owner.is(Role::Loop));
    let end = addition.unwrap_or(look.end).min(round.map_or(usize::MAX, |frame| frame.steps.end));
    let is_added_directly = addition
        .map(|step| run.steps[step].node)
        .is_some_and(|node| node.contains(read.node) && !node.has(Role::Test));
    let is_amount_wrong = look.added.is_some_and(|added| !(0..=1).contains(&added));

    match ((read.step..end).find(tests_the_value), addition) {
        (Some(condition), _) if !is_added_directly && !is_amount_wrong => {
            marks.blame_condition(condition, None)
        }
        (_, Some(addition)) => {
            let is_read_in_helper = evaluation(run, addition).contains(&read.step)
                && !run.steps[addition].node.contains(read.node);
            if is_read_in_helper {
                marks.blame_access(read);
            }
            marks.blame_step(addition);
        }
        _ => marks.blame_access(read),
    }
}

/// For a wrong count whose single looks show nothing.
fn mark_count<'a>(focus: Focus<'_, 'a>, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    let Some(count) = focus.count() else { return };
    let counting = focus.counting();
    match wrong_addition(focus, &counting).or(counting.additions.last().copied()) {
        None => mark_source(run, count, marks),
        Some(addition) => {
            let is_last_word =
                focus.checks.method.sum_at(focus.call, addition) == count.value.int();
            if Some(&addition) == counting.additions.last() && !is_last_word {
                mark_handing_over(focus, &counting, addition, marks);
            }
            let reads_no_neighbour = counting.looks.iter().all(|look| look.cell == focus.cell);
            if let Some(condition) = controlling(run, addition).filter(|_| reads_no_neighbour) {
                marks.blame_condition(condition, None);
            }
            marks.blame_step(addition);
        }
    }
    marks.support(run.steps[count.step].node, Label::Quoted);
}

/// The first addition of several cells that does not add their old states.
fn wrong_addition(focus: Focus, counting: &Counting) -> Option<usize> {
    counting.additions.iter().copied().find(|&addition| {
        let inside = evaluation(focus.run(), addition);
        let looks: Vec<_> =
            counting.looks.iter().filter(|look| inside.contains(&look.read.step)).collect();
        let live = looks.iter().filter(|look| focus.case().is_live(look.cell)).count() as i64;
        let has_neighbours = looks.iter().any(|look| look.cell != focus.cell);
        has_neighbours
            && focus
                .checks
                .method
                .change_at(focus.call, addition)
                .is_some_and(|change| change != live)
    })
}

/// Blames what comes between the finished sum and the count: a `return`, or the next statement.
fn mark_handing_over<'a>(
    focus: Focus<'_, 'a>,
    counting: &Counting,
    addition: usize,
    marks: &mut Marks<'_, 'a>,
) {
    let run = focus.run();
    let Some(count) = focus.count() else { return };
    let helper = run
        .frames_at(addition)
        .find(|frame| frame.owner.is(Role::Function) && !frame.steps.contains(&count.step));
    let after = || counting.steps.iter().copied().filter(|&step| step > addition);
    let is_return = |step: &usize| run.steps[*step].node.text().starts_with("return");
    let returned = helper
        .and_then(|helper| after().filter(|step| helper.steps.contains(step)).find(is_return));
    let is_next_statement = |&step: &usize| {
        run.steps[step].node.is(Role::Statement)
            && run.steps[step].frame == run.steps[count.step].frame
    };
    match returned.or(after().find(is_next_statement)) {
        Some(step) => {
            let node = run.steps[step].node;
            marks.blame(node, Some(step), Label::Values(variables_in(run, step, node)));
        }
        None => marks.blame_step(count.step),
    }
}

/// Blames the statement that works the count out, through any variables that only pass it on.
fn mark_source<'a>(run: &Run<'a>, count: &Count, marks: &mut Marks<'_, 'a>) {
    let mut step = count.step;
    let mut expression = run.steps[step].node;
    loop {
        if let Some(addition) =
            expression.identifiers().find_map(|name| scattering(run, step, name))
        {
            return mark_scattering(run, addition, marks);
        }
        let definitions = expression
            .identifiers()
            .filter_map(|name| run.definition_at(step.checked_sub(1)?, name.text()));
        let Some(definition) = definitions.max() else { return };
        let node = run.steps[definition].node;
        let setter = if node.is(Role::Body) { node.parent().unwrap_or(node) } else { node };
        let value = setter.all(Role::Value).next().filter(|_| !setter.is(Role::Function));
        let is_from_a_collection = value.is_some_and(|value| {
            value.identifiers().any(|name| scattering(run, definition, name).is_some())
        });
        let works_it_out =
            [Role::Call, Role::Arithmetic, Role::Subscript].iter().any(|role| node.has(*role));
        if node.is(Role::Statement) && works_it_out && !is_from_a_collection {
            return marks.blame_step(definition);
        }
        let Some(value) = value else { return };
        (step, expression) = (definition, value);
    }
}

/// The last statement before a step that adds to an item of this collection.
fn scattering(run: &Run, step: usize, collection: Node) -> Option<usize> {
    (0..step).rfind(|&earlier| {
        let statement = run.steps[earlier].node;
        let first_name = statement
            .all(Role::Target)
            .filter(|target| target.has(Role::Subscript) || target.has(Role::Call))
            .find_map(|target| target.identifiers().next());
        statement.is(Role::Statement)
            && first_name.is_some_and(|name| name.text() == collection.text())
            && adds_to(statement, collection.text())
    })
}

/// Blames the test that should leave the cell itself out, or else the addition.
fn mark_scattering<'a>(run: &Run<'a>, addition: usize, marks: &mut Marks<'_, 'a>) {
    let round = run.frames_at(addition).next().map_or(addition, |frame| frame.steps.start);
    let is_self_test = |&step: &usize| {
        run.steps[step].is_condition() && run.steps[step].node.tests_places_for_equality()
    };
    if let Some(condition) = (round..addition).rfind(is_self_test) {
        marks.blame(run.steps[condition].node, Some(condition), Label::Plain);
    }
    marks.blame(run.steps[addition].node, Some(addition), Label::Plain);
}
