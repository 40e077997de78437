// Copy buffer
//
// All cells change at once, so no cell may see a neighbour's future. Count from a copy that
// nobody writes to, and put each answer straight into the board.
//
//   copy, only read      board, only written
//        . # .                 . . .
//        . # .       --->      # # #
//        . # .                 . . .
//
// Time O(mn), extra space O(mn). Offer it first in an interview: it is hard to get wrong.

class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        // Copy each row. `board.clone()` alone would be a new array of the same rows.
        int[][] old = new int[m][];
        for (int i = 0; i < m; i++) {
            old[i] = board[i].clone();
        }
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int count = liveNeighbours(old, i, j);
                boolean lives = count == 3 || (old[i][j] == 1 && count == 2);
                board[i][j] = lives ? 1 : 0;
            }
        }
    }

    private static int liveNeighbours(int[][] board, int i, int j) {
        int m = board.length, n = board[0].length;
        int count = 0;
        for (int r = Math.max(i - 1, 0); r < Math.min(i + 2, m); r++) {
            for (int c = Math.max(j - 1, 0); c < Math.min(j + 2, n); c++) {
                if (r != i || c != j) {
                    count += board[r][c];
                }
            }
        }
        return count;
    }
}
