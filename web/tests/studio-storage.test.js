// One list, never lost: saving, other tabs, backups, and what earlier versions stored.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as h from "./common.js";
import * as s from "./studio-steps.js";

const { file, LIST, open, PHONE, press } = h;
const { addLines, becomes, box, cell, column, download, downloadMore, hasWords } = s;
const { paste, pdfText, settled, STUDIO, title, withList } = s;
const WORDS = ["otter", "heron", "stoat", "trout", "sea horse"];

/** Runs in the page. It refuses to store anything while `isFull` is set. */
function fillableStorage() {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...record) {
    if (window.isFull) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, record);
  };
}

function refuseAllStorage() {
  for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  }
}

test("a merge keeps what either side changed", async () => {
  const { mergeLists } = await s.studioModule("model/merge.ts");
  const row = (text) => ({ id: text[0], answer: text, clue: "" });
  const list = (rows) => ({ rows: rows.split(" ").map(row), settings: {}, changed: 1 });
  const merged = (mine, theirs) => mergeLists(list("a b c"), list(mine), list(theirs));
  for (const [mine, theirs, expected] of [
    ["a b c x", "y a b z c", "y a b z c x"],
    ["a c", "a b", "a"],
    ["a c", "a b2 c", "a b2 c"],
    ["a b1 c", "a c", "a b1 c"],
    ["a1 b c1", "a2 b2 c", "a1 b2 c1"],
  ]) {
    assert.deepEqual(merged(mine, theirs), list(expected));
  }
});

test("lines from a tab that is closed at once outlive typing in another", async (t) => {
  // Neither tab is told of the other's changes, so only the merge in saving can keep both.
  const before = () => delete window.BroadcastChannel;
  const first = await withList(t, LIST, { before });
  await settled(first, "Wading bird");
  const second = await s.anotherTab(first);
  await hasWords(second, WORDS);
  await paste(box(first), s.longList(60));
  await first.getByText("65 words").waitFor();
  await first.close();
  await title(second).fill("Typed in the second");
  await second.getByText("65 words").waitFor();
  await second.reload();
  await second.getByText("65 words").waitFor();
  assert.equal(await title(second).inputValue(), "Typed in the second");
});

test("two tabs follow each other, and each undoes only its own change", async (t) => {
  const first = await withList(t, LIST);
  await settled(first, "Wading bird");
  const second = await s.anotherTab(first);
  await cell(first, "Word 1").fill("beaver");
  await addLines(second, "newt - It has a tail");
  await hasWords(first, ["beaver", ...WORDS.slice(1), "newt"]);
  await press(first, "Undo");
  for (const tab of [first, second]) await hasWords(tab, [...WORDS, "newt"]);
});

test("a change that was not yet saved when its tab closed is there next time", async (t) => {
  const page = await withList(t, LIST);
  await settled(page, "Wading bird");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => new Promise(() => {});
  });
  await title(page).fill("The last keys");
  await page.reload();
  await becomes(() => title(page).inputValue(), "The last keys");
});

test("a failed save stays in view, stops New list, and loses nothing", async (t) => {
  const page = await open(t, STUDIO, { ...PHONE, before: fillableStorage });
  await page.evaluate("window.isFull = true");
  await paste(box(page), LIST);
  const banner = page.getByRole("alert").filter({ hasText: "not saving your list" });
  await banner.waitFor();
  await page.locator(".pages").scrollIntoViewIfNeeded();
  assert.ok((await banner.boundingBox()).y >= 0);
  await h.assertAccessible(page);
  await hasWords(page, WORDS);
  await press(page, "New list");
  await page.getByRole("dialog", { name: "not saving your list" }).waitFor();
  await press(page, "Go on without saving");
  await hasWords(page, []);
  assert.match(readFileSync(await download(page, "Download a backup"), "utf8"), /Wading bird/);
  const leave = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  assert.ok(await page.evaluate(leave));

  await page.evaluate("window.isFull = false");
  await press(page, "Try again");
  await banner.waitFor({ state: "detached" });
  await page.reload();
  await hasWords(page, WORDS);
});

test("a failure in the worker loses no list, even where nothing can be stored", async (t) => {
  const page = await withList(t, LIST, { before: refuseAllStorage });
  await settled(page, "Wading bird");
  await page.getByText("not saving your list").waitFor();
  await page.workers()[0].evaluate(() => {
    JSON.parse = () => {
      throw new Error("a fault for the test");
    };
  });
  await press(page, "Another layout");
  await page.getByText("Something went wrong").waitFor();
  await page.locator(".pages").getByRole("button", { name: "Try again" }).click();
  await settled(page, "Wading bird");
  await press(page, "Play");
  await press(page, "Back");
  await hasWords(page, WORDS);
});

