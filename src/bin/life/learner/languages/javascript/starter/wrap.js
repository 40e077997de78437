// The problem is in PROBLEM.md. Judge this file with `life check`.

/**
 * @param {number[][]} board
 * @return {void}
 */
var gameOfLifeWrap = function(board) {
    // Change `board` into its next generation. Opposite edges touch.
};
