// Copy buffer
//
// All cells change at once, so no cell may see a neighbour's future. The plainest way to make
// sure is to write the future somewhere else, and copy it back when every cell has been decided.
//
//   board, only read      next, only written
//       . # .                  . . .
//       . # .       --->       # # #       then copy it back
//       . # .                  . . .
//
// Time O(mn), extra space O(mn). Offer it first in an interview: it is hard to get wrong.

class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        // `board.clone()` would not do: it is a new array of the same rows.
        int[][] next = new int[m][n];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int count = liveNeighbours(board, i, j);
                boolean lives = count == 3 || (board[i][j] == 1 && count == 2);
                next[i][j] = lives ? 1 : 0;
            }
        }
        // `board = next` would change the variable, and not the caller's array.
        System.arraycopy(next, 0, board, 0, m);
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
