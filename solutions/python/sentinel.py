"""Sentinel values

A cell that is about to change gets a marker that tells both what it was and what it will be.
Later cells read the past out of the marker, and a second pass turns markers into 0 and 1.

  stored   was    will be
     0     dead   dead
     1     live   live         was live:       cell is 1 or -1
    -1     live   dead         will be live:   cell > 0
     2     dead   live

Time O(mn), extra space O(1). Choose it if bit operators slow you down at a whiteboard.
"""

DEAD, LIVE, DYING, BORN = 0, 1, -1, 2
WAS_LIVE = (LIVE, DYING)


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        for i, row in enumerate(board):
            for j, cell in enumerate(row):
                count = live_neighbours(board, i, j)
                if cell == LIVE and count not in (2, 3):
                    row[j] = DYING
                elif cell == DEAD and count == 3:
                    row[j] = BORN
        for row in board:
            for j, cell in enumerate(row):
                row[j] = LIVE if cell > 0 else DEAD


def live_neighbours(board: list[list[int]], i: int, j: int) -> int:
    """How many of the cells around (i, j) were live before the pass began."""
    count = 0
    for r in range(max(i - 1, 0), min(i + 2, len(board))):
        for c in range(max(j - 1, 0), min(j + 2, len(board[r]))):
            if (r, c) != (i, j) and board[r][c] in WAS_LIVE:
                count += 1
    return count
