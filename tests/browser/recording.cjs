// The page plays a learner's own code.
"use strict";

const assert = require("node:assert/strict");
const { writeFileSync } = require("node:fs");
const path = require("node:path");
const { life, scenario } = require("./harness.cjs");

const MARKUP = '// </script><img src=x><!-- "DATA" /* SCRIPTS */ $&';

/** A solution that reads `old` and writes `board`, after `opening` has defined `old`. */
const solution = (opening) => `function gameOfLife(board) {
  ${opening}
  for (let i = 0; i < board.length; i++) {
    for (let j = 0; j < board[0].length; j++) {
      let count = 0;
      for (let r = Math.max(0, i - 1); r < Math.min(i + 2, board.length); r++) {
        for (let c = Math.max(0, j - 1); c < Math.min(j + 2, board[0].length); c++) {
          if (r !== i || c !== j) count += old[r][c];
        }
      }
      board[i][j] = Number((count | old[i][j]) === 3);
    }
  }
}
${MARKUP}`;

async function openRecording(reader, source) {
  const [file, page] = ["<b>mine.js", "mine.html"].map((name) =>
    path.join(path.dirname(process.env.PAGE), name),
  );
  writeFileSync(file, source);
  life("explain", "[[1,1,1]]", "--with", file, "--html", page);
  await reader.open("", page);
}

scenario(
  "wrong code: its lines, its reads and writes, and the first wrong cell",
  async (reader) => {
    await openRecording(reader, solution("const old = board;"));
    assert.equal(await reader.text("#yours"), "<b>mine.js");
    assert.equal(await reader.text("#code > :last-child"), MARKUP);
    assert.equal(await reader.page.$eval("#board .wrong", (it) => it.title), "(0,1) 1");

    await reader.click("#first-wrong");
    assert.match(await reader.text("#sentence"), /Line 8 reads 0 from board\[0\]\[0\].*line 11/);
    assert.match(await reader.text(".lit"), /count \+= old/);
    await reader.click("#cell-forward");
    assert.match(await reader.text("#sentence.bad"), /Line 11 writes 0 to board\[0\]\[1\]/);
    assert.equal(await reader.cells(), "0 0 1");
    await reader.click("#pass-forward", "#forward");
    assert.deepEqual([await reader.cells(), await reader.cells("#side")], ["0 0 0", "0 1 0"]);

    await reader.click("#board .cell");
    assert.match(await reader.text("#notice"), /on this board only/);
    await reader.choose("window-sum");
    assert.equal(await reader.cells(), "1 1 1");
  },
);

scenario("right code: its copy is drawn beside the board", async (reader) => {
  await openRecording(reader, solution("const old = structuredClone(board);"));
  await reader.click("#pass-forward");
  assert.equal(await reader.text("#side-name"), "old");
  assert.deepEqual([await reader.cells(), await reader.cells("#side")], ["0 1 0", "1 1 1"]);
  assert.equal(await reader.page.$(".wrong"), null);
});

scenario("a copy that is made cell by cell fills before the first pass", async (reader) => {
  const copying = `const old = board.map(() => []);
    for (const h of board.keys()) for (const k of board[h].keys()) old[h][k] = board[h][k];`;
  await openRecording(reader, solution(copying));
  await reader.click("#pass-forward");
  assert.deepEqual([await reader.cells(), await reader.cells("#side")], ["1 1 1", "1 1 1"]);
});

scenario("code that leaves a board of another shape shows its result", async (reader) => {
  await openRecording(reader, "function gameOfLife(board) { board[0] = ['<i>']; }");
  assert.match(await reader.text("#sentence"), /could not be traced/);
  await reader.click("#forward");
  assert.equal(await reader.cells(), '"<i>" ? ?');
});
