//! The line to mark for a wrong count whose single looks show nothing. If several lines could be
//! at fault and nothing tells them apart, none is marked.

use super::saved_row;
use crate::diagnosis::evidence::steps::{controlling, evaluation};
use crate::diagnosis::evidence::summing::{Counting, adds_to};
use crate::diagnosis::evidence::{Count, Run};
use crate::diagnosis::finding::Focus;
use crate::diagnosis::finding::bounds::is_a_clamp;
use crate::diagnosis::finding::marks::{Label, Marks, values_in, variables_in};
use crate::diagnosis::finding::neighbours::mark_loop_over_text;
use crate::outline::{Node, Role};
use crate::trace::Value;

pub fn mark<'a>(focus: Focus<'_, 'a>, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    let Some(count) = focus.count() else { return };
    let counting = focus.counting();
    saved_row::mark(focus, marks);
    mark_negative_slice(run, &counting, marks);
    mark_key_function(focus, &counting, marks);
    mark_loop_over_text(focus, marks);

    let last = counting.additions.last().copied();
    if let Some(addition) = wrong_addition(focus, &counting) {
        marks.blame_step(addition);
    } else if let Some(last) = last.filter(|&last| is_lost_after(focus, count, last)) {
        mark_handing_over(focus, count, &counting, last, marks);
    } else {
        mark_only_source(focus, count, &counting, marks);
    }
    if let Some(last) = last {
        marks.support(run.steps[last].node, Label::Values(values_in(run, last)));
    }
    marks.support(run.steps[count.step].node, Label::Quoted);
}

fn mark_negative_slice<'a>(run: &Run<'a>, counting: &Counting, marks: &mut Marks<'_, 'a>) {
    let is_negative =
        |&&step: &&usize| matches!(run.steps[step].value(), Value::Range { from: Some(..0), .. });
    let Some(&index) = counting.steps.iter().find(is_negative) else { return };
    if let Some(slice) = run.steps.get(index + 1).filter(|next| next.evaluated.is_some()) {
        let shown = (slice.evaluated.clone().unwrap_or_default(), slice.value().clone());
        let is_empty = slice.value().list().is_some_and(|list| list.len == 0);
        marks.blame(
            slice.node,
            Some(index + 1),
            Label::Values(Vec::from_iter(is_empty.then_some(shown))),
        );
    }
}

/// Code that looks its cells up by a key, and fails only on a large board, has keys that collide.
/// This blames the helper that makes them.
fn mark_key_function<'a>(focus: Focus<'_, 'a>, counting: &Counting, marks: &mut Marks<'_, 'a>) {
    let are_probes_correct =
        focus.all().all(|other| std::ptr::eq(other.call, focus.call) || !other.is_wrong());
    let only_makes_a_value = |helper: &Node| {
        helper.is(Role::Function)
            && [Role::Subscript, Role::Loop, Role::Test, Role::Call]
                .iter()
                .all(|role| !helper.has(*role))
    };
    let mut helpers = focus.inner_frames().filter(|frame| only_makes_a_value(&frame.owner));
    if let Some(helper) = helpers.next().filter(|_| {
        are_probes_correct && counting.visits.iter().all(|visit| visit.cell == focus.cell)
    }) {
        let result = helper.owner.all(Role::Jump).next().or(helper.owner.child(Role::Body));
        marks.blame(result.unwrap_or(helper.owner), Some(helper.steps.start), Label::Plain);
    }
}

/// The first addition of several cells that does not add their old states.
fn wrong_addition(focus: Focus, counting: &Counting) -> Option<usize> {
    let summing = &focus.checks.summing;
    counting.additions.iter().copied().filter(|_| summing.reads_all_it_counts).find(|&addition| {
        let inside = evaluation(focus.run(), addition);
        let looks: Vec<_> =
            counting.visits.iter().filter(|visit| inside.contains(&visit.read.step)).collect();
        let live = looks.iter().filter(|visit| focus.case().is_live(visit.cell)).count() as i64;
        let has_neighbours = looks.iter().any(|visit| visit.cell != focus.cell);
        has_neighbours
            && summing.change_at(focus.call, addition).is_some_and(|change| change != live)
    })
}

/// Whether the sum is correct after an addition, and the count is something else.
fn is_lost_after(focus: Focus, count: &Count, addition: usize) -> bool {
    let sum = focus.checks.summing.sum_at(focus.call, addition);
    let correct = [focus.true_count(), focus.true_count() + i64::from(focus.is_live())];
    sum != count.value.int() && sum.is_some_and(|sum| correct.contains(&sum))
}

