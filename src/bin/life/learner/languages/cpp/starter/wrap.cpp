// The problem is in PROBLEM.md. Judge this file with `life check`.

#include <vector>
using namespace std;

class Solution {
public:
    void gameOfLifeWrap(vector<vector<int>>& board) {
        // Change `board` into its next generation. Opposite edges touch.
    }
};
