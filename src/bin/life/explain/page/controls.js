// Which button and which key does what. The page starts at the end of this file.

/** @param {number} index */
function focusCell(index) {
  const cells = cellsOf("board");
  if (!cells[index]) return;
  cells.forEach((cell, other) => (cell.tabIndex = other === index ? 0 : -1));
  cells[index].focus();
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionOfKey({ key, shiftKey, target, repeat }) {
  const index = cellsOf("board").findIndex((cell) => cell === target);
  const cols = state.film.grids.get(BOARD)?.[0].length ?? 0;
  const offset = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols }[key];
  if (index >= 0 && offset) return () => focusCell(index + offset);
  return {
    ArrowLeft: () => move(shiftKey ? "cell" : "step", -1),
    ArrowRight: () => move(shiftKey ? "cell" : "step", 1),
    "[": () => move("pass", -1),
    "]": () => move("pass", 1),
    " ": () => repeat || playOrPause(),
  }[key];
}

document.onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target === element("literal")) return;
  const action = actionOfKey(event);
  if (!action) return;
  event.preventDefault();
  action();
};
// A button that has the focus would take the release of Space for a click.
document.onkeyup = (event) => {
  if (event.key === " " && event.target !== element("literal")) event.preventDefault();
};

for (const button of element("transport").querySelectorAll("button")) {
  const { stride, direction } = button.dataset;
  if (stride) button.onclick = () => move(/** @type {Stride} */ (stride), Number(direction));
}
for (const button of element("methods").querySelectorAll("button")) {
  button.onclick = () => choose(button.value);
}
for (const [code, { name }] of Object.entries(DATA.languages)) {
  const button = Object.assign(make("button", "", name), { value: code });
  button.onclick = () => chooseCode(code);
  element("codes").append(button);
}
element("play").onclick = playOrPause;
element("speed").onclick = changeSpeed;
element("scrub").oninput = () => goTo(Number(element("scrub").value));
element("first-wrong").onclick = () => goTo(state.film.firstWrong ?? 0);
element("previous").onclick = previousGeneration;
element("again").onclick = nextGeneration;
element("copy").onclick = copyResult;
element("language").onclick = changeLanguage;
element("load").onclick = load;

element("literal").oninput = () => {
  state.problem = undefined;
  state.setAsideText = "";
  draw();
};

element("board").onclick = (event) => {
  const index = cellsOf("board").findIndex((cell) => event.composedPath().includes(cell));
  if (index < 0) return;
  flip(index);
  // Enter counts no clicks. After a real click the arrows should step, not move among the cells.
  if (event.detail === 0) focusCell(index);
  else cellsOf("board")[index].blur();
};

element("yours").hidden = !DATA.recording;
element("yours").textContent = DATA.recording?.file ?? "";
new ResizeObserver(draw).observe(element("boards"), { box: "border-box" });
watchAddress(showAddress);
showAddress();
