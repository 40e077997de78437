// The page's state, and what the reader can do to it.

const FRAME_MILLISECONDS = 700;

/** @type {{board: Board, method: Method, sources: Record<Method, string>}} */
const DATA = JSON.parse(element("data").textContent ?? "");

const state = {
  trace: traceOf(DATA.method, DATA.board),
  position: 0,
  words: navigator.language.startsWith("zh") ? CHINESE : ENGLISH,
  /** @type {Problem | undefined} */
  problem: undefined,
  /** @type {number | undefined} */
  timer: undefined,
};

function draw() {
  const { trace, position, words, problem, timer } = state;
  drawFrame(trace, position, words);
  element("play").textContent = timer ? words.labels.pause : words.labels.play;
  element("problem").textContent = problem ? words.problem(problem) : "";
}

/**
 * @param {number} position
 * @param {boolean} playOn
 */
function goTo(position, playOn = false) {
  const last = state.trace.frames.length - 1;
  state.position = Math.max(0, Math.min(position, last));
  window.clearTimeout(state.timer);
  const next = () => goTo(state.position + 1, true);
  state.timer =
    playOn && state.position < last ? window.setTimeout(next, FRAME_MILLISECONDS) : undefined;
  draw();
}

function playOrPause() {
  if (state.timer) goTo(state.position);
  else goTo((state.position + 1) % state.trace.frames.length, true);
}

/**
 * @param {Method} method
 * @param {Board} board
 */
function restart(method, board) {
  state.trace = traceOf(method, board);
  state.problem = undefined;
  element("literal").value = JSON.stringify(board);
  drawTrace(state.trace, DATA.sources[method]);
  drawWords(method, state.words);
  goTo(0);
}

const boardCells = () => [...element("board").querySelectorAll("button")];

/** @param {number} index */
function focusCell(index) {
  boardCells().forEach((cell, other) => (cell.tabIndex = other === index ? 0 : -1));
  boardCells()[index].focus();
}

element("back").onclick = () => goTo(state.position - 1);
element("forward").onclick = () => goTo(state.position + 1);
element("play").onclick = playOrPause;
element("scrub").oninput = () => goTo(Number(element("scrub").value));
element("again").onclick = () => restart(state.trace.method, state.trace.result);
window.onresize = () => fitCells(state.trace);

element("language").onclick = () => {
  state.words = state.words === ENGLISH ? CHINESE : ENGLISH;
  drawWords(state.trace.method, state.words);
  draw();
};

for (const choice of element("methods").querySelectorAll("input")) {
  choice.checked = choice.value === DATA.method;
  choice.onchange = () => restart(/** @type {Method} */ (choice.value), state.trace.start);
}

element("editor").onsubmit = (event) => {
  event.preventDefault();
  const parsed = parseLiteral(element("literal").value);
  if (Array.isArray(parsed)) return restart(state.trace.method, parsed);
  state.problem = parsed;
  draw();
};

element("board").onclick = (event) => {
  const index = boardCells().findIndex((cell) => event.composedPath().includes(cell));
  if (index < 0) return;
  const { row, col } = state.trace.steps[index];
  const board = structuredClone(state.trace.start);
  board[row][col] ^= 1;
  restart(state.trace.method, board);
  focusCell(index);
};

document.onkeydown = (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.altKey || event.ctrlKey || event.metaKey || target.matches("input, textarea")) return;
  const cols = state.trace.start[0].length;
  const index = boardCells().findIndex((cell) => cell === target);
  const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols }[event.key];
  if (index >= 0 && move) {
    if (state.trace.steps[index + move]) focusCell(index + move);
  } else if (move && /Left|Right/.test(event.key)) {
    goTo(state.position + move);
  } else if (event.key === " " && !target.matches("button")) {
    playOrPause();
  } else {
    return;
  }
  event.preventDefault();
};

restart(DATA.method, DATA.board);
