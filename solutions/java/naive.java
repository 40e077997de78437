// Naive: wrong on purpose
//
// Count a cell's neighbours, write its answer, move on. But all cells must change at once, and
// this loop changes them one by one: a later cell counts neighbours that have changed already.
//
//   # # #     the first cell has one live neighbour, and dies
//   . # #     the second should see two and survive, but sees one
//   . . #     the third sees none
//   . . .     the correct answer is  . # .
//
// Time O(mn), extra space O(1). Never choose it, but know why it fails: every real solution is a
// way to keep the past until nothing needs it. `copy-buffer` fixes it with a second board.

class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int count = liveNeighbours(board, i, j);
                boolean lives = count == 3 || (board[i][j] == 1 && count == 2);
                board[i][j] = lives ? 1 : 0; // Later cells still need the old value.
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
