// Every public puzzle that opens is exported, and solved in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertNoSidewaysScroll,
  blanks,
  exported,
  gameIn,
  open,
  PHONE,
  publicPuzzles,
} from "./common.js";

/** One tab keeps only one core busy. */
const TABS = 2;
/** Opening a tab takes longer than solving a small puzzle, but one that plays them all crashes. */
const PUZZLES_PER_TAB = 12;

/** Clicks each square and types its answer, as events in the page, since there are 30,000 of them. */
function enter(answers) {
  for (const [cell, answer] of answers) {
    const square = document.getElementById(`cell-${cell}`);
    // Margins of voids are not drawn.
    const isWritable = square && !square.matches(".block, .void, .given");
    if (!answer?.trim() || !isWritable || document.querySelector("dialog")) continue;
    const key = (key) =>
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    if (!square.matches(".cursor") || !document.activeElement.matches("input")) square.click();
    const isRebus = [...answer].length > 1;
    if (isRebus) key("Insert");
    document.execCommand("insertText", false, answer);
    if (isRebus) key("Enter");
  }
}

/** Exports a puzzle as a page, and gives what to type in each of its squares. */
function prepare(path) {
  const html = exported("convert", path);
  const game = gameIn(html);
  const info = blanks("info", "--json", ...(game.lock === null ? [] : ["--unlock"]), path);
  const solution = JSON.parse(info.stdout).solution?.flat();
  const answers = game.cells.map((cell, at) => solution?.[at] || (cell.answer ? "" : "A"));
  const hasSolution = game.lock !== null || game.cells.every((cell) => cell.kind || cell.answer);
  return { path, html, answers, hasSolution };
}

/** Two files can hold the same puzzle, and the second must not start from the first one's save. */
function forgetSaves() {
  if (location.protocol === "file:") localStorage.clear();
}

async function solve(page, { path, html, answers, hasSolution }) {
  await page.goto(pathToFileURL(html).href);
  // A page frees what it has drawn only between tasks, so a large grid is typed in several.
  for (const squares = [...answers.entries()]; squares.length; ) {
    const batch = squares.splice(0, 100);
    await page.evaluate(enter, batch).catch((cause) => assert.fail(`${path}: ${cause}`));
  }
  const status = await page.getByRole("status").textContent();
  // A file may come with letters that were revealed.
  const verdict = (await page.locator(".revealed").count()) ? /^(Finished|Solved!)/ : /^Solved!/;
  assert.match(
    `${status} ${path}`,
    hasSolution ? verdict : /^The grid is full. This puzzle has no solution/,
  );
  await assertNoSidewaysScroll(page);
}

const paths = publicPuzzles();

test("the public puzzles can be solved", {
  skip: !paths.length && "needs ../shared",
}, async (t) => {
  const puzzles = paths.map(prepare);
  // The largest takes far longer than any other, so it must not be left until the end.
  const waiting = puzzles.toSorted((a, b) => b.answers.length - a.answers.length);
  const solveWaiting = async () => {
    while (waiting.length) {
      const page = await open(t, "about:blank", { ...PHONE, before: forgetSaves });
      for (let count = 0; count < PUZZLES_PER_TAB && waiting.length; count++) {
        await solve(page, waiting.shift());
      }
      await page.context().close();
    }
  };
  await Promise.all(Array.from({ length: TABS }, solveWaiting));
  const solved = puzzles.filter(({ hasSolution }) => hasSolution).length;
  t.diagnostic(`${solved} solved, and ${paths.length - solved} with no solution filled`);
  assert.ok(solved > 130);
});
