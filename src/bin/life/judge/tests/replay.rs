//! The replay on closures that record their own steps. Line 2 is the loop over the cells, 3 reads
//! a neighbour, 4 writes, and 6 and 7 are a later pass.

use pretty_assertions::assert_eq;
use rstest::rstest;

use super::*;
use crate::judge::diagnosis::Mistake::{self, *};
use crate::judge::diagnosis::{Side, Unchanged};
use crate::judge::replay::{Cell, Event, Op, Step, Story, Write, WrongCells};

/// The caller's board, and a grid `next` whose rows may all be one.
struct Run {
    board: Grid,
    next: Grid,
    shares_rows: bool,
    steps: Vec<Step>,
}

impl Run {
    fn access(&mut self, line: u32, on_board: bool, (row, col): Cell, value: Option<i32>) -> i32 {
        let list = if self.shares_rows && !on_board { 0 } else { row };
        let cell = &mut if on_board { &mut self.board } else { &mut self.next }[list][col];
        *cell = value.unwrap_or(*cell);
        self.steps.push(Step::Access(Event {
            op: if value.is_some() { Op::Write } else { Op::Read },
            name: if on_board { "board" } else { "next" }.into(),
            row_id: 2 * list as u64 + u64::from(on_board),
            value: (*cell).into(),
            site: 10 + 2 * line as usize + usize::from(value.is_some()),
            on_board,
            row,
            col,
            line,
        }));
        *cell
    }

    fn get(&mut self, line: u32, cell: Cell) -> i32 {
        self.access(line, true, cell, None)
    }

    fn set(&mut self, line: u32, cell: Cell, value: i32) {
        self.access(line, true, cell, Some(value));
    }

    fn each_cell(&mut self, line: u32, mut turn: impl FnMut(&mut Self, Cell)) {
        let (rows, cols) = (self.board.len(), self.board[0].len());
        for n in 0..rows * cols {
            self.steps.push(Step::Enter { site: line as usize, lines: line..=line + 2 });
            turn(self, (n / cols, n % cols));
        }
    }

    fn neighbours(&self, (i, j): Cell) -> Vec<Cell> {
        let all = (0..9).map(|n| ((i + n / 3).wrapping_sub(1), (j + n % 3).wrapping_sub(1)));
        all.filter(|&(r, c)| (r, c) != (i, j) && r < self.board.len() && c < self.board[0].len())
            .collect()
    }

    /// Whether a cell lives next, if `count` says what each neighbour counts for.
    fn lives(&mut self, cell: Cell, count: impl Fn(&mut Self, Cell) -> i32) -> bool {
        let count: i32 = self.neighbours(cell).into_iter().map(|it| count(self, it)).sum();
        count == 3 || (count == 2 && self.get(4, cell) & 1 == 1)
    }

    /// The first pass of the bit trick.
    fn mark(&mut self, count: impl Fn(&mut Self, Cell, Cell) -> i32, marker: fn(i32) -> i32) {
        self.each_cell(2, |run, cell| {
            if run.lives(cell, |run, other| count(run, cell, other)) {
                let old = run.get(4, cell);
                run.set(4, cell, marker(old));
            }
        });
    }

    fn finish(&mut self, decode: fn(i32) -> i32) {
        self.each_cell(5, |run, cell| {
            let held = run.get(6, cell);
            run.set(6, cell, decode(held));
        });
    }

    fn fill_next(&mut self) {
        self.each_cell(2, |run, cell| {
            let lives = run.lives(cell, |run, other| run.get(3, other));
            run.access(4, false, cell, Some(lives.into()));
        });
    }
}

fn low_bit(run: &mut Run, _: Cell, other: Cell) -> i32 {
    run.get(3, other) & 1
}

fn bit_trick(run: &mut Run, count: fn(&mut Run, Cell, Cell) -> i32) {
    run.mark(count, |old| old | 2);
    run.finish(|held| held >> 1);
}

