// The problem is in PROBLEM.md. Judge this file with `life check`.

/**
 * @param {() => number[] | null} readRow gives null after the last row.
 * @param {(row: number[]) => void} writeRow
 */
var gameOfLifeStream = function(readRow, writeRow) {
    // Read the board row by row, and write its next generation row by row.
};
