//! From an input that fails to a smallest one that fails in the same way, so that the verdict stays.

use super::subject::NEVER;
use super::{Call, Failure, Halt, Input, Outcome, Purpose, Subject, Verdict};

/// Each round is one run, and ends at the first smaller input that fails.
const MOST_ROUNDS: usize = 30;
/// Each endless loop that is found again has to be waited for.
const MOST_RUNAWAY_ROUNDS: usize = 7;

/// For the failed `call` on the last of the inputs that one run `tried`.
pub fn smallest_failure(
    subject: &dyn Subject,
    tried: &[Input],
    call: Call,
) -> Result<Failure, Halt> {
    let first = Failure::new(subject.task(), &[], &tried[tried.len() - 1], call);
    subject.prepare_trace();
    // To make an endless loop happen again would cost another time limit.
    if first.call.outcome.is_runaway() {
        return shrink(subject, first);
    }
    match reproduce(subject, tried, &first.call.outcome)? {
        Some(again) => shrink(subject, again),
        None => Ok(Failure { is_repeatable: false, ..first }),
    }
}

/// Makes the last of `tried` fail after a fresh start, and after as few of the others as it can.
fn reproduce(
    subject: &dyn Subject,
    tried: &[Input],
    first: &Outcome,
) -> Result<Option<Failure>, Halt> {
    let attempt = |earlier: &[Input], input: &Input| attempt(subject, earlier, input, first);
    let Some((input, earlier)) = tried.split_last() else { return Ok(None) };
    if let Some(alone) = attempt(&[], input)? {
        return Ok(Some(alone));
    }
    let Some(mut failure) = attempt(earlier, input)? else { return Ok(None) };
    // Keep whichever half of the earlier inputs still does it.
    while failure.earlier.len() > 1 {
        let (older, newer) = failure.earlier.split_at(failure.earlier.len() / 2);
        if let Some(shorter) = attempt(newer, input)? {
            failure = shorter;
        } else if let Some(shorter) = attempt(older, input)? {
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
    first: &Outcome,
) -> Result<Option<Failure>, Halt> {
    let inputs = [earlier, std::slice::from_ref(input)].concat();
    let call = subject.run(&inputs, Purpose::Verdict, NEVER)?.into_iter().nth(earlier.len());
    let failed = call.filter(|call| fails_alike(subject, input, &call.outcome, first));
    Ok(failed.map(|call| Failure::new(subject.task(), earlier, input, call)))
}

fn shrink(subject: &dyn Subject, failure: Failure) -> Result<Failure, Halt> {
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
        match smaller_failure(subject, &failure, &smallest, purpose)? {
            Some(smaller) => smallest = smaller,
            None => break,
        }
    }
    if smallest == failure.input {
        return Ok(failure);
    }
    Ok(attempt(subject, earlier, &smallest, &failure.call.outcome)?.unwrap_or(failure))
}

fn fails_alike(subject: &dyn Subject, input: &Input, outcome: &Outcome, first: &Outcome) -> bool {
    !subject.task().is_correct(input, outcome) && Verdict::of(outcome) == Verdict::of(first)
}

/// An input simpler than `input` that fails after the failure's earlier inputs.
fn smaller_failure(
    subject: &dyn Subject,
    failure: &Failure,
    input: &Input,
    purpose: Purpose,
) -> Result<Option<Input>, Halt> {
    let earlier = &failure.earlier;
    let mut batch = Vec::new();
    for candidate in subject.task().simpler(input, !earlier.is_empty()) {
        batch.extend_from_slice(earlier);
        batch.push(candidate);
    }
    if batch.is_empty() {
        return Ok(None);
    }
    let fails = |input: &Input, outcome: &Outcome| {
        !earlier.contains(input) && fails_alike(subject, input, outcome, &failure.call.outcome)
    };
    let calls = subject.run(&batch, purpose, &fails)?;
    Ok(match calls.iter().zip(batch).next_back() {
        Some((last, input)) if fails(&input, &last.outcome) => Some(input),
        _ => None,
    })
}
