// Records what the solution reads and writes. The records are described in `recording.rs`.
"use strict";

const fs = require("node:fs");

const MOST_RECORDS = 500_000;

/** @type {unknown[][]} */
let records = [];
/** @type {any[]} */
let board = [];
/** @type {unknown[][]} */
let known = [];
/** @type {unknown[]} */
let knownRows = [];
/** @type {Map<unknown, number>} */
const ids = new Map();

/** @param {unknown[]} record */
function add(...record) {
  if (records.push(record) > MOST_RECORDS) process.exit(1);
}

/**
 * @param {unknown} value
 * @returns {boolean}
 */
function isRow(value) {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** @param {unknown} row */
function idOf(row) {
  if (!ids.has(row)) ids.set(row, ids.size + 1);
  return ids.get(row);
}

/** @param {unknown} value */
function plain(value) {
  return Number.isFinite(value) || typeof value === "boolean" ? value : String(value).slice(0, 12);
}

/** @param {number} site */
function look(site) {
  if (board.length !== knownRows.length || board.some((row, i) => row !== knownRows[i])) {
    knownRows = [...board];
    add("rows", site, 0, 0, knownRows.map(idOf));
  }
  known.forEach((row, i) => {
    for (let j = 0; j < row.length && j < board[i]?.length; j++) {
      if (Object.is(board[i][j], row[j])) continue;
      row[j] = board[i][j];
      add("changed", site, i, j, plain(row[j]));
    }
  });
}

/**
 * @param {"read" | "write"} kind
 * @param {number} site
 * @param {any} row
 * @param {string | symbol} key
 */
function access(kind, site, row, key) {
  const index = typeof key === "string" ? Number(key) : NaN;
  if (!Number.isInteger(index) || index < 0 || index >= row.length) return;
  if (!isRow(row[index])) add(kind, site, idOf(row), index, plain(row[index]));
  else if (kind === "read") add("fetch", site, 0, index, idOf(row[index]));
}

/**
 * Stands in for an array during one subscript, or one call of `at` or `slice`.
 * @param {any} row
 * @param {number} site
 */
function watch(row, site) {
  if (!isRow(row)) return row;
  return new Proxy(row, {
    get(_, key) {
      access("read", site, row, key);
      const isTypedMethod = !Array.isArray(row) && typeof row[key] === "function";
      return isTypedMethod ? row[key].bind(row) : row[key];
    },
    set(_, key, value) {
      row[key] = value;
      access("write", site, row, key);
      return true;
    },
  });
}

/**
 * @param {(board: number[][]) => unknown} solve
 * @param {number[][]} given
 */
function traced(solve, given) {
  [records, board, knownRows, known] = [[], given, [], given.map((row) => [...row])];
  look(-1);
  try {
    return solve(given);
  } finally {
    look(-1);
    fs.appendFileSync("records", `${JSON.stringify(records)}\n`);
  }
}

Object.assign(globalThis, {
  lifeWatch: watch,
  lifeLook: look,
  lifeEnter: (/** @type {number} */ site) => add("enter", site, 0, 0, null),
});
require("./driver.cjs").main(traced);
