"""Row buffer

Going down the board, the only lost cells that still matter are those of the row above. Keep an
old copy of that one row, and everything else can be overwritten. Neighbouring windows share two
of their three columns, so add up each column once.

  above       0 1 0 1      saved before it was overwritten
  row         0 0 1 1
  below       1 1 1 0
  columns   0 1 2 2 2 0    with a dead column at each end
              `-+-'
                5          the window around the second cell

Time O(mn), extra space O(n). This is the answer when cells have no spare bit.
"""


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        dead = [0] * len(board[0])
        above = dead
        for i, row in enumerate(board):
            below = board[i + 1] if i + 1 < len(board) else dead
            columns = [0] + [a + b + c for a, b, c in zip(above, row, below)] + [0]
            above = row[:]  # A copy, since `row` is about to change.
            for j, cell in enumerate(above):
                count = columns[j] + columns[j + 1] + columns[j + 2] - cell
                lives = count == 3 or (cell == 1 and count == 2)
                row[j] = int(lives)
