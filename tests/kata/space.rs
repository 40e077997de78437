//! The space that each solution claims is the space that it takes.

use std::path::PathBuf;

use life_kata::{Approach, solutions};
use pretty_assertions::assert_eq;
use rstest::rstest;
use rstest_reuse::apply;

use crate::common::noise;
use crate::{every_solution, solution};

fn peak_bytes(approach: &dyn Approach, rows: usize, cols: usize) -> u64 {
    let mut board = noise(rows, cols);
    allocation_counter::measure(|| approach.advance(&mut board, 2)).bytes_max
}

#[apply(every_solution)]
fn peak_heap_grows_as_claimed(file: PathBuf) {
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
    #[values("two-bits", "window-sum", "neighbour-bitmask")] name: &str,
) {
    assert_eq!(solutions::find(name).unwrap().space(), "O(1)");
}
