// A pasted literal or grid to a board. This follows `src/format/`, which gives the reason for each
// rule, and `tests/cli/pastes.rs` holds the two readers to one table.

const MOST_CELLS = 10000;

/**
 * @typedef {keyof Words["causes"]} Cause
 * @typedef {{kind: "empty" | "large"}
 *   | {kind: "syntax", cause: Cause}
 *   | {kind: "foreign", format: string}
 *   | {kind: "name", names: string[]}
 *   | {kind: "ragged", row: number}
 *   | {kind: "cell", row: number, col: number, found: string}} Problem
 */

/**
 * @param {string} text
 * @returns {Board | Problem}
 */
function parseLiteral(text) {
  if (text.length > 30 * MOST_CELLS) return { kind: "large" };
  try {
    const plain = plainText(text);
    const board = readLiteral(plain) ?? readGrid(plain);
    return board[0]?.length ? board : { kind: "empty" };
  } catch (problem) {
    if (problem instanceof Error) throw problem;
    return /** @type {Problem} */ (problem);
  }
}

const GAP = String.raw`(?:\s|(?:\/\/|#[ a-z]).*|\/\*[^]*?(?:\*\/|$))*`;
const WORD_START = [
  String.raw`(?<quote>["'\x60])[^[\]{}()\n]*?\k<quote>`,
  String.raw`std::vector of length \d*, capacity `,
  String.raw`(?:\[(?:[a-zA-Z\d]*|,)\]){1,2}(?=[a-z])`,
].join("|");
const WORD_PART = [
  String.raw`(?:np\.[\w.]{1,20}|(?<!\w)Array)\([\d.]*\)`,
  String.raw`[^\s[\]{}(),;/]|\/(?![/*])`,
  String.raw`\([\d.]*\)(?=\s*\[)`,
].join("|");
const SUBSCRIPT = String.raw`(?<=[\p{L}\p{N}\]])\[(?:[a-zA-Z\d]*|,)\]`;
const WORD = `(?:${WORD_START}|${WORD_PART})(?:${WORD_PART}|${SUBSCRIPT})*`;
const TOKEN = new RegExp(`(?<gap>${GAP})(?:(?<word>${WORD})|(?<mark>[^]|$))`, "guy");

/** @typedef {{text: string, gap: string, at: number, isWord: boolean}} Token */

/** The tokens from `start` on. The last has no text.
 * @type {(text: string, start: number) => Token[]} */
const tokenise = (text, start) =>
  [...text.slice(start).matchAll(TOKEN)].map(({ groups = {}, index }) => ({
    text: groups.word ?? groups.mark,
    gap: groups.gap,
    at: start + index + groups.gap.length,
    isWord: groups.word !== undefined,
  }));

/** @type {(token?: Token) => number} */
const nesting = (token) =>
  Number(/^[[{(]$/.test(token?.text ?? "")) - Number(/^[\]})]$/.test(token?.text ?? ""));
