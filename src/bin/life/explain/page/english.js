// Everything that the page says, in English.

/** @typedef {typeof ENGLISH} Words */

const ENGLISH = {
  code: "en",
  tag: "en",
  other: "中文",
  /** @type {Record<string, string>} */
  labels: {
    title: "Game of Life, in place",
    approach: "Approach",
    naive: "naive (wrong)",
    board: "The board",
    side: "The other board",
    shouldBe: "should be",
    zoom: "The 3×3 window, enlarged",
    source: "The source",
    code: "The language of the source",
    passBack: "« Pass",
    cellBack: "‹ Cell",
    back: "← Back",
    play: "Play",
    pause: "Pause",
    forward: "Step →",
    cellForward: "Cell ›",
    passForward: "Pass »",
    scrub: "Position",
    firstWrong: "First wrong cell",
    crash: "The crash",
    previous: "Previous generation",
    again: "Next generation",
    result: "Result",
    copy: "Copy",
    copied: "Copied ✓",
    selected: "Selected",
    yourBoard: "Your own board",
    load: "Load",
    help: "Click a cell to flip it. Keys: ← → step, with Shift by cell; [ ] by pass; Space plays; Enter presses a button. Tab to the board, and the arrows move and Enter flips.",
    rules: "The rules, for all cells at once",
    underpopulation: "A live cell with fewer than 2 live neighbours dies.",
    survival: "A live cell with 2 or 3 survives.",
    overcrowding: "A live cell with more than 3 dies.",
    birth: "A dead cell with exactly 3 is born; any other stays dead.",
    start: "Ready",
    count: "First pass: read",
    write: "First pass: write",
    finish: "Second pass",
    yourRead: "Your code reads",
    yourWrite: "Your code writes",
    yourDecision: "Your code decides",
    yourFault: "Here it goes wrong",
    done: "The result",
    live: "live",
    dead: "dead",
    staysDead: "stays dead",
    dies: "dies",
    isBorn: "is born",
    survives: "survives",
    bitDot: "future bit is 1",
    markerDot: "holds a marker",
  },
  ideas: {
    "window-sum":
      "Each cell gets two bits: the right one is its present, the left one its future. The sum covers the whole 3×3 window.",
    "neighbour-bitmask":
      "Each cell gets two bits: the right one is its present, the left one its future. The sum covers the eight neighbours.",
    sentinel:
      "A cell that changes gets a marker, which tells both what it was and what it will be.",
    "copy-buffer":
      "The board is only read. Each answer goes into a second board, which costs O(mn) space.",
    naive:
      "Each answer overwrites its cell at once, so later cells count neighbours that have already changed.",
  },

  /** @type {(...sentences: string[]) => string} */
  join: (...sentences) => sentences.join(" "),
  /** @type {(times: number) => string} */
  speed: (times) => `Speed ${times}×`,
  /** @type {(generation: number) => string} */
  generation: (generation) => `Generation ${generation}`,

  start: "Press Step or Play.",
  /** @type {(at: string, terms: string, subtraction: string) => string} */
  windowSum: (at, terms, subtraction) =>
    `The present bits in the window around ${at} add up to ${terms}. Take away the cell's own to count its live neighbours: ${subtraction}.`,
  /** @type {(at: string, terms: string) => string} */
  count: (at, terms) => `The neighbours of ${at} add up to ${terms}.`,
  /** @type {(at: string, terms: string, right: number) => string} */
  misread: (at, terms, right) =>
    `The neighbours of ${at} add up to ${terms}, but those marked ! are already overwritten. On the old board the count is ${right}.`,
  /** @type {(at: string, neighbours: number, rule: Rule) => string} */
  fate(at, neighbours, rule) {
    const count = `${neighbours} live neighbour${neighbours === 1 ? "" : "s"}`;
    return {
      underpopulation: `${at} is live with ${count}, fewer than 2, so by rule 1 it dies.`,
      survival: `${at} is live with ${count}, so by rule 2 it survives.`,
      overcrowding: `${at} is live with ${count}, more than 3, so by rule 3 it dies.`,
      birth: `${at} is dead with exactly ${count}, so by rule 4 it is born.`,
      noBirth: `${at} is dead with ${count}. Rule 4 needs exactly 3, so it stays dead.`,
    }[rule];
  },
  /** @type {(fate: string) => string} */
  inTruth: (fate) => `What should happen: ${fate}`,
  /** @type {(change: string) => string} */
  setBit: (change) => `Its future bit is set to 1: ${change}.`,
  /** @type {(bits: string) => string} */
  leaveBit: (bits) => `Nothing is written: its future bit is left at 0, so its bits are ${bits}.`,
  /** @type {(change: string) => string} */
  mark: (change) => `It gets a marker: ${change}.`,
  /** @type {(change: string) => string} */
  overwrite: (change) => `Its old state is overwritten: ${change}.`,
  /** @type {(value: number) => string} */
  keep: (value) => `It still holds ${value}.`,
  /** @type {(value: number) => string} */
  intoCopy: (value) => `The second board gets ${value}.`,
  /** @type {(count: number, value: number) => string} */
  wrongWrite: (count, value) => `Wrong: the code counted ${count}, and writes ${value}.`,
  /** @type {(count: number) => string} */
  luckyWrite: (count) => `The code counted ${count}, which by luck gives the same answer.`,
  /** @type {(at: string, change: string) => string} */
  shift: (at, change) => `The shift drops the present of ${at} and keeps its future: ${change}.`,
  /** @type {(at: string, change: string) => string} */
  unmark: (at, change) => `Cell ${at} is live if its value is above 0: ${change}.`,
  done: "Every cell now holds its next state.",
  lucky: "This board happens to come out correct; try [[1,1,1]].",
  /** @type {(cells: number, first: string) => string} */
  wrong: (cells, first) =>
    cells === 1
      ? `The result is wrong in ${first}, marked ✗. The correct board is beside it.`
      : `The result is wrong in the ${cells} cells marked ✗, first in ${first}. The correct board is beside it.`,

  recorded: "This is a recording of your code on this board.",
  notTraced: "This code could not be traced.",
  /** @type {(at: string) => string} */
  suspect: (at) => `It first goes wrong at ${at}, marked ✗.`,
  /** @type {(line: number, target: string, value: string) => string} */
  read: (line, target, value) => `Line ${line} reads ${value} from ${target}.`,
  /** @type {(line: number, target: string, value: string) => string} */
  wrote: (line, target, value) => `Line ${line} writes ${value} to ${target}.`,
  /** @type {(old: number, line: number) => string} */
  changed: (old, line) => `It was ${old} until line ${line} changed it.`,
  /** @type {(at: string) => string} */
  noNeighbour: (at) => `That is no neighbour of ${at}.`,
  /** @param {Count} count */
  counts: ({ cell, counted, expected, includesItself }) =>
    `${nameOf(cell)}: your count ${counted}, true count ${expected}${includesItself ? " with the cell" : ""}`,
  crashes: "The call ends in a crash.",
  wrongShape: "The board has no such cell.",
  /** @type {(at: string) => string} */
  moved: (at) => `Until now the ✗ was on ${at}, where your code first goes wrong.`,

  notLoaded: "This text is not loaded yet.",
  restarted: "It starts again from the board that was shown. Your browser's Back undoes that.",
  wentOnRight: "That result was wrong, so this generation starts from the correct board.",
  onlyRecorded:
    "Your code was recorded on this board only. For another, choose a built-in approach, or run life explain BOARD --with FILE --html PAGE again.",
  /** @type {(most: number) => string} */
  lastGeneration: (most) => `This page stops at generation ${most}.`,
  longAddress: "The address is too long, so it was ignored.",
  /** @type {(name: string, value: string) => string} */
  badAddress: (name, value) => `The address has ${name}=“${value}”, which was ignored.`,
  /** @param {Problem} problem */
  problem(problem) {
    switch (problem.kind) {
      case "cell":
        return `The cell at row ${problem.row}, column ${problem.col} is “${problem.found}”, but a cell is 0 or 1.`;
      case "ragged":
        return `Row ${problem.row} is not as long as row 0.`;
      case "large":
        return `This page draws at most ${MOST_CELLS} cells.`;
      case "empty":
        return "That board has no cells to show.";
      case "foreign":
        return `That is ${problem.format}, which this page does not read. Save it as a file, and run life explain FILE --html PAGE.`;
      case "name":
        return `No built-in board has that name. They are ${problem.names.join(", ")}.`;
      case "syntax":
        return `${this.causes[problem.cause]} A board looks like [[0,1],[1,1]].`;
    }
  },
  causes: {
    brackets: "Its brackets do not match, or are nested too deeply.",
    rowBrackets: "Each row needs brackets of its own, inside those of the board.",
    comma: "A comma is missing.",
    outside: "Some cells stand before the board's brackets.",
    after: "There is text right after the board.",
    second: "More cells follow the board. Give one board at a time.",
    coordinates: "That is a set of coordinates.",
    noRow: "No row of cells was found.",
    title: "A line at the top could be a title or a row. Fix it or remove it.",
    gap: "An empty line, a comment or a rule splits the grid.",
    rowNumber: "The row numbers are not in order.",
  },
};
