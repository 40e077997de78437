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

#include <vector>
using namespace std;

class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        const int m = board.size(), n = board[0].size();
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                const int count = liveNeighbours(board, i, j);
                if (count == 3 || (board[i][j] == 1 && count == 2)) {
                    board[i][j] |= 2;
                }
            }
        }
        for (auto& row : board) {
            for (int& cell : row) {
                cell >>= 1;
            }
        }
    }

private:
    static constexpr int OFFSETS[8][2] = {
        {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1},
    };

    static int liveNeighbours(const vector<vector<int>>& board, int i, int j) {
        const int m = board.size(), n = board[0].size();
        int count = 0;
        for (const auto& [di, dj] : OFFSETS) {
            const int r = i + di, c = j + dj;
            // `[]` checks nothing: outside the board it reads whatever lies there.
            if (r >= 0 && r < m && c >= 0 && c < n) {
                count += board[r][c] & 1;
            }
        }
        return count;
    }
};
