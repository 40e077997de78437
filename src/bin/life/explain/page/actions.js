// What the reader can do, whether by mouse or by key.

/**
 * @param {Stride} stride
 * @param {number} direction
 */
function move(stride, direction) {
  goTo(nextStop(state.film, state.scene.step, stride, direction));
}

function playOrPause() {
  if (state.timer) return goTo(state.scene.step);
  if (hasDraft() && state.scene.approach !== YOURS && !restartFromText({})) return;
  goTo((state.scene.step + 1) % state.film.frames.length, true);
}

function changeSpeed() {
  state.speed = SPEEDS[(SPEEDS.indexOf(state.speed) + 1) % SPEEDS.length];
  goTo(state.scene.step, state.timer !== undefined);
}

function changeLanguage() {
  state.scene.lang = state.scene.lang === "zh" ? "en" : "zh";
  drawLabels(currentWords());
  draw();
  replaceAddress(state.scene);
}

/**
 * Starts from the board in the text box, or says what is wrong with it.
 * @param {Partial<Scene>} change
 * @returns {boolean} whether it was a board
 */
function restartFromText(change) {
  const text = element("literal").value;
  const board = readBoard(text, DATA.named);
  if (!Array.isArray(board)) {
    state.problem = board;
    setTextAside();
    draw();
    element("problem").scrollIntoView({ block: "nearest" });
    return false;
  }
  state.loadedText = text;
  restart({ board, generation: 0, ...change });
  element("stage").scrollIntoView({ block: "nearest" });
  return true;
}

/** A recording cannot be run on another board. If one is shown, this says so. */
function refusesOtherBoards() {
  if (state.scene.approach === YOURS) tell((words) => words.onlyRecorded);
  return state.scene.approach === YOURS;
}

function load() {
  if (!refusesOtherBoards()) restartFromText({});
}

/** @param {string} approach */
function choose(approach) {
  const hasLoaded = hasDraft() && approach !== YOURS && restartFromText({ approach });
  if (!hasLoaded) restart({ approach });
}

/** @param {string} code */
function chooseCode(code) {
  const wasPlaying = state.timer !== undefined;
  show({ ...state.scene, code }, []);
  goTo(state.scene.step, wasPlaying);
}

function nextGeneration() {
  if (hasDraft() && !restartFromText({})) return;
  const { generation } = state.scene;
  if (generation === LAST_GENERATION) return tell((words) => words.lastGeneration(generation));
  const wasWrong = state.film.wrong.length > 0;
  restart({ generation: generation + 1 }, wasWrong ? [(words) => words.wentOnRight] : []);
}

function previousGeneration() {
  if (state.scene.generation > 0) restart({ generation: state.scene.generation - 1 });
}

/**
 * Starts again from the board that is shown, with one cell flipped.
 * @param {number} index in reading order
 */
function flip(index) {
  if (refusesOtherBoards()) return;
  const { film, scene } = state;
  const board = gridsAt(film, scene.step)[BOARD].map((row) => row.map((it) => Number(it?.live)));
  const { row, col } = placesOf(board)[index];
  board[row][col] ^= 1;
  setTextAside();
  const wasRunning = scene.step > 0 && scene.step < lastStep();
  restart({ board, generation: 0 }, wasRunning ? [(words) => words.restarted] : []);
}

async function copyResult() {
  const { copied, selected } = currentWords().labels;
  getSelection()?.selectAllChildren(element("result"));
  // Where the clipboard is closed to the page, the text is at least selected.
  const writing = navigator.clipboard?.writeText(element("result").value) ?? Promise.reject();
  setText("copy", await writing.then(() => copied, () => selected));
}
