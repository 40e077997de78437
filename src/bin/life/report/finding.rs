//! A finding in words: the cell, its count, and the check that it fails.

use super::values::Values;
use crate::diagnosis::evidence::{Cell, Count};
use crate::diagnosis::finding::{Fault, Finding, Origin};
use crate::words::{self, place, say};

/// `wrong_cell` is the one that the picture shows as wrong first.
pub fn sentences(finding: &Finding, wrong_cell: Option<Cell>, values: Values) -> Vec<String> {
    let Some(origin) = &finding.origin else { return Vec::new() };
    let fate = if wrong_cell.is_some_and(|cell| cell != origin.cell) {
        say!(
            "first-goes-wrong",
            cell = place(origin.cell),
            state = state(origin.is_live),
            n = origin.true_count
        )
    } else {
        words::fate(&place(origin.cell), origin.is_live, origin.true_count)
    };
    let count = finding.count.as_ref().map(|count| match finding.fault {
        Some(Fault::Itself { .. }) if count.is_correct => say!(
            "count-has-itself",
            count = values.named(&format!("`{}`", count.text), &count.value)
        ),
        _ => count_sentence(count, values),
    });
    let rest: Vec<String> = count
        .into_iter()
        .chain(finding.fault.iter().filter_map(|found| fault(found, origin, values)))
        .collect();
    [fate, rest.join(" ")].into_iter().filter(|line| !line.is_empty()).collect()
}

pub fn count_sentence(count: &Count, values: Values) -> String {
    let shown = values.named(&format!("`{}`", count.text), &count.value);
    match (count.is_correct, count.includes_itself) {
        (true, false) => say!("count-correct", count = shown),
        (true, true) => say!("count-with-itself", count = shown),
        (false, _) if count.has_stopped => say!("count-stopped", count = shown),
        (false, true) => say!("count-wrong-with-itself", count = shown, n = count.expected),
        (false, false) => say!("count-wrong", count = shown),
    }
}

fn state(is_live: bool) -> String {
    if is_live { say!("state-live") } else { say!("state-dead") }
}

fn fault(fault: &Fault, origin: &Origin, values: Values) -> Option<String> {
    Some(match fault {
        Fault::NoTurn => say!("fault-no-turn"),
        Fault::NoRule { text, line, .. } => say!("fault-no-rule", count = text, line = line),

        Fault::Missed { neighbour } => say!("fault-missed", cell = place(*neighbour)),
        Fault::NotANeighbour { text, has_wrapped: true, .. } => say!("fault-wrapped", read = text),
        Fault::NotANeighbour { text, .. } => say!("fault-not-a-neighbour", read = text),
        Fault::Twice { neighbour, .. } => say!("fault-twice", cell = place(*neighbour)),
        Fault::Itself { read: Some(_) } => say!("fault-itself"),

        Fault::Carried { start, .. } => say!("fault-carried", start = start),
        Fault::Overwritten { neighbour, was_live, value, .. }
        | Fault::Miscounted { neighbour, was_live, value, added: None, .. } => say!(
            "fault-changed",
            cell = place(*neighbour),
            state = state(*was_live),
            value = values.text(value),
        ),
        Fault::Miscounted { neighbour, was_live, value, added: Some(added), .. } => say!(
            "fault-miscounted",
            cell = place(*neighbour),
            state = state(*was_live),
            value = values.text(value),
            added = added,
        ),
        Fault::Early { .. } => say!("fault-early"),

        Fault::SharedRows { name, .. } => say!("fault-shared-rows", name = name),
        Fault::Decoded { from, place: Some(place), to, .. } => {
            say!(
                "fault-decoded-from",
                from = values.text(from),
                place = place,
                to = values.text(to)
            )
        }
        Fault::Decoded { from, to, .. } => {
            say!("fault-decoded", from = values.text(from), to = values.text(to))
        }
        Fault::Decision { shared_marker: Some(_) } => {
            say!("fault-needless-marker", state = state(origin.is_live))
        }
        Fault::Untouched => say!("fault-untouched"),
        Fault::Undecoded { marker, .. } => say!("fault-undecoded", marker = values.text(marker)),
        Fault::Elsewhere { name, .. } => say!("fault-elsewhere", name = name),
        Fault::Rebound { name, .. } => say!("fault-rebound", name = name),
        Fault::PassedByValue { name } => say!("fault-by-value", name = name),
        Fault::Returned { .. } => say!("fault-returned"),

        // The count's sentence and the marks say it all.
        Fault::Itself { read: None } | Fault::Count | Fault::Decision { .. } => return None,
    })
}
