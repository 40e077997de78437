//! The usual mistakes of the follow-ups, in words.

use super::layout::hanging;
use crate::diagnosis::clues::Clue;
use crate::diagnosis::evidence::boards::Side;
use crate::judge::task::stream::StreamFault;
use crate::words::{all_of, place, say};

pub fn text(clue: &Clue) -> String {
    let sentence = match clue {
        Clue::NoBirths => say!("clue-no-births"),
        Clue::Repeated(cell) => say!("clue-repeated", cell = place(*cell)),
        Clue::LossyKey => say!("clue-lossy-key"),
        Clue::DenseBox => say!("clue-dense-box"),
        Clue::LastRowLost => say!("clue-last-row"),
        Clue::OneRow => say!("clue-one-row"),
        Clue::RowOverwritten => say!("clue-row-overwritten"),
        Clue::DeadEdges(sides) if *sides == Side::ALL => say!("clue-dead-edges"),
        Clue::DeadEdges(sides) => {
            say!("clue-one-direction", sides = all_of(sides.iter().copied().map(side_name)))
        }
        Clue::NegativeRemainder => say!("clue-negative-remainder"),
    };
    hanging("", &sentence)
}

pub fn stream_fault(stream_fault: &StreamFault) -> String {
    let sentence = match *stream_fault {
        StreamFault::ReadsAhead { rows, row: 0, read } if read == rows => {
            say!("reads-everything-first", rows = rows)
        }
        StreamFault::ReadsAhead { row, read, .. } => say!("reads-ahead", row = row, read = read),
        StreamFault::Grows([(low, few), (tall, many)]) => {
            say!("heap-grows", few = few, low = low, many = many, tall = tall)
        }
    };
    hanging("", &sentence)
}

fn side_name(side: Side) -> String {
    match side {
        Side::Top => say!("side-top"),
        Side::Bottom => say!("side-bottom"),
        Side::Left => say!("side-left"),
        Side::Right => say!("side-right"),
    }
}
