// An infinite board
//
// No array can hold the board, so keep only its live cells. Each tells its eight neighbours that
// it is there. A cell that hears nothing is dead next, and is never looked at.
//
//    live        counts
//   . . . .     1 2 2 1
//   . # # .     1 1 1 1      dead cells get counts too: that is where births come from
//   . . . .     1 2 2 1
//
// Time and space O(k) for k live cells, however far apart they are.

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class Solution {
    public long[][] gameOfLifeInfinite(long[][] live) {
        // A key is a list, which equals any other with the same items. An array equals only itself.
        Set<List<Long>> wasLive = new HashSet<>();
        Map<List<Long>, Integer> counts = new HashMap<>();
        for (long[] cell : live) {
            long i = cell[0], j = cell[1];
            wasLive.add(List.of(i, j));
            for (long r = i - 1; r <= i + 1; r++) {
                for (long c = j - 1; c <= j + 1; c++) {
                    if (r != i || c != j) {
                        counts.merge(List.of(r, c), 1, Integer::sum);
                    }
                }
            }
        }

        List<long[]> next = new ArrayList<>();
        counts.forEach((cell, count) -> {
            if (count == 3 || (count == 2 && wasLive.contains(cell))) {
                next.add(new long[] {cell.get(0), cell.get(1)});
            }
        });
        return next.toArray(new long[0][]);
    }
}
