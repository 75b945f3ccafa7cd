// One list, never lost: getting words into the table, and changing them there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import * as h from "./common.js";
import * as s from "./studio-steps.js";

const { file, LIST, open, PHONE, press } = h;
const { addLines, becomes, box, cell, column, hasWords, paste, settled, STUDIO, title } = s;
const { withList } = s;
const WORDS = ["otter", "heron", "stoat", "trout", "sea horse"];

/** A workbook with a tab for each list of lines. */
function workbook(tabs) {
  const schemas = "http://schemas.openxmlformats.org";
  const type = `${schemas}/officeDocument/2006/relationships`;
  const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
  const relations = (all) =>
    `<Relationships xmlns="${schemas}/package/2006/relationships">${all}</Relationships>`;
  const each = (write) => Object.keys(tabs).map(write).join("");
  const cellOf = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const rowOf = (line) => `<row>${line.split(",").map(cellOf).join("")}</row>`;
  const sheets = each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const parts = {
    "_rels/.rels": relations(
      `<Relationship Id="r" Type="${type}/officeDocument" Target="xl/workbook.xml"/>`,
    ),
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${type}"><sheets>${sheets}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(
      each((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="${at}.xml"/>`),
    ),
  };
  for (const [at, lines] of Object.values(tabs).entries()) {
    const rows = lines.map(rowOf).join("");
    parts[`xl/${at}.xml`] = `<worksheet ${main}><sheetData>${rows}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([at, xml]) => [at, strToU8(xml)])));
}

const BOOK = workbook({
  Pets: ["Word,Clue", "kitten,A young cat", "puppy,A young dog"],
  Weather: ["Word,Clue", "thunder,It follows lightning", "drizzle,Fine rain"],
});

test("pasted phrases stay whole in a word search, and replace the example", async (t) => {
  const phrases = ["polar bear", "arctic fox", "snowy owl", "killer whale"];
  phrases.push("harp seal", "musk ox", "arctic hare", "sea otter");
  const page = await withList(t, phrases.join("\n"));
  await page.getByLabel("Word search").check();
  await settled(page, /polar.bear/i);
  await hasWords(page, phrases);
  assert.equal(await title(page).inputValue(), "");
});

test("a chosen tab and chosen columns are not applied to later lines", async (t) => {
  const page = await open(t, STUDIO);
  await s.chooseFile(page, "Open a file", file("xlsx", BOOK));
  await becomes(() => title(page).inputValue(), "Pets");
  await page.getByRole("combobox", { name: "Sheet" }).selectOption("Weather");
  await hasWords(page, ["thunder", "drizzle"]);
  assert.equal(await title(page).inputValue(), "Weather");
  await page.getByLabel("Words are in").selectOption("2");
  await hasWords(page, ["It follows lightning", "Fine rain"]);
  await page.reload();
  await addLines(page, "breeze - A gentle wind");
  await hasWords(page, ["It follows lightning", "Fine rain", "breeze"]);
});

test("a typed title outlasts a list's heading", async (t) => {
  const page = await withList(t, `# River life\n${LIST}`);
  assert.equal(await title(page).inputValue(), "River life");
  await title(page).fill("Week 5");
  await cell(page, "Clue 1").fill("Playful swimmer");
  await paste(box(page), "# Ponds\nnewt - Small amphibian\nfrog - It croaks");
  await hasWords(page, [...WORDS, "newt", "frog"]);
  await page.getByText("“Ponds” was read as a heading").waitFor();
  assert.equal(await title(page).inputValue(), "Week 5");
});

test("typing is previewed, kept over a reload, and added by a download", async (t) => {
  const page = await open(t, STUDIO);
  await box(page).pressSequentially("otter - River swimmer\nheron - Wading bird");
  await page.getByText("Found 2 words").waitFor();
  await settled(page, "Wading bird");
  await hasWords(page, []);
  await page.reload();
  await page.getByText("Found 2 words").waitFor();
  assert.match(s.pdfText(await s.download(page, "Download PDF")), /Wading bird/);
  await hasWords(page, ["otter", "heron"]);
  assert.equal(await box(page).inputValue(), "");
});

