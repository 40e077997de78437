// One real browser, and what the scenarios do in it. `tests/cli/explain.rs` sets the variables:
// BROWSER is the program, LIFE the command, and PAGE a playground in a scratch folder.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");

const { BROWSER, LIFE, PAGE } = process.env;
const LAPTOP = { width: 1280, height: 800 };
let browser, page;
/** Errors and fetches since the scenario began. */
let trouble = [];
let visits = 0;

before(async () => {
  const executablePath = execFileSync("which", [BROWSER], { encoding: "utf8" }).trim();
  // Chromium's sandbox does not start in a container.
  const options = BROWSER.includes("firefox") ? { browser: "firefox" } : { args: ["--no-sandbox"] };
  browser = await puppeteer.launch({ executablePath, timeout: 120000, ...options });
  // A new tab takes longer than most scenarios, so they share one.
  page = await browser.newPage();
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (it) => /^(file|data|about):/.test(it.url()) || trouble.push(it.url()));
});
after(() => browser.close());

const life = (...args) => execFileSync(LIFE, args, { encoding: "utf8", stdio: "pipe" });

/** A tab, as a reader uses it. */
class Reader {
  constructor(page) {
    this.page = page;
  }

  /** Opens the page afresh, in English unless the address says otherwise. */
  async open(address = "", file = PAGE) {
    // A timer of the last page would change the address during the navigation, which upsets Firefox.
    await this.page.evaluate(() => {
      for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
    });
    // With only its fragment changed, the page would not load again.
    await this.page.goto(`${pathToFileURL(file)}?${++visits}#lang=en&${address}`);
  }

  async click(...selectors) {
    for (const selector of selectors) await this.page.click(selector);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  choose(approach) {
    return this.click(`#methods [value="${approach}"]`);
  }

  async type(text) {
    await this.page.$eval("textarea", (box) => (box.focus(), box.select()));
    await this.page.keyboard.type(text);
  }

  text(selector) {
    return this.page.$eval(selector, (it) =>
      it.matches("input, textarea") ? it.value : it.textContent,
    );
  }

  /** The text of every cell, with a space between them. */
  cells(grid = "#board") {
    return this.page.$$eval(`${grid} .cell`, (all) => all.map((it) => it.textContent).join(" "));
  }

  async step() {
    return Number(await this.text("#scrub"));
  }

  /** Waits until an element reads `text`. */
  until(selector, text) {
    const reads = (selector, text) => document.querySelector(selector).textContent === text;
    return this.page.waitForFunction(reads, { polling: "mutation" }, selector, text);
  }

  /** Whether all of an element is on the screen, with nothing over it. */
  sees(selector) {
    return this.page.$eval(selector, (it) => {
      const { left, top, right, bottom } = it.getBoundingClientRect();
      const middle = (left + right) / 2;
      return [top + 1, bottom - 1].every((y) => it.contains(document.elementFromPoint(middle, y)));
    });
  }
}

/** Runs `use`, during which the page must log no error and fetch nothing. */
function scenario(name, use) {
  test(name, async () => {
    trouble = [];
    await page.setViewport(LAPTOP);
    await use(new Reader(page));
    assert.deepEqual(trouble, []);
  });
}

/** The same board for the same size. */
function noise(rows, cols) {
  let seed = 289 * rows + cols;
  const bit = () => Number((seed = (seed * 48271) % 2147483647) % 100 < 45);
  return JSON.stringify(Array.from({ length: rows }, () => Array.from({ length: cols }, bit)));
}

module.exports = { life, noise, scenario };
