// The page tells the truth about the built-in approaches, and gives its reasons.
"use strict";

const assert = require("node:assert/strict");
const { life, noise, scenario } = require("./harness.cjs");

/** Runs in the page: loads a board, steps to the end, and notes only what a reader can see. */
function stepsOnScreen(literal, radix) {
  const find = (selector) => document.querySelector(selector);
  const current = () => parseInt(find("#boards .current").textContent, radix);
  find("textarea").value = literal;
  find("#load").click();
  const steps = [];
  const lit = new Set();
  while (find("#forward").ariaDisabled !== "true") {
    find("#forward").click();
    lit.add(find(".lit").textContent);
    if (find("#phase").textContent === "First pass: read") {
      const sum = /\((\d+),(\d+)\) add up to (?:\S+ = )?(\d+)/.exec(find("#sentence").textContent);
      steps.push({ row: +sum[1], col: +sum[2], sum: +sum[3], before: current() });
    } else if (find("#phase").textContent === "First pass: write") {
      steps.at(-1).after = current();
    }
  }
  return { steps, result: JSON.parse(find("#result").value), lines: lit.size };
}

for (const method of ["window-sum", "neighbour-bitmask", "sentinel", "copy-buffer", "naive"]) {
  scenario(`${method} shows the steps of life explain --json`, async (reader) => {
    await reader.open(`approach=${method}`);
    const radix = ["window-sum", "neighbour-bitmask"].includes(method) ? 2 : 10;
    const choice = method === "naive" ? ["--naive"] : ["-s", method];
    for (const literal of [noise(1, 1), noise(1, 8), noise(7, 1), noise(2, 2), noise(5, 8)]) {
      const expected = JSON.parse(life("explain", literal, "--json", ...choice));
      const { lines, ...seen } = await reader.page.evaluate(stepsOnScreen, literal, radix);
      assert.deepEqual(seen, expected, literal);
      assert.equal(await reader.cells(), expected.result.flat().join(" "));
      assert.ok(lines >= 3);
    }
  });
}

scenario("the naive attempt is shown to be wrong, and is not carried on", async (reader) => {
  await reader.open("board=111&approach=naive");
  await reader.click("#first-wrong");
  assert.match(await reader.text("#sentence"), /\(0,1\) add up to 0\+1 = 1.*the count is 2/);
  await reader.click("#forward");
  assert.match(await reader.text("#sentence.bad"), /^Wrong: .* writes 0.* rule 2 it survives/);
  await reader.click("#pass-forward", "#forward");
  assert.deepEqual([await reader.cells(), await reader.cells("#side")], ["0 0 0", "0 1 0"]);
  await reader.click("#again");
  assert.equal(await reader.cells(), "0 1 0");
  assert.match(await reader.text("#notice"), /was wrong/);
});

scenario("each step gives its reason", async (reader) => {
  await reader.open("step=15");
  assert.match(await reader.text("#sentence"), /\(2,1\).* = 4\..*4 − 1 = 3/);
  assert.equal(await reader.cells("#zoom"), "10 00 11 01 1 1 0 0 0");
  await reader.open("step=4");
  assert.match(await reader.text("#sentence"), /fewer than 2.*dies.*left at 0/);
  assert.match(await reader.text("#rules .applies"), /fewer than 2/);
  await reader.click("#cell-forward", "#cell-forward");
  assert.match(await reader.text("#sentence"), /^\(1,0\).*exactly 3.*00 → 10/);
  assert.match(await reader.text(".lit"), /\|= 2/);
});

scenario("playing ends with live and dead cells, and the result as text", async (reader) => {
  await reader.open();
  await reader.click("#speed", "#speed", "#speed", "#speed", "#play");
  await reader.until("#phase", "The result");
  assert.equal(await reader.cells(), "0 0 0 1 0 1 0 1 1 0 1 0");
  assert.equal(await reader.text("#legend"), "0dead1live");
  assert.equal(await reader.text("#result"), "[[0,0,0],[1,0,1],[0,1,1],[0,1,0]]");
  assert.equal(await reader.text("#play"), "Play");
});

scenario("both languages have every label", async (reader) => {
  await reader.open("lang=zh");
  const labels = await reader.page.evaluate(
    "[ENGLISH, CHINESE].map((it) => Object.keys(it.labels))",
  );
  assert.deepEqual(labels[1], labels[0]);
  assert.equal(await reader.text("h1"), "生命游戏：原地更新");
  await reader.click("#language");
  assert.equal(await reader.page.$eval("html", (it) => it.lang), "en");
  assert.equal(await reader.text("#play"), "Play");
});
