// Copy buffer
//
// All cells change at once, so no cell may see a neighbour's future. The plainest way to make
// sure is to write the future somewhere else, and copy it back when every cell has been decided.
//
//   board, only read      next, only written
//       . # .                  . . .
//       . # .       --->       # # #       then copy it back
//       . # .                  . . .
//
// Time O(mn), extra space O(mn). Offer it first in an interview: it is hard to get wrong.

#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        const int m = board.size(), n = board[0].size();
        vector<vector<int>> next = board;  // With no `&`, this copies every row.
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                const int count = liveNeighbours(board, i, j);
                const bool lives = count == 3 || (board[i][j] == 1 && count == 2);
                next[i][j] = lives ? 1 : 0;
            }
        }
        board = next;  // `board` is a reference, so this changes the caller's vector.
    }

private:
    // Here the `&` matters: without it, each call would copy the board again.
    static int liveNeighbours(const vector<vector<int>>& board, int i, int j) {
        const int m = board.size(), n = board[0].size();
        int count = 0;
        for (int r = max(i - 1, 0); r < min(i + 2, m); r++) {
            for (int c = max(j - 1, 0); c < min(j + 2, n); c++) {
                if (r != i || c != j) {
                    count += board[r][c];
                }
            }
        }
        return count;
    }
};
