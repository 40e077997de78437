# The problem is in PROBLEM.md. Judge this file with `life check`.


class Solution:
    # `read_row()` gives None after the last row.
    def gameOfLifeStream(self, read_row, write_row):
        # Read the board row by row, and write its next generation row by row.
        pass
