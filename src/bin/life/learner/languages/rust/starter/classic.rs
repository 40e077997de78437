// The problem is in PROBLEM.md. Judge this file with `life check`.

pub struct Solution; // LeetCode has this line already: leave it out when you submit.

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        // Change `board` into its next generation.
        let _ = board;
    }
}

#[cfg(test)]
mod tests {
    use super::Solution;

    #[test]
    fn example1() {
        let mut board = vec![vec![0, 1, 0], vec![0, 0, 1], vec![1, 1, 1], vec![0, 0, 0]];
        Solution::game_of_life(&mut board);
        assert_eq!(board, [[0, 0, 0], [1, 0, 1], [0, 1, 1], [0, 1, 0]]);
    }

    #[test]
    fn example2() {
        let mut board = vec![vec![1, 1], vec![1, 0]];
        Solution::game_of_life(&mut board);
        assert_eq!(board, [[1, 1], [1, 1]]);
    }
}
