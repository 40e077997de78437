// The page plays a learner's own code.
"use strict";

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const { writeFileSync } = require("node:fs");
const path = require("node:path");
const { noise, scenario } = require("./harness.cjs");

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
      board[i][j] = Number(count === 3 || (old[i][j] === 1 && count === 2));
    }
  }
}
${MARKUP}`;

/** Gives what the terminal says of the same call, and the exit code. */
async function openRecording(reader, source, board = "[[1,1,1]]") {
  const [file, page] = ["<b>mine.js", "mine.html"].map((name) =>
    path.join(path.dirname(process.env.PAGE), name),
  );
  writeFileSync(file, source);
  const explain = (...flags) =>
    spawnSync(process.env.LIFE, ["explain", board, "--with", file, ...flags], { encoding: "utf8" });
  const { status } = explain("--html", page);
  await reader.open("", page);
  return { status, terminal: explain().stdout.replace(/\s+/g, " ") };
}

/** Goes to the fault, whose first line must be the terminal's. Gives all that the page says there. */
async function faultOf(reader, terminal) {
  await reader.click("#first-wrong");
  const text = await reader.text("#sentence.bad");
  assert.ok(terminal.replaceAll("`", "").includes(text.split("\n")[0]), `${text}\n${terminal}`);
  return text;
}

scenario("wrong code: its reads and writes, its counts, and the finding", async (reader) => {
  const { terminal } = await openRecording(reader, solution("const old = board;"));
  assert.equal(await reader.text("#yours"), "<b>mine.js");
  assert.equal(await reader.text("#code > :last-child"), MARKUP);
  assert.equal(await reader.page.$eval("#board .wrong", (it) => it.title), "(0,1) 1");

  await reader.click("#cell-forward", "#forward");
  assert.match(await reader.text("#sentence"), /Line 8 reads 0 from old\[0\]\[0\].*line 11/);
  assert.match(await reader.text(".lit"), /count \+= old/);
  assert.equal(await reader.text("#count.bad"), "(0,1): your count 1, true count 2");

  assert.match(await faultOf(reader, terminal), /\(0,0\) was live, but holds 0/);
  assert.match(await reader.text(".lit"), /const old = board;/);
  await reader.click("#back");
  assert.match(await reader.text("#sentence"), /Line 11, count === 2: false: count is 1/);
  await reader.click("#language");
  assert.match(await reader.text("#sentence"), /活邻居[^]*第 11 行/);
  await reader.click("#language", "#pass-forward", "#forward");
  assert.deepEqual([await reader.cells(), await reader.cells("#side")], ["0 0 0", "0 1 0"]);

  await reader.click("#board .cell");
  assert.match(await reader.text("#notice"), /on this board only/);
  await reader.choose("window-sum");
  assert.equal(await reader.cells(), "1 1 1");
  assert.equal(await reader.text('#codes [aria-pressed="true"]'), "JavaScript");
});

const COPY = "const old = structuredClone(board);";

scenario("a result that never reaches the caller lights the line that loses it", async (reader) => {
  const source = solution(`${COPY} const next = structuredClone(board);`)
    .replace("board[i][j] =", "next[i][j] =")
    .replace("\n}\n", "\n  board = next;\n}\n");
  await faultOf(reader, (await openRecording(reader, source)).terminal);
  assert.equal(await reader.text(".lit"), "  board = next;");
});

scenario("a missed marker is flagged in the first pass, on a large board too", async (reader) => {
  const source = solution("const old = board;")
    .replace("board[i][j] = Number(", "board[i][j] |= 2 * Number(")
    .replace("\n}\n", "\n  for (const row of board) for (const j of row.keys()) row[j] >>= 1;\n}\n");
  const { terminal } = await openRecording(reader, source, noise(25, 25));
  assert.match(await faultOf(reader, terminal), /Your count is wrong/);
  assert.match(await reader.text(".lit"), /count \+= old/);
  assert.ok((await reader.step()) < 25 * 12);
});

scenario("code that counts in a set has a finding too", async (reader) => {
  const source = solution("const live = new Set(board[0].flatMap((v, c) => (v ? `0,${c}` : [])));")
    .replace("old[r][c]", "Number(live.has(`${r},${c}`))")
    .replace("old[i][j] === 1", "board[i][j] === 0");
  assert.match(await faultOf(reader, (await openRecording(reader, source)).terminal), /is 2/);
  assert.match(await reader.text(".lit"), /count === 3/);
});

scenario("an index is shown as it was evaluated, and said to be no neighbour", async (reader) => {
  const source = solution(COPY).replace("Math.max(0, j - 1)", "j - 1");
  await openRecording(reader, source.replace("old[r][c]", "old[r].at(c)"));
  await reader.click("#forward");
  const sentence = await reader.text("#sentence");
  assert.match(sentence, /old\[0\]\.at\(-1\)\. That is no neighbour of \(0,0\)/);
});

scenario("a crash is played up to its line, and the exit code is 1", async (reader) => {
  const source = solution(COPY).replace("Math.min(i + 2, board.length)", "i + 2");
  assert.equal((await openRecording(reader, source)).status, 1);
  await reader.click("#forward");
  assert.match(await reader.text("#sentence"), /reads 1 from old\[0\]\[1\]/);
  await reader.click("#first-wrong");
  assert.match(await reader.text("#sentence.bad"), /^<b>mine.js:8: TypeError/);
  assert.match(await reader.text(".lit"), /r < i \+ 2/);
  assert.equal(await reader.page.$eval("#forward", (it) => it.ariaDisabled), "true");
});

scenario("correct code: its copy is drawn beside the board", async (reader) => {
  await openRecording(reader, solution(COPY));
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
  await reader.press("]", "]", "]");
  assert.equal(await reader.cells(), '"<i>"  ');
});
