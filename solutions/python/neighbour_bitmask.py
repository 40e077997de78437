"""Neighbour bitmask

Two bits share each cell: bit 0 is the present and bit 1 the future. The count visits the eight
neighbours by a table of offsets. Four of them have been decided already and may carry a future
bit, which the mask `& 1` hides.

   stored          & 1
  11 10 01        1 0 1
  10 () 01  --->  0 . 1      count = 3
  00 00 00        0 0 0

Time O(mn), extra space O(1). Choose it over `window-sum` if you want the condition to read
like the problem statement.
"""

OFFSETS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        m, n = len(board), len(board[0])
        for i in range(m):
            for j in range(n):
                count = 0
                for di, dj in OFFSETS:
                    r, c = i + di, j + dj
                    # Check both ends: index -1 raises no error, and reads the opposite edge.
                    if 0 <= r < m and 0 <= c < n:
                        count += board[r][c] & 1
                if count == 3 or (board[i][j] == 1 and count == 2):
                    board[i][j] |= 2
        for row in board:
            for j in range(n):
                row[j] >>= 1
