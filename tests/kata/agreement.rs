//! Every solution agrees with the problem statement, and so with every other.

use std::fs;
use std::path::PathBuf;

use life_kata::{Approach, Board, solutions};
use pretty_assertions::{assert_eq, assert_str_eq};
use proptest::prelude::*;
use rstest::rstest;
use rstest_reuse::apply;

use crate::common::{boards, noise, oracle, picture, seeded};
use crate::{every_solution, solution};

fn stepped(approach: &dyn Approach, board: &Board) -> Board {
    let mut board = board.clone();
    approach.step(&mut board);
    board
}

#[track_caller]
fn assert_steps_to(approach: &dyn Approach, board: &Board, expected: &Board) {
    let actual = stepped(approach, board);
    if actual != *expected {
        assert_str_eq!(expected.to_string(), actual.to_string(), "on\n{board}");
        panic!("it left values other than 0 and 1: {actual:?}");
    }
}

/// `#[files]` looks at the folder when the tests are built, which an unlisted file does not cause.
/// So this test looks when it runs.
#[test]
fn every_file_is_listed_once() {
    let mut files = Vec::new();
    for entry in fs::read_dir("solutions").unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        if file.ends_with(".rs") && file != "mod.rs" && file != "naive.rs" {
            files.push(file);
        }
    }
    let mut listed = Vec::new();
    for approach in solutions::ALL {
        listed.push(format!("{}.rs", approach.name().replace('-', "_")));
    }
    files.sort();
    listed.sort();
    assert_eq!(files, listed, "the files in solutions/, and the names in its `ALL`");
}

#[apply(every_solution)]
fn has_its_source_and_claims_a_time_and_a_space(file: PathBuf) {
    let approach = solution(&file);
    let source = solutions::source(approach.name()).expect("a line in `solutions::source`");
    assert_str_eq!(source, fs::read_to_string(file).unwrap());
    assert!(approach.time().starts_with("O(") && approach.space().starts_with("O("));
}

#[apply(every_solution)]
#[case::example1("[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]", "[[0,0,0],[1,0,1],[0,1,1],[0,1,0]]")]
#[case::example2("[[1,1],[1,0]]", "[[1,1],[1,1]]")]
#[case::no_rows("[]", "[]")]
#[case::no_columns("[[]]", "[[]]")]
#[case::several_empty_rows("[[],[],[]]", "[[],[],[]]")]
fn examples(#[case] board: Board, #[case] expected: Board, file: PathBuf) {
    assert_steps_to(solution(&file), &board, &expected);
}

/// Each case is about the middle cell.
#[apply(every_solution)]
#[case::underpopulation_alone("... .#. ...", false)]
#[case::underpopulation_with_one("#.. .#. ...", false)]
#[case::survival_with_two("#.. .#. ..#", true)]
#[case::survival_with_three("#.# .#. .#.", true)]
#[case::overcrowding_with_four("#.# .#. #.#", false)]
#[case::overcrowding_with_eight("### ### ###", false)]
#[case::birth_with_three("#.# ... .#.", true)]
#[case::no_birth_with_two("#.. ... ..#", false)]
#[case::no_birth_with_four("#.# ... #.#", false)]
fn the_four_rules(#[case] rows: &str, #[case] lives: bool, file: PathBuf) {
    let board = picture(rows);
    assert_eq!(oracle::next(&board).is_live(1, 1), lives, "the oracle");
    assert_eq!(stepped(solution(&file), &board).is_live(1, 1), lives);
}

fn assert_every_board_agrees(approach: &dyn Approach, rows: usize, cols: usize) {
    for bits in 0..(1u32 << (rows * cols)) {
        let board = Board::from_fn(rows, cols, |i, j| ((bits >> (i * cols + j)) & 1) == 1);
        assert_steps_to(approach, &board, &oracle::next(&board));
    }
}

#[apply(every_solution)]
fn every_board_of_up_to_twelve_cells(file: PathBuf) {
    let approach = solution(&file);
    for rows in 1..=12 {
        for cols in 1..=(12 / rows) {
            assert_every_board_agrees(approach, rows, cols);
        }
    }
}

#[apply(every_solution)]
#[ignore = "slow without optimisation"]
fn every_board_of_four_by_four(file: PathBuf) {
    assert_every_board_agrees(solution(&file), 4, 4);
}

#[apply(every_solution)]
fn widths_around_multiples_of_64(file: PathBuf) {
    for width in [64, 128, 192, 256, 512, 1024] {
        for cols in (width - 2)..=(width + 2) {
            let board = noise(19, cols);
            assert_steps_to(solution(&file), &board, &oracle::next(&board));
        }
    }
}

#[apply(every_solution)]
fn larger_boards(file: PathBuf) {
    proptest!(seeded(64), |(board in boards(40, 150))| {
        assert_steps_to(solution(&file), &board, &oracle::next(&board));
    });
}

#[apply(every_solution)]
fn many_generations(file: PathBuf) {
    proptest!(seeded(64), |(board in boards(30, 90), generations in 0..12u64)| {
        let mut actual = board.clone();
        solution(&file).advance(&mut actual, generations);
        assert_str_eq!(oracle::after(&board, generations).to_string(), actual.to_string());
    });
}

fn mirrored(board: &Board) -> Board {
    Board::from_fn(board.rows(), board.cols(), |i, j| board.is_live(i, board.cols() - 1 - j))
}

fn transposed(board: &Board) -> Board {
    Board::from_fn(board.cols(), board.rows(), |i, j| board.is_live(j, i))
}

#[apply(every_solution)]
fn stepping_commutes_with_mirroring_and_transposing(file: PathBuf) {
    let approach = solution(&file);
    proptest!(seeded(64), |(board in boards(30, 90))| {
        for turn in [mirrored, transposed] {
            assert_steps_to(approach, &turn(&board), &turn(&stepped(approach, &board)));
        }
    });
}

/// The generations side by side, from 0 on.
fn film(approach: &dyn Approach, mut board: Board, generations: usize) -> String {
    let mut lines = vec![String::new(); board.rows()];
    for _ in 0..=generations {
        for (line, row) in lines.iter_mut().zip(board.to_string().lines()) {
            *line += &format!("{row}  ");
        }
        approach.step(&mut board);
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

#[apply(every_solution)]
#[case("block", ".... .##. .##. ....", 2)]
#[case("blinker", "..... ..#.. ..#.. ..#.. .....", 4)]
#[case("glider_into_a_corner", ".#... ..#.. ###.. ..... .....", 12)]
fn known_patterns(
    #[case] name: &str,
    #[case] rows: &str,
    #[case] generations: usize,
    file: PathBuf,
) {
    let film = film(solution(&file), picture(rows), generations);
    insta::assert_snapshot!(name, film);
}
