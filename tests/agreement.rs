//! Every solution in the list agrees with the problem statement, and so with every other.

mod common;

use common::{boards, noise, oracle, picture, seeded};
use life_kata::{Approach, Board, solutions};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use rstest::rstest;

fn stepped(approach: &dyn Approach, board: &Board) -> Board {
    let mut board = board.clone();
    approach.step(&mut board);
    board
}

#[track_caller]
fn assert_all_step_to(board: &Board, expected: &Board) {
    for &approach in solutions::ALL {
        let (name, actual) = (approach.name(), stepped(approach, board));
        if actual != *expected {
            pretty_assertions::assert_str_eq!(
                expected.to_string(),
                actual.to_string(),
                "{name} on\n{board}"
            );
            panic!("{name} left values other than 0 and 1: {actual:?}");
        }
    }
}

#[rstest]
#[case::example1("[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]", "[[0,0,0],[1,0,1],[0,1,1],[0,1,0]]")]
#[case::example2("[[1,1],[1,0]]", "[[1,1],[1,1]]")]
#[case::no_rows("[]", "[]")]
#[case::no_columns("[[]]", "[[]]")]
#[case::several_empty_rows("[[],[],[]]", "[[],[],[]]")]
fn examples(#[case] board: Board, #[case] expected: Board) {
    assert_all_step_to(&board, &expected);
}

#[test]
fn each_solution_is_named_after_its_file_and_claims_a_time_and_a_space() {
    for approach in solutions::ALL {
        let path =
            common::cli::repo(&format!("solutions/{}.rs", approach.name().replace('-', "_")));
        assert_eq!(
            solutions::source(approach.name()).unwrap(),
            std::fs::read_to_string(path).unwrap()
        );
        assert!(approach.time().starts_with("O(") && approach.space().starts_with("O("));
    }
}

/// Each case is about the middle cell.
#[rstest]
#[case::underpopulation_alone("... .#. ...", false)]
#[case::underpopulation_with_one("#.. .#. ...", false)]
#[case::survival_with_two("#.. .#. ..#", true)]
#[case::survival_with_three("#.# .#. .#.", true)]
#[case::overcrowding_with_four("#.# .#. #.#", false)]
#[case::overcrowding_with_eight("### ### ###", false)]
#[case::birth_with_three("#.# ... .#.", true)]
#[case::no_birth_with_two("#.. ... ..#", false)]
#[case::no_birth_with_four("#.# ... #.#", false)]
fn the_four_rules(#[case] rows: &str, #[case] lives: bool) {
    let board = picture(rows);
    assert_eq!(oracle::next(&board).is_live(1, 1), lives, "the oracle");
    for &approach in solutions::ALL {
        assert_eq!(stepped(approach, &board).is_live(1, 1), lives, "{}", approach.name());
    }
}

fn assert_every_board_agrees(rows: usize, cols: usize) {
    for bits in 0..1u32 << (rows * cols) {
        let board = Board::from_fn(rows, cols, |i, j| bits >> (i * cols + j) & 1 == 1);
        assert_all_step_to(&board, &oracle::next(&board));
    }
}

#[test]
fn every_board_of_up_to_twelve_cells() {
    for rows in 1..=12 {
        for cols in 1..=12 / rows {
            assert_every_board_agrees(rows, cols);
        }
    }
}

#[test]
fn every_four_by_four_board() {
    assert_every_board_agrees(4, 4);
}

#[rstest]
fn widths_around_multiples_of_64(#[values(1, 2, 3, 4, 8, 16)] words: usize) {
    for cols in words * 64 - 2..=words * 64 + 2 {
        let board = noise(19, cols);
        assert_all_step_to(&board, &oracle::next(&board));
    }
}

fn mirrored(board: &Board) -> Board {
    Board::from_fn(board.rows(), board.cols(), |i, j| board.is_live(i, board.cols() - 1 - j))
}

fn transposed(board: &Board) -> Board {
    Board::from_fn(board.cols(), board.rows(), |i, j| board.is_live(j, i))
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn larger_boards_agree(board in boards(40, 150)) {
        assert_all_step_to(&board, &oracle::next(&board));
    }

    #[test]
    fn stepping_commutes_with_mirroring_and_transposing(board in boards(30, 90)) {
        for &approach in solutions::ALL {
            for turn in [mirrored, transposed] {
                let turned_first = stepped(approach, &turn(&board)).to_string();
                let stepped_first = turn(&stepped(approach, &board)).to_string();
                assert_eq!(turned_first, stepped_first, "{}", approach.name());
            }
        }
    }

    #[test]
    fn many_generations_agree(board in boards(30, 90), generations in 0..12u64) {
        let expected = oracle::after(&board, generations).to_string();
        for approach in solutions::ALL {
            let mut actual = board.clone();
            approach.advance(&mut actual, generations);
            assert_eq!(expected, actual.to_string(), "{}", approach.name());
        }
    }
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

#[rstest]
#[case("block", ".... .##. .##. ....", 2)]
#[case("blinker", "..... ..#.. ..#.. ..#.. .....", 4)]
#[case("glider_into_a_corner", ".#... ..#.. ###.. ..... .....", 12)]
fn known_patterns(#[case] name: &str, #[case] rows: &str, #[case] generations: usize) {
    for &approach in solutions::ALL {
        let film = film(approach, picture(rows), generations);
        insta::allow_duplicates! { insta::assert_snapshot!(name, film); }
    }
}
