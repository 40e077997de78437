//! What the values that neighbours hold stand for, as all the calls show.

use std::collections::HashMap;

use crate::judge::evidence::looks::Method;
use crate::judge::evidence::{Traces, Value};

pub struct Markers {
    by_value: HashMap<Value, Holders>,
}

#[derive(Default)]
struct Holders {
    /// Whether it was read from a cell that had been dead, and from one that had been live.
    states: [bool; 2],
    /// How often it was read, and how often the count then came out correct.
    reads: usize,
    correct_counts: usize,
}

impl Markers {
    pub fn learn<'a>(traces: &Traces<'a>, method: &Method<'a>) -> Self {
        let mut by_value: HashMap<Value, Holders> = HashMap::new();
        for state in [0, 1] {
            by_value.entry(Value::Number(state)).or_default().states[state as usize] = true;
        }
        for (call, cell) in traces.cells() {
            let is_correct = call.counts.get(&cell).is_some_and(|count| count.is_correct);
            for look in
                method.counting(traces, call, cell).looks.iter().filter(|look| look.cell != cell)
            {
                let holders = by_value.entry(as_number(&look.read.value)).or_default();
                holders.states[usize::from(call.run.case.is_live(look.cell))] = true;
                holders.reads += 1;
                holders.correct_counts += usize::from(is_correct);
            }
        }
        Self { by_value }
    }

    /// Whether cells of both old states can hold a value, so that no read can tell them apart.
    pub fn is_ambiguous(&self, value: &Value) -> bool {
        self.by_value.get(&as_number(value)).is_some_and(|holders| holders.states == [true, true])
    }

    /// In thousandths, how often a turn that reads a value has a correct count. An ambiguous value
    /// has less than any.
    pub fn trust_in(&self, value: &Value) -> Option<usize> {
        let holders = self.by_value.get(&as_number(value)).filter(|_| !self.is_ambiguous(value))?;
        Some(1000 * holders.correct_counts / holders.reads.max(1))
    }
}

fn as_number(value: &Value) -> Value {
    value.int().map_or_else(|| value.clone(), |number| Value::Number(number.into()))
}
