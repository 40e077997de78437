//! Each check, on recorded traces of one Python solution with one slip in it.
//!
//! A change to the outline gives the nodes other numbers. To record the traces again, run
//! `UPDATE_DOCS=1 cargo test --bin life diagnosis::tests::checks -- --ignored`.

use pretty_assertions::assert_eq;
use rstest::rstest;
use rstest_reuse::{apply, template};

use super::recorded::Recorded;
use crate::diagnosis::evidence::Traces;
use crate::diagnosis::finding::{Finding, Habits, Label};
use crate::judge::{Subject, Task};

const CORRECT: &str = "\
def gameOfLife(board):
    rows, cols = len(board), len(board[0])
    out = [[0] * cols for _ in range(rows)]
    live = 0
    for i in range(0, rows):
        for j in range(cols):
            live = 0  # For each cell.
            for r in range(max(i - 1, 0), min(i + 2, rows)):
                for c in range(max(j - 1, 0), min(j + 2, cols)):
                    if (r, c) != (i, j):
                        live += board[r][c]
            if live == 3 or live == 2 and board[i][j]: out[i][j] = 1
    board[:] = out
";

/// The text that is replaced, a board that then fails, the fault, and the line that has it.
#[template]
#[rstest]
#[case(
    "[[0] * cols for _ in range(rows)]",
    "[[0] * cols] * rows",
    "[[1,1],[1,1],[0,0]]",
    "SharedRows",
    3
)]
#[case("range(0, rows)", "range(1, rows)", "[[1,1,1]]", "NoTurn", 5)]
#[case("if live == 3", "    if live == 3", "[[1,1,1],[1,1,1],[0,0,0]]", "Early", 12)]
#[case("live = 0  # For", "# For", "[[1,1]]", "Carried", 4)]
#[case("max(i - 1, 0)", "max(i - 2, 0)", "[[1],[1],[1]]", "NotANeighbour", 8)]
#[case("min(j + 2, cols)", "min(j + 1, cols)", "[[1,1,1]]", "Missed", 9)]
#[case("+= board[r][c]", "+= 2 * board[r][c]", "[[1,1,1]]", "Miscounted", 11)]
#[case("live == 2 and", "live <= 2 and", "[[1]]", "Decision", 12)]
#[case("board[:] = out", "board = out", "[[1]]", "Rebound", 13)]
#[case("min(i + 2, rows)", "min(i + 2, rows + 1)", "[[1]]", "Crash", 8)]
fn slips(
    #[case] from: &str,
    #[case] to: &str,
    #[case] board: &str,
    #[case] fault: &str,
    #[case] line: u32,
) {
}

fn source(from: &str, to: &str) -> String {
    assert_eq!(CORRECT.matches(from).count(), 1);
    CORRECT.replace(from, to)
}

fn finding(recorded: &Recorded, board: &str) -> Finding {
    let input = Task::Classic.input_of(&board.parse().unwrap());
    let outcome = recorded.trace(&[]).unwrap().remove(0).outcome;
    let traces = Traces::gather(recorded, &[], &input, &outcome).unwrap().unwrap();
    Finding::of(&Habits::learn(&traces), false).unwrap()
}

fn fault_and_line(finding: Finding) -> (String, Option<u32>) {
    let fault = finding.fault.as_ref().map_or("Crash".to_owned(), |fault| format!("{fault:?}"));
    (fault.split(' ').take(1).collect(), finding.line())
}

#[apply(slips)]
fn a_check_finds_its_fault_and_marks_the_slip(
    from: &str,
    to: &str,
    board: &str,
    fault: &str,
    line: u32,
) {
    let recorded = Recorded::load(fault, &source(from, to));
    assert_eq!(fault_and_line(finding(&recorded, board)), (fault.to_owned(), Some(line)));
}

#[apply(slips)]
#[ignore = "needs python3"]
fn a_fresh_trace_gives_the_same(from: &str, to: &str, board: &str, fault: &str, line: u32) {
    let recorded = Recorded::record(fault, &source(from, to), board);
    assert_eq!(fault_and_line(finding(&recorded, board)), (fault.to_owned(), Some(line)));
}

#[test]
fn a_marked_condition_says_how_it_groups() {
    let recorded = Recorded::load("Decision", &source("live == 2 and", "live <= 2 and"));
    let marks = finding(&recorded, "[[1]]").marks;
    let note = Label::ReadsAs("live == 3 or (live <= 2 and board[i][j])".to_owned());
    assert!(marks.iter().any(|mark| mark.label == note), "{marks:?}");
}
