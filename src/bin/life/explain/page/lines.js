// Which line of a solution each frame runs, in any of the five languages. A browser test holds
// these to a trace of the real code.

/**
 * Each is a number from 1, or 0 if the source has no such line.
 * @param {string[]} source
 */
function linesOf(source) {
  const start = source.findIndex((line) => /(next_generation|gameOfLife)\(/.test(line)) + 1;
  /** @param {RegExp} mark */
  const find = (mark) => source.findIndex((line, index) => index >= start && mark.test(line)) + 1;
  const write = find(/\[j\] \|?= /);
  const setsBit = find(/\|= 2/);
  const [dying, born] = [find(/\] = DYING/), find(/\] = BORN/)];
  /** @param {number} line */
  const conditionOf = (line) => Math.max(0, line - 1);
  return {
    start,
    count: find(/\b(sum|count|window) (= \w+\(|\+= )/),
    /** By the cell's present state, as is the next. */
    changes: [born || write, dying || write],
    // Where the write has a condition, a cell that stays as it is only runs that.
    stays: [born, dying].map((marks) => conditionOf(setsBit || marks) || write),
    finish: find(/>>= 1|> 0/),
    done: find(/^\s*(board(\.|\[:\]| =)|System\.arraycopy)/) || lastLineOf(source, start),
  };
}
/** @typedef {ReturnType<typeof linesOf>} Lines */

/**
 * The last line of a function: its closing brace, or else its last statement.
 * @param {string[]} source
 * @param {number} start
 */
function lastLineOf(source, start) {
  /** @param {string} line */
  const indent = (line) => line.search(/\S/);
  let last = start;
  for (const [index, line] of [...source.entries()].slice(start)) {
    if (indent(line) < 0) continue;
    if (indent(line) <= indent(source[start - 1])) return line.trim() === "}" ? index + 1 : last;
    last = index + 1;
  }
  return last;
}
