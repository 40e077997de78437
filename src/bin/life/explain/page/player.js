// The page's state: which film it shows, at which frame, and whether it plays.

/** The approach that plays the recording. */
const YOURS = "yours";
const SPEEDS = [1, 3, 10, 30, 100];
const FRAME_MILLISECONDS = 700;
/** Faster than this, playing skips frames. */
const SHORTEST_MILLISECONDS = 35;

/**
 * @typedef {object} Data
 * @property {Board} board
 * @property {Method} method
 * @property {string} code
 * @property {string | null} lang
 * @property {Record<string, {name: string, sources: Record<string, {text: string, lines: Lines}>}>} languages
 * @property {Record<string, string>} named
 * @property {Recording | null} recording
 */
/** @type {Data} */
const DATA = JSON.parse(element("data").textContent ?? "");

/** @type {Scene} */
const USUAL_SCENE = {
  board: DATA.board,
  approach: DATA.recording ? YOURS : DATA.method,
  code: DATA.code,
  generation: 0,
  step: 0,
  lang: DATA.lang ?? (navigator.language.startsWith("zh") ? "zh" : "en"),
};

const state = {
  scene: USUAL_SCENE,
  film: filmOf(USUAL_SCENE),
  speed: SPEEDS[0],
  /** @type {number | undefined} */
  timer: undefined,
  /** The text box's text when it last agreed with the board. */
  loadedText: "",
  /** Its text when it was refused, or when the board was changed in another way. */
  setAsideText: "",
  /** @type {Problem | undefined} what is wrong with the text box */
  problem: undefined,
  /** @type {Message[]} */
  notices: [],
};

/** @param {Scene} scene */
function filmOf({ board, approach, code, generation }) {
  if (DATA.recording && approach === YOURS) return filmOfRecording(DATA.recording, DATA.board);
  let start = board;
  for (let n = 0; n < generation; n++) start = nextBoard(start);
  const method = /** @type {Method} */ (approach);
  return filmOfApproach(method, start, DATA.languages[code].sources[method]);
}

const currentWords = () => (state.scene.lang === "zh" ? CHINESE : ENGLISH);
const lastStep = () => state.film.frames.length - 1;

/** Whether the reader has typed something that is not loaded. */
function hasOwnText() {
  const text = element("literal").value;
  return text !== state.loadedText && text.trim() !== "";
}

/** Whether that text is the reader's last word on the board. */
const hasDraft = () => hasOwnText() && element("literal").value !== state.setAsideText;

/** The text stays in its box, but no longer replaces the board by itself. */
function setTextAside() {
  state.setAsideText = element("literal").value;
}

function draw() {
  const { scene, film, speed, timer, problem, notices } = state;
  const words = currentWords();
  setText("notice", words.join(...notices.map((notice) => notice(words))));
  setText("problem", problem ? words.problem(problem) : "");
  setText("draft", hasOwnText() ? words.notLoaded : "");
  setText("play", timer ? words.labels.pause : words.labels.play);
  setText("speed", words.speed(speed));
  setText("generation", words.generation(scene.generation));
  element("generations").hidden = scene.approach === YOURS;
  element("previous").ariaDisabled = String(scene.generation === 0);
  element("codes").hidden = scene.approach === YOURS;
  element("stage").classList.toggle("recorded", scene.approach === YOURS);
  showChoice("methods", scene.approach);
  showChoice("codes", scene.code);
  drawFrame(film, scene.step, words);
}

/**
 * @param {Scene} scene
 * @param {Message[]} notices
 */
function show(scene, notices) {
  window.clearTimeout(state.timer);
  const recorded = scene.approach === YOURS ? { board: DATA.board, generation: 0 } : {};
  Object.assign(state, { scene: { ...scene, ...recorded }, timer: undefined, notices });
  state.film = filmOf(state.scene);
  if (scene.step > lastStep()) {
    // A recording may have been made again since the address was.
    if (scene.approach !== YOURS) notices.push(badField("step", String(scene.step)));
    state.scene.step = 0;
  }
  if (!hasOwnText()) {
    element("literal").value = state.loadedText = JSON.stringify(state.film.start);
    state.problem = undefined;
  }
  drawLabels(currentWords());
  layOutFilm(state.film);
  draw();
}

function showAddress() {
  const builtIn = Object.keys(DATA.languages[DATA.code].sources);
  const { scene, complaints } = readAddress(location.hash, USUAL_SCENE, {
    approaches: DATA.recording ? [...builtIn, YOURS] : builtIn,
    codes: Object.keys(DATA.languages),
    named: DATA.named,
  });
  setTextAside();
  show(scene, complaints);
}

/**
 * Starts another film, in a way that Back undoes.
 * @param {Partial<Scene>} change
 * @param {Message[]} notices
 */
function restart(change, notices = []) {
  show({ ...state.scene, ...change, step: 0 }, notices);
  pushAddress(state.scene);
}

/** @param {Message} notice */
function tell(notice) {
  state.notices = [notice];
  draw();
  element("notice").scrollIntoView({ block: "nearest" });
}

/**
 * @param {number} step
 * @param {boolean} playOn
 */
function goTo(step, playOn = false) {
  window.clearTimeout(state.timer);
  state.timer = undefined;
  state.notices = [];
  state.scene.step = Math.min(step, lastStep());
  if (playOn && step < lastStep()) {
    const stride = Math.ceil((state.speed * SHORTEST_MILLISECONDS) / FRAME_MILLISECONDS);
    const delay = (stride * FRAME_MILLISECONDS) / state.speed;
    state.timer = window.setTimeout(() => goTo(step + stride, true), delay);
  }
  draw();
  replaceAddress(state.scene);
}
