// The judge's driver for JavaScript. The protocol is described in `protocol.rs`.
"use strict";

process.chdir(__dirname);

const fs = require("node:fs");
const { liveBytes, peakDuring } = require("./heap.cjs");
const { checkSyntax, lineOfImport, load } = require("./loader.cjs");

/** @typedef {(...given: any[]) => unknown} Solve */

/** @type {Map<string, number>} */
const peaks = new Map();
const replies = fs.openSync("replies", "a");

/** @param {string} line */
function reply(line) {
  fs.writeSync(replies, `${line}\n`);
}

/**
 * @param {Solve} solve
 * @param {string} request
 * @param {boolean} space
 */
function callOnBoard(solve, request, space) {
  const [m, n, calls] = request.split(" ", 3).map(Number);
  const cells = request.slice(-m * n);
  const row = (/** @type {number} */ i) => cells.slice(i * n, (i + 1) * n).split("").map(Number);
  const board = Array.from({ length: m }, (_, i) => row(i));
  if (space) {
    // The judge repeats one small board between the others. Once is enough to measure it.
    if (peaks.has(request)) solve(board);
    else peaks.set(request, peakDuring(solve, board));
    return `ok\t${peaks.get(request)}\t${toJson(board)}\tnull`;
  }
  let returned;
  const start = process.hrtime.bigint();
  for (let i = 0; i < calls; i++) returned = solve(board);
  return `ok\t${process.hrtime.bigint() - start}\t${toJson(board)}\t${toJson(returned)}`;
}

/** @type {typeof callOnBoard} */
function callOnCells(solve, request) {
  const [count, ...numbers] = request.split(" ").map(Number);
  const live = Array.from({ length: count }, (_, i) => numbers.slice(2 * i, 2 * i + 2));
  return `ok\t0\t${toJson(solve(live))}\tnull`;
}

/** @type {typeof callOnBoard} */
function callOnStream(solve, request, space) {
  const [m, n] = request.split(" ", 2).map(Number);
  const cells = request.slice(-m * n);
  /** @type {string[]} */
  const written = [];
  /** @type {number[]} */
  const reads = [];
  if (space) liveBytes();
  const before = space ? liveBytes() : 0;
  let [read, held] = [0, -1];
  const readRow = () => {
    if (read === m) return null;
    if (++read === m && space) held = Math.max(0, liveBytes() - before);
    return Array.from(cells.slice((read - 1) * n, read * n), Number);
  };
  solve(readRow, (/** @type {unknown} */ row) => {
    if (space || written.length > m) return;
    written.push(toJson(row));
    reads.push(read);
  });
  return `ok\t${held}\t[${written}]\t[[${reads}]]`;
}

/** @param {unknown} value */
function toJson(value) {
  try {
    return JSON.stringify(value ?? null, (_, part) => {
      if (part instanceof Object && Symbol.iterator in part) return Array.from(part);
      if (typeof part === "bigint") return Number(part);
      return part === undefined || Number.isNaN(part) ? String(part) : part;
    });
  } catch {
    return "null";
  }
}

/** @param {any} error */
function describe(error) {
  const line = /learner_file\.m?js:(\d+)/.exec(error?.stack)?.[1] ?? lineOfImport(error);
  return `${line}\t${String(error).split("\n")[0]}`;
}

/** @param {any} error */
function isMissingModule(error) {
  return ["MODULE_NOT_FOUND", "ERR_MODULE_NOT_FOUND"].includes(error?.code);
}

/** @param {any} error */
function replyToFailedLoad(error) {
  const syntaxError = error instanceof SyntaxError && checkSyntax();
  if (syntaxError) {
    console.error(syntaxError);
    return reply("unusable");
  }
  const isUnusable = error instanceof SyntaxError || isMissingModule(error);
  return reply(`${isUnusable ? "unusable" : "error"}\t${describe(error)}`);
}

/** @param {(solve: Solve, ...given: any[]) => unknown} [observe] Each call goes through it. */
async function serve(observe) {
  const space = process.argv[2] === "space";
  if (space) Object.assign(console, { log() {}, table() {}, error() {} });
  // The file may change the working folder, so these are read first.
  const [task, name, scopes] = fs.readFileSync("entry", "utf8").split("\n");
  const requests = fs.readFileSync("requests", "utf8").trim().split("\n");
  const call = { infinite: callOnCells, stream: callOnStream }[task] ?? callOnBoard;
  let solve;
  try {
    solve = await load(name, scopes.startsWith("."));
  } catch (error) {
    return replyToFailedLoad(error);
  }
  if (!solve) return reply("missing");
  reply("ready");
  if (observe) solve = observe.bind(null, solve);
  for (const request of requests) {
    fs.writeSync(1, "\x1e");
    try {
      reply(call(solve, request, space));
    } catch (error) {
      reply(`${isMissingModule(error) ? "unusable" : "error"}\t${describe(error)}`);
    }
  }
}

/** @type {typeof serve} */
async function main(observe) {
  await serve(observe);
  process.exit(0); // The solution may have left a timer running.
}

module.exports = { main };
if (require.main === module) main();
