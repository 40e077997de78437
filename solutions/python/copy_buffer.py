"""Copy buffer

All cells change at once, so no cell may see a neighbour's future. Count from a copy that
nobody writes to, and put each answer straight into the board.

  copy, only read      board, only written
       . # .                 . . .
       . # .       --->      # # #
       . # .                 . . .

Time O(mn), extra space O(mn). Offer it first in an interview: it is hard to get wrong.
"""


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        # Copy each row. `board[:]` alone would be a new list of the same rows.
        old = [row[:] for row in board]
        for i, row in enumerate(old):
            for j, cell in enumerate(row):
                count = live_neighbours(old, i, j)
                lives = count == 3 or (cell == 1 and count == 2)
                board[i][j] = int(lives)


def live_neighbours(board: list[list[int]], i: int, j: int) -> int:
    # A slice may run past the end, but a start of -1 would mean the last item.
    top, left = max(i - 1, 0), max(j - 1, 0)
    count = -board[i][j]  # The window includes the cell itself.
    for row in board[top : i + 2]:
        count += sum(row[left : j + 2])
    return count
