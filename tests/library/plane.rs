//! The infinite board's memory and public face. `src/plane/tests.rs` holds it against `live-set`.

use life_kata::{Plane, format};
use pretty_assertions::assert_eq;

use crate::common::picture;

fn plane(rows: &str) -> Plane {
    Plane::from(&picture(rows))
}

#[test]
fn a_lone_glider_runs_in_constant_memory() {
    let peak = |generations: u64| {
        let mut glider = plane(".#. ..# ###");
        let peak = allocation_counter::measure(|| glider.advance(generations)).bytes_max;
        assert_eq!((glider.bounds().top as u64, glider.population()), (generations / 4, 5));
        peak
    };
    assert!(peak(200_000) <= peak(2_000) + 4096);
}

#[test]
fn what_only_blinks_is_not_stepped() {
    let mut blinker = plane("... ### ...");
    blinker.advance(u64::MAX);
    assert_eq!(blinker, plane(".#. .#. .#."));
    blinker.advance(1);
    assert_eq!(blinker, plane("... ### ..."));
}

/// The R-pentomino settles at generation 1103 with 116 cells, and then only its gliders move.
#[test]
fn a_plane_stops_at_its_limit_and_can_go_on() {
    let mut pentomino = plane(".## ##. .#.");
    let (limit, mut done) = (5 * pentomino.memory(), 0);
    while pentomino.advance_within(1, limit).is_ok() {
        done += 1;
    }
    assert!((1..1103).contains(&done) && pentomino.memory() <= limit, "{done}");
    pentomino.advance(1103 - done);
    assert_eq!(pentomino.population(), 116);
}

#[test]
fn a_long_line_takes_a_few_bytes_for_each_cell() {
    let run = || {
        let mut line = format::read(&b"1000000o!"[..], None).unwrap().into_plane().unwrap();
        line.advance(1);
        assert_eq!(line.population(), 3 * 999_998);
        format::write_plane(&line, format::Format::Rle, std::io::sink()).unwrap();
    };
    assert!(allocation_counter::measure(run).bytes_max < 24_000_000);
}
