// One generation as a list of frames. This knows nothing of the page.

/** @typedef {number[][]} Board */
/** @typedef {"window-sum" | "neighbour-bitmask" | "sentinel" | "copy-buffer" | "naive"} Method */
/** @typedef {"underpopulation" | "survival" | "overcrowding" | "birth" | "noBirth"} Rule */
/**
 * @typedef {object} Step
 * @property {number} row
 * @property {number} col
 * @property {number} sum
 * @property {number} before
 * @property {number} after
 * @property {number} neighbours the sum without the cell itself
 * @property {Rule} rule
 * @property {{row: number, col: number, value: number}[]} reads
 */
/** @typedef {{kind: "start" | "done"} | {kind: "count" | "write" | "finish", step: Step}} Frame */
/** @typedef {{method: Method, start: Board, steps: Step[], result: Board, frames: Frame[]}} Trace */

/** @param {Method} method */
const usesTwoBits = (method) => method === "window-sum" || method === "neighbour-bitmask";

/** @param {Rule} rule */
const isLiveAfter = (rule) => rule === "survival" || rule === "birth";

/**
 * The present state in a stored value.
 * @param {Method} method
 * @param {number} value
 */
const present = (method, value) =>
  method === "sentinel" ? Number(Math.abs(value) === 1) : value & 1;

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

/**
 * @param {Method} method
 * @param {Board} board as it is stored at this moment
 * @param {number} row
 * @param {number} col
 * @returns {Step}
 */
function decide(method, board, row, col) {
  const reads = [];
  for (let r = Math.max(0, row - 1); r <= Math.min(row + 1, board.length - 1); r++) {
    for (let c = Math.max(0, col - 1); c <= Math.min(col + 1, board[r].length - 1); c++) {
      if (method === "window-sum" || r !== row || c !== col) {
        reads.push({ row: r, col: c, value: present(method, board[r][c]) });
      }
    }
  }
  const before = board[row][col];
  const sum = reads.reduce((total, read) => total + read.value, 0);
  const neighbours = method === "window-sum" ? sum - before : sum;
  const rule = ruleFor(before, neighbours);
  let after = Number(isLiveAfter(rule));
  if (usesTwoBits(method)) after = before | (after << 1);
  if (method === "sentinel" && after !== before) after = before ? -1 : 2;
  return { row, col, sum, before, after, neighbours, rule, reads };
}

/**
 * @param {Method} method
 * @param {Board} start
 * @returns {Trace}
 */
function traceOf(method, start) {
  const stored = structuredClone(start);
  const result = structuredClone(start);
  const steps = start.flatMap((cells, row) =>
    cells.map((_, col) => {
      const step = decide(method, method === "copy-buffer" ? start : stored, row, col);
      stored[row][col] = step.after;
      result[row][col] = Number(isLiveAfter(step.rule));
      return step;
    }),
  );
  /** @type {Frame[]} */
  const frames = [{ kind: "start" }];
  for (const step of steps) frames.push({ kind: "count", step }, { kind: "write", step });
  if (usesTwoBits(method) || method === "sentinel") {
    for (const step of steps) frames.push({ kind: "finish", step });
  }
  frames.push({ kind: "done" });
  return { method, start, steps, result, frames };
}

/**
 * How far the cell with this index has come at frame `position`.
 * @param {Trace} trace
 * @param {number} index
 * @param {number} position
 */
function stageOf(trace, index, position) {
  if (position >= Math.min(2 * trace.steps.length + 1 + index, trace.frames.length - 1))
    return "final";
  return position >= 2 * index + 2 ? "written" : "waiting";
}
