// The problem is in PROBLEM.md. Judge this file with `life check`.

import java.util.function.*;

class Solution {
    // `readRow.get()` gives null after the last row.
    public void gameOfLifeStream(Supplier<int[]> readRow, Consumer<int[]> writeRow) {
        // Read the board row by row, and write its next generation row by row.
    }
}
