// Drawing the cells of a frame: the board, the grid beside it, and the enlarged window.

/** In pixels, as are the next three. */
const LARGEST_CELL = 72;
const SMALLEST_CELL = 4;
const SMALLEST_CELL_WITH_TEXT = 15;
/** What a grid needs beside its cells, for its numbers and its caption. */
const FRINGE = { across: 30, down: 44 };

/** @param {string} id of a grid */
const cellsOf = (id) => /** @type {HTMLElement[]} */ ([...element(id).querySelectorAll(".cell")]);

/**
 * Makes the cells, which `drawBoards` fills in.
 * @param {Film} film
 */
function layOutBoards(film) {
  const { start } = film;
  element("beside").hidden = film.grids.size === 1 && film.wrong.length === 0;
  element("stage").style.setProperty("--grids", element("beside").hidden ? "1" : "2");
  element("stage").style.setProperty("--rows", String(start.length));
  element("stage").style.setProperty("--cols", String(start[0].length));
  element("board").replaceChildren(...placesOf(start).map(() => make("button", "cell")));
  element("side").replaceChildren(...placesOf(start).map(() => make("div", "cell")));
  cellsOf("board").forEach((cell, index) => (cell.tabIndex = index === 0 ? 0 : -1));
  element("board").append(Object.assign(make("div", ""), { id: "window" }));
  fitBoards(film);
}

/**
 * Sizes the cells so that all are in sight, and numbers as many rows and columns as fit.
 * @param {Film} film
 */
function fitBoards({ start }) {
  const [rows, cols, box] = [start.length, start[0].length, element("boards")];
  const width = box.offsetWidth / (element("beside").hidden ? 1 : 2);
  const fit = Math.min((width - FRINGE.across) / cols, (box.offsetHeight - FRINGE.down) / rows);
  const size = Math.max(SMALLEST_CELL, Math.min(Math.floor(fit), LARGEST_CELL));
  box.style.setProperty("--size", `${size}px`);
  box.classList.toggle("tiny", size < SMALLEST_CELL_WITH_TEXT);

  const every = size >= SMALLEST_CELL_WITH_TEXT ? 1 : 5;
  for (const ruler of box.querySelectorAll(".ruler")) {
    const length = ruler.matches(".rows") ? rows : cols;
    const numbers = Array.from({ length }, (_, n) => make("span", "", n % every ? "" : `${n}`));
    ruler.replaceChildren(...numbers);
  }
}

/**
 * @param {HTMLElement} cell
 * @param {Look} look
 */
function paint(cell, look) {
  const className = `cell${look.live ? " live" : ""}${look.stressed ? " stressed" : ""}`;
  // A large board has many cells, and a frame changes few.
  if (cell.className === className && cell.textContent === textOf(look)) return;
  cell.className = className;
  cell.replaceChildren(make("span", "mark", look.mark), look.text);
}

/**
 * @param {string} id
 * @param {Look[][]} looks
 * @param {Frame | undefined} frame if it works on this grid
 * @param {Place[]} wrong
 */
function drawGrid(id, looks, frame, wrong) {
  const cells = cellsOf(id);
  /** @param {Place} place */
  const at = ({ row, col }) => cells[row * looks[0].length + col];
  looks.forEach((line, row) => {
    line.forEach((look, col) => {
      const [cell, label] = [at({ row, col }), `${nameOf({ row, col })} ${textOf(look)}`];
      paint(cell, look);
      if (cell.title !== label) cell.title = cell.ariaLabel = label;
    });
  });
  for (const place of wrong) at(place).classList.add("wrong");
  if (wrong.length > 0) at(wrong[0]).classList.add("first");
  for (const read of frame?.reads ?? []) at(read).classList.toggle("misread", Boolean(read.wrong));
  if (frame?.touched) at(frame.touched).classList.add("touched");
  if (frame?.cell) {
    at(frame.cell).classList.add("current");
    reveal(at(frame.cell), element("boards"));
  }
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
 * @param {Record<string, Look[][]>} grids
 * @param {Frame} frame
 */
function drawZoom(grids, frame) {
  const { cell: centre, reads = [], touched } = frame;
  const grid = reads.length > 0 ? frame.grid : BOARD;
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
    cell.classList.toggle("touched", isSamePlace(place, touched));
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
