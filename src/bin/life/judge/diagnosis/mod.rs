//! Naming mistakes from behaviour alone, in layers.
//!
//! 1. Does a call depend on earlier ones, leave the board alone, or leave stray values?
//! 2. On square boards, far from the edges: how does it count, and by which rule? (`interior`)
//! 3. Given that, what happens along each edge? (`edges`)
//! 4. Given both, which other shapes of board still misbehave? (`shapes`)
//!
//! A name is given only if it explains every cell that was seen. No name beats a wrong one.

mod carried;
mod decoder;
mod edges;
mod evidence;
mod interior;
mod mistake;
mod model;
mod observe;
mod shapes;

use std::cell::OnceCell;

use life_kata::Board;

use super::judgement::Example;
use super::outcome::{Outcome, equals};
use super::task::{Clue, wrap};
use super::{Halt, Subject, Task, cases};
use decoder::Decoder;
use edges::Edges;
pub use mistake::{Mistake, Side, Unchanged, Zone};
use model::Pair;
use observe::{Observation, observe};

pub struct Diagnosis {
    pub mistakes: Vec<Mistake>,
    pub clues: Vec<Clue>,
    task: Task,
    seen: Vec<Observation>,
    decoder: Decoder,
    edges: Option<Edges>,
    /// What came of the small boards, once an example has been asked for.
    small: OnceCell<Vec<Observation>>,
}

/// `stateful` says that the failure is already known to need an earlier call.
pub fn diagnose(subject: &dyn Subject, stateful: bool) -> Result<Diagnosis, Halt> {
    let (boards, mut mistakes) = (cases::for_diagnosis(), Vec::new());
    let mut seen = if stateful { Vec::new() } else { observe(subject, &boards, false)? };
    if stateful || observe::depends_on_earlier_calls(subject, &seen)? {
        mistakes.push(Mistake::KeepsState);
        seen = observe(subject, &boards, true)?;
    }
    seen.retain(|it| !it.outcome.is_runaway());

    if let Some(why) = unchanged_board(&seen) {
        mistakes.push(Mistake::BoardUnchanged(why));
        take_results(&mut seen);
    }
    let squares: Vec<_> = seen.iter().filter(|it| it.is_roomy_square()).collect();
    let decoder = Decoder::learn(&squares);
    let (task, (clues, edges, small)) = (subject.task(), Default::default());
    let mut diagnosis = Diagnosis { mistakes, clues, task, seen, decoder, edges, small };
    diagnosis.read_boards();
    Ok(diagnosis)
}

fn unchanged_board(seen: &[Observation]) -> Option<Unchanged> {
    let returned = || seen.iter().filter(|it| it.outcome.board().is_some());
    let should_change = |it: &Observation| it.is_roomy_square() && !it.is_right();
    if !returned().any(should_change) || !returned().all(|it| it.outcome.is(&it.input)) {
        return None;
    }
    let (mut is_right, mut is_new) = (true, false);
    for observation in returned() {
        let Outcome::Returned { result: Some(result), .. } = &observation.outcome else {
            return Some(Unchanged::Somehow);
        };
        is_right &= equals(result, &observation.expected);
        is_new |= !equals(result, &observation.input);
    }
    Some(if is_new { Unchanged::Returns { is_right } } else { Unchanged::Somehow })
}

/// What the code returns in place of changing the board may hold more mistakes.
fn take_results(seen: &mut [Observation]) {
    for observation in seen {
        if let Outcome::Returned { board, result: Some(result), .. } = &mut observation.outcome {
            *board = std::mem::take(result);
        }
    }
}

impl Diagnosis {
    fn read_boards(&mut self) {
        let (squares, others): (Vec<_>, Vec<_>) =
            self.seen.iter().partition(|it| it.is_roomy_square());
        let pairs: Vec<Pair> = squares.iter().filter_map(|it| self.decoder.decode(it)).collect();

        let mut mistakes = Vec::new();
        if !self.decoder.strays.is_empty() {
            mistakes.push(Mistake::NotDecoded { strays: self.decoder.strays.clone() });
        }
        if let Some(mistake) = shared_rows(&pairs).or_else(|| carried::mistake(self.task, &pairs)) {
            mistakes.push(mistake);
        } else if let Some(model) = interior::fit(&pairs) {
            mistakes.extend(interior::mistakes(&model));
            let edges = Edges::fit(model, &pairs);
            mistakes.extend(edges.mistakes(&pairs, &mistakes));
            if self.task == Task::Wrap {
                mistakes.retain(|it| !matches!(it, Mistake::WrapsAround { spills: false, .. }));
                let (dead, faulty) = edges.unwrapped();
                self.clues = wrap::clues(dead, &faulty, false);
            }
            self.edges = Some(edges);
        }
        if squares.iter().any(|it| it.outcome.is_index_error()) {
            mistakes.push(Mistake::OutOfBounds);
            if self.task == Task::Wrap && squares.iter().any(|it| it.outcome.is_negative_index()) {
                self.clues = wrap::clues(Vec::new(), &[], true);
            }
        }

        // A shape is to blame only if every square could be read.
        if pairs.len() == squares.len() {
            let misbehaving = others.into_iter().filter(|it| !self.accounts_for(it));
            let shapes: Vec<_> = misbehaving.map(|it| (it.input.rows(), it.input.cols())).collect();
            self.mistakes.extend(shapes::mistakes(&shapes));
        }
        self.mistakes.extend(mistakes);
    }

    /// Whether this one call shows the mistake.
    pub fn shows(&self, mistake: &Mistake, input: &Board, outcome: &Outcome) -> bool {
        self.is_shown_by(mistake, &Observation::new(self.task, input, outcome.clone()))
    }

    /// A smallest board that shows the mistake.
    pub fn example_of(
        &self,
        subject: &dyn Subject,
        mistake: &Mistake,
    ) -> Result<Option<Example>, Halt> {
        // After other calls, code that keeps state shows nothing for certain.
        if self.small.get().is_none() && !self.mistakes.contains(&Mistake::KeepsState) {
            let mut small = observe(subject, &cases::for_examples(), false)?;
            if matches!(self.mistakes.first(), Some(Mistake::BoardUnchanged(_))) {
                take_results(&mut small);
            }
            self.small.get_or_init(|| small);
        }
        let all = self.small.get().into_iter().flatten().chain(&self.seen);
        let showing = all.filter(|it| self.is_shown_by(mistake, it));
        let smallest = showing.min_by_key(|it| cases::weight(&it.input));
        Ok(smallest
            .map(|it| Example { input: it.input.clone(), actual: it.outcome.board().cloned() }))
    }
}

/// `[[0] * n] * m` and its kin. As the result, it makes all rows equal. As the copy that is
/// counted from, it spares the first and the last, which have fewer neighbours.
fn shared_rows(pairs: &[Pair]) -> Option<Mistake> {
    let mut any_mixed = false;
    for pair in pairs {
        let [_, inner @ .., _] = pair.after.cells() else { return None };
        let row = &inner[0];
        if inner.iter().any(|other| other != row) {
            return None;
        }
        // Rows that are all dead or all live are equal for many other reasons.
        let middle = &row[1..row.len() - 1];
        any_mixed |= middle.contains(&0) && middle.contains(&1);
    }
    any_mixed.then_some(Mistake::SharedRows { name: None })
}
