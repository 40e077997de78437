//! The first check: the cell gets its turn.

use std::collections::HashSet;

use super::bounds;
use super::check::Check;
use super::fault::Fault;
use super::focus::Focus;
use super::label::Label;
use super::spot::Spot;
use crate::diagnosis::evidence::cell_loops::{Coordinates, Source};
use crate::diagnosis::evidence::count;
use crate::diagnosis::evidence::steps::controlling;
use crate::outline::{Node, Role};
use crate::trace::frames::owners_around;

pub const CHECK: Check = Check {
    fault,
    marks: &[
        // The number of rows stands in for that of the columns, or the other way round.
        |focus, _| bounds::repeated_size(focus.run()),
        // The turn ends before the rule, so the condition of that jump is too wide.
        jump_before_the_rule,
        // The rule is in a branch that this cell does not take, or in another loop than the turn.
        place_of_the_rule,
        // A jump, or else a loop's range, keeps the pass from the cell.
        |focus, _| focus.turn().is_none().then(|| passed_by(focus, &focus.traces().deciding))?,
    ],
    shown,
};

fn fault(focus: Focus) -> Option<Fault> {
    let traces = focus.traces();
    if !focus.case().task.has_board() {
        return None;
    }
    let Some(turn) = focus.turn() else {
        // Code that keeps its counts in a map rightly passes by the cells that are not in it.
        let mut owners = traces.deciding.iter().map(|&owner| traces.node(owner));
        let walks_a_map =
            owners.any(|owner| owner.ancestor(Role::Loop).is_none() && owner.assigned().len() > 1);
        return (!traces.cell_loops.is_empty() && !walks_a_map).then_some(Fault::NoTurn);
    };

    // Without any count in sight, the rule may still be there, in a loop around the turns.
    let rules = count::compared_with(traces.outline, &[3]);
    let steps = &focus.run().steps;
    let is_outside = |rule: &Node| {
        !turn.owner.contains(*rule)
            && owners_around(*rule).first().is_some_and(|owner| owner.contains(turn.owner))
    };
    let is_rule_elsewhere = !traces.deciding.is_empty() || rules.iter().any(is_outside);
    let writes = focus.run().accesses_in(turn.steps.clone()).iter().any(|access| access.is_write);
    let meets_a_rule =
        focus.call.steps_of(focus.cell).any(|step| rules.contains(&steps[step].node));
    if focus.count().is_some() || !is_rule_elsewhere || writes || meets_a_rule {
        return None;
    }
    let rule = rules.iter().find(|rule| turn.owner.contains(**rule)).or(rules.first())?;
    Some(Fault::NoRule { site: rule.id, text: rule.one_line(), line: rule.line() })
}

fn shown<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Vec<Spot<'a>> {
    let Fault::NoRule { site, .. } = *fault else { return Vec::new() };
    let run = focus.run();
    let is_telling =
        |&step: &usize| run.steps[step].is_branch() || run.steps[step].node.is(Role::Jump);
    let own = focus.own_steps().filter(is_telling).map(|step| Spot::of_step(run, step));
    own.chain([Spot::new(focus.traces().node(site), None, Label::NotReached)]).collect()
}

fn jump_before_the_rule<'a>(focus: Focus<'_, 'a>, _: &Fault) -> Option<Spot<'a>> {
    let run = focus.run();
    let jump = focus.own_steps().last().filter(|&step| run.steps[step].node.is(Role::Jump))?;
    Some(Spot::of_condition(run, controlling(run, jump)?))
}

fn place_of_the_rule<'a>(focus: Focus<'_, 'a>, fault: &Fault) -> Option<Spot<'a>> {
    let Fault::NoRule { site, .. } = *fault else { return None };
    let (run, rule, owner) = (focus.run(), focus.traces().node(site), focus.turn()?.owner);
    if rule.ancestor(Role::Function)?.contains(owner) && owners_around(rule).first() != Some(&owner)
    {
        return Some(Spot::new(rule, None, Label::NotReached));
    }
    let leads_to_it = |&step: &usize| {
        let test = run.steps[step].node;
        run.steps[step].is_branch()
            && !test.contains(rule)
            && test.parent().is_some_and(|branch| branch.contains(rule))
    };
    focus.own_steps().filter(leads_to_it).last().map(|step| Spot::of_condition(run, step))
}

/// What kept a pass from reaching the cell. `owners` are that pass's loops over the cells.
pub fn passed_by<'a>(focus: Focus<'_, 'a>, owners: &HashSet<usize>) -> Option<Spot<'a>> {
    let run = focus.run();
    let mut loops = focus.traces().cell_loops.iter();
    let (&owner, &coordinates) =
        loops.find(|(owner, _)| owners.is_empty() || owners.contains(owner))?;
    let owner = Some(focus.traces().node(owner)).filter(|owner| owner.is(Role::Loop))?;

    let next = focus.call.turns.iter().find(|turn| turn.owner == owner && turn.cell > focus.cell);
    let end = next.map_or(run.steps.len(), |turn| turn.steps.start);
    if let Some(jump) = (0..end).rfind(|&step| leaves(run.steps[step].node, owner)) {
        let condition = controlling(run, jump).map(|condition| Spot::of_condition(run, condition));
        return condition.or(Some(Spot::of_step(run, jump)));
    }

    let Coordinates::Pair { row, col, padding } = coordinates else { return None };
    let loop_of = |source: Source<'a>| match source {
        Source::Variable { owner, .. } => owner,
        Source::Execution => owner.ancestor(Role::Loop).unwrap_or(owner),
        Source::Iteration => owner,
    };
    let falls_short = |&(source, wanted): &(Source<'a>, i64)| {
        let mut frames = run.frames.iter().filter(|frame| frame.owner == loop_of(source));
        !frames.any(|frame| source == Source::Execution || source.read(run, frame) == Some(wanted))
    };
    let sources = [(row, focus.cell.0 + padding), (col, focus.cell.1 + padding)];
    let short = sources.into_iter().filter(falls_short).map(|(source, _)| loop_of(source));
    let repeat = short.min_by_key(|repeat| repeat.id)?;
    bounds::of_loop(run, repeat, 0..run.steps.len())
}

/// Whether a node is a jump that skips iterations of a loop.
fn leaves(jump: Node, repeat: Node) -> bool {
    let scope = if jump.is(Role::Return) { Role::Function } else { Role::Loop };
    let Some(left) = jump.ancestor(scope).filter(|_| jump.is(Role::Jump)) else { return false };
    let goes_on = left == repeat && jump.is(Role::Continue);
    let comes_first = jump.span().start < repeat.span().end && !jump.contains(repeat);
    left.contains(repeat) && !goes_on && comes_first
}
