// The film of a built-in approach. A browser test holds it to `life explain --json`.

/** @typedef {"window-sum" | "neighbour-bitmask" | "sentinel" | "copy-buffer" | "naive"} Method */
/**
 * What the first pass does at one cell.
 * @typedef {object} Step
 * @property {Place} cell
 * @property {(Place & {value: number})[]} reads
 * @property {number} sum
 * @property {number} neighbours the sum without the cell itself
 * @property {Rule} rule
 * @property {number} before
 * @property {number} after
 */

/** @param {Method} method */
const usesTwoBits = (method) => method === "window-sum" || method === "neighbour-bitmask";

/** @param {Method} method */
const hasSecondPass = (method) => usesTwoBits(method) || method === "sentinel";

/**
 * The present state in a stored value.
 * @param {Method} method
 * @param {number} value
 */
const present = (method, value) =>
  method === "sentinel" ? Number(Math.abs(value) === 1) : value & 1;

/**
 * The value that the first pass stores.
 * @param {Method} method
 * @param {number} now
 * @param {number} next
 */
function encode(method, now, next) {
  if (usesTwoBits(method)) return now | (next << 1);
  if (method === "sentinel" && now !== next) return now ? -1 : 2;
  return next;
}

/**
 * @param {Method} method
 * @param {number} value as the first pass stores it
 * @returns {Look}
 */
function storedLook(method, value) {
  const live = present(method, value) === 1;
  if (usesTwoBits(method)) {
    return { live, mark: String(value >> 1), text: String(value & 1), stressed: value >= 2 };
  }
  const isMarker = value === -1 || value === 2;
  return isMarker ? { live, mark: String(value), text: "", stressed: true } : plainLook(value);
}

/**
 * @param {Method} method
 * @param {Board} board as it is stored at this moment
 * @param {Place} cell
 * @returns {Step}
 */
function decide(method, board, cell) {
  const { row, col } = cell;
  const reads = [];
  for (let r = Math.max(0, row - 1); r < Math.min(row + 2, board.length); r++) {
    for (let c = Math.max(0, col - 1); c < Math.min(col + 2, board[r].length); c++) {
      if (method === "window-sum" || r !== row || c !== col) {
        reads.push({ row: r, col: c, value: present(method, board[r][c]) });
      }
    }
  }
  const before = board[row][col];
  const sum = reads.reduce((total, read) => total + read.value, 0);
  const neighbours = method === "window-sum" ? sum - before : sum;
  const rule = ruleFor(before, neighbours);
  const after = encode(method, before, stateAfter(rule));
  return { cell, reads, sum, neighbours, rule, before, after };
}

/**
 * The lines of a lesson, from 1. `explain/lines.rs` finds them.
 * @typedef {object} Lines
 * @property {number} start
 * @property {number} count
 * @property {number[]} changes by the cell's present state, as is the next
 * @property {number[]} stays
 * @property {number} finish
 * @property {number} done
 * @property {string | null} copy the grid that the first pass writes, if not the board
 * @property {boolean} startsDead whether that grid is made of zeros
 */

/**
 * @param {Method} method
 * @param {Board} start
 * @param {Step} step
 * @param {Lines} lines
 * @returns {Frame}
 */
function countFrame(method, start, step, lines) {
  const { cell, sum, before, neighbours } = step;
  const reads = step.reads.map(({ row, col, value }) => {
    const wrong = value !== start[row][col];
    return { row, col, wrong, badge: wrong ? `+${value} !` : `+${value}` };
  });
  const wrong = reads.some((read) => read.wrong);

  /** @param {Words} words */
  function say(words) {
    const values = step.reads.map((read) => read.value);
    const [at, terms] = [
      nameOf(cell),
      values.length > 1 ? `${values.join("+")} = ${sum}` : `${sum}`,
    ];
    if (wrong) return words.misread(at, terms, liveNeighbours(start, cell));
    if (method !== "window-sum") return words.count(at, terms);
    return words.windowSum(at, terms, `${sum} − ${before} = ${neighbours}`);
  }
  return {
    phase: "count",
    pass: "first",
    grid: BOARD,
    line: lines.count,
    hasWindow: true,
    cell,
    reads,
    wrong,
    say,
  };
}

/**
 * @param {Method} method
 * @param {Board} start
 * @param {Step} step
 * @param {Lines} lines
 * @returns {Frame}
 */
