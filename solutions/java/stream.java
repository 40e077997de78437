// A board larger than memory
//
// A row's future depends on three rows. So hold three: write the future of the middle one, forget
// the top one, and read the next. A dead row stands in before the first row and after the last.
//
//   above   . # .      forgotten next
//   row     . # .      --->  write  # # #
//   below   . # .      just read
//
// Time O(mn), space O(n), however many rows there are.

import java.util.function.Consumer;
import java.util.function.Supplier;

class Solution {
    public void gameOfLifeStream(Supplier<int[]> readRow, Consumer<int[]> writeRow) {
        int[] row = readRow.get();
        if (row == null) {
            return;
        }
        int[] dead = new int[row.length];
        int[] above = dead;
        for (int[] below = readRow.get(); below != null; below = readRow.get()) {
            writeRow.accept(nextRow(above, row, below));
            above = row;
            row = below;
        }
        // The input has ended, and the last row is still waiting.
        writeRow.accept(nextRow(above, row, dead));
    }

    /** The future of {@code row}, as a new array: the old one is needed once more. */
    private static int[] nextRow(int[] above, int[] row, int[] below) {
        int n = row.length;
        int[] next = new int[n];
        for (int j = 0; j < n; j++) {
            int count = -row[j]; // The window includes the cell itself.
            for (int c = Math.max(j - 1, 0); c < Math.min(j + 2, n); c++) {
                count += above[c] + row[c] + below[c];
            }
            boolean lives = count == 3 || (row[j] == 1 && count == 2);
            next[j] = lives ? 1 : 0;
        }
        return next;
    }
}
