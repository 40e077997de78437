// What the runtime can tell of its heap. A single thread can look at it only when the solution
// touches the board, so rows are watched from its top to its bottom.
"use strict";

/** Each look comes after this many times as many touches as the last, so it sees a fair share of any growth. */
const STRIDE = 4;
/** A watched row is slow to reach, and this many show how far a pass has come. */
const WATCHED_ROWS = 16;
const FRESH_PAGE = 1000;

let lastBytes = 0;

function collectedBytes() {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Now and then the runtime counts a fresh page as used, so a rise is looked at twice. */
function liveBytes() {
  const bytes = collectedBytes();
  lastBytes = bytes > lastBytes + FRESH_PAGE ? Math.min(bytes, collectedBytes()) : bytes;
  return lastBytes;
}

/**
 * The most live heap that is seen during a call, or -1.
 * @param {(board: number[][]) => unknown} solve
 * @param {number[][]} board
 */
function peakDuring(solve, board) {
  let peak = -1;
  let touches = 0;
  const gap = Math.ceil(board.length / WATCHED_ROWS);
  // A copy may be made with one touch of each row, and be put back with one more. Each gets a look.
  let nextLook = (0.4 * board.length) / gap;
  const touch = () => {
    if (++touches < nextLook) return;
    nextLook *= STRIDE;
    peak = Math.max(peak, liveBytes());
  };
  for (let i = 0; i < board.length; i += gap) {
    let row = board[i];
    Object.defineProperty(board, i, {
      get: () => (touch(), row),
      set(other) {
        touch();
        row = other;
      },
    });
  }
  collectedBytes(); // One collection may leave buffers for the next.
  const before = liveBytes();
  solve(board);
  return peak < 0 ? -1 : Math.max(0, peak - before);
}

module.exports = { liveBytes, peakDuring };