/** @type {(token: Token) => boolean} */
const isQuoted = ({ text }) => unquote(text) !== text && !!unquote(text) && !isCell(unquote(text));
/** @type {(token: Token) => boolean} */
const isARowInQuotes = (token) => isQuoted(token) && [...unquote(token.text)].every(isCell);
/** @type {(token: Token) => boolean} */
const isValue = ({ text }) =>
  isCell(unquote(text)) || /^[-+]?((\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?|nan|inf)$/i.test(unquote(text));

/** @type {(tokens: Token[], i: number) => boolean} */
function opensARow(tokens, i) {
  const [bracket, first, second] = tokens.slice(i, i + 3);
  if (nesting(bracket) !== 1) return false;
  if (!first.isWord || first.text.includes(":")) return first.text === ",";
  if (isValue(first) || isARowInQuotes(first)) return true;
  return (
    bracket.text !== "(" && ((second.text === "," && !first.text.endsWith(")")) || isValue(second))
  );
}

/** The board's first token and its `depth` in other brackets, which loose rows do not have.
 * @type {(tokens: Token[]) => {i: number, depth?: number} | undefined} */
function findRows(tokens) {
  const [open, labelled] = /** @type {number[][]} */ ([[], []]);
  for (const [i, token] of tokens.entries()) {
    if (opensARow(tokens, i)) {
      const [parent, isAField] = [open.at(-1), tokens[i - 1]?.text.endsWith(":")];
      if (isARowInQuotes(tokens[i + 1])) return { i, depth: open.length };
      if (parent !== undefined) {
        if (/^[[{]$/.test(tokens[parent - 1]?.text)) return { i: parent - 1, depth: 0 };
        const brackets = [...open.slice(-2), i].map((at) => tokens[at].text).join("");
        if (brackets === "[([") return { i: open[open.length - 2], depth: open.length - 2 };
        if (!isAField) return { i: parent, depth: open.length - 1 };
      } else if (i === 0 || token.gap.includes("\n")) return { i: labelled[0] ?? i };
      else if (token.text !== "(" || isAField) labelled.push(i);
    }
    if (nesting(token) > 0) open.push(i);
    if (nesting(token) < 0) open.pop();
  }
  return labelled.length > 1 ? { i: labelled[0] } : undefined;
}

/** @param {string} text */
function findLiteral(text) {
  for (const from of [text.search(/Input|输入/), 0].filter((at) => at >= 0)) {
    const tokens = tokenise(text, from);
    const start = findRows(tokens);
    if (start) return { tokens: tokens.slice(start.i), depth: start.depth };
    const at = text.slice(from).search(/[[{](?:(?<=(?:^|[=:!])\s*.)|\s*[[{])/);
    if (at >= 0) return { tokens: tokenise(text, from + at), depth: 0 };
  }
}

/** The board, or nothing if the text has no literal.
 * @param {string} text */
function readLiteral(text) {
  const found = findLiteral(text);
  if (!found) return undefined;
  const { tokens, depth } = found;
  const above = text.slice(0, tokens[0].at).split("\n");
  const label = above.pop() ?? "";
  if (label.split(/[ ,]/).filter((word) => digitCell(word) !== undefined).length > 1)
    above.push(label);
  if (above.some(isMostlyCells)) throw badSyntax("outside");
  if (tokens[0].text + tokens[1].text === "{(") throw badSyntax("coordinates");
  /** @type {string[][]} */
  const rows = [];
  let i = 0;

  /** @param {() => void} item */
  function list(item) {
    if (nesting(tokens[i]) !== 1) throw badSyntax(tokens[i].isWord ? "rowBrackets" : "brackets");
    const closer = "]})"["[{(".indexOf(tokens[i++].text)];
    for (let commas; tokens[i].text !== closer;) {
      item();
      const comma = tokens[i].text === ",";
      i += Number(comma);
      const isSeparated = comma || (tokens[i].gap && tokens[i].text);
      if (tokens[i].text === closer) break;
      if (!tokens[i].text || nesting(tokens[i]) < 0) throw badSyntax("brackets");
      if (!isSeparated || (commas ??= comma) !== comma) throw badSyntax("comma");
    }
    i++;
  }

  function row() {
    if (isQuoted(tokens[i])) return rows.push([...unquote(tokens[i++].text)]);
    const fields = /** @type {string[]} */ ([]);
    list(() => {
      if (!tokens[i].isWord && tokens[i].text !== ",") {
        throw badSyntax(tokens[i].text === ";" ? "comma" : "brackets");
      }
      fields.push(tokens[i].isWord ? tokens[i++].text : "");
    });
    return rows.push(fields);
  }

  function rowAfterWords() {
    let j = i;
    while (
      tokens[j].isWord &&
      !isCell(unquote(tokens[j].text)) &&
      !/[*…]|^\.\.\.|[:.]$/.test(tokens[j].text)
    )
      j++;
    if (nesting(tokens[j]) === 1 && !isARowInQuotes(tokens[i])) i = j;
    const isInACall = tokens[i].text === "(" && tokens[i + 1].text === "[";
    i += Number(isInACall);
    row();
    if (isInACall) i = leaveCall(text, tokens, i, 1);
  }

  function looseRows() {
    /** @type {(label: string) => string} */
    const shape = (label) => label.replace(/[\p{N}\s]/gu, "");
    for (let isNumbered = false; ;) {
      row();
      if (/^[,;]$/.test(tokens[i].text)) i++;
      let j = i;
      while (tokens[j].text && !opensARow(tokens, j)) j++;
      const next = text.slice(tokens[i].at, tokens[j].at).trim();
      const down = tokens[i].gap.split("\n").length - 1;
      const fits = !next || (down > 0 && shape(next) === shape(label));
      if (!tokens[j].text || !fits || (isNumbered && next === label.trim())) break;
      if (down > 1 || (down === 0 && rows[0].length === 1)) break;
      isNumbered ||= next !== "" && next !== label.trim();
      i = j;
    }
    if (rows.length === 1) throw badSyntax("rowBrackets");
  }

  if (depth === undefined) looseRows();
  else list(rowAfterWords);
  checkEnd(text, tokens, leaveCall(text, tokens, i, depth ?? 0));
  return toBoard(rows, signCell(unquote(rows[0]?.[0] ?? "")) !== undefined);
}

/** The token after the call or the object that `tokens[start]` stands in, `depth` brackets deep.
 * @type {(text: string, tokens: Token[], start: number, depth: number) => number} */
function leaveCall(text, tokens, start, depth) {
  if (tokens[start].isWord || nesting(tokens[start]) > 0) return start;
  let i = start;
  while (depth > 0 && tokens[i].text) depth += nesting(tokens[i++]);
  if (findRows(tokenise(text.slice(0, tokens[i].at), tokens[start].at))) throw badSyntax("second");
  return i;
}

/** From `tokens[i]` on may come punctuation, then the `Output:` of an example or lines of prose.
 * @type {(text: string, tokens: Token[], i: number) => void} */
function checkEnd(text, tokens, i) {
  let isANewLine = tokens[i].gap.includes("\n");
  while (/^[`*"'.,;)]+$/.test(tokens[i].text))
    if (tokens[++i].gap.includes("\n")) isANewLine = true;
  const rest = text.slice(tokens[i].at);
  if (/^[`*"'.]*(Output|输出)/.test(rest)) {
    if (/Input|输入/.test(rest)) throw badSyntax("second");
  } else if (rest) {
    const hasCells =
      tokens.some((_, j) => j >= i && opensARow(tokens, j)) || rest.split("\n").some(isMostlyCells);
    if (nesting(tokens[i]) < 0) throw badSyntax("brackets");
    if (!isANewLine || hasCells) throw badSyntax(hasCells ? "second" : "after");
  }
}
