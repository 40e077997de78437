//! The library's reader, on a table of pasted literals and grids.
//!
//! Each case of `fixtures/pastes.json` has the `board` as a picture, or the cause that it is
//! `refused` for.

use life_kata::Board;
use pretty_assertions::assert_eq;

use crate::common::{paste_text, pastes, picture};

#[test]
fn the_library_reads_or_refuses_each_paste() {
    let mut faults = Vec::new();
    for case in pastes() {
        let result = paste_text(&case).parse::<Board>();
        let is_right = match (&result, case["refused"].as_str()) {
            (Ok(board), None) => *board == picture(case["board"].as_str().unwrap()),
            (Err(error), Some(cause)) => {
                error.place().is_some() && error.to_string().contains(cause)
            }
            _ => false,
        };
        if !is_right {
            faults.push(format!("{}: {result:?}", case["about"]));
        }
    }
    assert_eq!(faults, [""; 0]);
}
