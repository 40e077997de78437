// The problem is in PROBLEM.md. Judge this file with `life check`.

#include <set>
#include <utility>
using namespace std;

class Solution {
public:
    set<pair<long long, long long>> gameOfLifeInfinite(const set<pair<long long, long long>>& live) {
        // Return the live cells of the next generation, in any order.
        return live;
    }
};
