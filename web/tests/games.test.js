import assert from "node:assert/strict";
import { test } from "node:test";
import * as h from "./common.js";
import { assertWithin, centre as centreOf, phone } from "./playing.js";

const { assertAccessible, exported, file, gameIn, LIST, open, PHONE, press, square } = h;

function centre(page, cell) {
  return centreOf(square(page, cell));
}

test("a word search is played by mouse, finger, taps and keys", async (t) => {
  const path = exported("make", file("txt", LIST), "--kind", "search", "--directions", "hard");
  const { entries, width } = gameIn(path);
  const ends = entries.map(({ cells }) => [cells[0], cells.at(-1)]);
  const page = await open(t, path, PHONE);
  const found = (count) => page.getByText(`Words · ${count} of 5`).waitFor();

  const [from, to] = [await centre(page, ends[0][0]), await centre(page, ends[0][1])];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x + 8, to.y - 8, { steps: 4 });
  await page.mouse.up();
  await found(1);

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await centre(page, ends[1][1]));
  await touch("touchMove", await centre(page, ends[1][0]));
  await touch("touchEnd");
  await found(2);

  for (const cell of [0, 1]) await square(page, cell).tap();
  await page.getByText("not one of the words").waitFor();
  for (const cell of ends[2]) await square(page, cell).tap();
  await found(3);
  await assertAccessible(page);
  await h.assertNoSidewaysScroll(page);

  await page.reload();
  await found(3);
  const walk = async (start, end) => {
    const [right, down] = [
      (end % width) - (start % width),
      Math.floor(end / width) - Math.floor(start / width),
    ];
    for (let n = Math.abs(right); n > 0; n--)
      await page.keyboard.press(right > 0 ? "ArrowRight" : "ArrowLeft");
    for (let n = Math.abs(down); n > 0; n--)
      await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
    await page.keyboard.press("Enter");
  };
  await walk(0, ends[3][0]);
  await walk(...ends[3]);
  await press(page, "Hint");
  await walk(...ends[4]);
  await page.getByRole("dialog", { name: "Finished" }).getByText("Hints: 1").waitFor();
});

test("neither a stray tap nor a hint puts later taps out of step", async (t) => {
  const path = exported("make", file("txt", LIST), "--kind", "search");
  const { entries, cells } = gameIn(path);
  const page = await open(t, path, PHONE);
  const stray = cells.findIndex((_, at) => entries.every((entry) => !entry.cells.includes(at)));
  const find = async (count) => {
    const hidden = await page.locator(".bank li:not(.done)").first().textContent();
    const entry = entries.find(({ clue }) => clue[0].text === hidden);
    for (const at of [0, -1]) await square(page, entry.cells.at(at)).tap();
    await page.getByText(`Words · ${count} of 5`).waitFor();
  };
  await square(page, stray).tap();
  await find(1);
  await press(page, "Hint");
  await find(2);
  await press(page, "Hint");
  await press(page, "Hint");
  await find(3);
  await find(4);
  await find(5);
  await page.getByRole("dialog", { name: "Finished" }).getByRole("button").tap();
});

test("in a grid that scrolls, one finger finds words and two move it", async (t) => {
  const path = exported("make", file("txt", `${LIST}\nhippopotamuses`), "--kind", "search");
  const { entries } = gameIn(path);
  const page = await open(t, path, phone(360, 500));
  await press(page, "Zoom");
  await page.getByText("Use two fingers").waitFor();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const scrolled = () => page.locator(".board").evaluate((board) => board.scrollLeft);
  const fingers = (x) => [150, 200].map((y, id) => ({ x, y, id }));
  await touch("touchStart", ...fingers(300));
  await touch("touchMove", ...fingers(200));
  await touch("touchEnd");
  assert.equal(await scrolled(), 100);
  assert.equal(await page.locator(".trying").count(), 0);

  // This word is longer than the screen, so the finger waits at the edge for the rest of it.
  const { cells } = entries.find(({ clue }) => clue[0].text === "hippopotamuses");
  await square(page, cells[0]).scrollIntoViewIfNeeded();
  const board = await page.locator(".board").boundingBox();
  const clamp = (value, low, size) => Math.min(Math.max(value, low + 2), low + size - 2);
  await touch("touchStart", await centre(page, cells[0]));
  for (let isReached = false, tries = 0; !isReached && tries < 500; tries++) {
    const end = await centre(page, cells.at(-1));
    const x = clamp(end.x, board.x, board.width);
    const y = clamp(end.y, board.y, board.height);
    await touch("touchMove", { x, y });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    isReached = x === end.x && y === end.y;
  }
  await touch("touchEnd");
  await page.getByText("Words · 1 of 6").waitFor();
});

