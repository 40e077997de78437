//! From an input that fails to a smallest one that still does.

use super::subject::NEVER;
use super::{Failure, Halt, Input, Outcome, Purpose, Subject};

/// Each round is one run, and ends at the first smaller input that fails.
const MOST_ROUNDS: usize = 30;
/// Each endless loop that is found again has to be waited for.
const MOST_RUNAWAY_ROUNDS: usize = 7;

/// Makes the last of `tried` fail after a fresh start, and after as few of the others as it can.
pub fn reproduce(subject: &dyn Subject, tried: &[Input]) -> Result<Option<Failure>, Halt> {
    let Some((input, earlier)) = tried.split_last() else { return Ok(None) };
    if let Some(alone) = attempt(subject, &[], input)? {
        return Ok(Some(alone));
    }
    let Some(mut failure) = attempt(subject, earlier, input)? else { return Ok(None) };
    // Keep whichever half of the earlier inputs still does it.
    while failure.earlier.len() > 1 {
        let (first, second) = failure.earlier.split_at(failure.earlier.len() / 2);
        if let Some(shorter) = attempt(subject, second, input)? {
            failure = shorter;
        } else if let Some(shorter) = attempt(subject, first, input)? {
            failure = shorter;
        } else {
            break;
        }
    }
    Ok(Some(failure))
}

/// The failure of `input` after `earlier`, if it fails.
fn attempt(
    subject: &dyn Subject,
    earlier: &[Input],
    input: &Input,
) -> Result<Option<Failure>, Halt> {
    let inputs = [earlier, std::slice::from_ref(input)].concat();
    let call = subject.run(&inputs, Purpose::Verdict, NEVER)?.into_iter().nth(earlier.len());
    let failed = call.filter(|call| !subject.task().is_right(input, &call.outcome));
    Ok(failed.map(|call| Failure::new(subject.task(), earlier, input, call)))
}

pub fn shrink(subject: &dyn Subject, failure: Failure) -> Result<Failure, Halt> {
    let earlier = &failure.earlier;
    if earlier.len() > 1 {
        return Ok(failure);
    }
    let (purpose, rounds) = if failure.call.outcome.is_runaway() {
        (Purpose::Runaway, MOST_RUNAWAY_ROUNDS)
    } else {
        (Purpose::Verdict, MOST_ROUNDS)
    };
    let mut smallest = failure.input.clone();
    for _ in 0..rounds {
        match smaller_failure(subject, earlier, &smallest, purpose)? {
            Some(smaller) => smallest = smaller,
            None => break,
        }
    }
    if smallest == failure.input {
        return Ok(failure);
    }
    Ok(attempt(subject, earlier, &smallest)?.unwrap_or(failure))
}

/// An input simpler than `input` that fails after `earlier`.
fn smaller_failure(
    subject: &dyn Subject,
    earlier: &[Input],
    input: &Input,
    purpose: Purpose,
) -> Result<Option<Input>, Halt> {
    let mut batch = Vec::new();
    for candidate in subject.task().simpler(input, !earlier.is_empty()) {
        batch.extend_from_slice(earlier);
        batch.push(candidate);
    }
    if batch.is_empty() {
        return Ok(None);
    }
    let fails = |input: &Input, outcome: &Outcome| {
        !earlier.contains(input) && !subject.task().is_right(input, outcome)
    };
    let calls = subject.run(&batch, purpose, &fails)?;
    Ok(match calls.iter().zip(batch).next_back() {
        Some((last, input)) if fails(&input, &last.outcome) => Some(input),
        _ => None,
    })
}