/// The second is how the code behaves when it is traced.
struct Recorded(fn(&mut Run), fn(&mut Run));

fn record(code: fn(&mut Run), board: &Board) -> Trace {
    let next = vec![vec![0; board.cols()]; board.rows()];
    let mut run = Run { board: unchanged(board), next, shares_rows: false, steps: Vec::new() };
    code(&mut run);
    Trace { outcome: left(run.board), steps: run.steps }
}

impl Subject for Recorded {
    fn task(&self) -> Task {
        Task::Classic
    }

    fn run(&self, boards: &[Input], purpose: Purpose, stop: Stop) -> Result<Vec<Call>, Halt> {
        Closure(|_: &[Board], board: &Board| record(self.0, board).outcome)
            .run(boards, purpose, stop)
    }

    fn trace(&self, boards: &[Board]) -> Result<Vec<Trace>, Halt> {
        Ok(boards.iter().map(|board| record(self.1, board)).collect())
    }

    fn listing(&self) -> &Listing {
        &NO_SOURCE
    }

    fn gauge(&self) -> Gauge {
        Gauge::TRACED
    }
}

fn write(line: u32, value: i32) -> Write {
    Write { line, value: value.into() }
}

fn missed(cell: Cell) -> Story {
    Story::WrongCells(WrongCells { missed: vec![cell], ..WrongCells::default() })
}

fn overwrites(run: &mut Run) {
    run.each_cell(2, |run, cell| {
        let lives = run.lives(cell, |run, other| run.get(3, other));
        run.set(4, cell, lives.into());
    });
}

fn erases_the_old_bit(run: &mut Run) {
    run.mark(low_bit, |_| 2);
    run.finish(|held| held >> 1);
}

fn keeps_the_wrong_bit(run: &mut Run) {
    run.mark(low_bit, |old| old | 2);
    run.finish(|held| held & 1);
}

fn decides_after_each_neighbour(run: &mut Run) {
    run.each_cell(2, |run, cell| {
        let (mut count, old) = (0, run.get(4, cell));
        for other in run.neighbours(cell) {
            count += run.get(3, other) & 1;
            if count == 3 || (count == 2 && old == 1) {
                run.set(4, cell, old | 2);
            }
        }
    });
    run.finish(|held| held >> 1);
}

fn shares_rows(run: &mut Run) {
    run.shares_rows = true;
    run.fill_next();
    run.each_cell(5, |run, cell| {
        let next = run.access(6, false, cell, None);
        run.set(6, cell, next);
    });
}

fn stops_a_column_early(run: &mut Run) {
    run.mark(low_bit, |old| old | 2);
    let last = run.board[0].len() - 1;
    // As if the last column had had no turn.
    let (mut steps, mut turn) = (Vec::new(), 0);
    for step in std::mem::take(&mut run.steps) {
        turn += usize::from(step.block().is_some());
        steps.extend((turn % (last + 1) != 0).then_some(step));
    }
    run.steps = steps;
    run.board.iter_mut().for_each(|row| row[last] &= 1);
    run.finish(|held| held >> 1);
}

