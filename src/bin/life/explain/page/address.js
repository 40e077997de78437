// The scene in the page's address, so that reload, Back and a link all keep it:
// #board=010-001-111-000&approach=naive&code=java&generation=0&step=3&lang=en

/**
 * @typedef {object} Scene
 * @property {Board} board at generation 0
 * @property {string} approach
 * @property {string} code the language of the source
 * @property {number} generation
 * @property {number} step
 * @property {string} lang
 */
/** @typedef {(words: Words) => string} Message */

const LAST_GENERATION = 1000;
const LONGEST_ADDRESS = 100000;
const LONGEST_QUOTE = 40;
/** A browser refuses a page that changes its address about 20 times a second. */
const MILLISECONDS_BETWEEN_WRITES = 110;

/** @param {Scene} scene */
function addressOf({ board, approach, code, generation, step, lang }) {
  const rows = board.map((cells) => cells.join("")).join("-");
  const fields = Object.entries({ board: rows, approach, code, generation, step, lang });
  return `#${fields.map((field) => field.join("=")).join("&")}`;
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {Message}
 */
function badField(name, value) {
  const quote = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return (words) => words.badAddress(name, quote);
}

/**
 * A field that is missing or bad keeps its value in `usual`.
 * @param {string} address
 * @param {Scene} usual
 * @param {{approaches: string[], codes: string[], named: Record<string, string>}} known
 * @returns {{scene: Scene, complaints: Message[]}}
 */
function readAddress(address, usual, { approaches, codes, named }) {
  const scene = { ...usual };
  if (address.length > LONGEST_ADDRESS)
    return { scene, complaints: [(words) => words.longAddress] };

  /** @type {Message[]} */
  const complaints = [];
  for (const [name, value] of new Map(new URLSearchParams(address.slice(1)))) {
    const number = /^\d{1,9}$/.test(value) ? Number(value) : NaN;
    if (name === "board") {
      const board = readBoard(value, named);
      if (Array.isArray(board)) scene.board = board;
      else complaints.push(badField(name, value), (words) => words.problem(board));
    } else if (name === "approach" && approaches.includes(value)) {
      scene.approach = value;
    } else if (name === "code" && codes.includes(value)) {
      scene.code = value;
    } else if (name === "generation" && number <= LAST_GENERATION) {
      scene.generation = number;
    } else if (name === "step" && number >= 0) {
      scene.step = number;
    } else if (name === "lang" && (value === "en" || value === "zh")) {
      scene.lang = value;
    } else if (complaints.length === 0) {
      complaints.push(badField(name.slice(0, LONGEST_QUOTE), value));
    }
  }
  return { scene, complaints };
}

/** @type {string | undefined} the address that waits for its turn */
let unwritten;

/**
 * Changes the address soon, without adding to the history.
 * @param {Scene} scene
 */
function replaceAddress(scene) {
  if (!unwritten) window.setTimeout(flushAddress, MILLISECONDS_BETWEEN_WRITES);
  unwritten = addressOf(scene);
}

function flushAddress() {
  if (unwritten) history.replaceState(null, "", unwritten);
  unwritten = undefined;
}

/**
 * Changes the address so that Back undoes it.
 * @param {Scene} scene
 */
function pushAddress(scene) {
  flushAddress();
  if (location.hash !== addressOf(scene)) history.pushState(null, "", addressOf(scene));
}

/**
 * Calls `listener` when the reader goes back or forward, or edits the address.
 * @param {() => void} listener
 */
function watchAddress(listener) {
  window.onpopstate = () => {
    unwritten = undefined;
    listener();
  };
}
