// The studio's Play screen, and the browser's Back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as h from "./common.js";
import { becomes, chooseFile, STUDIO, settled } from "./studio-steps.js";

const { file, letters, open, press } = h;
const PLAY = `${pathToFileURL(STUDIO).href}#play`;

/** Runs in the page. While `held` is an array, requests wait in it. */
function holdableWorker() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    const send = () => post.apply(this, message);
    if (window.held) window.held.push(send);
    else send();
  };
}

test("today's puzzles are the terminal's, and games in progress are listed", async (t) => {
  const page = await open(t, PLAY);
  for (const size of ["mini", "midi", "quick", "full"]) {
    const { id, cells } = h.gameIn(h.exported("new", size, "--daily"));
    await page.locator(".card", { hasText: size }).click();
    await page.getByRole("grid").waitFor();
    assert.ok(page.url().endsWith(id), size);
    await page.keyboard.type(cells.find((cell) => cell.answer).answer);
    await press(page, "Back");
  }
  await chooseFile(page, "Open a puzzle", h.fixture("features.ipuz"));
  await page.getByRole("grid").waitFor();
  await page.keyboard.type("hen");
  await press(page, "Back");
  await press(page, "Animals");
  await page.getByText("Misses left: 10").waitFor();
  await press(page, "Back");
  await page.reload();
  await becomes(() => page.getByRole("link", { name: "% done" }).count(), 6);

  const row = page.getByRole("link", { name: "Crossword · features.ipuz · 27% done" });
  await page.getByRole("button", { name: /^Remove .*& more/ }).dblclick();
  await row.waitFor({ state: "detached" });
  await page.getByRole("button", { name: /^Undo/ }).press("Enter");
  await row.click();
  await page.getByRole("grid").waitFor();
  assert.equal(await letters(page), "HEN.....H.......");

  // A game that was removed, and is opened again, has lost nothing.
  await press(page, "Back");
  await page.getByRole("button", { name: /^Remove .*& more/ }).press("Enter");
  await chooseFile(page, "Open a puzzle", h.fixture("features.ipuz"));
  await becomes(() => letters(page), "HEN.....H.......");
  await press(page, "Back");
  await page.locator(".card", { hasText: "Mini" }).getByText("% done").waitFor();
});

test("the last week's dailies are offered, and a solved one is ticked", async (t) => {
  const page = await open(t, PLAY);
  const days = page.getByRole("radio");
  await days.first().check();
  assert.equal(await days.count(), 7);
  const mini = page.locator(".card", { hasText: "Mini" });
  await mini.click();
  await page.getByRole("grid").waitFor();
  assert.ok(!page.url().endsWith(h.gameIn(h.exported("new", "mini", "--daily")).id));
  await page.keyboard.press("F2");
  await page
    .getByRole("button", { name: /Reveal.*Everything|^Everything$/ })
    .nth(1)
    .click();
  await press(page, "Reveal");
  await page.getByRole("dialog", { name: "Finished" }).waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.goBack();
  await mini.getByText("Solved").waitFor();
  await days.last().check();
  await mini.getByText("5 × 5").waitFor();
});

test("a file's own progress is offered", async (t) => {
  const puzzle = JSON.parse(readFileSync(h.fixture("features.ipuz"), "utf8"));
  const saved = puzzle.solution.map((row) => row.map(() => 0));
  saved[0].splice(0, 2, "X", "Y");
  const path = file("ipuz", JSON.stringify({ ...puzzle, saved }));
  const page = await open(t, PLAY);
  const starts = (text) => becomes(async () => (await letters(page)).slice(0, 3), text);
  await chooseFile(page, "Open a puzzle", path);
  await page.getByText("This file has 2 letters").waitFor();
  await press(page, "Start with an empty grid");
  await starts("...");
  await page.keyboard.type("h");
  await press(page, "Back");
  await chooseFile(page, "Open a puzzle", path);
  await press(page, "Keep my own progress");
  await starts("H..");
  await press(page, "Back");
  await chooseFile(page, "Open a puzzle", path);
  await press(page, "Go on from the file's letters");
  await starts("XY.");
  await page.reload();
  await starts("XY.");
});

test("Back leaves a game, also one that is still being made", async (t) => {
  const page = await open(t, STUDIO, { before: holdableWorker });
  await settled(page, "Awake at night");
  await page.getByRole("link", { name: "Play" }).click();
  await press(page, "Any word");
  await press(page, "Back");
  await page.getByText("Daily crosswords").waitFor();

  await page.evaluate("window.held = []");
  await page.locator(".card", { hasText: "Mini" }).click();
  await page.getByRole("heading", { name: "Making your game" }).waitFor();
  await page.goBack();
  await page.getByText("Daily crosswords").waitFor();
  await page.evaluate("for (const send of held) send(); held = undefined");
  // Requests are answered in order, so by now the game has been made, and must not have opened.
  await press(page, "About");
  await page.getByRole("region", { name: "Licences" }).waitFor();
  assert.match(page.url(), /#play$/);
  await press(page, "Close");
  await page.goBack();
  await settled(page, "Awake at night");
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("Back closes a dialog, and a closed one costs no step", async (t) => {
  const page = await open(t, STUDIO);
  await page.getByRole("link", { name: "Play" }).click();
  const dialog = page.getByRole("dialog");
  await press(page, "Any word");
  await press(page, "Menu");
  await dialog.waitFor();
  await page.goBack();
  await dialog.waitFor({ state: "detached" });
  await page.getByText("Misses left").waitFor();
  await page.goBack();

  for (const close of [() => page.goBack(), () => press(page, "Close")]) {
    await press(page, "About");
    await dialog.waitFor();
    await close();
    await dialog.waitFor({ state: "detached" });
    await page.getByText("Daily crosswords").waitFor();
  }
  await page.goBack();
  await settled(page, "Awake at night");
  await page.goForward();
  await page.getByText("Daily crosswords").waitFor();
});
