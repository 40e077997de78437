// The playground in real Chromium. `tests/explain.rs` runs this, with LIFE and PAGE set.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const METHODS = ["window-sum", "neighbour-bitmask", "sentinel", "copy-buffer", "naive"];
let browser;

before(async () => {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath });
});
after(() => browser.close());

/** Runs `use` on a fresh page, which must log no error and fetch nothing. */
function scenario(name, options, use) {
  test(name, async () => {
    const page = await browser.newPage({ locale: "en-GB", ...options });
    const address = pathToFileURL(process.env.PAGE).href;
    const trouble = [];
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => request.url() === address || trouble.push(request.url()));
    await page.goto(address);
    await use(page);
    assert.deepEqual(trouble, []);
    await page.close();
  });
}

const choose = (page, method) => page.click(`#methods label:has([value="${method}"])`);
const cells = (page) => page.locator("#board .cell").allTextContents();

async function load(page, text) {
  await page.fill("#literal", text);
  await page.click("#load");
}

function* boards() {
  let seed = 289;
  const bit = () => Number((seed = (seed * 48271) % 2147483647) % 100 < 45);
  for (const rows of [1, 2, 3, 5, 7]) {
    for (const cols of [1, 2, 4, 8])
      yield Array.from({ length: rows }, () => Array.from({ length: cols }, bit));
  }
}

/** Runs in the page: steps to the end, and notes only what a reader can see. */
function stepsOnScreen(method) {
  const text = (selector) => document.querySelector(selector).textContent;
  const value = (shown) =>
    parseInt(shown, ["window-sum", "neighbour-bitmask"].includes(method) ? 2 : 10);
  const forward = document.querySelector("#forward");
  const steps = [];
  const lit = new Set();
  while (forward.ariaDisabled !== "true") {
    forward.click();
    lit.add(text(".lit").trim());
    if (text("#phase") === "First pass: read") {
      const [, row, col, sum] = /\((\d+),(\d+)\).*?(\d+)(?:\.$|, but)/
        .exec(text("#sentence"))
        .map(Number);
      steps.push({ row, col, sum, before: value(text(".current")) });
    } else if (text("#phase") === "First pass: write") {
      steps.at(-1).after = value(text(".current"));
    }
  }
  const result = [...document.querySelectorAll("#board .cell")].map((cell) =>
    value(cell.textContent),
  );
  return { steps, result, lit: [...lit] };
}

for (const method of METHODS) {
  scenario(`${method} shows the steps of life explain --json`, {}, async (page) => {
    await choose(page, method);
    for (const board of boards()) {
      const literal = JSON.stringify(board);
      const choice = method === "naive" ? ["--naive"] : ["-s", method];
      const expected = JSON.parse(
        execFileSync(process.env.LIFE, ["explain", literal, "--json", ...choice]),
      );
      await load(page, literal);
      const seen = await page.evaluate(stepsOnScreen, method);
      assert.deepEqual(seen.steps, expected.steps, literal);
      assert.deepEqual(seen.result, expected.result.flat(), literal);
      assert.ok(seen.lit.length >= 3, seen.lit.join("\n"));
    }
  });
}

scenario("clicking, stepping, scrubbing and playing", {}, async (page) => {
  await page.locator("#scrub").fill("8");
  assert.equal(
    await page.textContent("#sentence"),
    "Counting 3 live neighbours, (1,0) is born: 00 → 10.",
  );
  assert.match(await page.textContent(".lit"), /\|= 2/);
  const [outline, corner] = await Promise.all(
    ["#window", "#board .cell >> nth=7"].map((it) => page.locator(it).boundingBox()),
  );
  assert.ok(Math.abs(outline.x + outline.width - corner.x - corner.width) < 8);
  assert.ok(Math.abs(outline.y + outline.height - corner.y - corner.height) < 8);
  await page.click("#back");
  assert.equal((await cells(page))[3], "00");
  await page.click("#play");
  await page.waitForFunction(() => document.querySelector("#scrub").valueAsNumber >= 9);
  await page.click("#board .cell >> nth=0");
  assert.equal(await page.inputValue("#literal"), "[[1,1,0],[0,0,1],[1,1,1],[0,0,0]]");
  assert.equal(await page.textContent("#play"), "Play");
});

scenario("the keyboard", {}, async (page) => {
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await page.inputValue("#scrub"), "1");
  for (const key of ["Tab", "Tab", "Tab", "ArrowDown", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  assert.equal(await page.inputValue("#literal"), "[[0,1,0],[0,1,1],[1,1,1],[0,0,0]]");
});

scenario("pasted text stays text, and a bad literal changes nothing", {}, async (page) => {
  await load(page, "Input: int[][] board = new int[][] {{1，1},{1,0},};\nOutput: [[1,1],[1,1]]");
  for (const [text, message] of [
    ["[[0,<b>1</b>]]", /row 0, column 1 is “<b>1<\/b>”/],
    ["[[0,1],[1]]", /Row 1/],
    ["[[0,1],[1,1]", /brackets/],
    ["[]", /no cells/],
  ]) {
    await load(page, text);
    assert.match(await page.textContent("#problem"), message);
    assert.equal(await page.locator("#problem *").count(), 0);
    assert.deepEqual(await cells(page), ["01", "01", "01", "00"]);
  }
});

scenario(
  "Chinese, on a phone, in the dark",
  { locale: "zh-CN", colorScheme: "dark", viewport: { width: 340, height: 700 } },
  async (page) => {
    assert.equal(await page.textContent("h1"), "生命游戏：原地更新");
    await load(page, JSON.stringify([Array(25).fill(1)]));
    for (const method of METHODS) {
      await choose(page, method);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
    }
    await page.click("#language");
    assert.equal(await page.getAttribute("html", "lang"), "en");
    assert.equal(await page.textContent("#play"), "Play");
  },
);
