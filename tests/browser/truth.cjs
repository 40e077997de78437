// A learner's page draws only what the recording knows, and says what the report says.
"use strict";

const assert = require("node:assert/strict");
const path = require("node:path");
const { life, scenario } = require("./harness.cjs");

const PHONE = { width: 390, height: 720 };
const PAGE = path.join(path.dirname(process.env.PAGE), "truth.html");

async function open(reader, fixture, board, address = "") {
  life("explain", board, "--with", path.join(__dirname, "../fixtures", fixture), "--html", PAGE);
  await reader.open(address, PAGE);
}

const titles = (reader, selector) =>
  reader.page.$$eval(selector, (all) => all.map((it) => it.title));

/** Steps on until the sentence matches. */
const stepTo = (reader, pattern) =>
  reader.page.evaluate((source) => {
    const [sentence, forward] = ["#sentence", "#forward"].map((it) => document.querySelector(it));
    while (!new RegExp(source).test(sentence.textContent) && forward.ariaDisabled !== "true") {
      forward.click();
    }
  }, pattern.source);

scenario("a cell past the end of a row is drawn, marked and explained", async (reader) => {
  await open(reader, "findings/writes-past-the-row.js", "[[0],[0]]");
  await reader.click("#first-wrong");
  assert.match(await reader.text(".lit"), /n = board\.length/);
  assert.match(await reader.text("#sentence"), /past the end[^]*assumes-square/);
  assert.deepEqual(await titles(reader, "#board .wrong"), ["(0,1) 0"]);
  await reader.click("#forward");
  assert.deepEqual(await titles(reader, "#board .wrong"), ["(0,1) 0", "(1,1) 0"]);
});

scenario("a padded copy has its own shape and indices", async (reader) => {
  await open(reader, "pages/padded-copy.java", "example1");
  await reader.click("#pass-forward");
  const rows = ["0 0 0 0 0", "0 0 1 0 0", "0 0 0 1 0", "0 1 1 1 0", "0 0 0 0 0", "0 0 0 0 0"];
  assert.equal(await reader.cells("#side"), rows.join(" "));
});

scenario("one write shows in every row that is the same list", async (reader) => {
  await open(reader, "pages/shared-rows.py", "[[1,1],[1,0],[0,0]]");
  await stepTo(reader, /writes 1 to res\[0\]\[0\]/);
  assert.equal(await reader.cells("#side"), "1 0 1 0 1 0");
});

scenario("the finding names the lit line and the mistake, on a phone too", async (reader) => {
  await reader.page.setViewport(PHONE);
  await open(reader, "pages/shared-rows.py", "[[1,1],[1,0],[0,0]]");
  await reader.click("#first-wrong");
  const sentence = await reader.text("#sentence");
  assert.match(sentence, /Look here first\. Line 4, res = [^]*Mistake: shared-rows/);
  assert.doesNotMatch(sentence, /`/);
  assert.match(await reader.text("#running"), /^4 +res = /);
  assert.ok(await reader.sees("#running"));
});

scenario("a count that wrongly includes the cell is shown as wrong", async (reader) => {
  await open(reader, "pages/counts-itself.py", "[[1,1]]");
  await reader.click("#first-wrong");
  assert.equal(await reader.text("#count.bad"), "(0,0): your count 2, true count 1");
});

scenario("where no line is marked, the page says why", async (reader) => {
  await open(reader, "pages/pads-the-board.py", "[[1,1,1]]");
  await reader.click("#first-wrong");
  assert.match(await reader.text("#sentence"), /No line is marked\. Your code adds a border/);
  assert.equal(await reader.page.$(".lit"), null);
});

scenario("the page says when the ✗ moves to a wrong result", async (reader) => {
  await open(reader, "findings/equals-both-values.py", "[[1,1,1]]");
  await stepTo(reader, /The result is wrong/);
  assert.match(await reader.text("#sentence"), /wrong in \(0,1\)[^]*✗ was on \(0,0\)/);
});

scenario("a marker that is a string has one pair of quotes, and fits", async (reader) => {
  await open(reader, "pages/string-markers.py", "[[1]]");
  await stepTo(reader, /writes 'dying'/);
  assert.equal(await reader.cells(), "'dying'");
  assert.ok(await reader.page.$eval("#board .mark", (it) => it.scrollWidth <= it.clientWidth));
});

scenario("the step of an earlier recording is no error", async (reader) => {
  await open(reader, "pages/counts-itself.py", "[[1]]", "step=900");
  assert.deepEqual([await reader.text("#notice"), await reader.step()], ["", 0]);
});

scenario("a long line wraps to the right of its own indentation", async (reader) => {
  await reader.page.setViewport(PHONE);
  await open(reader, "pages/string-markers.py", "[[1]]");
  const starts = await reader.page.$eval("#code > :nth-child(10)", (line) => {
    const range = document.createRange();
    range.setStart(line.firstChild, line.textContent.search(/\S/));
    range.setEnd(line.firstChild, line.textContent.length);
    return [...range.getClientRects()].map((part) => part.left);
  });
  assert.ok(starts.length > 1 && starts.slice(1).every((left) => left > starts[0]), `${starts}`);
});

scenario("a phone shows all of the result, and Copy answers", async (reader) => {
  await reader.page.setViewport(PHONE);
  await reader.open("step=37");
  const isWhole = (it) => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight;
  assert.ok(await reader.page.$eval("#result", isWhole));
  await reader.click("#copy");
  await reader.page.waitForFunction(() => /ied|cted/.test(document.querySelector("#copy").textContent));
});

scenario("the address keeps up with fast steps", async (reader) => {
  await reader.open();
  const hash = await reader.page.evaluate(async () => {
    for (let n = 0; n < 30; n++) document.querySelector("#forward").click();
    await new Promise((resolve) => setTimeout(resolve, 200));
    return location.hash;
  });
  assert.match(hash, /step=30&/);
});
