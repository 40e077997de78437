"""Copy buffer

All cells change at once, so no cell may see a neighbour's future. The plainest way to make
sure is to write the future somewhere else, and copy it back when every cell has been decided.

  board, only read      next, only written
      . # .                  . . .
      . # .       --->       # # #       then copy it back
      . # .                  . . .

Time O(mn), extra space O(mn). Offer it first in an interview: it is hard to get wrong.
"""


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        # Copy each row. `board[:]` alone would be a new list of the same rows.
        next_board = [row[:] for row in board]
        for i in range(len(board)):
            for j in range(len(board[i])):
                count = live_neighbours(board, i, j)
                lives = count == 3 or (board[i][j] == 1 and count == 2)
                next_board[i][j] = int(lives)
        # Without `[:]`, this would change the variable, and not the caller's list.
        board[:] = next_board


def live_neighbours(board: list[list[int]], i: int, j: int) -> int:
    count = 0
    # Without `max`, index -1 would quietly read the opposite edge.
    for r in range(max(i - 1, 0), min(i + 2, len(board))):
        for c in range(max(j - 1, 0), min(j + 2, len(board[r]))):
            if (r, c) != (i, j):
                count += board[r][c]
    return count
