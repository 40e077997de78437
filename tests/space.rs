//! The space that each solution claims is the space that it takes.

mod common;

use std::io;
use std::path::PathBuf;

use common::{noise, solution};
use life_kata::{Approach, format, solutions};
use pretty_assertions::assert_eq;
use rstest::rstest;

fn peak_bytes(approach: &dyn Approach, rows: usize, cols: usize) -> u64 {
    let mut board = noise(rows, cols);
    allocation_counter::measure(|| approach.advance(&mut board, 2)).bytes_max
}

#[rstest]
fn peak_heap_grows_as_claimed(
    #[files("solutions/*.rs")]
    #[exclude(r"\b(mod|naive)\.rs")]
    file: PathBuf,
) {
    let approach = solution(&file);
    let base = peak_bytes(approach, 64, 512);
    let (tall, wide) = (peak_bytes(approach, 512, 512), peak_bytes(approach, 64, 4096));
    let grows = |peak| peak > 4 * base;
    match approach.space() {
        "O(1)" => assert_eq!([base, tall, wide], [0; 3]),
        "O(n)" => assert!(tall == base && grows(wide), "{base} {tall} {wide}"),
        _ => assert!(grows(tall) && grows(wide), "{base} {tall} {wide}"),
    }
}

#[rstest]
fn the_two_bit_solutions_claim_constant_space(
    #[values("window-sum", "neighbour-bitmask")] name: &str,
) {
    assert_eq!(solutions::find(name).unwrap().space(), "O(1)");
}

#[test]
fn streaming_takes_the_same_memory_for_ten_times_the_rows() {
    let peak = |rows: usize| {
        let text = format!("{}\n", "0 1 1 ".repeat(100)).repeat(rows);
        let stream = || drop(format::step_stream(text.as_bytes(), io::sink()).unwrap());
        allocation_counter::measure(stream).bytes_max
    };
    assert_eq!(peak(300), peak(3000));
}

#[test]
fn an_infinite_board_takes_memory_for_its_live_cells_alone() {
    let peak = |gap: u32| {
        let text = format!("3o{gap}${gap}b3o!");
        let run = || format::read(text.as_bytes(), None).unwrap().into_plane().unwrap().advance(10);
        allocation_counter::measure(run).bytes_max
    };
    assert!(peak(1_000_000_000) < peak(10) + 100);
}
