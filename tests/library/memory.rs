//! What a stream and an infinite board take does not depend on how far they reach.

use std::io;

use life_kata::format;
use pretty_assertions::assert_eq;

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
