# The problem is in PROBLEM.md. Judge this file with `life check`.


class Solution:
    # `live` is a set of (row, col) tuples.
    def gameOfLifeInfinite(self, live):
        # Return the live cells of the next generation, in any order.
        return live
