// What the runtime can tell of its heap. A single thread can look at it only when the solution
// touches the board, so the first row and the last are watched.
"use strict";

/** Enough for a copy, two passes and a write-back. A board that wraps would ask for far more. */
const MOST_SAMPLES_IN_A_ROW = 3;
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
 * The most live heap that is seen during a call, or -1. It is looked at when a pass over the board
 * comes to the first row or the last, a while later in that row, and when the last is replaced.
 * @param {(board: number[][]) => unknown} solve
 * @param {number[][]} board
 */
function peakDuring(solve, board) {
  let peak = -1;
  let previous = -1;
  for (const i of new Set([0, board.length - 1])) {
    let row = board[i];
    let arrivals = 0;
    let stay = 0;
    const sample = () => (peak = Math.max(peak, liveBytes()));
    Object.defineProperty(board, i, {
      get() {
        stay = i === previous ? stay + 1 : 0;
        const isArrival = stay === 0 && previous >= 0 && ++arrivals <= MOST_SAMPLES_IN_A_ROW;
        previous = i;
        if (isArrival || (stay === row.length && arrivals <= MOST_SAMPLES_IN_A_ROW)) sample();
        return row;
      },
      set(other) {
        if (i > 0) sample();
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