test("a layout that was downloaded keeps its key, whatever is changed later", async (t) => {
  const page = await withList(t, s.longList(150));
  await press(page, "Another layout");
  await page.locator(".pages text").first().waitFor();
  await press(page, "Stop");
  const key = pdfText(await downloadMore(page, "Answer key (PDF)"));
  await page.getByLabel("Hangman").check();
  await page.getByText("played on a screen").waitFor();
  await page.getByLabel("Crossword", { exact: true }).check();
  assert.equal(pdfText(await downloadMore(page, "Answer key (PDF)")), key);

  await cell(page, "Clue 1").fill("A corrected clue");
  await page.reload();
  assert.match(pdfText(await download(page, "Download PDF")), /corrected/);
  assert.equal(pdfText(await downloadMore(page, "Answer key (PDF)")), key);
  await press(page, "Remove word 1");
  assert.equal(pdfText(await downloadMore(page, "Key")), key);
});

test("a backup is asked for, has everything, and replaces nothing", async (t) => {
  const before = () => {
    navigator.storage.persist = async () => document.body.toggleAttribute("data-persisted", true);
  };
  const page = await open(t, STUDIO, { before });
  await settled(page, "Awake at night");
  const reminder = page.locator(".reminder");
  assert.equal(await reminder.count(), 0);
  await paste(box(page), LIST);
  await page.locator("[data-persisted]").waitFor();
  const key = pdfText(await downloadMore(page, "Answer key (PDF)"));
  await press(page, "Play");
  await page.getByRole("grid").waitFor();
  await page.keyboard.type("zz");
  await press(page, "Back");
  const backup = await download(page, "Download a backup");
  await reminder.waitFor({ state: "detached" });
  await cell(page, "Word 1").fill("beaver");
  await reminder.waitFor();
  for (let time = 0; time < 2; time++) {
    await s.chooseFile(page, "Open a file", backup);
    await page.getByText("Restored 1 list").waitFor();
    await page.keyboard.press("Escape");
  }
  await press(page, "My lists");
  assert.deepEqual(await page.locator(".entry b").allTextContents(), ["beaver", "otter"]);

  const fresh = await open(t, STUDIO);
  await press(fresh, "My lists");
  await s.chooseFile(fresh, "Restore a backup", file("json", readFileSync(backup).subarray(0, 99)));
  await fresh.getByText("Choose a whole backup file").waitFor();
  await fresh.keyboard.press("Escape");
  await press(fresh, "My lists");
  await s.chooseFile(fresh, "Restore a backup", backup);
  await hasWords(fresh, WORDS);
  await fresh.keyboard.press("Escape");
  assert.equal(pdfText(await downloadMore(fresh, "Key")), key);
  await fresh.getByRole("link", { name: "Play" }).click();
  await fresh.getByRole("link", { name: /[1-9]\d*% done/ }).waitFor();
});

test("version 1 of a backup, which has each stored form, opens whole", async (t) => {
  const page = await open(t, STUDIO);
  await s.chooseFile(page, "Open a file", h.fixture("backup-v1.json"));
  await hasWords(page, WORDS);
  await page.keyboard.press("Escape");
  assert.match(pdfText(await downloadMore(page, "Sheet")), /Rivers.*Wading bird/s);
  await page.getByRole("link", { name: "Play" }).click();
  await page.getByRole("link", { name: "Rivers" }).click();
  await page.getByRole("grid").waitFor();
  assert.match(await h.letters(page), /Z/);
});

test("version 1 of the browser's storage opens whole, and only once", async (t) => {
  const stored = JSON.parse(readFileSync(h.fixture("storage-v1.json"), "utf8"));
  const unread = { version: 1, title: "Unread", text: "eel - ", unread: true, terms: [] };
  stored["blanks:list:unread"] = JSON.stringify({ ...unread, settings: {}, changed: 5 });
  stored["blanks:list:damaged"] = "{";
  const before = `if (!localStorage.length) Object.assign(localStorage, ${JSON.stringify(stored)})`;
  const page = await open(t, STUDIO, { before });
  await settled(page, "Wading bird");
  assert.equal(await title(page).inputValue(), "Rivers");
  await hasWords(page, WORDS);
  assert.equal((await column(page, 2))[4], "Upright fish");
  const formerKey = pdfText(await downloadMore(page, "Key"));
  assert.equal(pdfText(await downloadMore(page, "Answer key (PDF)")), formerKey);
  await title(page).fill("Streams");
  assert.equal(await title(page).inputValue(), "Streams");
  await page.reload();
  await press(page, "My lists");
  assert.deepEqual(await page.locator(".entry b").allTextContents(), ["Streams", "Unread"]);
  await page.getByRole("button", { name: /^Unread/ }).click();
  await becomes(() => box(page).inputValue(), "eel - ");

  await page.getByRole("link", { name: "Play" }).click();
  const shown = { Rivers: null, Hidden: "Words · 1 of 5", Guessed: "Misses left: 9" };
  for (const [name, text] of Object.entries(shown)) {
    await page.getByRole("link", { name }).click();
    if (!text) await page.getByRole("gridcell", { name: /^Z, Pencil/ }).waitFor();
    else await page.getByText(text).waitFor();
    await press(page, "Back");
  }
  await page.reload();
  await becomes(() => page.getByRole("link", { name: "% done" }).count(), 3);
});
