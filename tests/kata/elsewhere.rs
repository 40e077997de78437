//! The files in `solutions/elsewhere/`, each against a version that copies.

// Index loops are what one writes on a whiteboard.
#![allow(clippy::needless_range_loop)]

#[path = "../../solutions/elsewhere/build_array.rs"]
mod build_array;
#[path = "../../solutions/elsewhere/image_smoother.rs"]
mod image_smoother;
#[path = "../../solutions/elsewhere/set_zeroes.rs"]
mod set_zeroes;

use pretty_assertions::assert_eq;
use proptest::prelude::*;

use crate::common::seeded;

type Grid = Vec<Vec<i32>>;

fn grids(cell: impl Strategy<Value = i32> + Clone) -> impl Strategy<Value = Grid> {
    let rows = move |cols| prop::collection::vec(prop::collection::vec(cell.clone(), cols), 1..=7);
    (1..=7usize).prop_flat_map(rows)
}

/// A new grid, with `new(i, j)` at each place of the old one.
fn copy_with(old: &Grid, new: impl Fn(usize, usize) -> i32) -> Grid {
    (0..old.len()).map(|i| (0..old[i].len()).map(|j| new(i, j)).collect()).collect()
}

fn smoothed(image: &Grid) -> Grid {
    copy_with(image, |i, j| {
        let places = (0..image.len()).flat_map(|r| (0..image[r].len()).map(move |c| (r, c)));
        let near = places.filter(|&(r, c)| r.abs_diff(i) <= 1 && c.abs_diff(j) <= 1);
        let window: Vec<i32> = near.map(|(r, c)| image[r][c]).collect();
        window.iter().sum::<i32>() / window.len() as i32
    })
}

fn zeroed(matrix: &Grid) -> Grid {
    copy_with(matrix, |i, j| {
        let sees_a_zero = matrix[i].contains(&0) || matrix.iter().any(|row| row[j] == 0);
        if sees_a_zero { 0 } else { matrix[i][j] }
    })
}

fn built(nums: &[i32]) -> Vec<i32> {
    nums.iter().map(|&item| nums[item as usize]).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn image_smoother_agrees_with_a_copy(mut image in grids(prop_oneof![0..=255, Just(255)])) {
        let expected = smoothed(&image);
        image_smoother::smooth(&mut image);
        prop_assert_eq!(image, expected);
    }

    #[test]
    fn build_array_agrees_with_a_copy(
        mut nums in (1..=100).prop_flat_map(|n| Just(Vec::from_iter(0..n)).prop_shuffle()),
    ) {
        let expected = built(&nums);
        build_array::build_array(&mut nums);
        prop_assert_eq!(nums, expected);
    }

    /// The values include those that people choose as markers.
    #[test]
    fn set_zeroes_agrees_with_a_copy(
        mut matrix in grids(prop_oneof![-1..=1, Just(i32::MIN), Just(i32::MAX), any::<i32>()]),
    ) {
        let expected = zeroed(&matrix);
        set_zeroes::set_zeroes(&mut matrix);
        prop_assert_eq!(matrix, expected);
    }
}

#[test]
fn build_array_does_not_overflow_at_the_length_that_its_header_gives() {
    let mut nums = Vec::from_iter(0..46_340);
    let expected = built(&nums);
    build_array::build_array(&mut nums);
    assert_eq!(nums, expected);
}
