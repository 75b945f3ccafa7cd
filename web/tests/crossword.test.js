import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import * as h from "./common.js";

const { assertAccessible, exported, file, letters, open, PHONE, press, square } = h;
const features = exported("convert", h.fixture("features.ipuz"));
const small = exported(
  "convert",
  file(
    "xd",
    "Title: Pets\n\n\nCAT\nO##\nWET\n\n\nA1. Pet ~ CAT\nA2. Damp ~ WET\n\nD1. Dairy ~ COW\n",
  ),
);
const full = exported("new", "full", "--seed", "1");

function assertInView(box, height) {
  assert.ok(box.x >= 0 && box.x + box.width <= 360 && box.y >= 0 && box.y + box.height <= height);
}

test("a 15x15 is one small file that hides its answers and asks for nothing", async (t) => {
  assert.ok(statSync(full).size <= 100_000);
  const [source, game] = [readFileSync(full, "utf8"), h.gameIn(full)];
  assert.match(source, /Content-Security-Policy" content="default-src 'none'/);
  const answers = game.entries.map(({ cells }) =>
    cells.map((at) => game.cells[at].answer).join(""),
  );
  assert.ok(answers.every((answer) => answer.length < 7 || !source.includes(answer)));
  const page = await open(t, full);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.reload();
  for (const id of game.lists[0].entries)
    await page.keyboard.type(`${answers[id].toLowerCase()}\n`);
  await page.getByRole("dialog", { name: "Solved!" }).getByText("No help taken.").waitFor();
  assert.deepEqual(requests, [page.url()]);
});

test("titles and clues stay text, and every kind of square plays", async (t) => {
  const page = await open(t, features);
  assert.equal(await page.title(), "</script></title><img src=x> & more");
  assert.equal(await page.locator("h1").textContent(), await page.title());
  await page.getByText("</script><script>alert(1)</script>").waitFor();
  assert.equal(await page.locator(".current .italic").textContent(), "Cheer");
  assert.equal(await page.locator("[role=gridcell].related").count(), 3);
  const label = "blank, circled. 1 Across Cheer up, as in 3-Down. letter 1 of 3, row 1, column 1";
  assert.equal(await square(page, 0).getAttribute("aria-label"), label);
  await page.keyboard.press("Escape");
  await page.keyboard.type("heart\nen\noanx7\nqtq");
  assert.equal(await letters(page), "HEARTEN.OAN.HTQ...X7");
  await press(page, "Check");
  await press(page, "Everything");
  assert.match(await square(page, 10).getAttribute("aria-label"), /^Q, wrong, bar on the right/);
  await page.keyboard.type("e");
  await square(page, 11).click();
  await press(page, "Reveal");
  await press(page, "Letter");
  const verdict = await page.getByRole("dialog").innerText();
  assert.match(
    verdict,
    /Finished\s+Words solved: 7 of 8\s+Time: 0:\d\d\s+Checks: 1\s+Letters revealed: 1\s+The heart is/,
  );
});

test("letters, pencil and the cursor survive a reload, and reach another tab", async (t) => {
  const page = await open(t, small);
  await page.keyboard.type("c.a");
  await page.reload();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.keyboard.type("t");
  await square(other, 2).getByText("T").waitFor();
  await other.keyboard.type("\no");
  await square(page, 6).getByText("O").waitFor();
  await page.keyboard.press("Control+z");
  assert.equal(await letters(page), "CAT...O..");
  assert.match(await square(page, 1).getAttribute("aria-label"), /^A, Pencil/);
});

test("a pause hides the puzzle and stops the clock", async (t) => {
  const page = await open(t, small);
  await page.clock.install();
  await page.reload();
  await page.clock.runFor(65_000);
  await page.getByTitle("Pause").click();
  assert.equal(await page.getByRole("grid").isVisible(), false);
  await page.clock.runFor(600_000);
  await press(page, "Go on");
  assert.match(await page.getByRole("timer").textContent(), /^1:[01]\d$/);
});

test("play goes on with a notice where storage is refused", async (t) => {
  const page = await open(t, small, { before: h.refuseStorage });
  assert.match(await page.getByRole("alert").textContent(), /not saving/);
  await page.keyboard.type("cat\nwet\nco");
  await page.getByRole("dialog", { name: "Solved!" }).waitFor();
});

