// The rules of the game.

/** @typedef {number[][]} Board */
/** @typedef {{row: number, col: number}} Place */
/** @typedef {"underpopulation" | "survival" | "overcrowding" | "birth" | "noBirth"} Rule */

/**
 * @param {number} cell
 * @param {number} neighbours
 * @returns {Rule}
 */
function ruleFor(cell, neighbours) {
  if (cell === 0) return neighbours === 3 ? "birth" : "noBirth";
  if (neighbours < 2) return "underpopulation";
  return neighbours > 3 ? "overcrowding" : "survival";
}

/** @param {Rule} rule */
const stateAfter = (rule) => Number(rule === "survival" || rule === "birth");

/**
 * @param {Board} board
 * @param {Place} place
 */
function liveNeighbours(board, { row, col }) {
  let sum = 0;
  for (let r = Math.max(0, row - 1); r < Math.min(row + 2, board.length); r++) {
    for (let c = Math.max(0, col - 1); c < Math.min(col + 2, board[r].length); c++) {
      sum += board[r][c];
    }
  }
  return sum - board[row][col];
}

/**
 * @param {Board} board
 * @param {Place} place
 */
const ruleAt = (board, place) => ruleFor(board[place.row][place.col], liveNeighbours(board, place));

/** @param {Board} board */
const nextBoard = (board) =>
  board.map((cells, row) => cells.map((_, col) => stateAfter(ruleAt(board, { row, col }))));

/**
 * Every place, in reading order.
 * @param {Board} board
 * @returns {Place[]}
 */
const placesOf = (board) => board.flatMap((cells, row) => cells.map((_, col) => ({ row, col })));

/**
 * @param {Place | undefined} one
 * @param {Place | undefined} other
 */
const isSamePlace = (one, other) => one?.row === other?.row && one?.col === other?.col;

/** @param {Place} place */
const nameOf = ({ row, col }) => `(${row},${col})`;
