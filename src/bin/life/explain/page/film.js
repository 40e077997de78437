// A film is one generation as a list of frames, and all that the page knows how to draw.
// `approaches.js` makes one of a built-in approach, and `recording.js` of a learner's own code.

/**
 * How a cell is drawn.
 * @typedef {object} Look
 * @property {boolean} live
 * @property {string} text
 * @property {string} [mark] a future bit or a marker, which stands before the text
 * @property {boolean} [stressed] whether the mark should catch the eye
 */
/** @typedef {(Look | null)[][]} Looks with null where a grid has no cell, or none that is known */
/** @typedef {Place & {badge: string, wrong?: boolean}} Read */
/**
 * @typedef {object} Count
 * @property {Place} cell
 * @property {string} counted
 * @property {number} expected
 * @property {boolean} includesItself
 * @property {boolean} isWrong
 */
/** @typedef {Place & {look: Look | null, grid?: string}} Write by default to the grid of its frame */
/**
 * @typedef {object} Frame
 * @property {string} phase the label of its heading
 * @property {string} pass frames of one pass have the same
 * @property {(words: Words) => string} say
 * @property {string} grid the name of the grid that it reads or writes
 * @property {number} [line] of the source, from 1
 * @property {Place} [cell] whose turn it is
 * @property {Place | null} [centre] where that cell is in the grid, if not at the same place
 * @property {boolean} [hasWindow] whether the 3x3 window of that cell is outlined
 * @property {Count} [count] what the code counts in this turn
 * @property {Place} [touched] the one cell that is read or written just now
 * @property {Read[]} [reads]
 * @property {Write[]} [writes]
 * @property {Rule} [rule]
 * @property {boolean} [wrong]
 */
/**
 * @typedef {object} Film
 * @property {Board} start
 * @property {unknown[][] | null} result null if the call crashed
 * @property {Board} right what the result should be
 * @property {Place[]} wrong the cells in which it is not
 * @property {number} [firstWrong] the position at which it first goes wrong
 * @property {Place} [suspect] a cell to mark in every frame
 * @property {Map<string, Looks>} grids as they are at first, the board before any other
 * @property {Record<string, Look>} marks for the legend, by their labels
 * @property {string[]} source
 * @property {Frame[]} frames
 */

/** The name of the caller's grid. */
const BOARD = "board";

/**
 * @param {number} state
 * @returns {Look}
 */
const plainLook = (state) => ({ live: state === 1, text: String(state) });

/** @param {Board} board */
const plainLooks = (board) => board.map((cells) => cells.map(plainLook));

/** @param {Look} look */
const textOf = (look) => (look.mark ?? "") + look.text;

/**
 * What the rules say of a cell, and why.
 * @param {Board} board
 * @param {Place} cell
 * @param {Words} words
 */
const fateAt = (board, cell, words) =>
  words.fate(nameOf(cell), liveNeighbours(board, cell), ruleAt(board, cell));

/**
 * What every grid holds once the frame at `position` has run.
 * @param {Film} film
 * @param {number} position
 * @returns {Record<string, Looks>}
 */
function gridsAt(film, position) {
  const copies = [...film.grids].map(([name, looks]) => [name, looks.map((row) => [...row])]);
  const grids = Object.fromEntries(copies);
  for (const { grid, writes = [] } of film.frames.slice(0, position + 1)) {
    for (const it of writes) grids[it.grid ?? grid][it.row][it.col] = it.look;
  }
  return grids;
}

/** @typedef {"step" | "cell" | "pass"} Stride */

/**
 * The nearest position in a direction at which a step, a cell's turn or a pass ends.
 * @param {Film} film
 * @param {number} position
 * @param {Stride} stride
 * @param {number} direction 1 or -1
 */
function nextStop({ frames }, position, stride, direction) {
  for (let stop = position + direction; stop > 0 && stop < frames.length - 1; stop += direction) {
    const [frame, next] = [frames[stop], frames[stop + 1]];
    if (stride === "step" || frame.pass !== next.pass) return stop;
    if (stride === "cell" && !isSamePlace(frame.cell, next.cell)) return stop;
  }
  return direction > 0 ? frames.length - 1 : 0;
}
