// The source pane shows each approach in each language, and lights the line that really runs.
"use strict";

const assert = require("node:assert/strict");
const path = require("node:path");
const { writeFileSync } = require("node:fs");
const { life, scenario } = require("./harness.cjs");

const EXTENSIONS = { rust: "rs", java: "java", python: "py", cpp: "cpp", javascript: "js" };
const APPROACHES = ["window-sum", "neighbour-bitmask", "sentinel", "copy-buffer", "naive"];
const scratch = (name) => path.join(path.dirname(process.env.PAGE), name);

/** Runs in the page: steps to the end, and notes the phase, the cell and the lit line of each step. */
function litLines() {
  const find = (selector) => document.querySelector(selector);
  const steps = [];
  for (;;) {
    const [phase, line] = [find("#phase").textContent, find(".lit").textContent];
    steps.push({ phase, line, cell: find("#boards .current")?.title.split(" ")[0] });
    if (find("#forward").ariaDisabled === "true") return steps;
    find("#forward").click();
  }
}

/** The lines with which the real code writes each cell, by a trace of it. */
function writingLines(approach, code) {
  const [file, source] = [scratch(`a.${EXTENSIONS[code]}`), life("show", approach, "--lang", code)];
  writeFileSync(file, source);
  const { events } = JSON.parse(life("explain", "example1", "--with", file, "--json"));
  return (cell) =>
    events
      .filter(({ op, row, col }) => op === "write" && `(${row},${col})` === cell)
      .map(({ line }) => source.split("\n")[line - 1]);
}

// Tracing takes long, and the lines are the same in every browser.
for (const code of process.env.BROWSER === "chromium" ? Object.keys(EXTENSIONS) : []) {
  scenario(`${code}: each step of each approach lights its line`, async (reader) => {
    for (const approach of APPROACHES) {
      await reader.open(`approach=${approach}&code=${code}`);
      const steps = await reader.page.evaluate(litLines);
      const writesOf = writingLines(approach, code);
      const opening = approach === "copy-buffer" ? /next\w* = / : /gameOfLife|next_generation/;
      assert.match(steps[0].line, opening);
      for (const { phase, cell, line } of steps.slice(1, -1)) {
        const about = `${approach} ${phase} ${cell}: ${line}`;
        const isDecoding = (text) => />>= 1|> 0/.test(text);
        const firstWrite = writesOf(cell).find((text) => !isDecoding(text));
        if (phase === "First pass: read") assert.match(line, /\+= .*board|= \w+\(\w+, i, j\)/, about);
        else if (phase === "Second pass") assert.ok(isDecoding(line), about);
        else if (firstWrite) assert.equal(line, firstWrite, about);
        else assert.match(line, /\b(if|elif) /, about);
      }
    }
  });
}

scenario("the choice of a language keeps the step, and is kept in the address", async (reader) => {
  await reader.open("step=8");
  await reader.click('#codes [value="python"]');
  assert.deepEqual([await reader.step(), (await reader.text(".lit")).trim()], [8, "board[i][j] |= 2"]);
  await reader.page.waitForFunction(() => location.hash.includes("code=python"));
  await reader.page.reload();
  assert.match(await reader.text("#code"), /^class Solution:/);
});

scenario("--lang and --locale set what the page opens with", async (reader) => {
  const page = scratch("chinese.html");
  life("--locale", "zh", "explain", "glider", "--html", page, "--lang", "java");
  await reader.page.goto(`file://${page}`);
  assert.equal(await reader.text("#play"), "播放");
  assert.match(await reader.text(".lit"), /public void gameOfLife/);
  await reader.open("code=cpp", page);
  assert.equal(await reader.text("#play"), "Play");
  assert.match(await reader.text(".lit"), /vector/);
});
