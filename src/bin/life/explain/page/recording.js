// The film of a learner's own code. `life explain --with` has recorded its steps, and the judge has
// found the fault. This only draws them.

/**
 * @typedef {object} Access
 * @property {"read" | "write"} kind
 * @property {string} on the name of the grid
 * @property {number} line
 * @property {string} text with its indices as they were evaluated
 * @property {string} valueText as the learner's language prints it
 * @property {Place} place in that grid
 * @property {Place | null} turn the cell that the loop over the cells has reached
 * @property {Place | null} centre where that cell is in that grid
 * @property {number | null} pass which of those loops it is
 * @property {boolean} isNoNeighbour
 * @property {number[] | null} changed the old state of what is read, and the line that changed it
 * @property {Write[]} writes all that has changed since the last one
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
 * @property {Place[]} wrong
 * @property {Record<string, number[]>} sizes the most rows and columns of each grid
 * @property {Write[]} first the board before the call
 * @property {Write[] | null} last what changes after the last step
 * @property {boolean} isTraced
 * @property {Count[]} counts
 * @property {(Access | Remark)[]} steps
 */

/** Enough for a turn that reads its whole window twice. */
const MOST_READS_SHOWN = 18;

/**
 * @param {Access} access
 * @param {Frame} last the frame before it
 * @returns {Frame}
 */
function accessFrame(access, last) {
  const { kind, on, line, text, valueText, place, turn, isNoNeighbour, changed } = access;
  const pass = access.pass === null ? last.pass : `loop ${access.pass}`;

  const goesOn = turn && last.pass === pass && last.grid === on && isSamePlace(turn, last.cell);
  const reads = goesOn ? (last.reads ?? []).slice(1 - MOST_READS_SHOWN) : [];
  if (kind === "read") reads.push({ ...place, wrong: isNoNeighbour, badge: `L${line}` });

  /** @param {Words} words */
  function say(words) {
    const sentences = [(kind === "read" ? words.read : words.wrote)(line, text, valueText)];
    if (isNoNeighbour && turn) sentences.push(words.noNeighbour(nameOf(turn)));
    else if (changed) sentences.push(words.changed(changed[0], changed[1]));
    return words.join(...sentences);
  }
  return {
    phase: kind === "read" ? "yourRead" : "yourWrite",
    pass: pass === "start" ? "before" : pass,
    grid: on,
    cell: turn ?? place,
    centre: access.centre ?? place,
    hasWindow: turn !== null,
    touched: place,
    writes: access.writes,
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
    centre: isSameTurn ? last.centre : null,
    hasWindow: turn !== null || last.hasWindow,
    rule: turn ? ruleAt(start, turn) : undefined,
    line: line ?? undefined,
    wrong: kind === "fault",
    say: (words) => texts[words.tag],
  };
}

/**
 * @param {Recording} recording
 * @param {Board} start
 * @param {Place | undefined} suspect
 * @returns {Frame}
 */
function resultFrame({ wrong, last }, start, suspect) {
  /** @param {Words} words */
  function say(words) {
    const [first] = wrong;
    if (!first) return words.done;
    const isACell = start[first.row]?.[first.col] !== undefined;
    const truth = isACell ? words.inTruth(fateAt(start, first, words)) : words.wrongShape;
    const moved = suspect && !isSamePlace(suspect, first) ? [words.moved(nameOf(suspect))] : [];
    return words.join(words.wrong(wrong.length, nameOf(first)), truth, ...moved);
  }
  const writes = last ?? [];
  return { phase: "done", pass: "done", grid: BOARD, writes, wrong: wrong.length > 0, say };
}

/**
 * @param {Recording} recording
 * @param {Board} start
 * @returns {Film}
 */
function filmOfRecording(recording, start) {
  const { source, result, wrong, isTraced, counts, sizes, first, steps } = recording;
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
  const frames = [{ phase: "start", pass: "start", grid: BOARD, writes: first, say: opening }];
  for (const step of steps) {
    const last = frames[frames.length - 1];
    const frame = "texts" in step ? remarkFrame(start, step, last) : accessFrame(step, last);
    frames.push({ ...frame, count: step.turn ? countsByCell.get(nameOf(step.turn)) : undefined });
  }
  if (result) frames.push(resultFrame(recording, start, suspect));

  /** @type {(size: number[]) => Looks} */
  const blank = ([rows, cols]) => Array.from({ length: rows }, () => Array(cols).fill(null));
  const grids = new Map([BOARD, ...Object.keys(sizes)].map((name) => [name, blank(sizes[name])]));
  const [right, firstWrong] = [nextBoard(start), fault < 0 ? undefined : fault + 1];
  return { start, result, right, wrong, firstWrong, suspect, grids, marks: {}, source, frames };
}
