// What the tests of homework share.

import assert from "node:assert/strict";
import { blanks, file, press, square } from "./common.js";

export async function begin(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Start");
  await page.locator(".player").waitFor();
}

/** Hands in, and gives the line. The dialog stays open. */
export async function handIn(page) {
  await press(page, "Hand in");
  return page.getByLabel("Your result").inputValue();
}

/** The table of some lines, with each result's outcomes by their words. */
export function resultsOf(path, ...lines) {
  const { status, stdout, stderr } = blanks(
    "results",
    path,
    file("txt", lines.join("\n")),
    "--json",
  );
  assert.equal(status, 0, stderr);
  const { words, results, ...rest } = JSON.parse(stdout);
  const byWord = ({ outcomes }) => Object.fromEntries(words.map((it, at) => [it, outcomes[at]]));
  return { ...rest, results: results.map((result) => ({ ...result, words: byWord(result) })) };
}

export function entryOf(game, word) {
  const spelt = ({ cells }) => cells.map((cell) => game.cells[cell].answer).join("");
  return game.entries.find((entry) => spelt(entry) === word.toUpperCase().replace(" ", ""));
}

/** Puts the cursor on a square that only this word has, so that it runs along the word. */
export function goToWord(page, game, word) {
  const isShared = (cell) => game.entries.filter(({ cells }) => cells.includes(cell)).length > 1;
  const own = entryOf(game, word).cells.find((cell) => !isShared(cell));
  return square(page, own).click();
}

/** `page` may be a frame, which has no keyboard of its own. */
export async function writeWord(page, game, word, text = word, keyboard = page.keyboard) {
  await goToWord(page, game, word);
  await keyboard.press("Home");
  await keyboard.type(text.replace(" ", ""));
}
