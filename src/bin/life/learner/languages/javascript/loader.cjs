// Loads the learner's file as Node would, with what LeetCode supplies, and finds the function in it.
// `build.rs` has added a last line to the file, which hands over what it declares.
"use strict";

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

/** @typedef {(...given: any[]) => unknown} Solve */

/**
 * Runs the file, and gives its exports.
 * @param {string} file
 * @returns {Promise<any>}
 */
async function run(file) {
  if (file.endsWith(".mjs")) {
    // Jest and the bundlers let a module use these too.
    const exports = {};
    Object.assign(globalThis, { require, module: { exports }, exports });
    Object.assign(globalThis, { __dirname, __filename: file });
    return import(pathToFileURL(file).href);
  }
  return require(file);
}

/** @param {() => unknown} get */
function attempt(get) {
  try {
    return get();
  } catch {
    return undefined;
  }
}

/** The copy of the learner's file. */
const file = ["mjs", "js"].map((kind) => path.join(__dirname, `learner_file.${kind}`)).find(fs.existsSync) ?? "";

/** What Node says of the file's syntax. An error from `import` has no line. */
function checkSyntax() {
  const plain = path.join(__dirname, "plain", path.sep);
  const check = ["--check", plain + path.basename(file)];
  const { stderr } = spawnSync(process.execPath, check, { encoding: "utf8" });
  return stderr.split("\n    at ")[0].replaceAll(plain, "");
}

/**
 * The line that names a module which Node could not find, or else 0. Its error has no line.
 * @param {any} error
 */
function lineOfImport(error) {
  if (error?.code !== "ERR_MODULE_NOT_FOUND") return 0;
  const name = path.basename(/'([^']+)'/.exec(error.message)?.[1] ?? "");
  const quoted = fs.readFileSync(file, "utf8").split("\n").map((line) => line.split(/['"]/)[1]);
  return 1 + quoted.findIndex((module) => module?.split("/").includes(name));
}

/**
 * @param {string} name
 * @param {boolean} isMember Whether the function belongs to a class or an object.
 * @returns {Promise<Solve | undefined>}
 */
async function load(name, isMember) {
  /** @type {any[]} */
  let declared = [];
  Object.assign(globalThis, {
    // @ts-expect-error The build writes this module beside the driver.
    _: require("lodash"),
    lifeDeclares: (/** @type {(() => unknown)[]} */ ...getters) => (declared = getters.map(attempt)),
    // The file's own tests are not run.
    describe() {},
    test() {},
    it() {},
  });
  const exported = await run(file);

  const [free, owner] = declared;
  const isClass = typeof owner === "function" && !owner[name];
  /** @type {Solve | undefined} */
  const method = owner && ((...given) => (isClass ? new owner() : owner)[name](...given));
  const unnamed = name === "gameOfLife" ? [exported, exported?.default] : [];
  const found = isMember ? [method] : [free, exported?.[name], exported?.default?.[name], method, ...unnamed];
  return found.find((candidate) => typeof candidate === "function");
}

module.exports = { checkSyntax, lineOfImport, load };
