//! What all the traced calls together show of how the code counts, marks and decides.

use std::collections::{HashMap, HashSet};

use crate::diagnosis::evidence::summing::Summing;
use crate::diagnosis::evidence::{Cell, Step, TracedCall, Traces};
use crate::outline::Role;
use crate::trace::Value;

pub struct Habits<'t, 'a> {
    pub traces: &'t Traces<'a>,
    pub summing: Summing<'a>,
    /// Whether a correct last pass could make the correct result of what the first one leaves.
    pub markers_determine_the_result: bool,
    /// For each value and old state of a neighbour: whether each turn that read it counted correctly.
    readers: HashMap<(Value, bool), Vec<bool>>,
    /// For each old state and decision: the next states that its cells should have.
    pub(super) fates: HashMap<(bool, Decision), HashSet<bool>>,
}

/// What a turn does with its cell once it has the count.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Decision {
    Writes(Value),
    /// The statements that it runs, and the outcomes that it keeps as values.
    Does(Vec<(usize, Option<Value>)>),
}

impl<'t, 'a> Habits<'t, 'a> {
    pub fn learn(traces: &'t Traces<'a>) -> Self {
        let summing = Summing::learn(traces);
        let plain = [false, true].map(|live| ((Value::Number(live.into()), live), Vec::new()));
        let mut readers = HashMap::from(plain);
        let mut fates: HashMap<_, HashSet<bool>> = HashMap::new();
        let mut markers = Vec::new();
        for (call, cell) in traces.cells() {
            let case = &call.run.case;
            let is_correct = call.counts.get(&cell).map(|count| count.is_correct);
            let visits = summing.counting(traces, call, cell).visits;
            for visit in visits.iter().filter(|visit| visit.cell != cell) {
                let key = (as_number(&visit.read.value), case.is_live(visit.cell));
                readers.entry(key).or_default().push(is_correct == Some(true));
            }
            let Some(decision) = Decision::of(traces, call, cell) else { continue };
            let left = decision.clone().left_behind(traces, call, cell);
            markers.push((is_correct == Some(false), left, case.should_live(cell)));
            if is_correct != Some(false) {
                fates
                    .entry((case.is_live(cell), decision))
                    .or_default()
                    .insert(case.should_live(cell));
            }
        }
        // A few wrong counts are a second mistake. If most are wrong, the others fit by chance.
        if 2 * markers.iter().filter(|(is_miscounted, ..)| *is_miscounted).count() < markers.len() {
            markers.retain(|(is_miscounted, ..)| !is_miscounted);
        }
        let mut meanings = HashMap::new();
        let markers_determine_the_result = markers
            .into_iter()
            .all(|(_, left, lives)| *meanings.entry(left).or_insert(lives) == lives);
        Self { traces, summing, markers_determine_the_result, readers, fates }
    }

    /// Whether cells of both old states can hold a value, so that no read can tell them apart.
    pub fn is_ambiguous(&self, value: &Value) -> bool {
        [false, true]
            .iter()
            .all(|&was_live| self.readers.contains_key(&(as_number(value), was_live)))
    }

    /// In per cent, how often a turn that reads a value from such a cell has a correct count.
    pub fn trust_in(&self, value: &Value, was_live: bool) -> usize {
        let Some(turns) = self.readers.get(&(as_number(value), was_live)) else { return 0 };
        100 * turns.iter().filter(|is_correct| **is_correct).count() / turns.len().max(1)
    }
}

impl Decision {
    pub const NOTHING: Self = Self::Does(Vec::new());

    pub fn of<'a>(traces: &Traces<'a>, call: &TracedCall<'a>, cell: Cell) -> Option<Self> {
        if let Some(write) = traces.own_write(call, cell) {
            return Some(Self::Writes(write.value.clone()));
        }
        let turn = traces.deciding_turn(call, cell)?;
        let start = call.counts.get(&cell).map_or(turn.steps.end, |count| count.step);
        Some(Self::Does(call.run.steps[start..turn.steps.end].iter().filter_map(action).collect()))
    }

    /// All that a later pass can know of a cell: its old state if that is kept, and a marker.
    fn left_behind<'a>(
        self,
        traces: &Traces<'a>,
        call: &TracedCall<'a>,
        cell: Cell,
    ) -> (Option<bool>, Self) {
        let was_live = call.run.case.is_live(cell);
        match traces.own_write(call, cell) {
            Some(write) if write.on_board => (None, self),
            None if self == Self::NOTHING => (None, Self::Writes(Value::Number(was_live.into()))),
            _ => (Some(was_live), self),
        }
    }
}

fn action(step: &Step) -> Option<(usize, Option<Value>)> {
    let node = step.node;
    let around = || node.ancestors().take_while(|outer| !outer.is(Role::Body));
    if around().chain([node]).any(|outer| outer.only_compares()) {
        return None;
    }
    let is_kept = around().any(|outer| outer.is(Role::Statement) || outer.is(Role::Value))
        || !node.parent().is_some_and(|outer| outer.is(Role::Branch));
    if step.is_condition() && is_kept {
        return Some((node.id, Some(step.value().clone())));
    }
    let acts = node.is(Role::Statement) || (node.is(Role::Jump) && node.has(Role::Value));
    acts.then_some((node.id, None))
}

fn as_number(value: &Value) -> Value {
    value.int().map_or_else(|| value.clone(), |number| Value::Number(number.into()))
}
