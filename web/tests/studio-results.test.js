// The whole round of homework in the studio: setting it, embedding it, and its results.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { writeResult } from "../player/result.js";
import * as h from "./common.js";
import { begin, handIn, resultsOf, writeWord } from "./handing-in.js";
import { serve } from "./host.js";
import { ask } from "./library.js";
import * as s from "./studio-steps.js";

const { exported, file, gameIn, LIST, open, PHONE, press } = h;
const HOMEWORK = "Homework: pupils hand in a result";

function inbox(page) {
  return page.getByLabel("Paste your pupils' messages");
}

function toResults(page) {
  return page.getByRole("link", { name: "Results" }).click();
}

/** Each row's name and marks. */
async function table(page) {
  const cells = await page.locator(".marks tbody :is(bdi, .total)").allTextContents();
  return cells.join(" ");
}

function lineOf(path, name, outcomes, when = 1_800_000_000) {
  return writeResult(gameIn(path).marking.label, { name, when, counts: {}, outcomes });
}

async function hostedHomework(t) {
  const page = await open(t, (await serve(t)).address, { serviceWorkers: "block" });
  await s.paste(s.box(page), LIST);
  await s.settled(page, "Upright fish");
  await press(page, "Share");
  const field = page.getByLabel("Link", { exact: true });
  await page.getByLabel(HOMEWORK).check();
  await page.getByText("a determined pupil can forge a result").waitFor();
  await s.becomes(async () => (await field.inputValue()).includes("#p=4."), true);
  return { page, link: await field.inputValue() };
}

test("a teacher sets homework, three pupils do it on phones, and the missed words are a list", async (t) => {
  const { page, link } = await hostedHomework(t);
  await h.assertAccessible(page);
  await page.keyboard.press("Escape");
  const { game } = ask("follow", { link: link.split("#p=")[1] });
  const pupils = {
    Ada: ["otter", "heron", "trout"],
    "<b>Bo</b>": ["otter"],
    Cy: ["otter", "heron"],
  };
  const lines = [];
  for (const [name, words] of Object.entries(pupils)) {
    const phone = await open(t, link, { ...PHONE, serviceWorkers: "block" });
    await begin(phone, name);
    for (const word of words) await writeWord(phone, game, word);
    lines.push(await handIn(phone));
    await phone.context().close();
  }

  await s.cell(page, "Clue 2").fill("Tall bird");
  await toResults(page);
  const other = lineOf(exported("make", file("txt", "cat - Purrs"), "--hand-in"), "Dev", [5]);
  const quoted = lines[0].replace(/.{30}/g, "$&\n> ");
  await s.paste(inbox(page), ["Hello", ...lines, lines[2].slice(0, 28), other, quoted].join("\n"));
  await s.becomes(() => table(page), "Ada 3/5 <b>Bo</b> 1/5 Cy 2/5");
  const receipt = await page.locator(".receipt").innerText();
  assert.match(
    receipt,
    /New results.*: 3\s+Repeats.*: 1\s+Damaged.*line 5, perhaps from Cy\s+.*line 6, Dev/,
  );
  await h.assertAccessible(page);
  const book = unzipSync(readFileSync(await s.download(page, "Download the marks")));
  assert.match(
    strFromU8(book["xl/worksheets/sheet1.xml"]),
    /inlineStr"><is><t>&#60;b&#62;Bo.*?<v>1</,
  );

  await press(page, "New list of the missed words");
  await s.hasWords(page, ["sea horse", "stoat", "trout", "heron"]);
  assert.equal((await s.column(page, 2)).at(-1), "Tall bird");
  await toResults(page);
  await press(page, "New list of the words that Ada missed");
  await s.hasWords(page, ["sea horse", "stoat"]);
});

