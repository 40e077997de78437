"""Naive: wrong on purpose

Count a cell's neighbours, write its answer, move on. But all cells must change at once, and
this loop changes them one by one: a later cell counts neighbours that have changed already.

  # # #     the first cell has one live neighbour, and dies
  . # #     the second should see two and survive, but sees one
  . . #     the third sees none
  . . .     the correct answer is  . # .

Time O(mn), extra space O(1). Never choose it, but know why it fails: every real solution is a
way to keep the past until nothing needs it. `copy-buffer` fixes it with a second board.
"""


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        for i in range(len(board)):
            for j in range(len(board[i])):
                count = live_neighbours(board, i, j)
                lives = count == 3 or (board[i][j] == 1 and count == 2)
                board[i][j] = int(lives)  # Later cells still need the old value.


def live_neighbours(board: list[list[int]], i: int, j: int) -> int:
    count = 0
    for r in range(max(i - 1, 0), min(i + 2, len(board))):
        for c in range(max(j - 1, 0), min(j + 2, len(board[r]))):
            if (r, c) != (i, j):
                count += board[r][c]
    return count
