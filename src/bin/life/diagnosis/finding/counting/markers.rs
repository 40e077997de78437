//! What the values that neighbours hold stand for, as all the calls show.

use std::collections::HashMap;

use crate::diagnosis::evidence::Traces;
use crate::diagnosis::evidence::summing::Summing;
use crate::trace::Value;

/// For each value and each old state of a cell that held it: the turns that read it.
pub struct Markers(HashMap<(Value, bool), Turns>);

#[derive(Default)]
struct Turns {
    all: usize,
    with_a_correct_count: usize,
}

impl Markers {
    pub fn learn<'a>(traces: &Traces<'a>, summing: &Summing<'a>) -> Self {
        let mut readers: HashMap<(Value, bool), Turns> = HashMap::new();
        for state in [false, true] {
            readers.insert((Value::Number(state.into()), state), Turns::default());
        }
        for (call, cell) in traces.cells() {
            let is_correct = call.counts.get(&cell).is_some_and(|count| count.is_correct);
            for visit in summing
                .counting(traces, call, cell)
                .visits
                .iter()
                .filter(|visit| visit.cell != cell)
            {
                let was_live = call.run.case.is_live(visit.cell);
                let turns = readers.entry((as_number(&visit.read.value), was_live)).or_default();
                turns.all += 1;
                turns.with_a_correct_count += usize::from(is_correct);
            }
        }
        Self(readers)
    }

    /// Whether cells of both old states can hold a value, so that no read can tell them apart.
    pub fn is_ambiguous(&self, value: &Value) -> bool {
        [false, true].iter().all(|&was_live| self.0.contains_key(&(as_number(value), was_live)))
    }

    /// In per cent, how often a turn that reads a value from such a cell has a correct count.
    pub fn trust_in(&self, value: &Value, was_live: bool) -> usize {
        let turns = self.0.get(&(as_number(value), was_live));
        turns.map_or(0, |turns| 100 * turns.with_a_correct_count / turns.all.max(1))
    }
}

fn as_number(value: &Value) -> Value {
    value.int().map_or_else(|| value.clone(), |number| Value::Number(number.into()))
}
