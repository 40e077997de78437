// The problem is in PROBLEM.md. Judge this file with `life check`.

import java.util.*;

class Solution {
    // Each cell is a row and a column.
    public long[][] gameOfLifeInfinite(long[][] live) {
        // Return the live cells of the next generation, in any order.
        return live;
    }
}
