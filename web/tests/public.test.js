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

const paths = publicPuzzles();

test("the public puzzles can be solved", {
  skip: !paths.length && "needs ../shared",
}, async (t) => {
  let solved = 0;
  for (const path of paths) {
    const html = exported("convert", path);
    const game = gameIn(html);
    const info = blanks("info", "--json", ...(game.lock === null ? [] : ["--unlock"]), path);
    const { solution } = JSON.parse(info.stdout);
    const answers = game.cells.map(
      (_, at) => solution?.flat()[at] || (game.cells[at].answer ? "" : "A"),
    );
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
    solved += Number(isKnown);
  }
  t.diagnostic(`${solved} solved, and ${paths.length - solved} with no solution filled`);
  assert.ok(solved > 130);
});
