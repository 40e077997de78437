// Neighbour bitmask
//
// Two bits share each cell: bit 0 is the present and bit 1 the future. The count visits the eight
// neighbours by a table of offsets. Four of them have been decided already and may carry a future
// bit, which the mask `& 1` hides.
//
//    stored          & 1
//   11 10 01        1 0 1
//   10 () 01  --->  0 . 1      count = 3
//   00 00 00        0 0 0
//
// Time O(mn), extra space O(1). Choose it over `window-sum` if you want the condition to read
// like the problem statement.

class Solution {
    private static final int[][] OFFSETS = {
        {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1},
    };

    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int count = liveNeighbours(board, i, j);
                if (count == 3 || (board[i][j] == 1 && count == 2)) {
                    board[i][j] |= 2;
                }
            }
        }
        for (int[] row : board) {
            for (int j = 0; j < n; j++) {
                row[j] >>= 1;
            }
        }
    }

    private static int liveNeighbours(int[][] board, int i, int j) {
        int count = 0;
        for (int[] offset : OFFSETS) {
            int r = i + offset[0], c = j + offset[1];
            if (r >= 0 && r < board.length && c >= 0 && c < board[r].length) {
                count += board[r][c] & 1;
            }
        }
        return count;
    }
}
