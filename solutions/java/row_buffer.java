// Row buffer
//
// Going down the board, the only lost cells that still matter are those of the row above. Keep an
// old copy of that one row, and everything else can be overwritten. Neighbouring windows share two
// of their three columns, so add up each column once.
//
//   above       0 1 0 1      saved before it was overwritten
//   row         0 0 1 1
//   below       1 1 1 0
//   columns   0 1 2 2 2 0    with a dead column at each end
//               `-+-'
//                 5          the window around the second cell
//
// Time O(mn), extra space O(n). This is the answer when cells have no spare bit.

class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        int[] dead = new int[n]; // A new array is all zeros.
        int[] above = new int[n];
        int[] columns = new int[n + 2];
        for (int i = 0; i < m; i++) {
            int[] row = board[i];
            int[] below = i + 1 < m ? board[i + 1] : dead;
            for (int j = 0; j < n; j++) {
                columns[j + 1] = above[j] + row[j] + below[j];
            }
            // `above = row` would be a second name for the row that is about to change.
            System.arraycopy(row, 0, above, 0, n);
            for (int j = 0; j < n; j++) {
                int count = columns[j] + columns[j + 1] + columns[j + 2] - row[j];
                // `| 1` turns a live cell's count of 2 into 3, and `| 0` changes nothing.
                row[j] = (count | row[j]) == 3 ? 1 : 0;
            }
        }
    }
}