test("a list of missed words can be cut down, and is new homework even with every word", async (t) => {
  const path = exported("make", file("txt", LIST), "--hand-in", "--title", "Week 1");
  const page = await open(t, `${new URL(`file://${s.STUDIO}`)}#results`);
  const lines = [lineOf(path, "Алёна", [2, 2, 2, 2, 5]), lineOf(path, "Bo", [5, 5, 1, 2, 1])];
  lines.push(lineOf(path, "алена", [5, 5, 5, 5, 5], 1));
  await s.chooseFile(page, "Open files", [file("txt", lines.join("\n")), path]);
  await page.getByLabel("Missed by").selectOption("2");
  await press(page, "New list of the missed words");
  await s.hasWords(page, ["stoat", "sea horse"]);
  await toResults(page);
  await press(page, "New list of the missed words");
  await s.settled(page, "Speckled fish");
  await press(page, "Share");
  await page.getByLabel(HOMEWORK).check();
  await s.download(page, "Download the playable page");
  await page.keyboard.press("Escape");
  await toResults(page);
  const options = page.getByLabel("Homework").locator("option");
  const titles = async () => (await options.allTextContents()).map((name) => name.split(" · ")[0]);
  await s.becomes(titles, ["Week 1: words to practise", "Week 1"]);
});

test("results are kept, joined between tabs, in the backup, and can be deleted", async (t) => {
  const path = exported("make", file("txt", LIST), "--hand-in");
  const page = await open(t, `${new URL(`file://${s.STUDIO}`)}#results`, PHONE);
  await s.chooseFile(page, "Open files", [file("txt", lineOf(path, "Ada", [5, 5, 2, 2, 2])), path]);
  await s.becomes(() => table(page), "Ada 2/5");
  await h.assertNoSidewaysScroll(page);
  await page.getByText("Scroll sideways").waitFor();
  await page.setViewportSize({ width: 1400, height: 800 });
  await page.getByText("Scroll sideways").waitFor({ state: "detached" });
  await page.setViewportSize(PHONE.viewport);
  const tab = await s.anotherTab(page);
  await s.paste(inbox(tab), lineOf(path, "ada", [5, 5, 5, 5, 2], 1_800_000_001));
  await s.paste(inbox(page), lineOf(path, "Bo", [5, 1, 1, 1, 1]));
  await s.becomes(() => table(tab), "Ada 2/5 Ada 4/5 Bo 1/5");
  await tab.close();
  await page.reload();
  await page.getByRole("columnheader", { name: "Attempt" }).waitFor();
  const lists = (row) => row.getByRole("button", { name: "New list of the words that" }).count();
  assert.deepEqual([await lists(page.locator(".earlier")), await lists(page)], [0, 2]);
  const book = unzipSync(readFileSync(await s.download(page, "Download the marks")));
  assert.match(
    strFromU8(book["xl/worksheets/sheet1.xml"]),
    /Counted.*<v>40<.*?<v>0<.*<v>80<.*?<v>1</s,
  );

  await page.getByRole("link", { name: "Make" }).click();
  await press(page, "My lists");
  const backup = await s.download(page, "Download a backup");
  await page.keyboard.press("Escape");
  await toResults(page);
  await press(page, "Delete the result of Bo");
  await s.becomes(() => table(page), "Ada 2/5 Ada 4/5");
  await press(page, "Undo");
  await press(page, "Delete these results");
  await page.getByText("Nobody has handed this in yet").waitFor();
  await s.chooseFile(page, "Open files", backup);
  await s.becomes(() => table(page), "Ada 2/5 Ada 4/5 Bo 1/5");
});

function storeVersion1() {
  const list = { id: "a", title: "Kept", draft: "", settings: { help: false }, changed: 1 };
  const opening = indexedDB.open("blanks", 1);
  opening.onupgradeneeded = () => {
    for (const name of ["layouts", "games", "preferences"]) opening.result.createObjectStore(name);
    const rows = [{ id: "r", answer: "otter", clue: "It swims" }];
    opening.result.createObjectStore("lists").put({ ...list, rows }, "a");
  };
  opening.onsuccess = () => opening.result.close();
}

test("a database of version 1 keeps its lists and their choice of help, and gains homework", async (t) => {
  const page = await open(t, s.STUDIO, { before: storeVersion1 });
  await s.settled(page, "It swims");
  await press(page, "Share");
  await page.getByLabel(HOMEWORK).check();
  assert.equal(await page.getByLabel("Reveal and hints").isChecked(), false);
  await page.getByLabel("Check", { exact: true }).check();
  const path = await s.download(page, "Download the playable page");
  assert.deepEqual(gameIn(path).help, { check: true, reveal: false });
  const zip = await s.download(page, "Package for Moodle or Canvas (SCORM)");
  assert.equal(resultsOf(zip, lineOf(path, "Ada", [5])).results[0].marks, 1);
  await page.keyboard.press("Escape");
  await toResults(page);
  await page.reload();
  await page.getByText("Nobody has handed this in yet").waitFor();
});

async function embedCode(page) {
  await page.getByText("Embed in a website").click();
  return page.getByLabel("Code to paste into your website").inputValue();
}

test("the code to embed is never that of an earlier link", async (t) => {
  const { page, link } = await hostedHomework(t);
  assert.ok((await embedCode(page)).includes(link));
  await page.evaluate(() => {
    window.mismatches = [];
    const compare = () => {
      const link = document.querySelector(".sharing input[readonly]").value;
      const code = document.querySelector(".sharing textarea")?.value;
      if (code && !code.includes(`src="${link}"`)) window.mismatches.push(code);
    };
    const changes = { subtree: true, childList: true, attributes: true };
    new MutationObserver(compare).observe(document.body, changes);
  });
  await page.getByLabel(HOMEWORK).uncheck();
  const code = await page.getByLabel("Code to paste into your website").inputValue();
  assert.ok(!code.includes(link));
  assert.deepEqual(await page.evaluate(() => window.mismatches), []);
});

test("embedded homework works in a sandboxed frame with no storage", async (t) => {
  const { page, link } = await hostedHomework(t);
  const byLink = await embedCode(page);
  const offline = await s.withList(t, LIST);
  await press(offline, "Share");
  await offline.getByLabel(HOMEWORK).check();
  const strictest = (code) => code.replace(/sandbox=".*?"/, 'sandbox="allow-scripts"');
  const folder = await serve(t, h.scratch);
  for (const code of [byLink, strictest(byLink), strictest(await embedCode(offline))]) {
    const path = file("html");
    writeFileSync(path, `<!doctype html><meta charset="utf-8">${code}`);
    const blog = await open(t, folder.address + path.split("/").at(-1));
    const frame = blog.frameLocator("iframe");
    await frame.getByLabel("Your name").fill("Ada");
    await blog.keyboard.press("Enter");
    for (const name of ["Reveal", "Everything", "Reveal"]) await press(frame, name);
    const [result] = resultsOf(link, await handIn(frame)).results;
    assert.deepEqual(result.outcomes, Array(5).fill("revealed"));
    await press(frame, "Copy");
    await frame.getByText("Copied.").waitFor();
    await blog.context().close();
  }
});
