//! # LeetCode 1920, Build Array from Permutation: remainders
//!
//! The array holds each of 0 to n - 1 once, and `nums[i]` must become `nums[nums[i]]`. That other
//! item may have been changed already, so its old value has to stay readable.
//!
//! Every value is less than n. So an item can hold two of them, as two digits in base n.
//!
//! ```text
//!   n = 3          1   2   0      read the old value:    item % n
//!   first pass     7   2   3      write the new value:   item += n * new
//!   last pass      2   0   1      move on:               item /= n
//! ```
//!
//! The largest number stored is n * n - 1, which fits an `i32` for n up to 46,340. LeetCode's n is
//! at most 1,000.
//!
//! Time O(n), extra space O(1).

pub fn build_array(nums: &mut [i32]) {
    let n = nums.len() as i32;
    for i in 0..nums.len() {
        // Item `i` is not written yet, so it needs no `% n`. The item that it points to may be.
        let new = nums[nums[i] as usize] % n;
        nums[i] += n * new;
    }
    for item in nums {
        *item /= n;
    }
}
