//! A live neighbour that is never read, and what kept the read from happening.

use std::collections::HashSet;

use super::{indices, mark_offsets, tables};
use crate::diagnosis::evidence::accesses::inner_subscript;
use crate::diagnosis::evidence::steps::{clauses, controlling, evaluate, evaluation};
use crate::diagnosis::evidence::summing::{Counting, Visit};
use crate::diagnosis::evidence::{Cell, Run};
use crate::diagnosis::finding::marks::{Label, Marks, variables_in};
use crate::diagnosis::finding::{Fault, Focus, bounds, counting, turn};
use crate::outline::{Node, Role};
use crate::trace::Value;
use crate::trace::frames::{calls_of, owners_around};

pub fn check(focus: Focus, counting: &Counting) -> Option<Fault> {
    // A read after the count is too late to be counted, but it is a read.
    let rest = focus.count()?.step..focus.turn()?.steps.end;
    let late = focus.run().accesses_in(rest).iter();
    let mut read: HashSet<Cell> =
        late.filter_map(|access| focus.traces().copies.cell_read_by(access)).collect();
    read.extend(counting.visits.iter().map(|visit| visit.cell));
    let is_missed = |cell: &Cell| focus.case().is_live(*cell) && !read.contains(cell);
    let neighbour = focus.case().neighbours(focus.cell).into_iter().find(is_missed)?;
    // Code that scatters its counts, or keeps its cells in a set, reads no neighbour in any turn.
    let reads_neighbours = focus
        .all()
        .any(|other| other.counting().visits.iter().any(|visit| visit.cell != other.cell));
    let is_meant_to = || {
        cell_readers(focus)
            .into_iter()
            .any(|reader| is_in_inner_loop(focus, reader) && is_for_its_turn(focus, reader))
    };
    (focus.checks.summing.reads_all_it_counts && (reads_neighbours || is_meant_to()))
        .then_some(Fault::Missed { neighbour })
}

/// Whether a node stands in a loop or a helper that the cell's turns run.
fn is_for_its_turn(focus: Focus, node: Node) -> bool {
    let turn_owners = focus.call.turns_of(focus.cell).map(|turn| turn.owner);
    let helpers = focus.inner_frames().map(|frame| frame.owner);
    turn_owners.chain(helpers).any(|owner| owner.contains(node))
}

/// The subscripts that can read a cell: those with two indices that never read anything else.
fn cell_readers<'a>(focus: Focus<'_, 'a>) -> Vec<Node<'a>> {
    let traces = focus.traces();
    let accesses = traces.calls.iter().flat_map(|call| &call.run.accesses);
    let others: HashSet<usize> = accesses
        .filter(|access| traces.copies.cell_of(access).is_none())
        .map(|access| access.node.id)
        .collect();
    let can_read = |subscript: &Node| {
        let has_two_indices =
            inner_subscript(*subscript).is_some() && subscript.also(Role::Container).is_none();
        has_two_indices && subscript.assignment().is_none() && !others.contains(&subscript.id)
    };
    traces.outline.all(Role::Subscript).filter(can_read).collect()
}

/// Whether a node is in a loop that is neither a loop over the cells nor around one.
fn is_in_inner_loop(focus: Focus, node: Node) -> bool {
    let innermost = owners_around(node).first().copied();
    innermost.is_some_and(|owner| owner.is(Role::Loop) && !focus.traces().is_over_cells(owner))
}