test("lines pasted in a cell become rows, or the clues of the words beside them", async (t) => {
  const page = await withList(t, LIST);
  await paste(cell(page, "Word 2"), "newt\nfrog\ntoad\n");
  await hasWords(page, ["otter", "heron", "newt", "frog", "toad", ...WORDS.slice(2)]);
  await paste(cell(page, "Clue 3"), "It has a tail\r\nIt croaks");
  assert.deepEqual((await column(page, 2)).slice(2, 5), ["It has a tail", "It croaks", ""]);
  await press(page, "Undo");
  await press(page, "Undo");
  await hasWords(page, WORDS);
  assert.equal(await box(page).inputValue(), "");
});

test("every change can be undone and done again", async (t) => {
  const page = await withList(t, LIST);
  await title(page).pressSequentially("Rivers");
  await cell(page, "Word 5").press("Enter");
  await page.keyboard.type("eel");
  await page.getByLabel("Fill-in").check();
  await press(page, "Remove word 1");
  for (let step = 0; step < 5; step++) await page.keyboard.press("Control+z");
  await hasWords(page, WORDS);
  assert.equal(await title(page).inputValue(), "");
  assert.ok(await page.getByLabel("Crossword", { exact: true }).isChecked());
  for (let step = 0; step < 5; step++) await page.keyboard.press("Control+y");
  await hasWords(page, [...WORDS.slice(1), "eel"]);
  assert.equal(await title(page).inputValue(), "Rivers");
});

test("a double tap removes one row or one list, and that can be undone", async (t) => {
  const page = await withList(t, LIST);
  await page.getByRole("button", { name: "Remove word 2" }).dblclick();
  await hasWords(page, WORDS.toSpliced(1, 1));
  await page.locator(".toast").getByRole("button", { name: "Undo" }).click();
  await hasWords(page, WORDS);

  await press(page, "New list");
  await addLines(page, "newt - It has a tail");
  await press(page, "My lists");
  await page.getByRole("button", { name: "Delete newt" }).dblclick();
  await page.getByRole("button", { name: "Undo newt" }).waitFor();
  await page.getByRole("button", { name: "Delete otter" }).waitFor();
  await h.assertAccessible(page);
  await page.reload();
  await hasWords(page, WORDS);
  await press(page, "My lists");
  await page.getByText("Deleted lists").click();
  await press(page, "Restore");
  await page.getByRole("button", { name: /^newt/ }).click();
  await hasWords(page, ["newt"]);
});

test("a new list does not inherit the last one's options", async (t) => {
  const page = await withList(t, LIST);
  await press(page, "Options");
  await page.getByLabel("Letters given").selectOption("25");
  await page.getByLabel("Word bank").check();
  await press(page, "New list");
  await hasWords(page, []);
  assert.equal(await page.getByLabel("Letters given").inputValue(), "0");
  assert.ok(!(await page.getByLabel("Word bank").isChecked()));
});

test("problems stand on their rows, and the table mends them", async (t) => {
  const page = await withList(t, `${LIST}\nOtter - Again\nzyxxa\n??? - No word`);
  await press(page, "3 words are left out. See why");
  const rows = page.locator("tbody tr");
  assert.match(await rows.nth(5).innerText(), /already in the list/);
  assert.match(await rows.nth(6).innerText(), /needs a clue/);
  // The line that the reader rejected is kept, and stops nothing.
  assert.equal(await cell(page, "Clue 8").inputValue(), "??? - No word");
  await cell(page, "Word 8").fill("eel");
  await cell(page, "Clue 7").fill("A made-up word");
  await press(page, "Remove word 6");
  await settled(page, "A made-up word");
  await page.getByText("left out").waitFor({ state: "detached" });
});

test("borrowed clues are marked once, and there are others", async (t) => {
  const page = await withList(t, "honey\nriver\napple");
  await page.getByText("model-written").waitFor();
  const first = await cell(page, "Clue 1").getAttribute("placeholder");
  await page.getByRole("button", { name: "Another clue" }).first().click();
  const second = await cell(page, "Clue 1").inputValue();
  assert.ok(second && second !== first);
  await settled(page, second.split(" ")[0]);
  assert.ok(s.pdfText(await s.download(page, "Download PDF")).includes(second));
  assert.equal(await page.getByText("model-written").count(), 1);
});