test("a damaged save is set aside, not lost", async (t) => {
  const page = await open(t, small);
  const { id } = h.gameIn(small);
  await page.addInitScript(
    (key) => localStorage.setItem(key, '{"version":1,"sq'),
    `blanks:game:${id}`,
  );
  await page.reload();
  await page.getByText("set aside").waitFor();
  const kept = await page.evaluate((key) => localStorage.getItem(key), `blanks-unread:game:${id}`);
  assert.equal(kept, '{"version":1,"sq');
});

test("composing keyboards, dead keys and pastes all write", async (t) => {
  const page = await open(t, small, PHONE);
  const session = await page.context().newCDPSession(page);
  const compose = (text) =>
    session.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await square(page, 0).tap();
  for (const text of ["c", "cu", "cut"]) await compose(text);
  assert.equal(await letters(page), "CUT......");
  for (const text of ["cu", "c", "ca"]) await compose(text);
  await page.keyboard.insertText("ca");
  assert.equal(await letters(page), "CA.......");
  await compose("´");
  await page.keyboard.insertText("é");
  assert.equal(await letters(page), "CAÉ......");
  for (const _ of [1, 2]) await page.evaluate(() => document.execCommand("delete"));
  assert.equal(await letters(page), "C........");
  await square(page, 6).tap();
  for (const text of ["k", "か"]) await compose(text);
  await page.keyboard.insertText("家");
  // A tap in the middle of a word keeps what was composed, and starts afresh.
  await compose("e");
  await square(page, 1).tap();
  await compose("a");
  assert.equal(await letters(page), "CA....家E.");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "b a-t");
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  assert.equal(await letters(page), "BAT...家E.");
});

test("on a phone a 21x21 zooms, and its clue and cursor stay above the keyboard", async (t) => {
  const rows = `${"A".repeat(21)}\n`.repeat(21);
  const xd = `Title: ${"Long ".repeat(40)}\n\n\n${rows}\n\nA1. ${"word ".repeat(60)} ~ ${"A".repeat(21)}`;
  const page = await open(t, exported("convert", file("xd", xd)), PHONE);
  assertInView(await page.getByRole("grid").boundingBox(), 640);
  await square(page, 440).tap();
  await page.getByRole("button", { name: "Zoom" }).tap();
  await page.setViewportSize({ width: 360, height: 330 });
  await page.waitForFunction(
    () => document.querySelector(".cursor").getBoundingClientRect().bottom <= 330,
  );
  const box = await square(page, 440).boundingBox();
  assert.ok(box.width >= 40);
  assertInView(box, 330);
  assertInView(await page.locator(".current").boundingBox(), 330);
  await h.assertNoSidewaysScroll(page);
});

test("the keyboard reaches the menu and leaves the grid", async (t) => {
  const page = await open(t, small);
  await page.keyboard.press("F2");
  await page.keyboard.press("Enter");
  await page.getByText("No mistakes so far.").waitFor();
  await page.keyboard.type("c");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Clues");
  assert.equal(await letters(page), "C........");
});

test("--no-reveal leaves out help, and --lang gives the words and the direction", async (t) => {
  const list = file("txt", "שלום - ברכה\nלחם - מאפה\nמים - משקה");
  const page = await open(t, exported("make", list, "--lang", "he", "--no-reveal"));
  assert.equal(await page.locator("main").getAttribute("dir"), "rtl");
  const before = await page.locator(".cursor").boundingBox();
  await page.keyboard.insertText("ש");
  assert.ok((await page.locator(".cursor").boundingBox()).x < before.x);
  await page.keyboard.press("F2");
  assert.doesNotMatch(await page.locator("main").innerText(), /\b[A-Z][a-z]+ [a-z]|Menu|Undo/);
  assert.equal(await page.locator("dialog h3, .tool.check, .tool.reveal").count(), 1);
});

test("axe finds nothing serious, in light and dark", async (t) => {
  for (const options of [{}, { ...PHONE, colorScheme: "dark" }]) {
    const page = await open(t, features, options);
    await square(page, 1).click();
    await page.keyboard.type("x.y");
    await assertAccessible(page);
    await press(page, "Menu");
    await assertAccessible(page);
  }
});

test("a 15x15 prints on one page", async (t) => {
  const pdf = await (await open(t, full)).pdf({
    format: "A4",
    margin: { top: "1cm", bottom: "1cm" },
  });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
});
