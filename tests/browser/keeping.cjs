// The page keeps what the reader gave it, and its keys do what the help says.
"use strict";

const assert = require("node:assert/strict");
const { scenario } = require("./harness.cjs");

const EXAMPLE = "0 1 0 0 0 1 1 1 1 0 0 0";
const CHOSEN = '#methods [aria-pressed="true"]';

scenario("a typed board is what runs next", async (reader) => {
  await reader.open();
  await reader.type("[[1,1],[1,0]]");
  await reader.choose("sentinel");
  assert.equal(await reader.cells(), "1 1 1 0");
  await reader.type("[[1,1,1]]");
  await reader.click("#again");
  assert.equal(await reader.cells(), "0 1 0");
  await reader.click("#previous");
  assert.equal(await reader.text("textarea"), "[[1,1,1]]");
});

scenario("a bad board gets a message, stays as text, and is not erased", async (reader) => {
  await reader.open();
  for (const [text, button, message] of [
    ["[[0,<b>1</b>]]", "#load", /row 0, column 1 is “<b>/],
    ["[[0,1],[1]]", "#again", /Row 1/],
    ["[[0,1],[1,1]", '[value="naive"]', /brackets/],
    ["[]", "#play", /no cells/],
  ]) {
    await reader.type(text);
    await reader.click(button);
    assert.match(await reader.text("#problem"), message);
    assert.equal(await reader.page.$("#problem *"), null);
    assert.deepEqual([await reader.text("textarea"), await reader.cells()], [text, EXAMPLE]);
  }
  await reader.click("#board .cell");
  assert.equal(await reader.text("textarea"), "[]");
});

scenario("after a refusal, the board that was kept plays", async (reader) => {
  await reader.open();
  await reader.type("[[0,2]]");
  await reader.click("#load", "#play");
  assert.equal(await reader.text("#play"), "Pause");
  await reader.choose("naive");
  assert.deepEqual([await reader.text(CHOSEN), await reader.cells()], ["naive (wrong)", EXAMPLE]);
  assert.equal(await reader.text("textarea"), "[[0,2]]");
});

scenario("of the text and the drawing, the one that changed last wins", async (reader) => {
  await reader.open("approach=sentinel");
  await reader.type("[[1,1]]");
  await reader.click("#board .cell", "#play", "#play");
  assert.equal(await reader.cells(), `1${EXAMPLE.slice(1)}`);
  await reader.type("[[1,1]]");
  await reader.click("#play", "#play");
  assert.equal(await reader.cells(), "1 1");
});

scenario("the box takes names and hyphens, and names the cause of a refusal", async (reader) => {
  await reader.open();
  for (const [text, board] of [
    ["Example2 ", "1 1 1 0"],
    ["010-001-111", "0 1 0 0 0 1 1 1 1"],
  ]) {
    await reader.type(text);
    await reader.click("#load");
    assert.equal(await reader.cells(), board);
  }
  for (const [text, cause] of [
    ["x = 3, y = 3\nbo$2bo$3o!", /is RLE/],
    ["bo$2bo$3o!", /is RLE/],
    ["glidr", /No built-in board.*glider/],
    ["constructor", /No built-in board/],
    ["010-01", /Row 1/],
    ["012-010", /column 2 is “2”/],
    ["[0,1,1]", /Each row needs brackets/],
    ["[[0,1]] [[1,1]]", /one board at a time/],
    ["0 1\n\n1 1", /empty line/],
    ["hello world", /No row of cells/],
  ]) {
    await reader.type(text);
    await reader.click("#load");
    assert.match(await reader.text("#problem"), cause);
  }
});

scenario("a click during a run flips the board that is shown, and Back undoes it", async (reader) => {
  await reader.open("approach=naive&step=18");
  const shown = await reader.cells();
  await reader.click("#board .cell");
  assert.equal(await reader.cells(), `1${shown.slice(1)}`);
  assert.notEqual(shown, EXAMPLE);
  assert.match(await reader.text("#notice"), /starts again/);
  await reader.page.evaluate(() => history.back());
  await reader.until("#position", "18 / 25");
});

