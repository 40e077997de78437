// What the text box and the address take for a board.

/** Formats that only `life` reads, each with a line that no other has. */
const FOREIGN_FORMATS = {
  RLE: /^\s*x\s*=\s*\d+\s*,\s*y\s*=|^(?=.*[$!])[\d\sbo$]+!?\s*$/,
  "Life 1.06": /^#Life 1\.0/,
};
/** A header is near the top, after a few comments. */
const MOST_HEADER_LINES = 100;

/**
 * Reads a built-in name, rows of digits between hyphens, a literal or a grid.
 * @param {string} text
 * @param {Record<string, string>} named the built-in boards, with hyphens
 * @returns {Board | Problem}
 */
function readBoard(text, named) {
  const name = text.trim().toLowerCase();
  const rows = Object.hasOwn(named, name) ? named[name] : name;
  if (/^\d[\d-]*$/.test(rows)) {
    return parseLiteral(JSON.stringify(rows.split("-").map((row) => [...row].map(Number))));
  }
  const board = parseLiteral(text);
  if (Array.isArray(board) || board.kind === "large") return board;

  const lines = text.split("\n", MOST_HEADER_LINES).map((line) => line.slice(0, MOST_CELLS));
  for (const [format, mark] of Object.entries(FOREIGN_FORMATS)) {
    if (lines.some((line) => mark.test(line))) return { kind: "foreign", format };
  }
  return /^[a-z][\w-]+$/.test(name) ? { kind: "name", names: Object.keys(named) } : board;
}
