//! Bands of any height. Only a large board gets several through the public API, which would leave
//! the seams between very short ones untested.

use fearless_simd::Level;

use crate::solutions::copy_buffer::CopyBuffer;
use crate::{Approach, Board};

#[test]
#[ignore = "slow without optimisation"]
fn every_split_into_bands_agrees_with_the_copy() {
    let mut rng = fastrand::Rng::with_seed(289);
    for rows in 1..=70 {
        let start = Board::from_fn(rows, 130, |_, _| rng.bool());
        let mut expected = start.clone();
        CopyBuffer.advance(&mut expected, 4);
        for level in [Level::fallback(), Level::new()] {
            for threads in [2, 3, 4, 7, 100] {
                let mut board = start.clone();
                super::advance(board.cells_mut(), 4, level, threads);
                assert_eq!(board, expected, "{rows} rows, {threads} threads, {level:?}");
            }
        }
    }
}
