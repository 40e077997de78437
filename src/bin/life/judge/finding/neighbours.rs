//! The second check: the cell looks at its neighbours, each once.

use std::collections::HashSet;

use super::marks::{Label, Marks, controlling, variables_in};
use super::{Case, Fault, bounds, counting, turn};
use crate::judge::evidence::accesses::inner_subscript;
use crate::judge::evidence::frames::{Frame, calls_of};
use crate::judge::evidence::looks::{Counting, Look};
use crate::judge::evidence::{Access, Cell, Run, Value};
use crate::judge::outline::{Node, Role};

/// For a cell whose count is wrong.
pub fn check(case: Case, counting: &Counting) -> Option<Fault> {
    let board = &case.run().case;
    let neighbours = board.neighbours(case.cell);
    let is_counted =
        |look: &Look| look.added.map_or(look.read.value.int() != Some(0), |added| added != 0);
    let mut seen = HashSet::new();
    for look in &counting.looks {
        let read = case.number_of(look.read);
        let is_new = seen.insert(look.cell);
        if look.cell == case.cell
            || !(is_counted(look) || look.read.value.int().is_none() && look.added.is_none())
        {
            continue;
        }
        if !neighbours.contains(&look.cell) {
            let has_wrapped = look.read.text.contains("[-") && board.has(look.cell);
            return Some(Fault::Stranger { read, text: look.read.text.clone(), has_wrapped });
        } else if !is_new && look.added.is_some() | case.checks.method.sum.is_none() {
            let has_wrapped = look.read.text.contains("[-");
            let stranger = Fault::Stranger { read, text: look.read.text.clone(), has_wrapped };
            return Some(if has_wrapped {
                stranger
            } else {
                Fault::Twice { read, neighbour: look.cell }
            });
        }
    }

    let own: Vec<&Look> = counting.looks.iter().filter(|look| look.cell == case.cell).collect();
    let includes_itself = case.count().is_some_and(|count| count.includes_itself);
    let added: Option<i64> = own.iter().map(|look| look.added).sum();
    let is_final = case.count().is_some_and(|count| {
        counting.additions.last().and_then(|&last| case.checks.method.sum_at(case.call, last))
            == count.value.int()
    });
    let is_repeated = own.windows(2).any(|pair| pair[0].read.node == pair[1].read.node);
    if board.is_live(case.cell)
        && (is_repeated || (is_final && added > Some(i64::from(includes_itself))))
    {
        let counted =
            own.iter().rfind(|look| is_counted(look)).map(|look| case.number_of(look.read));
        return Some(Fault::Itself { read: counted });
    }

    let missed = neighbours.into_iter().find(|cell| board.is_live(*cell) && !seen.contains(cell));
    let reads_cells = !seen.is_empty() || !cell_readers(case).is_empty();
    missed
        .filter(|_| case.checks.method.reads_all_it_counts && reads_cells)
        .map(|neighbour| Fault::Missed { neighbour })
}

pub fn mark<'a>(case: Case<'_, 'a>, fault: &Fault, marks: &mut Marks<'_, 'a>) {
    let run = case.run();
    let counting = case.checks.method.counting(case.checks.traces, case.call, case.cell);
    mark_hidden_coordinate(case, marks);
    mark_wrong_arguments(case, &counting, marks);
    match *fault {
        Fault::Missed { neighbour } => mark_missed(case, &counting, neighbour, marks),
        Fault::Stranger { read, .. } => mark_stranger(case, &run.accesses[read], marks),
        Fault::Twice { read, .. } => mark_offsets(case, &run.accesses[read], marks),
        Fault::Itself { read: Some(read) } => {
            let read = &run.accesses[read];
            let times = counting
                .looks
                .iter()
                .filter(|look| look.cell == case.cell && look.read.node == read.node)
                .count();
            match condition_for_itself(case, read) {
                _ if times > 1 => marks.blame_step(read.step),
                Some(condition) => marks.blame_condition(condition, None),
                None => {}
            }
            mark_offsets(case, read, marks);
        }
        _ => counting::mark(case, &Fault::Count, marks),
    }
}