#[rstest]
#[case::overwrites(
    overwrites,
    Story::Changed { neighbour: (0, 0), by: write(4, 0), is_lost: true },
    &[ReadsUpdatedCells { false_copy: None }]
)]
#[case::reads_both_bits(
    |run: &mut Run| bit_trick(run, |run, _, other| run.get(3, other)),
    Story::Changed { neighbour: (0, 1), by: write(4, 3), is_lost: false },
    &[MissingMask { counts_as: [2, 1, 3], is_erased: false }]
)]
#[case::erases_the_old_bit(
    erases_the_old_bit,
    Story::Changed { neighbour: (0, 0), by: write(4, 2), is_lost: true },
    &[MissingMask { counts_as: [0, 1, 0], is_erased: true }]
)]
#[case::keeps_the_wrong_bit(
    keeps_the_wrong_bit,
    Story::Undone { right: None, wrong: write(6, 1) },
    &[WrongDecode { markers: vec![("1".into(), true), ("2".into(), false)], restores: true }]
)]
#[case::forgets_the_last_pass(
    |run: &mut Run| run.mark(low_bit, |old| old | 2),
    Story::Unfinished(None),
    &[NotDecoded { strays: vec!["3".into()] }]
)]
#[case::reads_and_counts_nothing(
    |run: &mut Run| bit_trick(run, |run, _, other| run.get(3, other) >> 1),
    Story::WrongDecision(Some(write(6, 0))),
    &[]
)]
#[case::counts_only_the_right_neighbour(
    |run: &mut Run| bit_trick(run, |run, (i, j), other| match other == (i, j + 1) {
        true => run.get(3, other) & 1,
        false => 0,
    }),
    missed((0, 0)),
    &[WrongNeighbours {
        never: vec![(-1, -1), (-1, 0), (-1, 1), (0, -1), (1, -1), (1, 0), (1, 1)],
        doubly: vec![],
    }]
)]
#[case::counts_only_the_top_row(
    |run: &mut Run| bit_trick(run, |run, _, other| if other.0 == 0 { run.get(3, other) & 1 } else { 0 }),
    missed((2, 0)),
    &[EdgeMiscount { zones: vec![] }]
)]
#[case::decides_early(decides_after_each_neighbour, Story::TooEarly(write(4, 2)), &[DecidesTooEarly])]
#[case::shares_rows(
    shares_rows,
    Story::SharedRows { name: "next".into() },
    &[SharedRows { name: Some("next".into()) }]
)]
#[case::never_copies_back(
    Run::fill_next,
    Story::NeverArrived { name: "next".into() },
    &[BoardUnchanged(Unchanged::WritesElsewhere("next".into()))]
)]
#[case::does_nothing(|_: &mut Run| {}, Story::NothingArrives, &[BoardUnchanged(Unchanged::Somehow)])]
#[case::stops_early(stops_a_column_early, Story::NeverVisited, &[SkipsSides { sides: vec![Side::Right] }])]
fn the_story_and_the_names(
    #[case] code: fn(&mut Run),
    #[case] story: Story,
    #[case] mistakes: &[Mistake],
) {
    let failure = failure_of(&Recorded(code, code));
    let named: Vec<_> = failure.mistakes.into_iter().map(|named| named.mistake).collect();
    assert_eq!((failure.account.unwrap().story, &named[..]), (story, mistakes));
}

#[test]
fn a_changed_neighbour_is_shown_with_the_write_that_changed_it() {
    let account = failure_of(&Recorded(overwrites, overwrites)).account.unwrap();
    let shown: Vec<_> = (account.entries.iter())
        .map(|it| (it.event.op, it.cell, it.was_live, it.changed_by.as_ref().map(|it| it.line)))
        .collect();
    let (changed, plain) =
        ((Op::Read, (0, 0), Some(true), Some(4)), (Op::Read, (0, 2), None, None));
    assert_eq!(shown, [changed, plain, (Op::Write, (0, 1), None, None)]);
}

#[test]
fn a_trace_that_ends_otherwise_is_not_used() {
    let failure = failure_of(&Recorded(overwrites, |run| bit_trick(run, low_bit)));
    assert!(failure.account.is_none() && failure.quote.is_empty());
    assert_eq!(failure.mistakes[0].mistake.id(), "reads-updated-cells");
}

#[test]
fn a_mistake_that_the_board_does_not_show_gets_a_board_that_does() {
    let forgets = |run: &mut Run| run.mark(low_bit, |old| old | 2);
    let failure = failure_of(&Recorded(forgets, forgets));
    let example = failure.mistakes[0].example.as_ref().unwrap();
    assert_eq!((failure.input, &example.input), (input("[[1]]"), &board("[[1,1,1]]")));
    assert!(failure_of(&Recorded(overwrites, overwrites)).mistakes[0].example.is_none());
}
