// Drawing a film and one of its frames, whoever's code it shows.

/** @param {Film} film */
function layOutFilm(film) {
  layOutBoards(film);
  const lines = film.source.map((text) => {
    const line = make("span", /^\s*(\/\/|# )/.test(text) ? "comment" : "", text);
    line.style.setProperty("--indent", `${text.replaceAll("\t", "    ").search(/\S|$/)}ch`);
    return line;
  });
  element("code").replaceChildren(...lines);
  element("scrub").max = String(film.frames.length - 1);
  element("first-wrong").hidden = film.firstWrong === undefined;
  element("result").value = JSON.stringify(film.result);
}

/**
 * @param {Film} film
 * @param {number} position
 * @param {Words} words
 */
function drawFrame(film, position, words) {
  const frame = film.frames[position];
  const isDone = frame.phase === "done";
  drawCount(frame.count, words);
  lightLine(frame.line);
  lightRule(frame.rule);

  setText("first-wrong", film.result ? words.labels.firstWrong : words.labels.crash);
  setText("phase", words.labels[frame.phase]);
  drawSentence(frame.say(words));
  setText("running", frame.line ? `${frame.line}  ${film.source[frame.line - 1].trim()}` : "");
  element("sentence").classList.toggle("bad", Boolean(frame.wrong));
  element("outcome").hidden = !isDone;
  if (!isDone) setText("copy", words.labels.copy);
  element("scrub").value = String(position);
  setText("position", `${position} / ${film.frames.length - 1}`);
  for (const button of document.querySelectorAll("[data-direction]")) {
    const end = button.getAttribute("data-direction") === "1" ? film.frames.length - 1 : 0;
    button.ariaDisabled = String(position === end);
  }
  // The boards get the room that the text has left.
  drawBoards(film, position, words);
  drawLegend(film, frame, words);
}

/** @param {string} text with code between backticks */
function drawSentence(text) {
  const parts = text.split(/`([^`\n]*)`/);
  if (element("sentence").textContent === parts.join("")) return;
  element("sentence").replaceChildren(...parts.map((it, n) => (n % 2 ? make("code", "", it) : it)));
}

/**
 * @param {Film} film
 * @param {Frame} frame
 * @param {Words} words
 */
function drawLegend(film, { phase }, words) {
  const marks = phase === "start" || phase === "done" ? {} : film.marks;
  /** @type {Record<string, Look>} */
  const looks = { dead: plainLook(0), live: plainLook(1), ...marks };
  // The style sheet shows this one only where cells are too small for digits.
  if (element("boards").querySelector(".stressed")) {
    looks[marks.survives ? "bitDot" : "markerDot"] = { live: false, text: "", stressed: true };
  }
  const entries = Object.entries(looks).map(([label, look]) => {
    const [entry, cell] = [make("li", label.endsWith("Dot") ? "dot" : ""), make("span", "")];
    paint(cell, look);
    entry.append(cell, words.labels[label]);
    return entry;
  });
  element("legend").replaceChildren(...entries);
}

/**
 * @param {Count | undefined} count
 * @param {Words} words
 */
function drawCount(count, words) {
  setText("count", count ? words.counts(count) : "");
  element("count").classList.toggle("bad", Boolean(count?.isWrong));
}

/** @param {number} number from 1 */
function lightLine(number = 0) {
  element("code").querySelector(".lit")?.classList.remove("lit");
  const line = element("code").children[number - 1];
  if (!line) return;
  line.classList.add("lit");
  reveal(line, element("code"));
}

/** @param {Rule | undefined} rule */
function lightRule(rule) {
  const label = rule === "noBirth" ? "birth" : rule;
  for (const item of element("rules").children) {
    item.classList.toggle("applies", item.getAttribute("data-say") === label);
  }
}

/** @param {Words} words */
function drawLabels(words) {
  document.documentElement.lang = words.code;
  document.title = words.labels.title;
  for (const part of document.querySelectorAll("[data-say]")) {
    part.textContent = words.labels[part.getAttribute("data-say") ?? ""];
  }
  for (const part of document.querySelectorAll("[data-label]")) {
    part.ariaLabel = words.labels[part.getAttribute("data-label") ?? ""];
  }
  element("previous").title = words.labels.previous;
  setText("language", words.other);
}