test("a word counts wherever it is spelt, and each has a place of its own", async (t) => {
  const path = exported("make", file("txt", "was\nsaw\nhe\nshe\nthe\na"), "--kind", "search");
  const { entries } = gameIn(path);
  const cells = Object.fromEntries(entries.map((entry) => [entry.clue[0].text, entry.cells]));
  const page = await open(t, path);
  const find = async (count, ...ends) => {
    for (const cell of ends) await square(page, cell).click();
    await page.getByText(`Words · ${count} of 6`).waitFor();
  };
  const rings = () =>
    page.locator(".rings > rect").evaluateAll((all) => all.map((ring) => ring.outerHTML));
  await find(1, cells.she[1], cells.she[2]);
  assert.equal(
    await page
      .locator(".bank .done")
      .innerText()
      .then((text) => text.slice(0, 2)),
    "he",
  );
  const inShe = await rings();
  await page.reload();
  await find(1);
  assert.deepEqual(await rings(), inShe);
  await find(2, cells.was[0], cells.was[2]);
  await find(2, cells.was[0], cells.was[2]);
  await find(3, cells.saw[0], cells.saw[2]);
  await find(4, cells.was[1], cells.was[1]);
  await find(5, cells.she[2], cells.she[0]);
  await find(6, cells.the[0], cells.the[2]);
  await page.getByRole("dialog", { name: "Solved!" }).waitFor();
});

test("a fill-in is solved by tapping its words into place", async (t) => {
  const path = exported("make", file("txt", LIST), "--kind", "fill-in");
  const { entries, lists, cells } = gameIn(path);
  const page = await open(t, path, PHONE);
  await assertAccessible(page);
  for (const id of lists.flatMap((list) => list.entries)) {
    const word = entries[id].cells.map((cell) => cells[cell].answer).join("");
    await press(page, word.toLowerCase().replace("sea", "sea "));
    if (!(await page.getByRole("dialog").count())) await press(page, "Next clue");
  }
  await page.getByRole("dialog", { name: "Solved!" }).waitFor();
  assert.equal(await page.locator(".bank .done").count(), 5);
});

test("Hangman keeps a score over its list, by buttons and by keys", async (t) => {
  const list = file("txt", "niño - A boy\ncafé - Coffee");
  const page = await open(t, exported("hangman", "--words", list, "--misses", "2"), PHONE);
  await press(page, "Hint");
  const word = (await page.locator(".clue").textContent()) === "A boy" ? "NO" : "CAF";
  for (const letter of word) await page.getByRole("button", { name: letter, exact: true }).tap();
  await page.reload();
  await assertAccessible(page);
  await h.assertNoSidewaysScroll(page);
  await page.keyboard.type(word === "NO" ? "i" : "e");
  await page.getByText("You got it!").waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.type("zzq");
  await page.getByText(`The word was: ${word === "NO" ? "café" : "niño"}`).waitFor();
  await page.getByText("Word 2 of 2 · Words guessed: 1 of 2").waitFor();
  await press(page, "Play again");
  await page.getByText("Misses left: 2").waitFor();
});

test("a double click on Hangman's last letter, or a held key, keeps the result", async (t) => {
  const path = exported("hangman", "--words", file("txt", "n"));
  for (const options of [PHONE, { viewport: { width: 1366, height: 768 } }]) {
    const page = await open(t, path, options);
    const keys = await page.locator(".keys").boundingBox();
    await page.getByRole("button", { name: "N", exact: true }).dblclick();
    await page.getByText("Words guessed: 1 of 1").waitFor();
    const again = page.getByRole("button", { name: "Play again" });
    const { y, height } = await again.boundingBox();
    assert.ok(y + height <= keys.y);
    await again.dblclick();
    await page.getByText("Misses left: 10").waitFor();
    await page.getByRole("button", { name: "N", exact: true }).focus();
    for (const _ of [1, 2, 3]) await page.keyboard.down("Enter");
    assert.equal(await page.getByRole("status").textContent(), "You got it!");
  }
});

test("Hangman's buttons are the list's alphabet", async (t) => {
  const page = await open(
    t,
    exported("hangman", "--words", file("txt", "молоко\nхлеб"), "--lang", "ru"),
  );
  assert.match((await page.locator(".keys button").allTextContents()).join(""), /^АБВГ.*Я$/);
  assert.doesNotMatch(await page.locator("main").innerText(), /[a-z]/);
});

test("on a small phone, Hangman's clue leaves its keys in view", async (t) => {
  const list = file("txt", `water vole - ${"It lives in a hole by the river. ".repeat(8)}`);
  const page = await open(t, exported("hangman", "--words", list), phone(375, 553));
  await press(page, "Hint");
  await assertWithin(page.locator(".keys"), page.locator(".body"));
});

test("on a small phone, the words that are still hidden come first", async (t) => {
  const path = exported("make", file("txt", LIST), "--kind", "search");
  const page = await open(t, path, phone(375, 553));
  const words = page.locator(".bank li");
  const [text, place] = [await words.first().textContent(), await words.first().boundingBox()];
  const { cells } = gameIn(path).entries.find(({ clue }) => clue[0].text === text);
  for (const at of [0, -1]) await square(page, cells.at(at)).tap();
  const { x, y } = await words.nth(1).boundingBox();
  assert.deepEqual([x, y], [place.x, place.y]);
});
