// Every public puzzle that opens is exported, and solved in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertNoSidewaysScroll,
  blanks,
  exported,
  gameIn,
  open,
  PHONE,
  publicPuzzles,
} from "./common.js";

const TABS = 3;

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

/** Types in a whole puzzle, and returns whether it has a solution to be held to. */
async function solve(t, path) {
  const html = exported("convert", path);
  const game = gameIn(html);
  const info = blanks("info", "--json", ...(game.lock === null ? [] : ["--unlock"]), path);
  const solution = JSON.parse(info.stdout).solution?.flat();
  const answers = game.cells.map((cell, at) => solution?.[at] || (cell.answer ? "" : "A"));
  // A tab of its own, since one tab that is driven through all of them at this speed crashes.
  const page = await open(t, html, PHONE);
  // A page frees what it has drawn only between tasks, so a large grid is typed in several.
  for (const squares = [...answers.entries()]; squares.length; ) {
    const batch = squares.splice(0, 100);
    await page.evaluate(enter, batch).catch((cause) => assert.fail(`${path}: ${cause}`));
  }
  const isKnown = game.lock !== null || game.cells.every((cell) => cell.kind || cell.answer);
  const status = await page.getByRole("status").textContent();
  assert.match(
    `${status} ${path}`,
    isKnown ? /^Solved!/ : /^The grid is full. This puzzle has no solution/,
  );
  await assertNoSidewaysScroll(page);
  await page.context().close();
  return isKnown;
}

const paths = publicPuzzles();

test("the public puzzles can be solved", {
  skip: !paths.length && "needs ../shared",
}, async (t) => {
  const waiting = [...paths];
  let solved = 0;
  // One tab keeps only one core busy.
  const solveWaiting = async () => {
    while (waiting.length) if (await solve(t, waiting.pop())) solved += 1;
  };
  await Promise.all(Array.from({ length: TABS }, solveWaiting));
  t.diagnostic(`${solved} solved, and ${paths.length - solved} with no solution filled`);
  assert.ok(solved > 130);
});
