# The problem is in PROBLEM.md. Judge this file with `life check`.

from typing import List


class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        # Change `board` into its next generation.
        pass
