// Records what the solution evaluates. The records are described in `recording.rs`.
"use strict";

const fs = require("node:fs");
const driver = require("./driver.cjs");

const MOST_ITEMS = 32;
const LONGEST_TEXT = 12;
const RECORDS_IN_A_WRITE = 1000;

const file = fs.openSync("records", "a");
/** @type {string[] | undefined} It is set only during a call. */
let records;
/** @type {any[]} */
let board = [];
/** @type {{row: unknown, cells: unknown[]}[]} */
let known = [];
/** @type {any[]} The value that each site last had. */
const last = [];
/** @type {Map<unknown, number>} */
const ids = new Map();

function flush() {
  fs.writeSync(file, records?.splice(0).join("") ?? "");
}

/** @param {unknown[]} record */
function add(...record) {
  if (records?.push(`${JSON.stringify(record)}\n`) === RECORDS_IN_A_WRITE) flush();
}

/**
 * @param {unknown} value
 * @returns {value is unknown[]}
 */
function isList(value) {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** @param {unknown} list */
function idOf(list) {
  if (!ids.has(list)) ids.set(list, ids.size + 1);
  return ids.get(list);
}

/**
 * @param {unknown} value
 * @param {boolean} deep
 * @returns {unknown}
 */
function describe(value, deep = false) {
  if (Object.is(value, -0)) return "-0";
  if (value === null || Number.isInteger(value) || typeof value === "boolean") return value;
  if (isList(value)) {
    const shown = deep || !isList(value[0]) ? Array.from(value.slice(0, MOST_ITEMS)) : [];
    return { id: idOf(value), len: value.length, items: shown.map((item) => describe(item)) };
  }
  if (value instanceof Set || value instanceof Map) return { id: idOf(value), len: value.size };
  if (value instanceof Object) return {};
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  const isStorage = ["string", "bigint"].includes(typeof value) && text.length > LONGEST_TEXT;
  return isStorage ? { id: 0, len: text.length } : text.slice(0, LONGEST_TEXT);
}

function watchBoard() {
  board.forEach((row, i) => {
    const isSame = known[i]?.row === row && known[i].cells.length === row.length;
    const isKnown = isSame && known[i].cells.every((cell, j) => Object.is(cell, row[j]));
    if (isKnown || !isList(row)) return;
    const cells = Array.from(row);
    known[i] = { row, cells };
    add("row", i, idOf(row), cells.map((cell) => describe(cell)));
  });
}

/**
 * @param {number} site
 * @param {unknown[]} values
 */
function enter(site, ...values) {
  add(site, ...values.map((value) => describe(value)));
}

/** @type {typeof enter} */
function note(site, ...values) {
  watchBoard();
  add(site, ...values.map((value) => describe(value, true)));
}

/**
 * @param {number} site
 * @param {unknown} value
 */
function recordValue(site, value) {
  last[site] = value;
  add(site, describe(value));
  return value;
}

/**
 * @param {number} site
 * @param {number} containerSite
 * @param {number} indexSite
 * @param {unknown} result
 */
function written(site, containerSite, indexSite, result) {
  const [row, index] = [last[containerSite], last[indexSite]];
  if (isList(row) && Number.isInteger(index)) add(site, describe(row[index]));
  return result;
}

/**
 * @param {(...given: any[]) => unknown} solve
 * @param {any[]} given
 */
function traced(solve, ...given) {
  records = [];
  board = Array.isArray(given[0]) ? given[0] : [];
  known = [];
  add("call", idOf(board));
  watchBoard();
  try {
    return solve(...given);
  } finally {
    watchBoard();
    flush();
    records = undefined;
  }
}

Object.assign(globalThis, {
  lifeEnter: enter,
  lifeNote: note,
  lifeValue: recordValue,
  lifeWritten: written,
});
driver.main(traced);
