// The games that have no grid, hidden messages and pictures: in pages, and in the studio.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  exported,
  file,
  gameIn,
  LIST,
  open,
  PHONE,
  press,
  ROOT,
} from "./common.js";
import * as s from "./studio-steps.js";

const list = file("txt", LIST);
const PETS = "cat\ndog\nrabbit\nparrot\nhorse\ngoat";

function status(page) {
  return page.getByRole("status").last().textContent();
}

function choose(page, kind) {
  return page.getByRole("radio", { name: kind, exact: true }).check();
}

for (const kind of ["scramble", "missing"]) {
  test(`${kind} is solved by typing, and keeps its letters over a reload`, async (t) => {
    const path = exported("make", list, "--kind", kind);
    const words = gameIn(path).exercise.spellings;
    const wanted = ({ letters, given }) => letters.filter((_, at) => !given.includes(at)).join("");
    const page = await open(t, path);
    await page.keyboard.type("q".repeat(wanted(words[0]).length));
    assert.notEqual(await page.locator("[data-verdict]").getAttribute("data-verdict"), "right");
    for (const _ of wanted(words[0])) await page.keyboard.press("Backspace");
    await page.keyboard.type(wanted(words[0]));
    await page.reload();
    await page.getByText("✓ 1").waitFor();
    await assertAccessible(page);
    for (const [at, word] of words.slice(1).entries()) {
      await page.keyboard.press("Enter");
      await page.keyboard.type(at % 2 ? wanted(word) : word.letters.join(""));
    }
    await page.getByText(`✓ ${words.length}`).waitFor();
    await page.locator("dialog").waitFor();
  });
}

test("a scramble with strict accents says when only an accent is wrong", async (t) => {
  const flags = ["--kind", "scramble", "--lang", "fr", "--accents", "strict"];
  const page = await open(t, exported("make", file("txt", "élève - pupil"), ...flags));
  await page.keyboard.type("eleve");
  assert.match(await status(page), /accent/);
});

test("a scramble is solved by its tiles on a phone, in small letters", async (t) => {
  const path = exported(
    "make",
    file("txt", PETS),
    "--kind",
    "scramble",
    "--pictures",
    "--style",
    "early",
  );
  const page = await open(t, path, PHONE);
  await assertNoSidewaysScroll(page);
  const { letters } = gameIn(path).exercise.spellings[0];
  const description = await page.locator(".prompt img").getAttribute("alt");
  assert.ok(description.length > 10 && !description.includes(letters.join("")));
  for (const name of letters) {
    await page
      .locator(".tiles")
      .getByRole("button", { name, exact: true, disabled: false })
      .first()
      .tap();
  }
  await page.getByText("✓ 1").waitFor();
});

test("matching refuses a wrong pair, and ends with the last right one", async (t) => {
  const page = await open(t, exported("make", list, "--kind", "match"), PHONE);
  await assertAccessible(page);
  await assertNoSidewaysScroll(page);
  await press(page, "otter");
  await press(page, "Wading bird");
  assert.equal(await page.locator('.sides [aria-disabled="true"]').count(), 0);
  assert.notEqual(await status(page), "");
  for (const line of LIST.split("\n")) {
    for (const name of line.split(" - ")) await press(page, name);
  }
  await page.locator("dialog").waitFor();
});

test("the caller gives a clue before its word, and calls each word once", async (t) => {
  const path = exported("make", list, "--kind", "bingo");
  const page = await open(t, path);
  const { terms } = gameIn(path);
  for (const { answer, clue } of terms) {
    await page.keyboard.press("PageDown");
    const call = await page.locator(".call").innerText();
    assert.ok(call.includes(clue) && !call.includes(answer), call);
    await page.keyboard.press("PageDown");
    assert.ok((await page.locator(".call").innerText()).includes(answer));
  }
  const called = await page.locator(".called li").allTextContents();
  assert.deepEqual(called, terms.map(({ answer }) => answer).sort());
  await assertAccessible(page);
});

test("the studio makes a pack at three levels, and a book of it", async (t) => {
  const page = await s.withList(t, LIST);
  await s.title(page).fill("Rivers");
  await choose(page, "Pack for a week");
  await press(page, "Options");
  await page.getByRole("combobox", { name: "Level", exact: true }).selectOption("all");
  const pack = s.pdfText(await s.download(page, "Download PDF"));
  // A blank page starts the second level and the third on fresh leaves.
  assert.equal(pack.split("\f").length - 1, 17);
  await press(page, "New list");
  await s.title(page).fill("Pets");
  await s.addLines(page, PETS);
  await choose(page, "Word search");
  await press(page, "My lists");
  await press(page, "Make a book");
  const book = s.pdfText(await s.download(page, "Download PDF"));
  assert.match(book, /Contents[\s\S]*Pets[\s\S]*Rivers[\s\S]*Answer key[\s\S]*parrot[\s\S]*otter/);
});

test("a row takes a built-in picture, another, or a file, and keeps it", async (t) => {
  const page = await s.withList(t, PETS);
  await choose(page, "Matching");
  await press(page, "Options");
  await page.getByLabel("Built-in pictures").selectOption("colour");
  await s.becomes(() => page.locator(".terms .pictured").count(), 6);
  await press(page, "Picture for word 1");
  await page.getByLabel("Search by word").fill("zebra");
  await page.getByRole("button", { name: "zebra", exact: true }).first().click();
  await press(page, "Picture for word 2");
  await s.chooseFile(page, "Use a file of your own", join(ROOT, "docs/images/hangman.png"));
  await page.locator('.terms img[src^="data:image/jpeg"]').waitFor();
  await s.settled(page, "parrot");
  await page.reload();
  await s.settled(page, "parrot");
  const pdf = await s.download(page, "Download PDF");
  assert.match(execFileSync("pdfimages", ["-list", pdf], { encoding: "utf8" }), / 560 .* jpeg /);
  assert.match(readFileSync(pdf, "latin1"), /strip(es|ed)/);

  await press(page, "Picture for word 3");
  await s.chooseFile(page, "Use a file of your own", file("png", "Not a picture"));
  await page.getByText("That picture cannot be used").waitFor();
});