scenario("a link without the source's language still opens", async (reader) => {
  await reader.open("board=010-001-111-000&approach=naive&generation=1&step=3&lang=zh");
  assert.deepEqual([await reader.text("#notice"), await reader.step()], ["", 3]);
  assert.match(await reader.text("#code"), /fn next_generation/);
});

scenario("after a click, the keys still step and play", async (reader) => {
  await reader.open();
  await reader.choose("sentinel");
  await reader.press("ArrowRight", "ArrowRight", "ArrowLeft");
  assert.deepEqual([await reader.step(), await reader.text(CHOSEN)], [1, "sentinel"]);
  await reader.click("#board .cell");
  await reader.press("]", "]", "[");
  await reader.page.keyboard.down("Shift");
  await reader.press("ArrowLeft");
  await reader.page.keyboard.up("Shift");
  assert.equal(await reader.step(), 22);
  await reader.click("#again");
  await reader.press(" ");
  assert.equal(await reader.text("#play"), "Pause");
  assert.equal(await reader.text("#generation"), "Generation 1");
});

scenario("the keyboard alone chooses an approach and flips a cell", async (reader) => {
  await reader.open();
  await reader.page.focus('[value="window-sum"]');
  await reader.press("Tab", "Enter");
  assert.equal(await reader.text(CHOSEN), "neighbour-bitmask");
  await reader.page.focus("#again");
  await reader.press("Tab", "ArrowDown", "ArrowRight", "Enter", "ArrowLeft", "Enter");
  assert.equal(await reader.text("textarea"), "[[0,1,0],[1,1,1],[1,1,1],[0,0,0]]");
});

scenario("a click flips a cell of the board that is shown", async (reader) => {
  await reader.open("step=37");
  await reader.click("#board .cell");
  assert.equal(await reader.cells(), "1 0 0 1 0 1 0 1 1 0 1 0");
});

scenario("reload and Back keep the board, approach, step and language", async (reader) => {
  await reader.open("board=010-010-010");
  await reader.choose("sentinel");
  await reader.click("#again", "#forward", "#forward", "#language");
  const scene = async () => [await reader.cells(), await reader.text(CHOSEN), await reader.step()];
  const expected = ["0 0 0 1 1 1 0 0 0", "sentinel", 2];
  await reader.page.waitForFunction(() => location.hash.endsWith("step=2&lang=zh"));
  await reader.page.reload();
  assert.deepEqual(await scene(), expected);
  assert.equal(await reader.text("#generation"), "第 1 代");

  await reader.choose("naive");
  await reader.page.evaluate(() => history.back());
  await reader.until(CHOSEN, "sentinel");
  assert.deepEqual(await scene(), expected);
  await reader.page.evaluate(() => history.back());
  await reader.until("#generation", "Generation 0");
  assert.equal(await reader.text("textarea"), "[[0,1,0],[0,1,0],[0,1,0]]");
});

scenario("a bad or huge address gets a message, and stays text", async (reader) => {
  for (const [address, message] of [
    ["approach=<img src=x>", /approach=“<img src=x>”/],
    ["approach=yours", /approach=“yours”/],
    ["board=01-1", /Row 1/],
    ["board=%E0%A4%A", /board=/],
    ["step=38", /step=“38”/],
    ["generation=1e99", /generation=“1e99”/],
    [`board=${"1".repeat(10001)}`, /at most 10000 cells/],
    [`board=${"1".repeat(200000)}`, /too long/],
  ]) {
    await reader.open(address);
    assert.match(await reader.text("#notice"), message);
    assert.equal(await reader.page.$("#notice *"), null);
    assert.equal(await reader.cells(), EXAMPLE);
  }
});
