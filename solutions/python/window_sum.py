"""Window sum

A cell needs one bit, so the future can wait beside the present: bit 0 holds the present and
bit 1 takes the future. When every cell has been decided, a shift drops the present.

  future present
       0 0   stays dead        read the present:   cell & 1
       0 1   dies              write the future:   cell |= 2
       1 0   is born           move on:            cell >>= 1
       1 1   survives

Adding up the whole 3x3 window, the cell included, saves the test for "is this me?". A sum of 3
is a birth or a survivor with two neighbours. Three neighbours mean life in any case.

Time O(mn), extra space O(1). This is the answer to "can you do it in place?".
"""


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        m, n = len(board), len(board[0])
        for i in range(m):
            for j in range(n):
                window = 0
                # Without `max`, index -1 would quietly read the opposite edge.
                for r in range(max(i - 1, 0), min(i + 2, m)):
                    for c in range(max(j - 1, 0), min(j + 2, n)):
                        window += board[r][c] & 1
                if window == 3 or window - board[i][j] == 3:
                    board[i][j] |= 2
        for row in board:
            for j in range(n):
                row[j] >>= 1