test("an unclear list is a question, and the preview says so", async (t) => {
  const page = await open(t, STUDIO, PHONE);
  await paste(box(page), "perro chien\ngato chat\nvaca vache\noso ours");
  const question = page.getByRole("group", { name: "How to read your list" });
  await question.getByText("Which of these readings did you mean?").waitFor();
  await page.locator(".pages").getByText("Choose how your list is to be read").waitFor();
  await hasWords(page, []);
  await h.assertAccessible(page);
  await h.assertNoSidewaysScroll(page);
  await question.getByText("perro — chien").first().click();
  await hasWords(page, ["perro", "gato", "vaca", "oso"]);
  assert.equal(await question.count(), 0);
});

test("a dropped file is read, and one that cannot be says what to do", async (t) => {
  const page = await open(t, STUDIO);
  await settled(page, "Awake at night");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["Word,Clue\ncat,It purrs\ngoat,It bleats\n"], "Pets.csv"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await hasWords(page, ["cat", "goat"]);
  await page.getByLabel("The first row is a heading").uncheck();
  await hasWords(page, ["Word", "cat", "goat"]);
  await s.chooseFile(page, "Open a file", file("pdf", "%PDF-1.4"));
  await page.getByRole("dialog").getByText("This is a PDF; copy its words").waitFor();
  await press(page, "Close");
  await s.chooseFile(page, "Open a file", file("xlsx", BOOK.subarray(0, 300)));
  await page.getByRole("dialog").getByText("Save or download it again").waitFor();
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /EOCD|zip/);
  assert.equal(await title(page).inputValue(), "Pets");
});

test("a list's spreadsheet opens as the same list", async (t) => {
  const page = await withList(t, `${LIST}\n1/2 - =Half, <or> "so" & on`);
  await title(page).fill("Rivers");
  const [words, clues] = [await column(page, 1), await column(page, 2)];
  const path = await s.download(page, "Download as a spreadsheet");
  await press(page, "New list");
  await s.chooseFile(page, "Open a file", path);
  await hasWords(page, words);
  assert.deepEqual(await column(page, 2), clues);
  assert.equal(await title(page).inputValue(), "Rivers");
});

test("a title typed over the example's stays, and the example's words do not", async (t) => {
  const page = await open(t, STUDIO);
  await settled(page, "Awake at night");
  await title(page).fill("Fruit");
  await box(page).fill("apple - It grows on trees\npear - It is narrow at the top");
  await press(page, "Add to the list");
  await hasWords(page, ["apple", "pear"]);
  assert.equal(await title(page).inputValue(), "Fruit");
});

test("More says when the sheet is no longer the one that was handed out", async (t) => {
  const page = await open(t, STUDIO);
  await settled(page, "Awake at night");
  await s.download(page, "Download PDF");
  const caution = page.getByText("has changed since you handed it out");
  await page.getByRole("button", { name: /^More/ }).click();
  await page.getByRole("dialog").waitFor();
  assert.equal(await caution.count(), 0);
  await page.keyboard.press("Escape");
  await page
    .getByRole("textbox", { name: /^Word 1\b/ })
    .first()
    .fill("burrow");
  await page.getByRole("button", { name: /^More/ }).click();
  await caution.waitFor();
});

test("a change can still be undone after a reload", async (t) => {
  const page = await s.withList(t, "newt - Pond dweller\notter - Swimmer\nheron - Wader");
  await press(page, "Remove word 2");
  await s.hasWords(page, ["newt", "heron"]);
  await page.reload();
  await s.hasWords(page, ["newt", "heron"]);
  await press(page, "Undo");
  await s.hasWords(page, ["newt", "otter", "heron"]);
});

test("one part of a document can be chosen", async (t) => {
  const text =
    "# Pond\n## Birds\nheron - Wader\ncoot - Diver\n## Fish\npike - Hunter\ncarp - Grazer";
  const page = await s.withList(t, text);
  await page.getByText("Not read as you meant?").click();
  await page.getByLabel("Part of the document").selectOption("Fish");
  await s.hasWords(page, ["pike", "carp"]);
  await page.getByLabel("Part of the document").selectOption("All of it");
  await s.hasWords(page, ["heron", "coot", "pike", "carp"]);
});