/// The subscripts that can read a cell: those that did in some call, or else all with two indices.
fn cell_readers<'a>(case: Case<'_, 'a>) -> Vec<Node<'a>> {
    let traces = case.checks.traces;
    let accesses = || traces.calls.iter().flat_map(|call| &call.run.accesses);
    let others: HashSet<usize> = accesses()
        .filter(|access| traces.cell_of(access).is_none())
        .map(|access| access.node.id)
        .collect();
    let has_two_indices = |subscript: &Node| {
        inner_subscript(*subscript).is_some() && subscript.also(Role::Container).is_none()
    };
    let subscripts = traces.outline.all(Role::Subscript).filter(has_two_indices);
    subscripts
        .filter(|subscript| subscript.assignment().is_none() && !others.contains(&subscript.id))
        .collect()
}

/// The row's and the column's index of `a[i][j]`.
fn indices(subscript: Node) -> [Option<Node>; 2] {
    [inner_subscript(subscript), Some(subscript)].map(|level| level?.parts(Role::Index).next())
}

fn inner_frames<'t, 'a>(case: Case<'t, 'a>) -> impl Iterator<Item = &'t Frame<'a>> {
    let steps = case.turn().map_or(0..0, |turn| turn.steps.start + 1..turn.steps.end);
    case.run().frames.iter().filter(move |frame| steps.contains(&frame.steps.start))
}

/// Blames a loop within the turn whose variable has the name of one around it.
pub fn mark_hidden_coordinate<'a>(case: Case<'_, 'a>, marks: &mut Marks<'_, 'a>) {
    let run = case.run();
    for frame in
        inner_frames(case).filter(|frame| frame.owner.is(Role::Loop) && !frame.owner.is_clause())
    {
        let function = frame.owner.ancestor(Role::Function);
        let outer = run
            .frames_from(frame.parent)
            .filter(|outer| function.is_some_and(|function| function.contains(outer.owner)));
        let outer_names: Vec<&str> = outer
            .flat_map(|outer| run.steps[outer.steps.start].variables())
            .filter(|(_, value)| value.int().is_some())
            .map(|(name, _)| name)
            .collect();
        if let Some(name) = frame
            .owner
            .assigned()
            .into_iter()
            .map(Node::text)
            .find(|name| outer_names.contains(name))
        {
            return marks.blame(
                frame.owner,
                Some(frame.steps.start),
                Label::Hides { name: name.to_owned() },
            );
        }
    }
}

/// Blames the call of a helper that counts, if it is not given the cell's row and column.
fn mark_wrong_arguments<'a>(case: Case<'_, 'a>, counting: &Counting, marks: &mut Marks<'_, 'a>) {
    let run = case.run();
    let Some(turn) = case.turn() else { return };
    let has_every_neighbour = |frame: &&Frame| {
        counting
            .looks
            .iter()
            .all(|look| look.cell == case.cell || frame.steps.contains(&look.read.step))
    };
    let mut helpers = inner_frames(case)
        .filter(|frame| frame.owner.is(Role::Function) && frame.owner.has(Role::Loop));
    let Some(helper) = helpers.find(has_every_neighbour) else { return };
    let given: Vec<i64> =
        run.steps[helper.steps.start].values.iter().filter_map(Value::int).collect();
    let (row, col) = case.cell;
    let is_given = |pair: &[i64]| [[row, col], [row + 1, col + 1]].contains(&[pair[0], pair[1]]);
    if given.len() >= 2
        && !given.windows(2).any(is_given)
        && let Some(call) = calls_of(helper.owner, turn.owner).next()
    {
        let start = &run.steps[helper.steps.start];
        let parameters = start
            .variables()
            .filter(|(_, value)| value.is_plain())
            .map(|(name, value)| (name.to_owned(), value.clone()));
        marks.blame(
            call,
            Some(helper.steps.start),
            Label::Values(variables_in(run, helper.steps.start - 1, call)),
        );
        marks.support(helper.owner, Label::Values(parameters.collect()));
    }
}

