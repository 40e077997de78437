// The problem is in PROBLEM.md. Judge this file with `life check`.

class Solution {
    public void gameOfLifeWrap(int[][] board) {
        // Change `board` into its next generation. Opposite edges touch.
    }
}
