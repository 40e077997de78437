// A pasted literal to a board.

const MOST_CELLS = 10000;

/**
 * @typedef {{kind: "syntax" | "empty" | "large"}
 *   | {kind: "ragged", row: number}
 *   | {kind: "cell", row: number, col: number, found: string}} Problem
 */

/**
 * Reads LeetCode's form, also after `board =`, with braces, `vec!` or trailing commas.
 * @param {string} text
 * @returns {Board | Problem}
 */
function parseLiteral(text) {
  const plain = text
    .split(/Output|输出/)[0]
    .replace(/\{/g, "[")
    .replace(/\}/g, "]")
    .replace(/，/g, ",")
    .replace(/vec!|new int(\[\])+|(np\.)?array\(|[);]/g, "")
    .replace(/^[^=]*=|^\s*(Input|输入)\s*[:：]/, "")
    .trim();
  if (/^\[\s*(\[\s*\]\s*)?\]$/.test(plain)) return { kind: "empty" };
  const inside = /^\[\s*\[([^]*)\]\s*(?:,\s*)?\]$/.exec(plain)?.[1];
  if (inside === undefined) return { kind: "syntax" };

  /** @type {Board} */
  const board = [];
  for (const [row, line] of inside.split(/\]\s*(?:,\s*)?\[/).entries()) {
    if (/[[\]]/.test(line)) return { kind: "syntax" };
    const cells = line
      .trim()
      .replace(/,$/, "")
      .split(line.includes(",") ? "," : /\s+/);
    const col = cells.findIndex((cell) => !/^\s*[01]\s*$/.test(cell));
    if (col >= 0) return { kind: "cell", row, col, found: cells[col].trim().slice(0, 40) };
    if (row > 0 && cells.length !== board[0].length) return { kind: "ragged", row };
    if ((row + 1) * cells.length > MOST_CELLS) return { kind: "large" };
    board.push(cells.map(Number));
  }
  return board;
}
