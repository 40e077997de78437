//! Running the code on the diagnosis boards.

use life_kata::Board;

use crate::judge::outcome::{Cells, Outcome, has_shape};
use crate::judge::{Halt, Purpose, Subject, Task, cases};

/// How often code that dies on some boards is started again.
const MOST_RESTARTS: usize = 40;
/// How many boards get a start of their own, if a call depends on earlier ones.
const MOST_ISOLATED: usize = 12;

pub struct Observation {
    pub input: Board,
    pub expected: Board,
    pub outcome: Outcome,
}

/// Tries the boards in as few runs as crashes allow, or each in its own.
pub fn observe(
    subject: &dyn Subject,
    boards: &[Board],
    isolated: bool,
) -> Result<Vec<Observation>, Halt> {
    let task = subject.task();
    let boards: Vec<Board> =
        boards.iter().filter(|board| task.allows(&task.input_of(board))).cloned().collect();
    let mut seen: Vec<Observation> = Vec::new();
    for _ in 0..if isolated { MOST_ISOLATED } else { MOST_RESTARTS } {
        let rest = &boards[seen.len()..];
        if rest.is_empty() || seen.last().is_some_and(|last| last.outcome.is_runaway()) {
            break;
        }
        for (input, call) in
            rest.iter().zip(subject.run_boards(rest, Purpose::Probe, &|_, _| isolated)?)
        {
            seen.push(Observation::new(task, input, call.outcome));
        }
    }
    Ok(seen)
}

/// Whether a board that was tried late gets another answer alone, and the same one each time.
pub fn depends_on_earlier_calls(subject: &dyn Subject, seen: &[Observation]) -> Result<bool, Halt> {
    let is_late = |observation: &&Observation| observation.input.rows() == cases::LATE_SIDE;
    let Some(late) =
        seen.iter().filter(is_late).rfind(|observation| !observation.outcome.is_runaway())
    else {
        return Ok(false);
    };
    let first = subject.run_alone(&late.input, Purpose::Verdict)?.outcome;
    if first.board() == late.outcome.board() {
        return Ok(false);
    }
    let second = subject.run_alone(&late.input, Purpose::Verdict)?.outcome;
    Ok(first.board() == second.board())
}

impl Observation {
    pub fn new(task: Task, input: &Board, outcome: Outcome) -> Self {
        Self { input: input.clone(), expected: task.next(input), outcome }
    }

    pub fn is_correct(&self) -> bool {
        self.outcome.is(&self.expected)
    }

    /// The board after the call, if it still has its shape.
    pub fn cells(&self) -> Option<&Cells> {
        self.outcome.board().filter(|cells| has_shape(cells, &self.input))
    }

    /// The squares are where everything but a mistake about shape is read from.
    pub fn is_roomy_square(&self) -> bool {
        self.input.rows() == self.input.cols() && self.input.rows() > 2
    }
}