function writeFrame(method, start, step, lines) {
  const { cell, neighbours, rule, before, after } = step;
  const look = storedLook(method, after);
  const wrong = stateAfter(rule) !== stateAfter(ruleAt(start, cell));
  const leavesBit = usesTwoBits(method) && after === before;

  /** @param {Words} words */
  function storing(words) {
    if (leavesBit) return words.leaveBit(textOf(look));
    if (usesTwoBits(method)) return words.setBit(`0${before} → ${textOf(look)}`);
    if (lines.copy) return words.intoCopy(after);
    if (after === before) return words.keep(after);
    return (method === "sentinel" ? words.mark : words.overwrite)(`${before} → ${after}`);
  }
  /** @param {Words} words */
  function say(words) {
    const fate = fateAt(start, cell, words);
    if (wrong) return words.join(words.wrongWrite(neighbours, after), words.inTruth(fate));
    const isMiscounted = neighbours !== liveNeighbours(start, cell);
    return words.join(fate, isMiscounted ? words.luckyWrite(neighbours) : storing(words));
  }
  return {
    phase: "write",
    pass: "first",
    grid: lines.copy ?? BOARD,
    line: (after === before ? lines.stays : lines.changes)[before],
    hasWindow: true,
    writes: [{ ...cell, look }],
    rule: ruleAt(start, cell),
    cell,
    wrong,
    say,
  };
}

/**
 * @param {Method} method
 * @param {Step} step
 * @param {Lines} lines
 * @returns {Frame}
 */
function finishFrame(method, { cell, rule, after }, lines) {
  const writes = [{ ...cell, look: plainLook(stateAfter(rule)) }];
  const change = `${textOf(storedLook(method, after))} → ${stateAfter(rule)}`;
  /** @param {Words} words */
  const say = (words) => (usesTwoBits(method) ? words.shift : words.unmark)(nameOf(cell), change);
  return { phase: "finish", pass: "second", grid: BOARD, line: lines.finish, cell, writes, say };
}

/**
 * @param {Method} method
 * @returns {Record<string, Look>}
 */
function marksOf(method) {
  /** @type {(now: number, next: number) => Look} */
  const look = (now, next) => storedLook(method, encode(method, now, next));
  const changes = { dies: look(1, 0), isBorn: look(0, 1) };
  if (usesTwoBits(method)) return { staysDead: look(0, 0), ...changes, survives: look(1, 1) };
  return method === "sentinel" ? changes : {};
}

/**
 * @param {Method} method
 * @param {Board} start
 * @param {{text: string, lines: Lines}} lesson
 * @returns {Film}
 */
function filmOfApproach(method, start, { text, lines }) {
  const [stored, result] = [structuredClone(start), structuredClone(start)];
  const steps = [];
  for (const cell of placesOf(start)) {
    const step = decide(method, method === "copy-buffer" ? start : stored, cell);
    stored[cell.row][cell.col] = step.after;
    result[cell.row][cell.col] = stateAfter(step.rule);
    steps.push(step);
  }
  const right = nextBoard(start);
  const wrong = placesOf(right).filter(({ row, col }) => result[row][col] !== right[row][col]);

  /** @param {Words} words */
  const opening = (words) => words.join(words.ideas[method], words.start);
  /** @param {Words} words */
  function ending(words) {
    if (wrong.length > 0) return words.wrong(wrong.length, nameOf(wrong[0]));
    return method === "naive" ? words.lucky : words.done;
  }

  /** @type {Frame[]} */
  const frames = [{ phase: "start", pass: "start", grid: BOARD, line: lines.start, say: opening }];
  for (const step of steps) {
    frames.push(countFrame(method, start, step, lines), writeFrame(method, start, step, lines));
  }
  if (hasSecondPass(method)) frames.push(...steps.map((step) => finishFrame(method, step, lines)));
  frames.push({
    phase: "done",
    pass: "done",
    grid: BOARD,
    line: lines.done,
    writes: steps.map(({ cell, rule }) => ({ ...cell, look: plainLook(stateAfter(rule)) })),
    wrong: wrong.length > 0,
    say: ending,
  });

  const grids = new Map([[BOARD, plainLooks(start)]]);
  const copy = lines.startsDead ? start.map((row) => row.map(() => 0)) : start;
  if (lines.copy) grids.set(lines.copy, plainLooks(copy));
  const source = text.split("\n");
  const turn = frames.findIndex((frame) => frame.cell && isSamePlace(frame.cell, wrong[0]));
  const firstWrong = turn < 0 ? undefined : turn;
  return { start, result, right, wrong, firstWrong, grids, marks: marksOf(method), source, frames };
}