fn mark_missed<'a>(
    case: Case<'_, 'a>,
    counting: &Counting<'_, 'a>,
    neighbour: Cell,
    marks: &mut Marks<'_, 'a>,
) {
    let run = case.run();
    let readers = cell_readers(case);
    if let Some(condition) = skipping_condition(case, counting, &readers, neighbour) {
        let last = super::marks::clauses(run, condition).pop().unwrap_or(condition);
        bounds::mark_wrong_size(
            case.checks,
            run,
            last,
            run.steps[last].node.identifiers().map(Node::text),
            marks,
        );
        return marks.blame_condition(condition, None);
    }
    let ends_a_loop = |&&step: &&usize| {
        let node = run.steps[step].node;
        let is_in_own_loop =
            run.frames_at(step).next().is_some_and(|frame| frame.owner.is(Role::Loop))
                && case.call.is_in_inner_loop(step);
        node.is(Role::Jump) && !node.text().starts_with("continue") && is_in_own_loop
    };
    if let Some(&jump) = counting.steps.iter().find(ends_a_loop) {
        return turn::mark_jump(run, jump, marks);
    }
    if let Some(slice) = short_slice(run, counting, neighbour) {
        return marks.blame(
            run.steps[slice].node,
            Some(slice),
            Label::Values(slice_value(run, slice)),
        );
    }

    // A read that went astray took this one's place.
    let neighbours = run.case.neighbours(case.cell);
    let mut seen = HashSet::new();
    let is_astray = |look: &&Look| {
        let is_repeated = !seen.insert(look.cell);
        if look.cell == case.cell {
            is_repeated && case.call.is_in_inner_loop(look.read.step)
        } else {
            is_repeated || !neighbours.contains(&look.cell)
        }
    };
    if let Some(astray) = counting.looks.iter().find(is_astray) {
        return mark_offsets(case, astray.read, marks);
    }
    let reader = counting
        .looks
        .iter()
        .map(|look| look.read.node)
        .chain(readers)
        .find(|node| is_in_inner_loop(case, *node));
    match reader {
        Some(reader) => mark_short_range(case, counting, reader, neighbour, marks),
        None => counting::mark(case, &Fault::Count, marks),
    }
}

/// Whether a node is in a loop that is neither a loop over the cells nor around one.
fn is_in_inner_loop(case: Case, node: Node) -> bool {
    let owners = crate::judge::evidence::frames::owners_around(node);
    let innermost = owners.first().filter(|owner| owner.is(Role::Loop));
    innermost.is_some_and(|repeat| {
        !case
            .checks
            .traces
            .cell_loops
            .keys()
            .any(|&owner| repeat.contains(case.checks.traces.node(owner)))
    })
}

/// The value that an expression would have had at a step.
fn evaluate(run: &Run, step: usize, expression: Node) -> Option<i64> {
    expression.evaluate(&|part| {
        if let Some(value) = run.value_at(step, part.text()) {
            return value.int();
        }
        if let Some(subscript) = part.also(Role::Subscript) {
            let index = evaluate(run, step, subscript.parts(Role::Index).next()?)?;
            let list =
                run.value_at(step, subscript.parts(Role::Container).next()?.text())?.list()?;
            return list.items.get(usize::try_from(index).ok()?)?.int();
        }
        // It may be set between the condition and the subscript.
        let body = part.also(Role::Identifier)?.ancestor(Role::Body)?;
        let target = body
            .all(Role::Target)
            .find(|target| target.text() == part.text() && target.span().end < part.span().start)?;
        let value = target
            .ancestor(Role::Assignment)?
            .child(Role::Value)
            .filter(|value| value.span().end < part.span().start)?;
        evaluate(run, step, value)
    })
}

