// The studio's sheets: how they look, and how they leave it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import * as h from "./common.js";
import * as s from "./studio-steps.js";

const { assertAccessible, blanks, file, LIST, open, PHONE, press } = h;
const { box, cell, download, downloadMore, pdfText, settled, STUDIO, title, withList } = s;

/** Serves the one file at any address, until the test ends. */
async function host(t) {
  const server = createServer((request, response) => {
    const isPage = request.url.startsWith("/school/blanks.html");
    response.writeHead(isPage ? 200 : 404, { "content-type": "text/html" });
    response.end(isPage ? readFileSync(STUDIO) : "");
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/school/blanks.html`;
}

/** Runs in the page. */
function markPrinting() {
  window.print = () => document.body.toggleAttribute("data-printed", true);
}

function link(page) {
  return page.getByLabel("Link", { exact: true }).inputValue();
}

test("it opens with an example, and axe finds nothing serious", async (t) => {
  for (const options of [{}, { ...PHONE, colorScheme: "dark" }]) {
    const page = await open(t, STUDIO, options);
    await settled(page, "Awake at night");
    await press(page, "Options");
    await assertAccessible(page);
    await h.assertNoSidewaysScroll(page);
    await page.getByRole("link", { name: "Play" }).click();
    await page.getByRole("button", { name: "Animals" }).waitFor();
    await assertAccessible(page);
    await h.assertNoSidewaysScroll(page);
  }
});

test("on a Chromebook the options, the page and its key are all in view, and clues wrap", async (t) => {
  const page = await withList(
    t,
    `${LIST}\neel - ${"A long and slippery fish. ".repeat(6)}`,
    s.CHROMEBOOK,
  );
  await press(page, "Options");
  await settled(page, "Answer key");
  const frame = await page.locator(".pages").boundingBox();
  const [sheet, key] = await Promise.all(
    (await page.locator(".pages svg").all()).map((drawing) => drawing.boundingBox()),
  );
  assert.ok(sheet.height > 450 && sheet.y + sheet.height <= frame.y + frame.height);
  assert.ok(key.x > sheet.x + sheet.width && key.x + key.width <= frame.x + frame.width);
  const overflows = (element) => element.scrollHeight > element.clientHeight + 1;
  for (const part of ["html", ".result", ".options"]) {
    assert.ok(!(await page.locator(part).evaluate(overflows)), part);
  }
  assert.ok((await cell(page, "Clue 6").boundingBox()).height > 60);
  assert.ok(!(await cell(page, "Clue 6").evaluate(overflows)));
});

test("a list becomes every kind of file, and is kept with its layout", async (t) => {
  const page = await withList(t, LIST);
  await title(page).fill("Rivers <b>");
  await press(page, "Options");
  await page.getByLabel("Language").selectOption("es");
  await page.getByLabel("Versions").selectOption("2");
  await page.getByLabel("Word bank").check();
  const sheet = pdfText(await download(page, "Download PDF"));
  for (const text of ["Rivers <b>", "Horizontales", "Versión B", "Banco de palabras", "Wading"]) {
    assert.ok(sheet.includes(text), `${text} is not in ${sheet}`);
  }
  assert.doesNotMatch(sheet, /Soluciones/);
  const key = pdfText(await downloadMore(page, "Answer key (PDF)"));
  assert.match(key, /Soluciones/);
  await page.getByLabel("Answer key in the same PDF").check();
  assert.equal(pdfText(await download(page, "Download PDF")), sheet + key);
  const png = await downloadMore(page, "Picture of the grid (PNG)");
  assert.equal(readFileSync(png, "latin1").slice(1, 4), "PNG");
  const ipuz = await downloadMore(page, "File for crossword apps (ipuz)");
  assert.match(blanks("info", ipuz).stdout, /Rivers <b>/);
  const html = await downloadMore(page, "Playable page (HTML)");
  await (await open(t, html)).getByRole("heading", { name: "Verticales" }).waitFor();

  await page.reload();
  await settled(page, "Horizontales");
  assert.equal(pdfText(await downloadMore(page, "Answer key (PDF)")), key);
});

test("Print gives the browser the pages and nothing else", async (t) => {
  const page = await withList(t, LIST, { before: markPrinting });
  await press(page, "Options");
  await page.getByLabel("Answer key in the same PDF").check();
  await press(page, "Print");
  await page.locator("[data-printed]").waitFor();
  const path = file("pdf", await page.pdf({ preferCSSPageSize: true }));
  const pages = pdfText(path).split("\f").slice(0, -1);
  assert.equal(pages.length, 2);
  assert.match(pages[0], /Wading bird/);
  assert.match(pages[1], /Answer key/);
  assert.doesNotMatch(pages.join(), /Your words/);
});

test("words that do not cross, and versions that cannot be made, are explained", async (t) => {
  const page = await withList(t, "cat\ndog\nemu\nfish");
  await page.getByText("the grid is in 4 pieces").waitFor();
  await press(page, "New list");
  await s.addLines(page, "cat - It purrs\ntie - It is worn round the neck");
  await press(page, "Options");
  await page.getByLabel("Versions").selectOption("3");
  await page.getByText("Only 2 of the 3 versions").waitFor();
  assert.equal(await page.getByText("pieces").count(), 0);
});

test("a download says what it lacks, has its kind in its name, and is pictured", async (t) => {
  const page = await withList(t, `${LIST}\notter - Again`);
  await title(page).fill("Rivers");
  await page.getByLabel("Word search").check();
  assert.match(await download(page, "Download PDF"), /Rivers - Word search\.pdf$/);
  await page.getByRole("dialog").getByText("1 word is left out").waitFor();
  await page
    .getByRole("dialog")
    .getByText(/^otter: /)
    .waitFor();
  await press(page, "Close");
  await press(page, "More downloads");
  await page.locator(".entries .paper text", { hasText: "Rivers" }).waitFor();
});

test("a font is offered before a key whose letters ours lacks", async (t) => {
  const list = "さくら - Cherry blossom\nくるま - Car\nまくら - Pillow";
  const page = await withList(t, list, { before: markPrinting });
  await page.getByRole("button", { name: "Choose a font file" }).waitFor();
  await page.locator(".pages .answers text", { hasText: "さ" }).waitFor();
  const downloads = [];
  page.on("download", (saved) => downloads.push(saved));
  await press(page, "More downloads");
  await press(page, "Answer key (PDF)");
  await page.getByRole("dialog", { name: "A font is needed" }).getByText("さ").waitFor();
  await s.chooseFile(page, "Choose a font file", file("ttf", "This is no font"));
  await page.getByText("Choose a .ttf or .otf file").waitFor();
  await press(page, "Close");
  await press(page, "More downloads");
  await press(page, "Answer key (PDF)");
  await page
    .getByRole("dialog", { name: "A font is needed" })
    .getByText("Print", { exact: true })
    .click();
  await page.locator("[data-printed]").waitFor();
  assert.match(await page.locator(".printing").textContent(), /Answer key.*さ|さ.*Answer key/s);
  assert.deepEqual(downloads, []);
});

test("a slow start does not get in the way of typing", async (t) => {
  const before = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message) {
      setTimeout(() => post.apply(this, message), 1000);
    };
  };
  const page = await open(t, STUDIO, { before });
  await press(page, "New list");
  await page.keyboard.type("otter - River swimmer", { delay: 80 });
  assert.equal(await box(page).inputValue(), "otter - River swimmer");
  await press(page, "Options");
  await page.getByLabel("Language").selectOption("es");
});

test("About has the notices that the binary has, and says what a model wrote", async (t) => {
  const page = await open(t, STUDIO, PHONE);
  await press(page, "About");
  await page.getByText("translations are model-written").waitFor();
  const shown = await page.getByRole("region", { name: "Licences" }).textContent();
  assert.equal(shown, blanks("licenses").stdout);
});

test("a download does not wait for a long search to end", async (t) => {
  const page = await withList(t, s.longList(2000));
  await page.locator(".pages text").first().waitFor();
  await title(page).fill("Still typing");
  assert.ok(await page.locator(".working").isVisible());
  const began = Date.now();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.click(".actions .primary"),
  ]);
  t.diagnostic(`2,000 words were downloaded in ${Date.now() - began} ms`);
  assert.match(pdfText(await saved.path()), /Still typing.*Clue 1999/s);
  await page.locator(".pages .answers svg").waitFor();
});

test("from a host, a link and its QR code open the game on a phone", async (t) => {
  const address = await host(t);
  const teacher = await open(t, `${address}?token=secret`);
  await teacher.getByLabel("Word search").check();
  await press(teacher, "Share");
  const shared = await link(teacher);
  assert.ok(shared.startsWith(`${address}#p=`), shared);
  assert.equal(await teacher.getByText("Try the link").getAttribute("href"), shared);
  assert.equal(await teacher.locator("dialog .caution").count(), 0);
  await assertAccessible(teacher);
  const pixels = await teacher.locator(".qr path").evaluate((path) => {
    const paint = new OffscreenCanvas(600, 600).getContext("2d");
    paint.fillStyle = "white";
    paint.fillRect(0, 0, 600, 600);
    paint.fillStyle = "black";
    paint.setTransform(4, 0, 0, 4, 16, 16);
    paint.fill(new Path2D(path.getAttribute("d")));
    return [...paint.getImageData(0, 0, 600, 600).data];
  });
  assert.equal(jsQR(Uint8ClampedArray.from(pixels), 600, 600).data, shared);
  const pupil = await open(t, shared, PHONE);
  await pupil.getByText("Words · 0 of 12").waitFor();

  await teacher.goto(`${address}?token=secret#p=${shared.split("#p=")[1].slice(0, -9)}`);
  await teacher.getByText("cut short or changed").waitFor();
  const german = await open(t, shared.slice(0, -9), { locale: "de-DE" });
  assert.doesNotMatch(await german.getByRole("alert").textContent(), /cut short/);
  assert.equal(await german.locator("html").getAttribute("lang"), "de");
});

test("from a disk, Share asks once for an address, and warns of a long link", async (t) => {
  const page = await withList(t, LIST);
  await press(page, "Share");
  const address = page.getByLabel("Address of the hosted studio");
  await address.fill(pathToFileURL(STUDIO).href);
  await press(page, "Use this address");
  await page.getByText("Give a whole address").waitFor();
  await address.fill("https://me:secret@school.example/blanks.html?token=1#make");
  await press(page, "Use this address");
  assert.match(await link(page), /^https:\/\/school\.example\/blanks\.html#p=\d/);

  await page.reload();
  await s.paste(box(page), s.longList(200));
  await page.getByText("205 words").waitFor();
  await press(page, "Share");
  await page.getByText("too many for Google Classroom").waitFor();
  await page.getByText(/too fine to scan|too large for a QR code/).waitFor();
  await press(page, "Change the address for links");
  await press(page, "There is none");
  await page.keyboard.press("Escape");
  await press(page, "Share");
  const html = await download(page, "Download the playable page");
  assert.equal(await address.count(), 0);
  assert.equal(h.gameIn(html).entries.length, 205);
});

test("the preview has flash cards' backs beside their fronts", async (t) => {
  const page = await withList(t, "otter - Swimmer\nbadger - Digger\nswift - Flier");
  await page.getByLabel("Flash cards").check();
  const spread = page.locator(".spread").first();
  await spread.locator("text", { hasText: "Print on both sides" }).waitFor();
  const front = await spread.locator("text", { hasText: "badger" }).boundingBox();
  const back = await spread.locator("text", { hasText: "Digger" }).boundingBox();
  assert.ok(back.x > front.x && Math.abs(back.y - front.y) < front.height);
});

test("a newspaper's grid is dense, and keeps its squares when its words are shaded", async (t) => {
  const page = await withList(t, "otter - Swimmer\nheron - Wader");
  await page.getByLabel("Newspaper crossword").check();
  await page.getByText("with model-written clues").waitFor();
  await settled(page, "Wader");
  const texts = () => page.locator(".pages text").allTextContents();
  const before = await texts();
  const drawn = () => page.locator(".pages").innerHTML();
  const plain = await drawn();
  await press(page, "Options");
  await page.getByLabel("Shade my words").check();
  await s.becomes(async () => (await drawn()) !== plain, true);
  await settled(page, "Wader");
  assert.deepEqual(await texts(), before);
});
