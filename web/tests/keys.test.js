// A computer's keys in a crossword, and what differs from one browser to another.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as h from "./common.js";
import { PETS } from "./playing.js";

const { exported, file, LIST, letters, open, press, square } = h;
const pets = exported("convert", file("xd", PETS));
const pages = Object.fromEntries(
  ["crossword", "search", "hangman"].map((kind) => [
    kind,
    exported("make", file("txt", LIST), "--kind", kind),
  ]),
);

function sendKey(page, options) {
  return page.evaluate((options) => {
    const event = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...options });
    document.activeElement.dispatchEvent(event);
  }, options);
}

test("the space in a phrase is passed over, and a second one turns", async (t) => {
  const xd = "Title: Sea\n\n\n##A##\nATSEA\n##K##\n\n\nA2. Lost ~ ATSEA\n\nD1. Inquire ~ ASK\n";
  const page = await open(t, exported("convert", file("xd", xd)));
  await page.keyboard.type("at sea");
  assert.equal(await letters(page), ".....ATSEA.....");
  await page.keyboard.press("Home");
  await page.keyboard.type("at  sk");
  assert.equal(await letters(page), ".....ATSEA..K..");
});

test("Solved! goes when the grid no longer is", async (t) => {
  const page = await open(t, pets);
  const status = page.getByRole("status");
  await page.keyboard.type("cat\nwet\nco");
  await press(page, "Close");
  assert.match(await status.textContent(), /^Solved!/);
  await press(page, "Undo");
  assert.equal(await status.textContent(), "");
  await page.keyboard.type("o");
  await press(page, "Close");
  await press(page, "Menu");
  await page.getByRole("group", { name: "Clear" }).getByText("Everything").click();
  await page.getByRole("dialog", { name: "Are you sure?" }).getByText("Clear").click();
  assert.equal(await status.textContent(), "");
});

test("Help names the keys, and it and the menu need no F2", async (t) => {
  const page = await open(t, pets);
  await page.keyboard.type("?");
  const help = page.getByRole("dialog", { name: "Help" });
  assert.match(await help.innerText(), /Space\s+Switch.*Ctrl\+Z\s+Undo.*Ctrl\+Enter\s+Menu/s);
  assert.doesNotMatch(await page.locator("main").textContent(), /F2/);
  await h.assertAccessible(page);
  await page.keyboard.press("Escape");
  await page.keyboard.type("c");
  assert.equal(await letters(page), "C........");
  await page.keyboard.press("Control+Enter");
  await page.getByRole("dialog", { name: "Menu" }).getByText("Help").click();
  await help.waitFor();
});

test("Ctrl-Z and Ctrl-Y work on any layout", async (t) => {
  const page = await open(t, pets);
  await page.keyboard.type("ca");
  for (const [key, code, expected] of [
    ["я", "KeyZ", "C........"],
    ["н", "KeyY", "CA......."],
    ["z", "KeyY", "C........"],
    ["w", "KeyZ", "C........"],
    ["z", "KeyW", "........."],
  ]) {
    await sendKey(page, { key, code, ctrlKey: true });
    assert.equal(await letters(page), expected, `${key} at ${code}`);
  }
});

test("the Enter that ends a composition in Safari moves nothing", async (t) => {
  const page = await open(t, pets);
  await page.keyboard.insertText("か");
  await sendKey(page, { key: "Enter", keyCode: 229 });
  assert.equal(await square(page, 1).getAttribute("aria-selected"), "true");
  await page.keyboard.press("Escape");
  await sendKey(page, { key: "Enter", keyCode: 229 });
  assert.ok(await page.locator(".rebus").isVisible());
});

test("a game inside another page leaves that page its keys", async (t) => {
  const frames = Object.values(pages).map((path) => `<iframe src="${basename(path)}"></iframe>`);
  const host = `<input id="own"><script>own.focus()</script>${frames.join("")}`;
  const page = await open(t, file("html", host));
  for (const frame of page.mainFrame().childFrames()) await frame.locator("main").waitFor();
  await page.keyboard.type("mine");
  assert.equal(await page.locator("#own").inputValue(), "mine");
  const [crossword] = page.mainFrame().childFrames();
  await crossword.locator(".current").click();
  await page.keyboard.type("q");
  await crossword.getByRole("gridcell", { name: /^Q/ }).waitFor();
});

test("a page has only its own game, in styles that older browsers read", () => {
  const classes = { crossword: "Crossword", search: "Search", hangman: "Hangman" };
  for (const [kind, path] of Object.entries(pages)) {
    const source = readFileSync(path, "utf8");
    assert.deepEqual(source.match(/(?<=\bclass )(Crossword|Search|Hangman)/g), [classes[kind]]);
    assert.ok(gzipSync(source).length < 40_000);
    const { style } = h.gameIn(path);
    const unguarded = style.replace(/@supports.*?\}\s*\}/gs, "");
    assert.doesNotMatch(
      unguarded,
      /round\(|:has\(|\dcq[whi]|\ddv[wh]|text-decoration:\s*[^\s;}]+ [^\s;}]/,
    );
  }
});

test("a browser that is too old is told so", async (t) => {
  const page = await open(t, pets, { before: "delete window.HTMLDialogElement" });
  await page.getByText("a web browser from 2022 or later").waitFor();
});

test("a printed square is a whole number of pixels", async (t) => {
  const page = await open(t, exported("new", "full", "--seed", "1"));
  await page.emulateMedia({ media: "print" });
  assert.equal((await square(page, 0).boundingBox()).width, 31);
});
