// The problem is in PROBLEM.md. Judge this file with `life check`.

#include <functional>
#include <vector>
using namespace std;

class Solution {
public:
    // `readRow()` gives an empty row after the last one.
    void gameOfLifeStream(function<vector<int>()> readRow, function<void(const vector<int>&)> writeRow) {
        // Read the board row by row, and write its next generation row by row.
    }
};
