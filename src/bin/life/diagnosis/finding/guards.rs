//! The comparison that tested an index, and let it through.

use crate::diagnosis::evidence::Run;
use crate::diagnosis::evidence::steps::evaluation;
use crate::outline::{Node, Role};

/// The one on the index's way to a step.
pub fn before(run: &Run, step: usize, index: Node, value: i64) -> Option<usize> {
    let is_on_the_way =
        |&earlier: &usize| run.steps[earlier].is_condition() && leads_to(run, earlier, step);
    within(run, run.in_scope_at(step).filter(is_on_the_way), index, value)
}

/// The one in some tests, or in the helpers that they call. An order comes before an equality, a
/// branch before a loop's header, and the side on which the index is wrong before the other.
pub fn within(
    run: &Run,
    tests: impl Iterator<Item = usize>,
    index: Node,
    value: i64,
) -> Option<usize> {
    let is_comparison = |&part: &usize| {
        run.steps[part].node.is(Role::Test) && run.steps[part].node.also(Role::Comparison).is_some()
    };
    let tests_it = |&clause: &usize| {
        evaluation(run, clause).any(|operand| is_the_index(run, operand, index, value))
    };
    let found = tests.flat_map(|test| evaluation(run, test)).filter(is_comparison).filter(tests_it);
    found.min_by_key(|&clause| {
        let node = run.steps[clause].node;
        // In `x < m`, the size may have the index's value by chance.
        let left = evaluation(run, clause).find(|&part| run.steps[part].node.is(Role::Operand));
        let is_its_subject = left.is_some_and(|left| is_the_index(run, left, index, value));
        let is_chain = node.all(Role::Operand).count() > 2;
        let is_lower_bound = node.all(Role::Operand).any(Node::is_constant);
        let is_on_its_side = is_chain || is_lower_bound == (value < 0);
        (
            node.tests_places_for_equality(),
            node.is_in_loop_header(),
            !is_on_its_side,
            !is_its_subject,
        )
    })
}

fn is_the_index(run: &Run, step: usize, index: Node, value: i64) -> bool {
    let operand = run.steps[step].node;
    if !operand.is(Role::Operand)
        || (operand.has(Role::Subscript) && operand.text() != index.text())
    {
        return false;
    }
    let has_its_value = run.steps[step].value().int() == Some(value);
    let shares_a_name = operand.identifiers().any(|name| index.mentions(name.text()));
    if operand.is_in_loop_header() && operand.ancestor(Role::Comprehension).is_none() {
        has_its_value && shares_a_name
    } else if operand.ancestor(Role::Function) != index.ancestor(Role::Function) {
        has_its_value
    } else {
        shares_a_name
    }
}

/// Whether a condition's outcome can decide that a later step runs.
fn leads_to(run: &Run, condition: usize, step: usize) -> bool {
    let Some(branch) = run.steps[condition].node.parent() else { return false };
    let mut places = run.frames_at(step).map(|frame| frame.owner).chain([run.steps[step].node]);
    branch.has(Role::Jump)
        || branch.has(Role::Call)
        || branch.ancestor(Role::Statement).is_some()
        || places.any(|place| branch.contains(place))
}
