// Drawing the cells of a frame: the board, the grid beside it, and the enlarged window.

/** In pixels, as are the next three. */
const LARGEST_CELL = 72;
const SMALLEST_CELL = 4;
const SMALLEST_CELL_WITH_TEXT = 15;
/** What a grid needs beside its cells, for its numbers and its caption. */
const FRINGE = { across: 30, down: 44 };

/** @param {string} id of a grid */
const cellsOf = (id) => /** @type {HTMLElement[]} */ ([...element(id).querySelectorAll(".cell")]);

/** @param {Film} film */
function layOutBoards(film) {
  element("beside").hidden = film.grids.size === 1 && film.wrong.length === 0;
  for (const id of ["board", "side"]) delete element(id).dataset.shape;
}

/**
 * Makes the cells of a grid, sized so that all are in sight, and numbers as many rows and columns
 * as fit.
 * @param {string} id
 * @param {number} rows
 * @param {number} cols
 */
function layOutGrid(id, rows, cols) {
  const [grid, box] = [element(id), element("boards")];
  const figure = /** @type {HTMLElement} */ (grid.parentElement);
  const width = box.offsetWidth / (element("beside").hidden ? 1 : 2);
  const fit = Math.min((width - FRINGE.across) / cols, (box.offsetHeight - FRINGE.down) / rows);
  const size = Math.max(SMALLEST_CELL, Math.min(Math.floor(fit), LARGEST_CELL));
  if (grid.dataset.shape === `${rows} ${cols} ${size}`) return;
  grid.dataset.shape = `${rows} ${cols} ${size}`;
  figure.style.cssText = `--size: ${size}px; --cols: ${cols}`;
  figure.classList.toggle("tiny", size < SMALLEST_CELL_WITH_TEXT);

  const every = size >= SMALLEST_CELL_WITH_TEXT ? 1 : 5;
  for (const ruler of figure.querySelectorAll(".ruler")) {
    const length = ruler.matches(".rows") ? rows : cols;
    const numbers = Array.from({ length }, (_, n) => make("span", "", n % every ? "" : `${n}`));
    ruler.replaceChildren(...numbers);
  }
  if (cellsOf(id).length === rows * cols) return;
  const cells = Array.from({ length: rows * cols }, () => make(id === "board" ? "button" : "div", "cell"));
  cells.forEach((cell, index) => (cell.tabIndex = id === "board" && index === 0 ? 0 : -1));
  grid.replaceChildren(...cells, ...grid.querySelectorAll("#window"));
}

/**
 * @param {HTMLElement} cell
 * @param {Look | null} look
 */
function paint(cell, look) {
  if (!look) return void Object.assign(cell, { className: "cell outside", textContent: "" });
  const className = `cell${look.live ? " live" : ""}${look.stressed ? " stressed" : ""}`;
  // A large board has many cells, and a frame changes few.
  if (cell.className === className && cell.textContent === textOf(look)) return;
  cell.className = className;
  cell.style.setProperty("--letters", `${textOf(look).length}`);
  cell.replaceChildren(make("span", "mark", look.mark), look.text);
}

/**
 * @param {string} id
 * @param {Looks} looks
 * @param {Frame | undefined} frame if it works on this grid
 * @param {Place[]} wrong
 */
function drawGrid(id, looks, frame, wrong) {
  const cols = looks[0]?.length ?? 0;
  layOutGrid(id, looks.length, cols);
  const cells = cellsOf(id);
  /** @param {Place} place which may lie outside */
  const at = ({ row, col }) => (col >= 0 && col < cols ? cells[row * cols + col] : undefined);
  looks.flat().forEach((look, index) => {
    const name = nameOf({ row: Math.floor(index / cols), col: index % cols });
    const [cell, label] = [cells[index], `${name} ${look ? textOf(look) : ""}`];
    paint(cell, look);
    if (cell.title !== label) cell.title = cell.ariaLabel = label;
  });
  for (const place of wrong) at(place)?.classList.add("wrong");
  if (wrong.length > 0) at(wrong[0])?.classList.add("first");
  for (const read of frame?.reads ?? []) at(read)?.classList.toggle("misread", Boolean(read.wrong));
  if (frame?.touched) at(frame.touched)?.classList.add("touched");
  const current = frame?.cell && at(frame.centre ?? frame.cell);
  current?.classList.add("current");
  if (current) reveal(current, element("boards"));
}

/**
 * Outlines the window on the board.
 * @param {Board} board
 * @param {Frame} frame
 */
function drawWindow(board, { cell, hasWindow }) {
  element("window").hidden = !hasWindow;
  if (!cell) return;
  // Grid lines count from 1.
  /** @type {(index: number, length: number) => string} */
  const span = (index, length) => `${Math.max(1, index)} / ${Math.min(index + 3, length + 1)}`;
  element("window").style.gridRow = span(cell.row, board.length);
  element("window").style.gridColumn = span(cell.col, board[0].length);
}

/**
 * Enlarges the window of the grid that is being read, or else of the board.
 * @param {Record<string, Looks>} grids
 * @param {Frame} frame
 */
function drawZoom(grids, frame) {
  const { cell: turn, reads = [], touched } = frame;
  const grid = reads.length > 0 || (touched && !frame.hasWindow) ? frame.grid : BOARD;
  const centre = (grid === frame.grid && frame.centre) || turn;
  element("lens").classList.toggle("idle", !centre);
  setText("zoom-name", centre ? `${grid} ${nameOf(centre)}` : "");
  const cells = [];
  for (let index = 0; index < 9; index++) {
    const cell = make("div", "cell outside");
    cells.push(cell);
    if (!centre) continue;
    const place = {
      row: centre.row + Math.floor(index / 3) - 1,
      col: centre.col + (index % 3) - 1,
    };
    const look = grids[grid][place.row]?.[place.col];
    if (!look) continue;
    paint(cell, look);
    cell.classList.toggle("current", isSamePlace(place, centre));
    cell.classList.toggle("touched", grid === frame.grid && isSamePlace(place, touched));
    const read = reads.find((it) => isSamePlace(it, place));
    if (read) cell.dataset.badge = read.badge;
    if (read?.wrong) cell.classList.add("misread");
  }
  element("zoom").replaceChildren(...cells);
}

/**
 * @param {Film} film
 * @param {number} position
 * @param {Words} words
 */
function drawBoards(film, position, words) {
  const [frame, grids] = [film.frames[position], gridsAt(film, position)];
  const isDone = frame.phase === "done";
  /** @param {string} name */
  const frameOn = (name) => (frame.grid === name ? frame : undefined);

  const wrong = isDone ? film.wrong : film.suspect ? [film.suspect] : [];
  drawGrid("board", grids[BOARD], frameOn(BOARD), wrong);
  drawWindow(film.start, frame);
  drawZoom(grids, frame);
  if (element("beside").hidden) return;

  // Beside the board is the other grid that the code used last, or else the right answer.
  const used = film.frames.slice(0, position + 1).filter((it) => it.grid !== BOARD);
  const other = used.at(-1)?.grid ?? [...film.grids.keys()][1];
  if (other === undefined || (isDone && film.wrong.length > 0)) {
    drawGrid("side", plainLooks(film.right), undefined, []);
    setText("side-name", words.labels.shouldBe);
  } else {
    drawGrid("side", grids[other], frameOn(other), []);
    setText("side-name", other);
  }
}
