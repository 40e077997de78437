// Drawing a film and one of its frames, whoever's code it shows.

/** @param {Film} film */
function layOutFilm(film) {
  layOutBoards(film);
  const lines = film.source.map((line) =>
    make("span", /^\s*(\/\/|# )/.test(line) ? "comment" : "", line),
  );
  element("code").replaceChildren(...lines);
  element("scrub").max = String(film.frames.length - 1);
  element("first-wrong").hidden = film.wrong.length === 0;
  element("result").value = JSON.stringify(film.result);
}

/**
 * @param {Film} film
 * @param {number} position
 * @param {Words} words
 */
function drawFrame(film, position, words) {
  const frame = film.frames[position];
  const [isStart, isDone] = [frame.phase === "start", frame.phase === "done"];
  drawBoards(film, position, words);
  drawLegend(isStart || isDone ? {} : film.marks, words);
  lightLine(frame.line);
  lightRule(frame.rule);

  setText("phase", words.labels[frame.phase]);
  setText("sentence", frame.say(words));
  element("sentence").classList.toggle("bad", Boolean(frame.wrong));
  element("outcome").hidden = !isDone;
  element("scrub").value = String(position);
  setText("position", `${position} / ${film.frames.length - 1}`);
  for (const button of document.querySelectorAll("[data-direction]")) {
    button.ariaDisabled = String(button.getAttribute("data-direction") === "1" ? isDone : isStart);
  }
}

/**
 * @param {Record<string, Look>} marks
 * @param {Words} words
 */
function drawLegend(marks, words) {
  const looks = { dead: plainLook(0), live: plainLook(1), ...marks };
  const entries = Object.entries(looks).map(([label, look]) => {
    const [entry, cell] = [make("li", ""), make("span", "")];
    paint(cell, look);
    entry.append(cell, words.labels[label]);
    return entry;
  });
  element("legend").replaceChildren(...entries);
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
