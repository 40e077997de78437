// Drawing one frame of a trace. Text goes in through `textContent`, never as markup.

/** @typedef {typeof ENGLISH} Words */

/**
 * @param {string} id
 * @returns {HTMLInputElement} the widest interface that the page needs
 */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} text
 */
const make = (tag, className, text = "") =>
  Object.assign(document.createElement(tag), { className, textContent: text });

/**
 * @param {Method} method
 * @param {number} value
 */
const show = (method, value) =>
  usesTwoBits(method) ? value.toString(2).padStart(2, "0") : String(value);

/**
 * Lays out the cells and the source. `drawFrame` fills them in.
 * @param {Trace} trace
 * @param {string} source
 */
function drawTrace(trace, source) {
  element("copy").hidden = trace.method !== "copy-buffer";
  for (const [id, tag] of [
    ["board", "button"],
    ["next", "div"],
  ]) {
    element(id).replaceChildren(...trace.steps.map(() => make(tag, "cell")));
    element(id).style.setProperty("--cols", String(trace.start[0].length));
  }
  element("board")
    .querySelectorAll("button")
    .forEach((cell, index) => (cell.tabIndex = index ? -1 : 0));
  element("board").append(Object.assign(make("div", ""), { id: "window" }));
  const lines = source
    .split("\n")
    .map((line) => make("span", line.trim().startsWith("//") ? "comment" : "", line));
  element("code").replaceChildren(...lines);
  element("scrub").max = String(trace.frames.length - 1);
  fitCells(trace);
}

/** @param {Trace} trace */
function fitCells(trace) {
  const boards = trace.method === "copy-buffer" ? 2 : 1;
  const across = (element("boards").clientWidth - 20 * boards) / (boards * trace.start[0].length);
  const size = Math.max(28, Math.min(64, across - 6, 300 / trace.start.length));
  element("boards").style.setProperty("--size", `${Math.floor(size)}px`);
}

/**
 * @param {Element} cell
 * @param {Method} method
 * @param {number} value
 * @param {boolean} decided whether the future bit means anything yet
 */
function paint(cell, method, value, decided) {
  cell.className = present(method, value) ? "cell live" : "cell";
  const text = show(method, value);
  if (usesTwoBits(method)) {
    cell.replaceChildren(
      make("span", value & 2 ? "future" : decided ? "" : "waiting", text[0]),
      text[1],
    );
  } else {
    cell.replaceChildren(make("span", value === 2 || value === -1 ? "future" : "", text));
  }
}

/**
 * @param {Trace} trace
 * @param {number} position
 * @param {Words} words
 */
function drawFrame(trace, position, words) {
  const { method, steps } = trace;
  const frame = trace.frames[position];
  const [cells, copies] = [[...element("board").children], [...element("next").children]];
  steps.forEach((step, index) => {
    const stage = stageOf(trace, index, position);
    const written = method === "copy-buffer" ? step.before : step.after;
    const value = { waiting: step.before, written, final: trace.result[step.row][step.col] }[stage];
    paint(cells[index], method, value, stage === "written");
    if (method === "copy-buffer")
      paint(copies[index], method, stage === "waiting" ? step.before : step.after, true);
    cells[index].setAttribute("aria-label", `(${step.row},${step.col}) ${show(method, value)}`);
    cells[index].removeAttribute("data-badge");
  });

  /** @type {(place: {row: number, col: number}) => number} */
  const indexOf = ({ row, col }) => row * trace.start[0].length + col;
  /** @type {(place: {row: number, col: number}, text: string, wrong: boolean) => void} */
  const badge = (place, text, wrong) => {
    cells[indexOf(place)].setAttribute("data-badge", text);
    cells[indexOf(place)].classList.toggle("wrong", wrong);
  };
  element("window").hidden = frame.kind !== "count" && frame.kind !== "write";
  if ("step" in frame) {
    const { row, col, reads } = frame.step;
    const current = method === "copy-buffer" && frame.kind === "write" ? copies : cells;
    current[indexOf(frame.step)].classList.add("current");
    reveal(current[indexOf(frame.step)], element("boards"));
    const [bottom, right] = [
      Math.min(row + 3, trace.start.length + 1),
      Math.min(col + 3, trace.start[0].length + 1),
    ];
    element("window").style.gridArea =
      `${Math.max(1, row)} / ${Math.max(1, col)} / ${bottom} / ${right}`;
    for (const read of frame.kind === "count" ? reads : []) {
      const changed = read.value !== trace.start[read.row][read.col];
      if (changed || read.value) badge(read, changed ? "!" : "+1", changed);
    }
  }
  if (frame.kind === "done") for (const step of wrongCells(trace)) badge(step, "✗", true);

  lightLine(lineOf(method, frame));
  element("phase").textContent = words.labels[frame.kind];
  element("sentence").textContent = sentence(trace, frame, words);
  element("scrub").value = String(position);
  element("position").textContent = `${position} / ${trace.frames.length - 1}`;
  element("back").ariaDisabled = String(frame.kind === "start");
  element("forward").ariaDisabled = String(frame.kind === "done");
}

