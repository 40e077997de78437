// The problem is in PROBLEM.md. Judge this file with `life check`.

/**
 * @param {number[][]} board
 * @return {void}
 */
var gameOfLife = function(board) {
    // Change `board` into its next generation.
};
