"""An infinite board

No array can hold the board, so keep only its live cells. Each tells its eight neighbours that
it is there. A cell that hears nothing is dead next, and is never looked at.

   live        counts
  . . . .     1 2 2 1
  . # # .     1 1 1 1      dead cells get counts too: that is where births come from
  . . . .     1 2 2 1

Time and space O(k) for k live cells, however far apart they are.
"""

from collections import Counter

Cell = tuple[int, int]

OFFSETS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


class Solution:
    def gameOfLifeInfinite(self, live: set[Cell]) -> set[Cell]:
        counts = Counter((i + di, j + dj) for i, j in live for di, dj in OFFSETS)
        return {
            cell for cell, count in counts.items() if count == 3 or (count == 2 and cell in live)
        }
