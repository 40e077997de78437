# The problem is in PROBLEM.md. Judge this file with `life check`.


class Solution:
    def gameOfLifeWrap(self, board: list[list[int]]) -> None:
        # Change `board` into its next generation. Opposite edges touch.
        pass
