// A short journey through the studio and each kind of game, in each engine, from a disk and a host.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { blanks, exported, file, gameIn, scratch } from "./common.js";
import { DRIVERS, eventually } from "./drivers.js";
import { ONE_FILE, serve } from "./host.js";
import { ask, linkTo } from "./library.js";

const LIST = "otter - River swimmer\nstoat - Weasel's cousin\ntrout - Speckled fish";
const KINDS = ["crossword", "fill-in", "search", "hangman"];

function listFor(kind) {
  return kind === "hangman" ? LIST.split("\n")[0] : LIST;
}

function pageOf(kind, title) {
  return exported("make", file("txt", listFor(kind)), "--kind", kind, "--title", title);
}

function button(name) {
  return `//button[normalize-space()="${name}"]`;
}

function see(browser, selector, text = "") {
  const textOf = (found) => document.querySelector(found).textContent;
  return eventually(async () => {
    const shown = await browser.run(textOf, selector);
    assert.ok(shown.includes(text), `"${text}" is not in ${selector}: ${shown}`);
  });
}

/** Plays a game to its end, with clicks and keys. */
async function solve(browser, game) {
  await see(browser, ".player h1", game.title);
  if (game.kind === "hangman") {
    await browser.click(button("O"));
    await browser.type("ter");
    return see(browser, ".player", "You got it!");
  }
  if (game.kind === "search") {
    for (const { cells } of game.entries) {
      for (const end of [cells[0], cells.at(-1)]) await browser.click(`#cell-${end}`);
    }
  } else {
    for (const [at, { answer, given }] of game.cells.entries()) {
      if (!answer || given) continue;
      await browser.click(`#cell-${at}`);
      await browser.type(answer.toLowerCase());
    }
  }
  return see(browser, "dialog[open]", "Solved!");
}

/** Keeps the start of each file that the page saves, since the engines save in different ways. */
function catchDownloads() {
  const address = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    blob.text().then((text) => Object.assign(window, { saved: text.slice(0, 5) }));
    return address(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
}

async function teach(browser, address) {
  await browser.go(address);
  await see(browser, ".pages", "Awake at night");
  await browser.click(button("New list"));
  await browser.click(".import textarea");
  await browser.type(LIST);
  await browser.click(button("Add to the list"));
  await see(browser, ".pages", "Speckled fish");
  await browser.run(catchDownloads);
  await browser.click(button("Download PDF"));
  await eventually(async () => assert.equal(await browser.run(() => window.saved), "%PDF-"));
  await browser.click(button("Play"));
  await see(browser, ".player", "Speckled fish");

  await browser.go("about:blank");
  await browser.go(address);
  await see(browser, ".pages", "Speckled fish");
}

async function followLinks(browser, address) {
  await browser.go("about:blank");
  for (const kind of KINDS) {
    const link = linkTo(listFor(kind), { kind }, `A link to a ${kind}`);
    await browser.go(`${address}#p=${link}`);
    await solve(browser, ask("follow", { link }).game);
  }
}

const pages = KINDS.map((kind) => pageOf(kind, "A page"));

for (const [engine, start] of Object.entries(DRIVERS)) {
  test(engine, async (t) => {
    const browser = await start();
    t.after(() => browser.close());
    const site = await serve(t);
    const folder = await serve(t, scratch);
    const disk = (path) => pathToFileURL(path).href;
    const places = [
      { name: "a disk", studio: disk(ONE_FILE), page: disk },
      { name: "a host", studio: site.address, page: (path) => folder.address + basename(path) },
    ];
    for (const { name, studio, page } of places) {
      await t.test(`the studio, from ${name}`, () => teach(browser, studio));
      await t.test(`links, from ${name}`, () => followLinks(browser, studio));
      await t.test(`pages, from ${name}`, async () => {
        for (const path of pages) {
          await browser.go(page(path));
          await solve(browser, gameIn(path));
        }
      });
    }
    await t.test("homework, handed in", async () => {
      const path = exported("make", file("txt", LIST), "--hand-in");
      await browser.go(disk(path));
      await browser.click(".welcome input");
      await browser.type("Ida\n");
      await solve(browser, gameIn(path));
      await browser.click(`//dialog${button("Hand in")}`);
      await see(browser, ".result-line", "BLANKS1:");
      const line = await browser.run(() => document.querySelector(".result-line").value);
      assert.match(blanks("results", path, file("txt", line)).stdout, /Ida +3\/3/);
    });
    await t.test("a link, once its host has gone", async () => {
      const address = `${site.address}#p=${linkTo(LIST)}`;
      const isKept = async (page) => Object.assign(window, { kept: await caches.match(page) });
      await browser.go(address);
      await eventually(async () => {
        await browser.run(`(page) => void (${isKept})(page)`, site.address);
        assert.ok(await browser.run(() => Boolean(window.kept)));
      });
      site.answer = () => null;
      await browser.go("about:blank");
      await browser.go(address);
      await see(browser, ".player", "Speckled fish");
    });
  });
}
