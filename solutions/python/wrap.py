"""A board that wraps around

Opposite edges touch, so every cell has eight neighbours, and a remainder takes the place of the
bounds check. The rest is the two-bit trick: bit 0 is the present and bit 1 the future.

  X n . n
  n n . n      the neighbours of the corner X
  . . . .
  n n . n

Time O(mn), extra space O(1). The board needs three rows and three columns: on a smaller one,
some cell would be counted twice.
"""

OFFSETS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


class Solution:
    def gameOfLifeWrap(self, board: list[list[int]]) -> None:
        m, n = len(board), len(board[0])
        for i in range(m):
            for j in range(n):
                count = 0
                for di, dj in OFFSETS:
                    # In Python -1 % m is m - 1. In most languages it is -1.
                    count += board[(i + di) % m][(j + dj) % n] & 1
                if count == 3 or (board[i][j] == 1 and count == 2):
                    board[i][j] |= 2
        for row in board:
            for j in range(n):
                row[j] >>= 1