/// The condition after which the read of a neighbour did not happen.
fn skipping_condition<'a>(
    case: Case<'_, 'a>,
    counting: &Counting,
    readers: &[Node<'a>],
    (row, col): Cell,
) -> Option<usize> {
    let run = case.run();
    let mut places: Vec<(Node, [Option<Node>; 2])> =
        readers.iter().map(|&reader| (reader, indices(reader))).collect();
    for helper in readers.iter().filter_map(|reader| reader.ancestor(Role::Function)) {
        for call in case
            .checks
            .traces
            .outline
            .all(Role::Function)
            .flat_map(|caller| calls_of(helper, caller))
        {
            let arguments: Vec<Node> = call.parts(Role::Argument).collect();
            places.extend(arguments.windows(2).map(|pair| (call, [Some(pair[0]), Some(pair[1])])));
        }
    }

    let mut best: Option<(usize, usize)> = None;
    for &condition in counting.steps.iter().filter(|&&step| run.steps[step].is_condition()) {
        for (place, [row_index, col_index]) in &places {
            if !blocks(run, condition, *place) {
                continue;
            }
            let values = [(row_index, row), (col_index, col)].map(|(index, wanted)| {
                index.and_then(|index| evaluate(run, condition, index)).map(|value| value == wanted)
            });
            let known = values.iter().flatten().count();
            if !values.contains(&Some(false)) && known > best.map_or(0, |(_, most)| most) {
                best = Some((condition, known));
            }
        }
    }
    best.map(|(condition, _)| condition)
}

/// Whether a condition is the last one that could lead to a place, which then is not reached.
fn blocks(run: &Run, condition: usize, place: Node) -> bool {
    let can_lead_there = |step: usize| {
        let test = run.steps[step].node;
        let Some(branch) = test.parent().filter(|outer| !outer.is(Role::Loop)) else {
            return false;
        };
        let is_later_in_body = test.ancestor(Role::Body).is_some_and(|body| body.contains(place))
            && test.span().end <= place.span().start;
        let is_in_branch = test.contains(place)
            || (branch.contains(place)
                && (branch.is(Role::Branch) || branch.is(Role::Comprehension)));
        is_in_branch || (branch.is(Role::Branch) && branch.has(Role::Jump) && is_later_in_body)
    };
    let Some(frame) = run.frames_at(condition).next() else { return false };
    let start = super::marks::evaluation(run, condition).start;
    let is_reached = (start..frame.steps.end).any(|step| {
        let node = run.steps[step].node;
        node.span() == place.span()
            || (place.is(Role::Call)
                && node.is(Role::Body)
                && node.parent().is_some_and(|helper| {
                    calls_of(helper, place.parent().unwrap_or(place)).next().is_some()
                }))
    });
    let has_later_condition = (condition + 1..frame.steps.end)
        .any(|step| run.steps[step].is_condition() && can_lead_there(step));
    can_lead_there(condition) && !is_reached && !has_later_condition
}

/// A slice that leaves out the neighbour's row, or its column.
fn short_slice(run: &Run, counting: &Counting, (row, col): Cell) -> Option<usize> {
    counting.steps.iter().copied().find(|&step| {
        let slice = &run.steps[step];
        let range = (0..step)
            .rev()
            .map(|earlier| &run.steps[earlier])
            .find(|earlier| earlier.node.is(Role::Index))
            .map(|index| index.value());
        let (Some(list), Some(Value::Range { from, .. })) =
            (slice.value().list().filter(|_| slice.evaluated.is_some()), range)
        else {
            return false;
        };
        let is_of_rows = list.len > 0 && list.items.iter().all(|item| item.list().is_some());
        let start = from.unwrap_or(0);
        start < 0
            || !(start..start + list.len as i64).contains(if is_of_rows { &row } else { &col })
    })
}

fn slice_value(run: &Run, step: usize) -> Vec<super::Shown> {
    let slice = &run.steps[step];
    let is_whole =
        slice.value().list().is_some_and(|list| list.len == 0) || slice.value().can_be_shown();
    let shown =
        slice.evaluated.clone().filter(|_| is_whole).map(|text| (text, slice.value().clone()));
    shown.map_or_else(|| variables_in(run, step, slice.node), |shown| vec![shown])
}