/** @param {Trace} trace */
function wrongCells({ start, steps, result }) {
  const right = traceOf("copy-buffer", start).result;
  return steps.filter(({ row, col }) => result[row][col] !== right[row][col]);
}

/**
 * @param {Trace} trace
 * @param {Frame} frame
 * @param {Words} words
 */
function sentence(trace, frame, words) {
  const { method } = trace;
  if (!("step" in frame)) {
    if (frame.kind === "start" || method !== "naive") return words[frame.kind];
    const wrong = wrongCells(trace).length;
    return wrong ? words.wrong(wrong) : words.lucky;
  }
  const { row, col, sum, neighbours, rule, before, after, reads } = frame.step;
  const facts = {
    at: `(${row},${col})`,
    terms: reads.length > 1 ? `${reads.map((read) => read.value).join("+")} = ${sum}` : String(sum),
    neighbours,
    rule: words.rules[rule],
    before: show(method, before),
    after: show(method, after),
    result: trace.result[row][col],
  };
  if (frame.kind === "write") return words.write(facts);
  if (frame.kind === "finish")
    return usesTwoBits(method) ? words.shift(facts) : words.unmark(facts);
  if (reads.some((read) => read.value !== trace.start[read.row][read.col]))
    return words.misread(facts);
  return method === "window-sum" ? words.windowSum(facts) : words.count(facts);
}

/**
 * What marks the line of the source that a frame runs.
 * @param {Method} method
 * @param {Frame} frame
 */
function lineOf(method, frame) {
  switch (frame.kind) {
    case "start":
      return /fn next_generation/;
    case "count":
      return /let (sum|count) = \w+\(/;
    case "write":
      if (!usesTwoBits(method)) return /\[i\]\[j\] = /;
      return frame.step.after & 2 ? /\|= 2/ : /if lives/;
    case "finish":
      return /\*cell (>>)?=/;
    default:
      return method === "copy-buffer" ? /clone_from_slice/ : /^\}/;
  }
}

/** @param {RegExp} mark */
function lightLine(mark) {
  const lines = [...element("code").children];
  const lit = lines.find((line) => mark.test(line.textContent ?? ""));
  for (const line of lines) line.classList.toggle("lit", line === lit);
  if (lit) reveal(lit, element("code"));
}

/**
 * Scrolls `box`, and never the page, until `part` is in sight.
 * @param {Element} part
 * @param {Element} box
 */
function reveal(part, box) {
  const [inner, outer] = [part.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    box.scrollTop += inner.top - outer.top - outer.height / 2;
  if (inner.left < outer.left || inner.right > outer.right + 1)
    box.scrollLeft += inner.left - outer.left - outer.width / 2;
}

/**
 * @param {Method} method
 * @param {Words} words
 */
function drawWords(method, words) {
  document.documentElement.lang = words.code;
  document.title = words.labels.title;
  for (const part of document.querySelectorAll("[data-say]")) {
    part.textContent = words.labels[part.getAttribute("data-say") ?? ""];
  }
  for (const part of document.querySelectorAll("[data-label]")) {
    part.ariaLabel = words.labels[part.getAttribute("data-label") ?? ""];
  }
  element("language").textContent = words.other;
  element("idea").textContent = words.ideas[method];

  const dies = method === "sentinel" ? -1 : 1;
  const marked = { staysDead: 0, dies, isBorn: 2, survives: dies + 2 };
  const states = usesTwoBits(method) || method === "sentinel" ? marked : { dead: 0, live: 1 };
  const entries = Object.entries(states).map(([name, value]) => {
    const [entry, cell] = [make("li", ""), make("span", "")];
    paint(cell, method, value, true);
    entry.append(cell, words.labels[name]);
    return entry;
  });
  element("legend").replaceChildren(...entries);
}
