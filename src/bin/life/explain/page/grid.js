// A pasted grid, a row to a line, as in `src/format/grid/`.

/** @type {(line: string) => boolean} */
const isRule = (line) => /^[-=_─-╿\s+|:]*$/.test(line) && /[-=_─-╿]/.test(line);

/** A line without its comment, its label, a table's border and separators at its end.
 * @param {string} line */
function cutLine(line) {
  const hash = /^[^#01]*[01][^#]*(?=#.*\p{L})/u.exec(line)?.[0];
  const slashes = /^[^/]*(?=\/[/*])/.exec(hash ?? line)?.[0];
  line = (slashes ?? hash)?.replace(/ +$/, "") ?? line;
  const [labelled = "", label] = /^\s*(?:row\s*)?(\d+)\s*: /i.exec(line) ?? [];
  line = line.slice(labelled.length);
  const bordered = /^\|(.*)\|$/.exec(line.trim())?.[1];
  const end = /(?<![\s|;,])[\s|;,]*$/.exec(line)?.[0] ?? "";
  const trailing = bordered === undefined && /[|;,\t]/.test(end) ? end : "";
  let body = bordered ?? line.slice(0, line.length - trailing.length);
  if (unquote(body.trim()) !== body.trim()) body = unquote(body.trim());
  const text = body.trim();
  const separator = [..."|;,\t"].find((it) => text.includes(it));
  const isBare = !separator && !/\s/.test(text);
  let fields = isBare && digitCell(text) === undefined ? [...text] : text.split(/\s+/);
  if (separator) fields = body.split(separator).map((field) => field.trim());
  return { label, trailing, body, separator, isBare, fields };
}

/** Whether a line is more likely a mistyped row than a title.
 * @param {string} line */
function isMostlyCells(line) {
  /** @type {(items: string[], test: (item: string) => boolean, half: boolean) => boolean} */
  const most = (items, test, half) =>
    items.length > 0 && items.filter(test).length * 2 + Number(half) > items.length;
  const words = cutLine(line).fields.map(unquote).filter(Boolean);
  const text = line.replace(/[\s"|;,]/g, "");
  if (isRule(line) || !text) return false;
  return (
    most(words, (word) => isCell(word) && !/^[-ox_]$/.test(word), /[|;,\t]/.test(line)) ||
    most([...text], (c) => /[\p{N}.O*#X]/u.test(c), text.length <= 4) ||
    /^[-\p{N}.O*#XolIx_]+$/u.test(text)
  );
}

/** How many columns a line names, or 0.
 * @param {string} line */
function columnNames(line) {
  const names = cutLine(line).fields.map(unquote);
  const corner = /^(|\(index\)|index|row)$/i.test(names[0] ?? "-") ? names.shift() : undefined;
  const places = names.map((name) =>
    /^[a-z]$/i.test(name) ? parseInt(name, 36) - 10 : /^\d+$/.test(name) ? Number(name) : NaN,
  );
  const inOrder = places[0] <= 1 && places.every((place, i) => place === places[0] + i);
  const areWords = names.every((name) => name && !isCell(name));
  const least = corner === "(index)" ? 1 : areWords ? 2 : 3;
  const areNames = names.length >= least && (inOrder || (corner !== undefined && areWords));
  return areNames ? names.length : 0;
}

/** Whether a title was meant as a row like the `first`.
 * @type {(title: string, first: ReturnType<typeof cutLine>, isPicture: boolean) => boolean} */
function holdsARow(title, first, isPicture) {
  const cols = first.fields.length;
  const words = first.isBare ? [...title] : title.split(/[\s"|;,:=(<]/).filter(Boolean);
  const marks = words.map((word) =>
    (isPicture ? signCell : digitCell)(word) === undefined ? " " : "c",
  );
  const runs = marks.join("").split(" ");
  const starts = runs[0].length >= (isPicture ? cols : Math.min(cols, 2));
  const isSymbols = title.length === first.body.trim().length && !/\p{L}/u.test(title);
  const { fields } = cutLine(title);
  if (isRule(title)) return isPicture && fields.every(isCell) && fields.length === cols;
  const holds = cols > 1 && runs.some((run) => run.length === cols);
  return !columnNames(title) && (starts || holds || isSymbols);
}

/** Whether lines such as `---` are the dead rows at the top of a picture, as in `dashes.rs`.
 * @param {string[]} lines */
function startsAPicture([first, ...others]) {
  const dashes = cutLine(first).fields;
  const end = others.findIndex((line) => line.trim() !== first.trim());
  if (!dashes.every((field) => field === dashes[0] && signCell(field) === 0)) return false;
  if (end < 0 || !others[end].trim()) return others.length > 0 && end !== 0;
  const next = cutLine(others[end]).fields;
  const fits = (/** @type {string} */ field) => field === dashes[0] || signCell(field) === 1;
  return next.length === dashes.length && next.every(fits);
}

/** Finds the first row below the titles, and what it says about the others.
 * @param {string[]} lines */
function firstRow(lines) {
  const titles = [];
  let [names, inDoubt] = [0, false];
  for (const [at, line] of lines.entries()) {
    if (/^[\s"|;,]*$|^\s*(```|\/\/)/.test(line)) continue;
    const row = cutLine(line);
    const isNumbered = names > 0 && row.fields.length === names + 1;
    const words = row.fields.slice(Number(isNumbered)).map(unquote);
    const isPicture = !words.some((word) => /^\d/.test(word) || digitCell(word) !== undefined);
    const number = isNumbered ? unquote(row.fields[0]) : (row.label ?? "0");
    const areCells = words.every((word) => (isPicture ? signCell : digitCell)(word) !== undefined);
    const isUnderline = names > 0 || titles.at(-1)?.length === line.trim().length;
    const isNoRule = !isRule(line) || (!isUnderline && startsAPicture(lines.slice(at)));
    const isRow = words.length > 0 && areCells && /^[01]$/.test(number) && isNoRule;
    if (isRow || (isMostlyCells(line) && !columnNames(line))) {
      const isUnclear = inDoubt || titles.some((title) => holdsARow(title, row, isPicture));
      if (isUnclear && !isNumbered) throw badSyntax("title");
      return { at, isNumbered, isPicture, firstNumber: Number(number === "1") };
    }
    if ((inDoubt && !isRule(line)) || titles.push(line.trim()) > 10) break;
    if (!isRule(line)) names = columnNames(line);
    inDoubt = isMostlyCells(line);
  }
  throw badSyntax("noRow");
}

/** @param {string} text */
function readGrid(text) {
  if (!text.trim()) return [];
  const lines = text.split("\n");
  const { at, isNumbered, isPicture, firstNumber } = firstRow(lines);
  /** @type {string[][]} */
  const rows = [];
  /** @type {Problem | undefined} */
  let doubt;
  let [isOver, takesARule] = [false, false];
  for (const [i, line] of lines.entries()) {
    const { label, trailing, body, separator, isBare, fields } = cutLine(line);
    const isEmpty = /^[\s"|;,]*$/.test(line);
    const hasBlank = !separator && (isPicture || isBare ? /\s/ : /(^|\s)\s/).test(body);
    if (isEmpty ? line : i >= at && !isNumbered && !isRule(line) && (trailing || hasBlank)) {
      const col = isEmpty || /^\s/.test(body) ? 0 : trailing ? fields.length : 1;
      doubt ??= { kind: "cell", row: rows.length, col, found: " " };
    }
    if (i < at) continue;
    if (
      isEmpty ||
      /^\s*(```|\/\/)/.test(line) ||
      (!isPicture && i > at && /^\s*# +\S/.test(line))
    ) {
      isOver = true;
    } else if (i > at && isRule(line) && !(isPicture && isADeadRow(fields, rows))) {
      [isOver, takesARule] = [isOver || !takesARule, false];
    } else {
      const number = isNumbered ? unquote(fields.shift() ?? "") : label;
      if (isOver) throw badSyntax("gap");
      if (number !== undefined && number !== `${firstNumber + rows.length}`) {
        throw badSyntax("rowNumber");
      }
      if (rows.push(fields) * rows[0].length > MOST_CELLS) throw { kind: "large" };
      takesARule = line.includes("|");
    }
  }
  return toBoard(rows, isPicture, doubt);
}

/** @type {(fields: string[], rows: string[][]) => boolean} */
function isADeadRow(fields, rows) {
  const dead = rows.find((row) => row.map(signCell).includes(0))?.find((it) => !signCell(it));
  const isDead = fields.every((field) => signCell(field) === 0 && field === (dead ?? fields[0]));
  return isDead && (dead !== undefined || fields.length === rows[0].length);
}
