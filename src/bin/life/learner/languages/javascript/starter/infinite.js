// The problem is in PROBLEM.md. Judge this file with `life check`.

/**
 * @param {number[][]} live Each cell is a row and a column.
 * @return {number[][]}
 */
var gameOfLifeInfinite = function(live) {
    // Return the live cells of the next generation, in any order.
    return live;
};