pub fn mark<'a>(
    focus: Focus<'_, 'a>,
    counting: &Counting<'_, 'a>,
    neighbour: Cell,
    marks: &mut Marks<'_, 'a>,
) {
    let run = focus.run();
    let readers = cell_readers(focus);
    if let Some((condition, place)) = skipping_condition(focus, counting, &readers, neighbour) {
        return mark_skipping(focus, condition, place, marks);
    }
    let ends_a_loop = |&step: &usize| {
        let node = run.steps[step].node;
        let is_in_a_round =
            run.frames_at(step).next().is_some_and(|frame| frame.owner.is(Role::Loop));
        node.is_an_exit() && is_in_a_round && focus.call.is_in_inner_loop(step)
    };
    if let Some(jump) = counting.steps.iter().copied().find(ends_a_loop) {
        // A test of the count may stop too early. After any other, the loop should have gone on.
        let tests_the_sum = |condition: usize| {
            focus.checks.summing.sum.is_some_and(|sum| run.steps[condition].node.mentions(sum))
        };
        if !controlling(run, jump).is_some_and(tests_the_sum) {
            marks.blame_step(jump);
        }
        return turn::mark_jump(run, jump, marks);
    }
    if let Some(slice) = short_slice(run, counting, neighbour) {
        return mark_slice(run, slice, marks);
    }

    // A read that went astray took this one's place.
    let neighbours = focus.case().neighbours(focus.cell);
    let mut seen = HashSet::new();
    let is_astray = |visit: &&Visit| {
        let is_repeated = !seen.insert((
            visit.cell,
            visit.cell == focus.cell && !focus.call.is_in_inner_loop(visit.read.step),
        ));
        match visit.cell == focus.cell {
            true => is_repeated && focus.call.is_in_inner_loop(visit.read.step),
            false => {
                // A border, or a loop that lets JavaScript read beyond the board, does no harm.
                let is_spelled_out = !focus.call.is_in_inner_loop(visit.read.step)
                    && focus.turn().is_some_and(|turn| turn.owner.contains(visit.read.node));
                let can_do_harm = focus.case().has(visit.cell)
                    || (is_spelled_out && visit.read.value.int().is_none());
                is_repeated || (can_do_harm && !neighbours.contains(&visit.cell))
            }
        }
    };
    if let Some(astray) = counting.visits.iter().find(is_astray) {
        return mark_offsets(focus, astray.read, marks);
    }
    let mut candidates = counting.visits.iter().map(|visit| visit.read.node).chain(readers);
    match candidates.find(|node| is_in_inner_loop(focus, *node) && is_for_its_turn(focus, *node)) {
        Some(reader) => mark_short_range(focus, counting, reader, neighbour, marks),
        None => counting::mark(focus, &Fault::Count, marks),
    }
}

fn mark_skipping<'a>(
    focus: Focus<'_, 'a>,
    condition: usize,
    place: Node<'a>,
    marks: &mut Marks<'_, 'a>,
) {
    let run = focus.run();
    let test = &run.steps[condition];
    // After a condition that holds, an `else if` is not tried.
    let other_test = place
        .ancestors()
        .filter(|outer| outer.is(Role::Test))
        .last()
        .filter(|other| *other != test.node);
    let is_in_else = |other: &Node| {
        ["else if", "elif"]
            .iter()
            .any(|words| other.text_before().trim_end_matches([' ', '(']).ends_with(words))
    };
    if let Some(other) =
        other_test.filter(|other| is_in_else(other) && test.value().int() == Some(1))
    {
        marks.blame(other, Some(condition), Label::NotReached);
    }
    let last = clauses(run, condition).pop().unwrap_or(condition);
    bounds::mark_wrong_size(focus.checks, run, last, run.steps[last].node, marks);
    marks.blame_flag(last);
    marks.blame_condition(condition, None);
}

/// The condition after which the read of a neighbour did not happen, and that read.
fn skipping_condition<'a>(
    focus: Focus<'_, 'a>,
    counting: &Counting,
    readers: &[Node<'a>],
    (row, col): Cell,
) -> Option<(usize, Node<'a>)> {
    let run = focus.run();
    let mut places: Vec<(Node, [Option<Node>; 2])> =
        readers.iter().map(|&reader| (reader, indices(reader))).collect();
    for helper in readers.iter().filter_map(|reader| reader.ancestor(Role::Function)) {
        for call in
            focus.traces().outline.all(Role::Function).flat_map(|caller| calls_of(helper, caller))
        {
            let arguments: Vec<Node> = call.parts(Role::Argument).collect();
            places.extend(arguments.windows(2).map(|pair| (call, [Some(pair[0]), Some(pair[1])])));
        }
    }

    // Of the places whose indices may be the neighbour's, it is the one that is surest to be.
    let mut best = None;
    let mut most_known = 0;
    for &condition in counting.steps.iter().filter(|&&step| run.steps[step].is_condition()) {
        for &(place, [row_index, col_index]) in
            places.iter().filter(|(place, _)| blocks(run, condition, *place))
        {
            let fits = [(row_index, row), (col_index, col)]
                .map(|(index, wanted)| Some(evaluate(run, condition, index?)? == wanted));
            let known = fits.iter().flatten().count();
            if !fits.contains(&Some(false)) && known > most_known {
                best = Some((condition, place));
                most_known = known;
            }
        }
    }
    best
}