/// Blames the loop that never makes the neighbour's row, or its column.
fn mark_short_range<'a>(
    case: Case<'_, 'a>,
    counting: &Counting,
    reader: Node<'a>,
    neighbour: Cell,
    marks: &mut Marks<'_, 'a>,
) {
    let run = case.run();
    let steps = case.turn().map_or(0..0, |turn| turn.steps.clone());
    let [row_loop, col_loop] = indices(reader).map(|index| loop_behind(case, index?));
    let has_round =
        |repeat: Option<Node>| inner_frames(case).any(|frame| Some(frame.owner) == repeat);
    let has_row =
        counting.looks.iter().any(|look| look.cell.0 == neighbour.0 && look.read.node == reader)
            || (neighbour.0 == case.cell.0 && has_round(row_loop));
    let is_row_short = !has_row && (has_round(col_loop) || !has_round(row_loop));
    let (repeat, coordinate) = if is_row_short {
        (row_loop.or(col_loop), neighbour.0)
    } else {
        (col_loop.or(row_loop), neighbour.1)
    };

    if row_loop == col_loop
        && let Some(table) = offset_table(case, reader)
    {
        let rounds = inner_frames(case)
            .filter(|frame| Some(frame.owner) == repeat && frame.round == 0)
            .count()
            .max(1);
        let has_too_few_rounds =
            inner_frames(case).filter(|frame| Some(frame.owner) == repeat).count()
                < rounds * table_length(table);
        if !has_too_few_rounds {
            marks.blame(table, None, Label::Values(Vec::new()));
        }
    }
    if let Some(repeat) = repeat {
        let step = inner_frames(case)
            .find(|frame| frame.owner == repeat)
            .map(|frame| frame.steps.start)
            .or(counting.steps.last().copied());
        step.into_iter()
            .for_each(|step| bounds::mark_bound_variable(run, step, repeat, coordinate, marks));
        bounds::mark_loop(case, repeat, Some(steps), marks);
    }
    marks.support(reader, Label::Quoted);
}

/// How many offsets a table lists.
fn table_length(table: Node) -> usize {
    table.children().count()
}

/// The expressions that an expression is worked out from, itself first: the values of its
/// variables, and what their loops run over.
fn sources<'a>(case: Case<'_, 'a>, expression: Node<'a>) -> Vec<Node<'a>> {
    let traces = case.checks.traces;
    let mut sources = vec![expression];
    let mut next = 0;
    while let Some(&source) = sources.get(next) {
        next += 1;
        for name in source.identifiers() {
            let is_visible = |target: &Node| {
                target.ancestor(Role::Function).is_none_or(|function| {
                    function.contains(name)
                        && (target.span().start < name.span().start
                            || target.ancestor(Role::Comprehension).is_some())
                })
            };
            let targets = traces.outline.all(Role::Target).filter(|target| {
                target.identifiers().any(|other| other.word() == name.word())
                    && !target.has(Role::Subscript)
            });
            let all: Vec<Node> = targets.collect();
            let Some(target) = all
                .iter()
                .copied()
                .rfind(is_visible)
                .or(all.iter().copied().find(|_| name.text() != name.word()))
            else {
                continue;
            };
            let setter =
                target.ancestors().find(|outer| outer.is(Role::Assignment) || outer.is(Role::Loop));
            let repeat = target
                .ancestors()
                .find(|outer| outer.is(Role::Loop) || outer.is(Role::Body))
                .filter(|outer| outer.is(Role::Loop));
            let is_cell_loop = repeat.is_some_and(|repeat| {
                traces.cell_loops.keys().any(|&owner| repeat.contains(traces.node(owner)))
            });
            for found in
                [repeat.map(|_| target), setter.and_then(|setter| setter.child(Role::Value))]
                    .into_iter()
                    .flatten()
            {
                if !is_cell_loop && !sources.contains(&found) {
                    sources.push(found);
                }
            }
        }
    }
    sources
}

/// The loop within the turn that an index comes from.
fn loop_behind<'a>(case: Case<'_, 'a>, index: Node<'a>) -> Option<Node<'a>> {
    sources(case, index).into_iter().find(|source| source.is(Role::Target))?.ancestor(Role::Loop)
}

