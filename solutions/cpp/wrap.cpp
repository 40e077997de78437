// A board that wraps around
//
// Opposite edges touch, so every cell has eight neighbours, and a remainder takes the place of the
// bounds check. The rest is the two-bit trick: bit 0 is the present and bit 1 the future.
//
//   X n . n
//   n n . n      the neighbours of the corner X
//   . . . .
//   n n . n
//
// Time O(mn), extra space O(1). The board needs three rows and three columns: on a smaller one,
// some cell would be counted twice.

#include <vector>
using namespace std;

class Solution {
public:
    void gameOfLifeWrap(vector<vector<int>>& board) {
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
    static int liveNeighbours(const vector<vector<int>>& board, int i, int j) {
        const int m = board.size(), n = board[0].size();
        int count = 0;
        for (int r = i - 1; r <= i + 1; r++) {
            for (int c = j - 1; c <= j + 1; c++) {
                if (r != i || c != j) {
                    // -1 % m is -1, so add m first.
                    count += board[(r + m) % m][(c + n) % n] & 1;
                }
            }
        }
        return count;
    }
};