/// Blames what comes between the finished sum and the count: a `return`, or the next statement.
fn mark_handing_over<'a>(
    focus: Focus<'_, 'a>,
    count: &Count,
    counting: &Counting,
    addition: usize,
    marks: &mut Marks<'_, 'a>,
) {
    let run = focus.run();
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

/// Blames the one statement that all of the count comes from, if there is just one.
fn mark_only_source<'a>(
    focus: Focus<'_, 'a>,
    count: &Count,
    counting: &Counting,
    marks: &mut Marks<'_, 'a>,
) {
    let run = focus.run();
    let name = focus.checks.summing.sum.unwrap_or(&count.text);
    // Taking the cell itself off is a source only if the count is off by just that much.
    let is_off_by_itself =
        count.value.int().is_some_and(|value| value.abs_diff(count.expected) == 1)
            && focus.is_live();
    let is_own_share = |&step: &usize| {
        let node = run.steps[step].node;
        !focus.call.is_in_inner_loop(step)
            && (node.text().contains("-=") || node.text().contains("--"))
    };
    let is_always_off = is_off_by_itself
        && focus
            .all()
            .all(|other| other.is_live() || other.count().is_none_or(|count| count.is_correct));
    let mut additions = counting.additions.clone();
    additions.retain(|step| is_own_share(step) == is_always_off);

    let Some(&last) = additions.last() else {
        return match idle_condition(focus, name, counting).filter(|_| count.expected > 0) {
            Some(condition) => marks.blame_condition(condition, None),
            None => mark_definition(focus, count, marks),
        };
    };
    if additions.iter().all(|&step| run.steps[step].node == run.steps[last].node) {
        if let Some(condition) = controlling(run, last) {
            marks.blame_condition(condition, None);
        }
        if !uses_a_clamp(run, last) {
            marks.blame_step(last);
        }
    }
}

/// Whether a statement uses a bound that another line works out, and that may be the fault.
fn uses_a_clamp(run: &Run, step: usize) -> bool {
    let definitions = run.steps[step]
        .node
        .identifiers()
        .filter_map(|name| run.definition_before(step, name.text()));
    definitions.map(|definition| run.steps[definition].node).any(is_a_clamp)
}

/// The condition before the only addition, if that never ran.
fn idle_condition(focus: Focus, name: &str, counting: &Counting) -> Option<usize> {
    let run = focus.run();
    let guards_an_addition = |&step: &usize| {
        let branch = run.steps[step].node.parent().filter(|outer| outer.is(Role::Branch));
        let adds =
            |branch: Node| branch.all(Role::Statement).any(|statement| adds_to(statement, name));
        run.steps[step].is_condition()
            && focus.call.is_in_inner_loop(step)
            && branch.is_some_and(adds)
    };
    counting.steps.iter().copied().rfind(guards_an_addition)
}

/// Blames the statement that works the count out, through any variables that only pass it on.
fn mark_definition<'a>(focus: Focus<'_, 'a>, count: &Count, marks: &mut Marks<'_, 'a>) {
    let run = focus.run();
    let mut step = count.step;
    let mut expression = run.steps[step].node;
    loop {
        let additions: Vec<usize> =
            expression.identifiers().flat_map(|name| scattering(run, step, name)).collect();
        if !additions.is_empty() {
            return mark_scattering(run, &additions, marks);
        }
        let earlier = |name: Node| {
            let last = run.definition_before(step, name.text())?;
            let is_correction = run.steps[last].node.is(Role::Statement)
                && adds_to(run.steps[last].node, name.text());
            if is_correction { run.definition_before(last, name.text()) } else { Some(last) }
        };
        let Some(definition) = expression.identifiers().filter_map(earlier).max() else { return };
        let node = run.steps[definition].node;
        let setter = if node.is(Role::Body) { node.parent().unwrap_or(node) } else { node };
        let Some(value) = setter.all(Role::Value).next().filter(|_| !setter.is(Role::Function))
        else {
            return;
        };

        let is_scattered =
            value.identifiers().any(|name| !scattering(run, definition, name).is_empty());
        let works_it_out =
            [Role::Call, Role::Arithmetic, Role::Subscript].iter().any(|role| node.has(*role));
        if node.is(Role::Statement) && works_it_out && !is_scattered {
            let reads_only_itself = !focus
                .all()
                .any(|other| other.counting().visits.iter().any(|visit| visit.cell != other.cell));
            let is_taken_from_the_cell =
                reads_only_itself && node.has(Role::Subscript) && !node.has(Role::Call);
            if !is_taken_from_the_cell && !uses_a_clamp(run, definition) {
                marks.blame_step(definition);
            }
            return marks.support(node, Label::Quoted);
        }
        (step, expression) = (definition, value);
    }
}

/// The steps before this one that add to an item of a collection.
fn scattering(run: &Run, step: usize, collection: Node) -> Vec<usize> {
    let adds_to_an_item = |&earlier: &usize| {
        let statement = run.steps[earlier].node;
        let mut items = statement
            .all(Role::Target)
            .filter(|target| target.has(Role::Subscript) || target.has(Role::Call));
        let first_name = items.find_map(|target| target.identifiers().next());
        statement.is(Role::Statement)
            && first_name.is_some_and(|name| name.text() == collection.text())
            && adds_to(statement, collection.text())
    };
    (0..step).filter(adds_to_an_item).collect()
}

/// Blames the test that should leave the cell itself out, or else the one addition.
fn mark_scattering<'a>(run: &Run<'a>, additions: &[usize], marks: &mut Marks<'_, 'a>) {
    let last = additions[additions.len() - 1];
    let node = run.steps[last].node;
    if additions.iter().any(|&step| run.steps[step].node != node) {
        return;
    }
    let round = run.frames_at(last).next().map_or(last, |frame| frame.steps.start);
    let is_self_test = |&step: &usize| {
        run.steps[step].is_condition() && run.steps[step].node.tests_places_for_equality()
    };
    if let Some(condition) = (round..last).rfind(is_self_test) {
        marks.blame(run.steps[condition].node, Some(condition), Label::Plain);
    }
    marks.blame(node, Some(last), Label::Plain);
}