/// The list of offsets that a subscript's indices come from. Of two, it is the one with a fault: in
/// a correct one, -1 and 1 come equally often.
fn offset_table<'a>(case: Case<'_, 'a>, subscript: Node<'a>) -> Option<Node<'a>> {
    let numbers = |table: Node| {
        let outermost = table.descendants().filter(|part| {
            (part.is(Role::Arithmetic) || part.is(Role::Number)) && part.also(Role::Term).is_none()
        });
        outermost.filter_map(|part| part.evaluate(&|_| None)).collect::<Vec<i64>>()
    };
    let sources = indices(subscript).into_iter().flatten().flat_map(|index| sources(case, index));
    let tables = sources
        .filter_map(|source| source.also(Role::Table).or_else(|| source.all(Role::Table).next()));
    let tables: Vec<Node> = tables.filter(|table| numbers(*table).contains(&-1)).collect();
    tables
        .iter()
        .find(|table| numbers(**table).iter().sum::<i64>() != 0)
        .or(tables.first())
        .copied()
}

/// Blames the table that a read's offset comes from, or else the read.
fn mark_offsets<'a>(case: Case<'_, 'a>, read: &Access<'a>, marks: &mut Marks<'_, 'a>) {
    let uses_both = indices(read.node)
        .iter()
        .all(|index| index.and_then(|index| loop_behind(case, index)).is_some());
    if let Some(table) =
        offset_table(case, read.node).filter(|table| uses_both && is_faulty_table(*table))
    {
        marks.blame(table, Some(read.step), Label::Values(Vec::new()));
    }
    marks.blame(
        read.node,
        Some(read.step),
        Label::Values(vec![(read.text.clone(), read.value.clone())]),
    );
}

/// Whether a table is not plainly correct. A correct one is symmetric, and has no pair twice.
fn is_faulty_table(table: Node) -> bool {
    let pairs: Vec<String> =
        table.children_with(Role::Table).map(|pair| pair.text().replace([' ', '+'], "")).collect();
    let distinct: HashSet<&String> = pairs.iter().collect();
    let has_middle = pairs.iter().any(|pair| pair[1..].starts_with("0,0"));
    let is_short_list = pairs.is_empty() && table_length(table) <= 3;
    !is_short_list
        && (pairs.len() != 8 || distinct.len() != 8 || has_middle || table.text().contains('2'))
}

fn mark_stranger<'a>(case: Case<'_, 'a>, read: &Access<'a>, marks: &mut Marks<'_, 'a>) {
    let run = case.run();
    let border = read.place.0 - case.checks.traces.cell_of(read).map_or(0, |cell| cell.0);
    let (rows, cols) = run.case.size.unwrap_or_default();
    for (index, (own, length)) in
        indices(read.node).into_iter().zip([(case.cell.0, rows), (case.cell.1, cols)])
    {
        let Some(index) = index else { continue };
        let Some(value) = evaluate(run, read.step, index).map(|value| value - border) else {
            continue;
        };
        let is_outside = !(0..length).contains(&value);
        let is_too_far = value.abs_diff(own) > 1;
        if is_outside || (is_too_far && offset_table(case, read.node).is_none()) {
            bounds::mark_origin_of_index(case.checks, run, read.step, index, value, marks);
            marks.blame(
                read.node,
                Some(read.step),
                Label::Values(vec![(read.text.clone(), read.value.clone())]),
            );
            return;
        }
    }
    mark_offsets(case, read, marks);
}

/// The condition that should have kept the cell out of its own count.
fn condition_for_itself(case: Case, read: &Access) -> Option<usize> {
    let run = case.run();
    let start = run.frames_at(read.step).next()?.steps.start;
    let end =
        controlling(run, read.step).map_or(read.step, |condition| condition + 1).max(read.step);
    let tests_for_equality = |step: &usize| {
        let mut comparisons = run.steps[*step]
            .node
            .all(Role::Comparison)
            .filter(|comparison| !comparison.has(Role::Subscript));
        run.steps[*step].is_condition()
            && comparisons.any(|comparison| {
                comparison.text().contains("==") || comparison.text().contains("!=")
            })
    };
    let own_condition = (read.step..run.steps.len())
        .find(|&step| run.steps[step].is_condition())
        .filter(|&step| run.steps[step].node.contains(read.node));
    (start..end).chain(own_condition).find(tests_for_equality)
}
