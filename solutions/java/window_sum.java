// Window sum
//
// A cell needs one bit, so the future can wait beside the present: bit 0 holds the present and
// bit 1 takes the future. When every cell has been decided, a shift drops the present.
//
//   future present
//        0 0   stays dead        read the present:   cell & 1
//        0 1   dies              write the future:   cell |= 2
//        1 0   is born           move on:            cell >>= 1
//        1 1   survives
//
// Adding up the whole 3x3 window, the cell included, saves the test for "is this me?". A sum of 3
// is a birth or a survivor with two neighbours. Three neighbours mean life in any case.
//
// Time O(mn), extra space O(1). This is the answer to "can you do it in place?".

class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int sum = 0;
                for (int r = Math.max(i - 1, 0); r < Math.min(i + 2, m); r++) {
                    for (int c = Math.max(j - 1, 0); c < Math.min(j + 2, n); c++) {
                        sum += board[r][c] & 1;
                    }
                }
                if (sum == 3 || sum - board[i][j] == 3) {
                    board[i][j] |= 2;
                }
            }
        }
        for (int[] row : board) {
            // By index: `for (int cell : row)` would shift a copy of each cell.
            for (int j = 0; j < n; j++) {
                row[j] >>= 1;
            }
        }
    }
}
