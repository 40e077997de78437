// What matters is on the screen, and stays in its place.
"use strict";

const assert = require("node:assert/strict");
const { noise, scenario } = require("./harness.cjs");

const CORNERS = ["#board .cell", "#board .cell:last-of-type"];

for (const [width, height] of [
  [1280, 800],
  [1366, 650],
]) {
  scenario(`LeetCode's largest board and every button fit ${width}×${height}`, async (reader) => {
    await reader.page.setViewport({ width, height });
    for (const approach of ["window-sum", "copy-buffer"]) {
      await reader.open(`board=${noise(25, 25)}&approach=${approach}&step=601`);
      for (const part of [...CORNERS, "#zoom", "#sentence", "#play", "#speed", "#again", "#load"]) {
        assert.ok(await reader.sees(part), `${approach}: ${part}`);
      }
    }
  });
}

scenario("on a phone, the board that changes is in sight", async (reader) => {
  await reader.page.setViewport({ width: 390, height: 720 });
  await reader.open(`board=${noise(25, 25)}&approach=copy-buffer`);
  for (const button of ["#load", "#again"]) {
    await reader.click(button);
    for (const part of [...CORNERS, "#play"]) assert.ok(await reader.sees(part), part);
  }
  const overflow = await reader.page.$eval("html", (it) => it.scrollWidth - it.clientWidth);
  assert.equal(overflow, 0);
});

scenario("the boards of copy-buffer do not move from step to step", async (reader) => {
  await reader.open(`board=${noise(25, 25)}&approach=copy-buffer&step=48`);
  const place = () =>
    reader.page.$eval("#side", (it) => JSON.stringify(it.getBoundingClientRect()));
  const first = await place();
  for (const button of ["#forward", "#forward", "#pass-forward", "#forward"]) {
    await reader.click(button);
    assert.equal(await place(), first);
  }
});

for (const [width, height] of [
  [375, 553],
  [553, 375],
  [844, 340],
]) {
  scenario(`nothing covers the buttons or the sentence at ${width}×${height}`, async (reader) => {
    await reader.page.setViewport({ width, height });
    for (const address of ["step=15", `board=${noise(25, 25)}&approach=naive&step=601`]) {
      await reader.open(address);
      const buttons = await reader.page.$$eval("#stage button[id]", (all) =>
        all.filter((button) => button.offsetWidth > 0).map((button) => `#${button.id}`),
      );
      for (const part of [...buttons, "#sentence", "#zoom"]) assert.ok(await reader.sees(part), part);
    }
  });
}

scenario("where cells are too small for digits, the dots and the ✗ are clear", async (reader) => {
  await reader.page.setViewport({ width: 390, height: 720 });
  await reader.open(`board=${noise(25, 25)}&step=601`);
  assert.ok(await reader.sees("#legend .dot"));
  await reader.open(`board=${noise(25, 25)}&approach=naive&step=1251`);
  const size = (cell) => parseFloat(getComputedStyle(cell, "::after").fontSize);
  assert.ok((await reader.page.$eval("#board .wrong", size)) >= 9);
});
