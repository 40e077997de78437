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
// Time O(k log k) and space O(k) for k live cells, however far apart they are.

#include <map>
#include <set>
#include <utility>
using namespace std;

class Solution {
public:
    using Cell = pair<long long, long long>;

    set<Cell> gameOfLifeInfinite(const set<Cell>& live) {
        // A pair has an order but no hash, so `unordered_map` would need one written for it.
        map<Cell, int> counts;
        for (const auto& [i, j] : live) {
            for (long long r = i - 1; r <= i + 1; r++) {
                for (long long c = j - 1; c <= j + 1; c++) {
                    if (r != i || c != j) {
                        counts[{r, c}]++;  // A new key starts at 0.
                    }
                }
            }
        }

        set<Cell> next;
        for (const auto& [cell, count] : counts) {
            if (count == 3 || (count == 2 && live.contains(cell))) {
                next.insert(cell);
            }
        }
        return next;
    }
};
