// The film of a learner's own code, from what `life explain --with` recorded of one call.

/**
 * One read or write.
 * @typedef {object} Access
 * @property {"read" | "write"} op
 * @property {string} on the name of the grid
 * @property {number} row
 * @property {number} col
 * @property {unknown} value
 * @property {number} line
 * @property {Place | null} cell the cell that it stands for; the border of a padded grid has none
 * @property {Place | null} turn the cell that the loop over the cells has reached
 */
/** @typedef {{file: string, source: string[], result: unknown[][], events: Access[] | null}} Recording */

/** Enough for a turn that reads its whole window twice. */
const MOST_READS_SHOWN = 18;
const LONGEST_VALUE = 12;

/** @param {unknown} value */
const valueText = (value) =>
  value === null || value === undefined ? "?" : JSON.stringify(value).slice(0, LONGEST_VALUE);

/**
 * Only the learner knows what a marker means, so it keeps the colour that its cell had.
 * @param {unknown} value
 * @param {boolean} wasLive
 * @returns {Look}
 */
function recordedLook(value, wasLive) {
  if (value === 0 || value === 1) return plainLook(value);
  if (typeof value === "boolean") return { live: value, text: value ? "T" : "F" };
  return { live: wasLive, mark: valueText(value), text: "", stressed: true };
}

/**
 * The grids before the call. The code's own grids are blank until it touches them, except that
 * a grid which is never written must always have held what is read from it.
 * @param {Board} start
 * @param {Access[]} events
 */
function firstGrids(start, events) {
  /** @type {Map<string, Look[][]>} */
  const grids = new Map([[BOARD, plainLooks(start)]]);
  const written = new Set(events.filter((it) => it.op === "write").map((it) => it.on));
  for (const { on, cell, value } of events) {
    const looks = grids.get(on) ?? start.map((row) => row.map(() => ({ live: false, text: "" })));
    grids.set(on, looks);
    if (!cell || on === BOARD || written.has(on)) continue;
    looks[cell.row][cell.col] = recordedLook(value, false);
  }
  return grids;
}

/**
 * A frame for each event.
 * @param {Board} start
 * @param {Access[]} events
 * @param {Place[]} wrongInResult
 */
function eventFrames(start, events, wrongInResult) {
  const wrongNames = new Set(wrongInResult.map(nameOf));
  const boardWrites = events.filter((event) => event.on === BOARD && event.op === "write");
  const lastWrites = new Map(boardWrites.map((event) => [nameOf(event), event]));
  /** @type {Map<string, number>} the line that changed each cell of the board */
  const changedBy = new Map();
  /** @type {Access[]} */
  let readsOfTurn = [];
  const inLoop = events.map((event) => event.turn !== null);
  const [firstInLoop, lastInLoop] = [inLoop.indexOf(true), inLoop.lastIndexOf(true)];

  /** @type {Frame[]} */
  const frames = [];
  for (const [index, event] of events.entries()) {
    const { op, on, row, col, value, line, cell, turn } = event;
    const old = cell ? start[cell.row][cell.col] : 0;
    const isChanged = on === BOARD && value !== old;
    const culprit = op === "read" && isChanged ? changedBy.get(nameOf(event)) : undefined;
    if (op === "write" && isChanged) changedBy.set(nameOf(event), line);
    const wrong = wrongNames.has(nameOf(event)) && lastWrites.get(nameOf(event)) === event;

    const pass = index < firstInLoop ? "before" : index <= lastInLoop ? "first" : "after";
    if (!turn || !isSamePlace(turn, frames.at(-1)?.cell)) readsOfTurn = [];
    if (op === "read") readsOfTurn = [...readsOfTurn, event].slice(-MOST_READS_SHOWN);

    /** @param {Words} words */
    const say = (words) => {
      const action = op === "read" ? words.read : words.wrote;
      const sentences = [action(line, `${on}[${row}][${col}]`, valueText(value))];
      if (culprit) sentences.push(words.changed(old, culprit));
      if (wrong) sentences.push(words.lastWrite);
      const subject = wrong ? cell : turn;
      if (subject) sentences.push(words.inTruth(fateAt(start, subject, words)));
      return words.join(...sentences);
    };
    frames.push({
      phase: op === "read" ? "yourRead" : "yourWrite",
      grid: on,
      cell: turn ?? cell ?? undefined,
      touched: cell ?? undefined,
      reads: readsOfTurn.flatMap((read) => (read.on === on ? badgeOf(start, read) : [])),
      writes: cell ? [{ ...cell, look: recordedLook(value, on === BOARD && old === 1) }] : [],
      rule: turn ? ruleAt(start, turn) : undefined,
      pass,
      line,
      wrong,
      say,
    });
  }
  return frames;
}

/**
 * Labels a read with its line. A marker may still tell the old state.
 * A neighbour that holds the opposite state does not.
 * @param {Board} start
 * @param {Access} read
 * @returns {Read[]}
 */
function badgeOf(start, { on, cell, turn, value, line }) {
  if (!cell) return [];
  const isNeighbour = turn !== null && !isSamePlace(cell, turn);
  const wrong = on === BOARD && isNeighbour && value === 1 - start[cell.row][cell.col];
  return [{ ...cell, wrong, badge: wrong ? `L${line} !` : `L${line}` }];
}

/**
 * @param {Recording} recording
 * @param {Board} start
 * @returns {Film}
 */
function filmOfRecording({ source, result, events }, start) {
  const right = nextBoard(start);
  const wrong = wrongCells(result, right);
  const isRight = JSON.stringify(result) === JSON.stringify(right);

  /** @param {Words} words */
  function opening(words) {
    const sentences = events ? [words.recorded, words.start] : [words.notTraced];
    if (wrong.length > 0) sentences.push(words.suspect(nameOf(wrong[0])));
    return words.join(...sentences);
  }
  /** @param {Words} words */
  function ending(words) {
    if (wrong.length === 0) return isRight ? words.done : words.wrongShape;
    const verdict = words.wrong(wrong.length, nameOf(wrong[0]));
    return words.join(verdict, words.inTruth(fateAt(start, wrong[0], words)));
  }

  const writes = placesOf(start).map(({ row, col }) => {
    return { row, col, look: recordedLook(result[row]?.[col], false) };
  });
  const frames = [
    { phase: "start", pass: "start", grid: BOARD, say: opening },
    ...eventFrames(start, events ?? [], wrong),
    { phase: "done", pass: "done", grid: BOARD, writes, wrong: !isRight, say: ending },
  ];
  const grids = firstGrids(start, events ?? []);
  return { start, result, right, wrong, suspect: wrong[0], grids, marks: {}, source, frames };
}
