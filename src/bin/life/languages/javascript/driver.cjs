// The judge's driver for JavaScript. The protocol is described in `protocol.rs`.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

/** @typedef {(board: number[][]) => unknown} Solve */

const SOURCE = "learner_file.js";
const SAMPLES = 4;
const replies = fs.openSync("replies", "a");

/** @param {string} line */
function reply(line) {
  fs.writeSync(replies, `${line}\n`);
}

/** @returns {Solve | undefined} */
function load() {
  const text = fs.readFileSync(SOURCE, "utf8");
  const parameters = ["require", "module", "exports"];
  // Compiled alone first, so that a syntax error never points into the line that is added.
  vm.compileFunction(text, parameters, { filename: SOURCE });
  const lookup = `
    ;return [typeof gameOfLife === "function" && gameOfLife,
      typeof Solution === "function" && ((board) => new Solution().gameOfLife(board))];`;
  // The file's own tests are not run.
  Object.assign(globalThis, { describe() {}, test() {}, it() {} });
  /** @type {{exports: any}} */
  const own = { exports: {} };
  const run = vm.compileFunction(text + lookup, parameters, { filename: SOURCE });
  const found = [...run(require, own, own.exports), own.exports?.gameOfLife, own.exports];
  return found.find((candidate) => typeof candidate === "function");
}

function liveBytes() {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/**
 * Calls `onRead` whenever the solution fetches a row: the only moments at which a single thread
 * can look at the heap during the call.
 * @param {number[][]} board
 * @param {() => void} onRead
 */
function watch(board, onRead) {
  board.forEach((row, i) => {
    Object.defineProperty(board, i, {
      get() {
        onRead();
        return row;
      },
      set(other) {
        row = other;
      },
    });
  });
  return board;
}

/**
 * The most live heap seen at a few evenly spaced reads, which a rehearsal has counted.
 * @param {Solve} solve
 * @param {() => number[][]} fresh
 * @returns {[number, number[][]]}
 */
function sampleSpace(solve, fresh) {
  let [total, reads, peak] = [0, 0, -1];
  solve(watch(fresh(), () => total++));
  const gap = Math.ceil(total / SAMPLES);
  const board = watch(fresh(), () => {
    if (++reads <= total && (total - reads) % gap === 0) peak = Math.max(peak, liveBytes());
  });
  liveBytes(); // One collection may leave buffers for the next.
  const before = liveBytes();
  solve(board);
  reads = total;
  return [peak < 0 ? -1 : Math.max(0, peak - before), board];
}

/**
 * @param {Solve} solve
 * @param {string} request
 * @param {boolean} space
 */
function call(solve, request, space) {
  const [m, n, calls] = request.split(" ", 3).map(Number);
  const cells = request.slice(-m * n);
  const fresh = () =>
    Array.from({ length: m }, (_, i) =>
      cells
        .slice(i * n, (i + 1) * n)
        .split("")
        .map(Number),
    );
  if (space) {
    const [bytes, board] = sampleSpace(solve, fresh);
    return `ok\t${bytes}\t${toJson(board)}\tnull`;
  }
  const board = fresh();
  let returned;
  const start = process.hrtime.bigint();
  for (let i = 0; i < calls; i++) returned = solve(board);
  return `ok\t${process.hrtime.bigint() - start}\t${toJson(board)}\t${toJson(returned)}`;
}

/** @param {unknown} value */
function toJson(value) {
  try {
    return JSON.stringify(value ?? null, (_, part) => {
      if (part instanceof Object && Symbol.iterator in part) return Array.from(part);
      return part === undefined || Number.isNaN(part) ? String(part) : part;
    });
  } catch {
    return "null";
  }
}

/** @param {any} error */
function describe(error) {
  const line = /learner_file\.js:(\d+)/.exec(error?.stack)?.[1] ?? 0;
  return `${line}\t${String(error).split("\n")[0]}`;
}

/** @param {(solve: Solve, board: number[][]) => unknown} [observe] Each call goes through it. */
function serve(observe) {
  const space = process.argv[2] === "space";
  if (space) Object.assign(console, { log() {}, table() {}, error() {} });
  let solve;
  try {
    solve = load();
  } catch (/** @type {any} */ error) {
    const unusable = error instanceof SyntaxError || error?.code === "MODULE_NOT_FOUND";
    return reply(`${unusable ? "unusable" : "error"}\t${describe(error)}`);
  }
  if (!solve) return reply("missing");
  reply("ready");
  if (observe) solve = observe.bind(null, solve);
  for (const request of fs.readFileSync("requests", "utf8").trim().split("\n")) {
    fs.writeSync(1, "\x1e");
    try {
      reply(call(solve, request, space));
    } catch (error) {
      reply(`error\t${describe(error)}`);
    }
  }
}

/** @type {typeof serve} */
function main(observe) {
  serve(observe);
  process.exit(0); // The solution may have left a timer running.
}

module.exports = { main };
if (require.main === module) main();
