// Runs the learner's file with what LeetCode supplies, and finds the function in it.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const SOURCE = "learner_file.js";

/** LeetCode supplies all of lodash. This is the part that solutions to this problem use. */
const lodash = { cloneDeep: (/** @type {unknown} */ value) => structuredClone(value) };

/**
 * Stands in for what could not be required, which does no harm until it is called.
 * @param {unknown} error
 * @returns {any}
 */
function missing(error) {
  const fail = () => {
    throw error;
  };
  return new Proxy(function () {}, { get: () => missing(error), apply: fail, construct: fail });
}

/** @param {string} name */
function excusingRequire(name) {
  if (name === "lodash") return lodash;
  if (name === "lodash/cloneDeep") return lodash.cloneDeep;
  try {
    return require(name);
  } catch (error) {
    return missing(error);
  }
}

/**
 * @param {string} name
 * @param {string} scopes
 * @returns {((...given: any[]) => unknown) | undefined}
 */
function load(name, scopes) {
  const text = fs.readFileSync(SOURCE, "utf8");
  const parameters = ["require", "module", "exports"];
  // Compiled alone first, so that a syntax error never points into the line that is added.
  vm.compileFunction(text, parameters, { filename: SOURCE });
  const owner = scopes.slice(1) || "Solution";
  const lookup = `
    ;return [typeof ${name} === "function" && ${name}, typeof ${owner} === "function" && ${owner}];`;
  // The file's own tests are not run.
  Object.assign(globalThis, { _: lodash, describe() {}, test() {}, it() {} });
  /** @type {{exports: any}} */
  const own = { exports: {} };
  const run = vm.compileFunction(text + lookup, parameters, { filename: SOURCE });
  const [free, Owner] = run(Object.assign(excusingRequire, { main: require.main }), own, own.exports);
  const method =
    Owner &&
    ((/** @type {any[]} */ ...given) => (Owner[name] ? Owner : new Owner())[name](...given));
  const exported = [own.exports?.[name], name === "gameOfLife" && own.exports];
  const found = scopes.startsWith(".") ? [method] : [free, method, ...exported];
  return found.find((candidate) => typeof candidate === "function");
}

module.exports = { load };
