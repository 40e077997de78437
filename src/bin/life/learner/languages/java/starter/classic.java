// The problem is in PROBLEM.md. Judge this file with `life check`.

class Solution {
    public void gameOfLife(int[][] board) {
        // Change `board` into its next generation.
    }
}
