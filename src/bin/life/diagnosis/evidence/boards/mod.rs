//! What the boards alone show of wrong code, in layers.
//!
//! 1. Does a call depend on earlier ones, leave the board alone, or leave stray values?
//! 2. On square boards, far from the edges: how does it count, and by which rule? (`interior`)
//! 3. Given that, what happens along each edge? (`edges`)
//! 4. Given both, which other shapes of board still go wrong?

mod decoder;
mod edges;
mod interior;
mod model;
mod observe;
mod patterns;

use crate::judge::{Halt, Outcome, Subject, Task, cases};
use decoder::Decoder;
pub use edges::{Edges, Side};
use model::Pair;
pub use model::{Beyond, MIDDLE, Model, OFFSETS, OVERWRITTEN};
use observe::{Observation, observe};

#[derive(Default)]
pub struct Boards {
    /// Whether a board gets another answer after earlier calls.
    pub keeps_state: bool,
    /// Whether every board ends as it began. The other facts are then of what the code returns.
    pub are_unchanged: bool,
    /// The values left in a board that are neither 0 nor 1.
    pub strays: Vec<String>,
    pub have_equal_rows: bool,
    pub fit_a_carried_count: bool,
    /// Whether the outer ring is always left as it was, or always comes out dead.
    pub ignore_the_ring: bool,
    /// A model that explains every cell of the interior, and how it fares at the edges.
    pub edges: Option<Edges>,
    /// Whether a square board crashes on an index, and whether that index is -1.
    pub crash_on_an_index: bool,
    pub crash_below_zero: bool,
    /// Whether every square board of 3x3 and more comes out correct.
    pub squares_pass: bool,
    /// The rows and columns of the boards that go wrong in a way that square ones do not.
    pub failing_shapes: Vec<(usize, usize)>,
}

impl Boards {
    /// `needs_earlier_calls` says that the failure is already known to depend on them.
    pub fn gather(subject: &dyn Subject, needs_earlier_calls: bool) -> Result<Self, Halt> {
        let inputs = cases::for_diagnosis();
        let mut seen = Vec::new();
        if !needs_earlier_calls {
            seen = observe(subject, &inputs, false)?;
        }
        let keeps_state = needs_earlier_calls || observe::depends_on_earlier_calls(subject, &seen)?;
        if keeps_state {
            seen = observe(subject, &inputs, true)?;
        }
        seen.retain(|observation| !observation.outcome.is_runaway());

        let are_unchanged = are_unchanged(&seen);
        if are_unchanged {
            seen.iter_mut().for_each(take_result);
        }
        Ok(Self { keeps_state, are_unchanged, ..Self::of(subject.task(), &seen) })
    }

    fn of(task: Task, seen: &[Observation]) -> Self {
        let (squares, others): (Vec<_>, Vec<_>) =
            seen.iter().partition(|observation| observation.is_roomy_square());
        let decoder = Decoder::learn(&squares);
        let pairs: Vec<Pair> = squares.iter().filter_map(|square| decoder.decode(square)).collect();

        let have_equal_rows = patterns::have_equal_rows(&pairs);
        let fit_a_carried_count = !have_equal_rows && patterns::fit_a_carried_count(task, &pairs);
        let needs_a_model = !have_equal_rows && !fit_a_carried_count;
        let model = needs_a_model.then(|| interior::fit(&pairs)).flatten();
        let edges = model.map(|model| Edges::fit(model, &pairs));

        let is_explained = |observation: &Observation| {
            let pair = decoder.decode(observation);
            pair.is_some_and(|pair| edges.as_ref().is_none_or(|edges| edges.accounts_for(&pair)))
        };
        // A shape is to blame only if every square could be read.
        let is_readable = pairs.len() == squares.len();
        let failing = others.into_iter().filter(|other| is_readable && !is_explained(other));
        Self {
            failing_shapes: failing.map(|other| (other.input.rows(), other.input.cols())).collect(),
            squares_pass: squares.iter().all(|square| square.is_correct()),
            strays: decoder.strays,
            have_equal_rows,
            fit_a_carried_count,
            ignore_the_ring: edges.is_some() && patterns::ignore_the_ring(&pairs),
            edges,
            crash_on_an_index: squares.iter().any(|square| square.outcome.is_index_error()),
            crash_below_zero: squares.iter().any(|square| square.outcome.is_negative_index()),
            ..Self::default()
        }
    }

    pub fn model(&self) -> Option<&Model> {
        self.edges.as_ref().map(|edges| &edges.model)
    }
}

fn are_unchanged(seen: &[Observation]) -> bool {
    let returned = || seen.iter().filter(|observation| observation.outcome.board().is_some());
    returned().any(|observation| observation.is_roomy_square() && !observation.is_correct())
        && returned().all(|observation| observation.outcome.is(&observation.input))
}

/// What the code returns in place of changing the board may hold more mistakes.
fn take_result(observation: &mut Observation) {
    if let Outcome::Returned { board, result: Some(result), .. } = &mut observation.outcome {
        *board = std::mem::take(result);
    }
}
