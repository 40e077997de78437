"""A board larger than memory

A row's future depends on three rows. So hold three: write the future of the middle one, forget
the top one, and read the next. A dead row stands in before the first row and after the last.

  above   . # .      forgotten next
  row     . # .      --->  write  # # #
  below   . # .      just read

Time O(mn), space O(n), however many rows there are.
"""

from typing import Callable, Optional

Row = list[int]


class Solution:
    def gameOfLifeStream(
        self, read_row: Callable[[], Optional[Row]], write_row: Callable[[Row], None]
    ) -> None:
        row = read_row()
        if row is None:
            return
        dead = [0] * len(row)
        above = dead
        while (below := read_row()) is not None:
            write_row(next_row(above, row, below))
            above, row = row, below
        # The input has ended, and the last row is still waiting.
        write_row(next_row(above, row, dead))


def next_row(above: Row, row: Row, below: Row) -> Row:
    """The future of `row`, as a new list: the old one is needed once more."""
    columns = [0] + [a + b + c for a, b, c in zip(above, row, below)] + [0]
    future = []
    for j, cell in enumerate(row):
        count = columns[j] + columns[j + 1] + columns[j + 2] - cell
        lives = count == 3 or (cell == 1 and count == 2)
        future.append(int(lives))
    return future
