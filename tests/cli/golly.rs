//! Reading, writing and many generations, held against Golly's command-line engine.

use std::process::Command;

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::common::{noise, picture};
use crate::running::{Folder, Output};

/// The runs of an RLE text. Golly crops to the live cells, so this must be cropped already.
fn runs(rle: &str) -> String {
    rle.lines().filter(|line| !line.starts_with(['#', 'x'])).collect()
}

fn golly(folder: &Folder, file: &str, generations: u32) -> String {
    let mut command = Command::new("bgolly");
    command.args(["-q", "-q", "-m", &generations.to_string(), "-o", "golly.rle", file]);
    Output::of(command.current_dir(folder.path(""))).ok();
    runs(&folder.read("golly.rle"))
}

fn ours(folder: &Folder, args: &[&str]) -> String {
    let result = folder.life(&[&["run", "--format", "rle"], args].concat()).ok();
    let without_torus = result.replace(":T", ":P");
    runs(&folder.life_with_stdin(&["run", "-", "--infinite", "-n", "0"], &without_torus).ok())
}

#[rstest]
#[ignore = "needs bgolly"]
fn golly_opens_what_we_write_and_agrees_on_the_infinite_board(
    #[values("rle", "cells")] format: &str,
    #[values(0, 1, 300)] generations: u32,
) {
    let (folder, file) = (Folder::new(), format!("ours.{format}"));
    let board = noise(21, 90).to_string();
    folder
        .write("board", board)
        .write(&file, folder.life(&["run", "board", "-n0", "--pad=2", "--format", format]).ok());
    let expected = golly(&folder, &file, generations);
    assert_eq!(ours(&folder, &["board", "--infinite", "-n", &generations.to_string()]), expected);

    let read_back = ours(&folder, &["golly.rle", "-n", "0"]);
    assert_eq!(read_back, expected, "we read what Golly writes");
}

/// After many generations, a pattern that was placed one cell off has met the border differently.
#[rstest]
#[ignore = "needs bgolly"]
fn a_bounded_board_is_placed_and_stepped_as_in_golly(
    #[values("x = 7, y = 4", "x = 8, y = 5", "x = 0, y = 0", "#CXRLE Pos=-4,-1\nx = 7, y = 4")]
    header: &str,
    #[values("P12,11", "P13,14", "P70,9", "T12,11", "T13,14", "T70,9")] bounds: &str,
    #[values(7, 30)] generations: u32,
) {
    let (folder, soup) = (Folder::new(), picture("##.#.## .###..# #..##.# .##.###"));
    let body = ours(folder.write("soup", soup.to_string()), &["soup", "-n", "0"]);
    folder.write("in.rle", format!("{header}, rule = B3/S23:{bounds}\n{body}\n"));
    assert_eq!(
        ours(&folder, &["in.rle", "-n", &generations.to_string()]),
        golly(&folder, "in.rle", generations)
    );
}

#[test]
#[ignore = "needs bgolly"]
fn a_large_bounded_board_agrees_after_many_generations() {
    let folder = Folder::new();
    let rle = folder
        .write("soup", noise(150, 333).to_string())
        .life(&["run", "soup", "-n0", "--format=rle"])
        .ok();
    folder.write("in.rle", rle.replace("B3/S23", "B3/S23:P333,150"));
    folder.write("half.rle", folder.life(&["run", "in.rle", "-n", "500"]).ok());
    let expected = golly(&folder, "in.rle", 1000);
    assert_eq!(ours(&folder, &["soup", "-n", "1000"]), expected);
    assert_eq!(golly(&folder, "half.rle", 500), expected, "what we write keeps its edges");
}

#[rstest]
#[ignore = "needs bgolly"]
fn golly_wraps_what_we_write_as_we_do(
    #[values((3, 3), (3, 8), (9, 4), (40, 71))] size: (usize, usize),
    #[values(1, 2, 50)] generations: u32,
) {
    let folder = Folder::new();
    folder.write("soup", noise(size.0, size.1).to_string());
    folder.write("in.rle", folder.life(&["run", "soup", "--wrap", "-n0", "--format=rle"]).ok());
    assert_eq!(
        ours(&folder, &["soup", "--wrap", "-n", &generations.to_string()]),
        golly(&folder, "in.rle", generations)
    );
}
