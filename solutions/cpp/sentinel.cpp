// Sentinel values
//
// A cell that is about to change gets a marker that tells both what it was and what it will be.
// Later cells read the past out of the marker, and a second pass turns markers into 0 and 1.
//
//   stored   was    will be
//      0     dead   dead
//      1     live   live         was live:       cell is 1 or -1
//     -1     live   dead         will be live:   cell > 0
//      2     dead   live
//
// Time O(mn), extra space O(1). Choose it if bit operators slow you down at a whiteboard.

#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        const int m = board.size(), n = board[0].size();
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                const int count = liveNeighbours(board, i, j);
                if (board[i][j] == LIVE && (count < 2 || count > 3)) {
                    board[i][j] = DYING;
                } else if (board[i][j] == DEAD && count == 3) {
                    board[i][j] = BORN;
                }
            }
        }
        for (auto& row : board) {
            for (int& cell : row) {
                cell = cell > 0 ? LIVE : DEAD;
            }
        }
    }

private:
    static constexpr int DEAD = 0, LIVE = 1, DYING = -1, BORN = 2;

    // How many of the cells around (i, j) were live before the pass began.
    static int liveNeighbours(const vector<vector<int>>& board, int i, int j) {
        const int m = board.size(), n = board[0].size();
        int count = 0;
        for (int r = max(i - 1, 0); r < min(i + 2, m); r++) {
            for (int c = max(j - 1, 0); c < min(j + 2, n); c++) {
                const bool wasLive = board[r][c] == LIVE || board[r][c] == DYING;
                if (wasLive && (r != i || c != j)) {
                    count++;
                }
            }
        }
        return count;
    }
};