/// Whether a condition is the last one that could lead to a place, which then is not reached.
fn blocks(run: &Run, condition: usize, place: Node) -> bool {
    let Some(frame) = run.frames_at(condition).next() else { return false };
    let can_lead_there =
        |step: usize| run.steps[step].is_condition() && can_lead_to(run.steps[step].node, place);
    let is_the_place = |step: usize| {
        let node = run.steps[step].node;
        let helper = node.parent().filter(|_| node.is(Role::Body) && place.is(Role::Call));
        let is_called = |helper| calls_of(helper, place.parent().unwrap_or(place)).next().is_some();
        node.span() == place.span() || helper.is_some_and(is_called)
    };
    can_lead_there(condition)
        && !(evaluation(run, condition).start..frame.steps.end).any(is_the_place)
        && !(condition + 1..frame.steps.end).any(can_lead_there)
}

/// Whether a place is in a condition, in its branches, or after a jump that it can take.
fn can_lead_to(test: Node, place: Node) -> bool {
    let Some(branch) = test.parent().filter(|outer| !outer.is(Role::Loop)) else { return false };
    let is_in_branch =
        branch.contains(place) && (branch.is(Role::Branch) || branch.is(Role::Comprehension));
    let is_later = test.ancestor(Role::Body).is_some_and(|body| body.contains(place))
        && test.span().end <= place.span().start;
    test.contains(place)
        || is_in_branch
        || (branch.is(Role::Branch) && branch.has(Role::Jump) && is_later)
}

/// A slice that leaves out the neighbour's row, or its column.
fn short_slice(run: &Run, counting: &Counting, (row, col): Cell) -> Option<usize> {
    counting.steps.iter().copied().find(|&step| {
        let slice = &run.steps[step];
        let Some(list) = slice.value().list().filter(|_| slice.evaluated.is_some()) else {
            return false;
        };
        let index = run.steps[..step].iter().rfind(|earlier| earlier.node.is(Role::Index));
        let Some(Value::Range { from, .. }) = index.map(|index| index.value()) else {
            return false;
        };
        let is_of_rows = list.len > 0 && list.items.iter().all(|item| item.list().is_some());
        let start = from.unwrap_or(0);
        start < 0
            || !(start..start + list.len as i64).contains(if is_of_rows { &row } else { &col })
    })
}

fn mark_slice<'a>(run: &Run<'a>, step: usize, marks: &mut Marks<'_, 'a>) {
    let slice = &run.steps[step];
    let is_whole =
        slice.value().list().is_some_and(|list| list.len == 0) || slice.value().can_be_shown();
    let shown = match &slice.evaluated {
        Some(text) if is_whole => vec![(text.clone(), slice.value().clone())],
        _ => variables_in(run, step, slice.node),
    };
    marks.blame(slice.node, Some(step), Label::Values(shown));
}

/// Blames the loop that never makes the neighbour's row, or its column.
fn mark_short_range<'a>(
    focus: Focus<'_, 'a>,
    counting: &Counting<'_, 'a>,
    reader: Node<'a>,
    neighbour: Cell,
    marks: &mut Marks<'_, 'a>,
) {
    let [row_loop, col_loop] = indices(reader).map(|index| tables::loop_behind(focus, index?));
    let rounds = |repeat: Option<Node<'a>>| {
        focus.inner_frames().filter(move |frame| Some(frame.owner) == repeat)
    };
    let has_round = |repeat| rounds(repeat).next().is_some();
    let own_looks = || counting.visits.iter().filter(|visit| visit.read.node == reader);
    let has_row = own_looks().any(|visit| visit.cell.0 == neighbour.0)
        || (neighbour.0 == focus.cell.0 && has_round(row_loop));
    let is_row_short = !has_row && (has_round(col_loop) || !has_round(row_loop));
    let (repeat, coordinate) =
        if is_row_short { (row_loop, neighbour.0) } else { (col_loop, neighbour.1) };

    // An index that no inner loop feeds never leaves the cell's own row or column.
    let Some(repeat) = repeat else {
        return match own_looks().next() {
            Some(visit) => marks.blame_access(visit.read),
            None => marks.blame(reader, None, Label::Plain),
        };
    };
    if let Some(entry) = tables::faulty_entry(focus, reader) {
        marks.blame(entry, None, Label::Plain);
    }
    let first_round = rounds(Some(repeat)).next().map(|frame| frame.steps.start);
    let Some(step) = first_round.or(counting.steps.last().copied()) else { return };
    bounds::mark_bound_variable(focus.run(), step, repeat, coordinate, marks);
    bounds::mark_loop(
        focus,
        repeat,
        focus.call.turn_at(step).map(|turn| turn.steps.clone()),
        marks,
    );
    marks.support(reader, Label::Quoted);
}
