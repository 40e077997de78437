// The film of a learner's own code. `life explain --with` has recorded its steps, and the judge has
// found the fault. This only draws them.

/**
 * @typedef {object} Access
 * @property {"read" | "write"} kind
 * @property {string} on the name of the grid
 * @property {number} line
 * @property {string} text with its indices as they were evaluated
 * @property {unknown} value
 * @property {string} valueText as the learner's language prints it
 * @property {Place | null} cell the cell that it stands for, if that is on the board
 * @property {Place | null} turn the cell that the loop over the cells has reached
 * @property {number | null} pass which of those loops it is
 * @property {boolean} isNoNeighbour
 * @property {number | null} changedBy the line that had changed what is read
 */
/**
 * @typedef {object} Remark
 * @property {"decision" | "fault"} kind
 * @property {Place | null} turn
 * @property {number | null} line
 * @property {Record<string, string>} texts by language
 */
/**
 * @typedef {object} Recording
 * @property {string} file
 * @property {string[]} source
 * @property {unknown[][] | null} result null if the call crashed
 * @property {boolean} isTraced
 * @property {Count[]} counts
 * @property {(Access | Remark)[]} steps
 */

/** Enough for a turn that reads its whole window twice. */
const MOST_READS_SHOWN = 18;
const LONGEST_VALUE = 12;

/**
 * Only the learner knows what a marker means, so it keeps the colour that its cell had.
 * @param {unknown} value
 * @param {boolean} wasLive
 * @returns {Look}
 */
function recordedLook(value, wasLive) {
  if (value === 0 || value === 1) return plainLook(value);
  if (typeof value === "boolean") return { live: value, text: value ? "T" : "F" };
  const isKnown = value !== null && value !== undefined;
  const mark = isKnown ? JSON.stringify(value).slice(0, LONGEST_VALUE) : "?";
  return { live: wasLive, mark, text: "", stressed: true };
}

/**
 * The grids before the call. The code's own grids are blank until it touches them, except that
 * a grid which is never written must always have held what is read from it.
 * @param {Board} start
 * @param {Access[]} accesses
 */
function firstGrids(start, accesses) {
  /** @type {Map<string, Look[][]>} */
  const grids = new Map([[BOARD, plainLooks(start)]]);
  const written = new Set(accesses.filter(({ kind }) => kind === "write").map(({ on }) => on));
  for (const { on, cell, value } of accesses) {
    const looks = grids.get(on) ?? start.map((row) => row.map(() => ({ live: false, text: "" })));
    grids.set(on, looks);
    if (!cell || on === BOARD || written.has(on)) continue;
    looks[cell.row][cell.col] = recordedLook(value, false);
  }
  return grids;
}

/**
 * @param {Board} start
 * @param {Access} access
 * @param {Frame} last the frame before it
 * @returns {Frame}
 */
function accessFrame(start, access, last) {
  const { kind, on, line, text, value, valueText, cell, turn, isNoNeighbour, changedBy } = access;
  const old = cell ? start[cell.row][cell.col] : 0;
  const pass = access.pass === null ? last.pass : `loop ${access.pass}`;

  const goesOn = turn && last.pass === pass && last.grid === on && isSamePlace(turn, last.cell);
  const reads = goesOn ? (last.reads ?? []).slice(1 - MOST_READS_SHOWN) : [];
  if (cell && kind === "read") reads.push({ ...cell, wrong: isNoNeighbour, badge: `L${line}` });

  /** @param {Words} words */
  function say(words) {
    const sentences = [(kind === "read" ? words.read : words.wrote)(line, text, valueText)];
    if (isNoNeighbour && turn) sentences.push(words.noNeighbour(nameOf(turn)));
    else if (changedBy) sentences.push(words.changed(old, changedBy));
    return words.join(...sentences);
  }
  return {
    phase: kind === "read" ? "yourRead" : "yourWrite",
    pass: pass === "start" ? "before" : pass,
    grid: on,
    cell: turn ?? cell ?? undefined,
    hasWindow: turn !== null,
    touched: cell ?? undefined,
    writes: cell ? [{ ...cell, look: recordedLook(value, on === BOARD && old === 1) }] : [],
    reads,
    line,
    say,
  };
}

/**
 * It keeps the picture of the frame before it, if that is of the same turn.
 * @param {Board} start
 * @param {Remark} remark
 * @param {Frame} last
 * @returns {Frame}
 */
function remarkFrame(start, { kind, turn, line, texts }, last) {
  const isSameTurn = !turn || isSamePlace(turn, last.cell);
  return {
    phase: kind === "fault" ? "yourFault" : "yourDecision",
    pass: last.pass,
    grid: isSameTurn ? last.grid : BOARD,
    reads: isSameTurn ? last.reads : [],
    cell: turn ?? last.cell,
    hasWindow: turn !== null || last.hasWindow,
    rule: turn ? ruleAt(start, turn) : undefined,
    line: line ?? undefined,
    wrong: kind === "fault",
    say: (words) => texts[words.tag],
  };
}

/**
 * @param {Board} start
 * @param {unknown[][]} result
 * @returns {Frame}
 */
function resultFrame(start, result) {
  const right = nextBoard(start);
  const wrong = wrongCells(result, right);
  const isRight = JSON.stringify(result) === JSON.stringify(right);
  /** @param {Words} words */
  function say(words) {
    if (wrong.length === 0) return isRight ? words.done : words.wrongShape;
    const verdict = words.wrong(wrong.length, nameOf(wrong[0]));
    return words.join(verdict, words.inTruth(fateAt(start, wrong[0], words)));
  }
  const writes = placesOf(start).map(({ row, col }) => {
    return { row, col, look: recordedLook(result[row]?.[col], false) };
  });
  return { phase: "done", pass: "done", grid: BOARD, writes, wrong: !isRight, say };
}

/**
 * @param {Recording} recording
 * @param {Board} start
 * @returns {Film}
 */
function filmOfRecording({ source, result, isTraced, counts, steps }, start) {
  const right = nextBoard(start);
  const wrong = result ? wrongCells(result, right) : [];
  const fault = steps.findIndex(({ kind }) => kind === "fault");
  const suspect = steps[fault]?.turn ?? wrong.at(0);

  /** @param {Words} words */
  function opening(words) {
    const sentences = isTraced ? [words.recorded, words.start] : [words.notTraced];
    if (suspect) sentences.push(words.suspect(nameOf(suspect)));
    if (!result) sentences.push(words.crashes);
    return words.join(...sentences);
  }

  const countsByCell = new Map(counts.map((count) => [nameOf(count.cell), count]));
  /** @type {Frame[]} */
  const frames = [{ phase: "start", pass: "start", grid: BOARD, say: opening }];
  for (const step of steps) {
    const last = frames[frames.length - 1];
    const frame = "texts" in step ? remarkFrame(start, step, last) : accessFrame(start, step, last);
    frames.push({ ...frame, count: step.turn ? countsByCell.get(nameOf(step.turn)) : undefined });
  }
  if (result) frames.push(resultFrame(start, result));

  let firstWrong;
  if (fault >= 0) firstWrong = fault + 1;
  else if (wrong.length > 0) firstWrong = frames.length - 1;
  const accesses = steps.filter((step) => "on" in step);
  const grids = firstGrids(start, accesses);
  return { start, result, right, wrong, firstWrong, suspect, grids, marks: {}, source, frames };
}
