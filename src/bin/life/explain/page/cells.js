// What a pasted cell may look like, as in `src/format/signs.rs`. The readers throw a `Problem`.

/** @type {(cause: Cause) => Problem} */
const badSyntax = (cause) => ({ kind: "syntax", cause });
const [FANCY_SIGNS, PLAIN_SIGNS] = ["【〔「】〕」、。“”‘’│┃║", `[[[]]],.""''|||`];

/** @param {string} text */
const plainText = (text) =>
  text
    .replace(/\r\n?/g, "\n")
    // eslint-disable-next-line no-control-regex -- a terminal's colours
    .replace(/\x1b\[[\d;]*m|[\u200b\ufeff]/g, "")
    .replace(/[！-～]/g, (c) => String.fromCharCode(c.charCodeAt(0) - 0xfee0))
    .replace(/[^ -~]/g, (c) => PLAIN_SIGNS[FANCY_SIGNS.indexOf(c)] ?? c);

const DIGIT =
  /^(?:([01])(?:(?:\.0*)?(?:[eE]\+00)?|_*(?:[iu]8|[iu]32|i64))|np\..*\(([01])(?:\.0*)?\))$/;
/** @type {(field: string) => string} */
const unquote = (field) => /^(["'`])((?:(?!\1).)*)\1$/.exec(field)?.[2] ?? field;
/** @type {(word: string) => number | undefined} */
const digitCell = (word) => {
  if (/^(true|false)$/i.test(word)) return Number(word.length === 4);
  const found = DIGIT.exec(word);
  return found ? Number(found[1] ?? found[2]) : undefined;
};
/** @type {(word: string) => number | undefined} */
const signCell = (word) =>
  /^[-.·_□○]$/.test(word) ? 0 : /^[O*#Xox@■●█]$/.test(word) ? 1 : undefined;
/** @type {(word: string) => boolean} */
const isCell = (word) => (digitCell(word) ?? signCell(word)) !== undefined;

/** Rows of fields to a board. A `doubt` is a problem only if no dead cell is written out.
 * @type {(rows: string[][], isPicture: boolean, doubt?: Problem) => Board} */
function toBoard(rows, isPicture, doubt) {
  if (rows.flat().length > MOST_CELLS) throw { kind: "large" };
  /** @type {string[]} */
  const firstSigns = [];
  const board = rows.map((fields, row) => {
    const cells = fields.map(unquote).map((word, col) => {
      const cell = isPicture ? signCell(word) : digitCell(word);
      /** @type {Problem} */
      const problem = { kind: "cell", row, col, found: word.slice(0, 40) };
      if (cell === undefined) throw problem;
      if ((firstSigns[cell] ??= word) !== word && isPicture) {
        if (cell === 0) throw problem;
        doubt ??= problem;
      }
      return cell;
    });
    if (cells.length !== rows[0].length) throw { kind: "ragged", row };
    return cells;
  });
  if (doubt && !firstSigns[0]) throw doubt;
  return board;
}
