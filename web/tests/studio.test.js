import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import jsQR from "jsqr";
import * as h from "./common.js";

const { assertAccessible, blanks, file, LIST, letters, open, PHONE, press } = h;
const STUDIO = join(h.ROOT, "target", "web", "blanks.html");

async function settled(page, text) {
  await page.locator(".pages text").getByText(text).first().waitFor();
  await page.locator(".working").waitFor({ state: "hidden" });
}

async function withList(t, text, options) {
  const page = await open(t, STUDIO, options);
  await press(page, "New list");
  await page.getByLabel("Type or paste").fill(text);
  return page;
}

async function download(page, name) {
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const path = file(saved.suggestedFilename());
  await saved.saveAs(path);
  return path;
}

function pdfText(path) {
  return execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" });
}

/** Serves the built folder under /school/, until the test ends. */
async function host(t) {
  const server = createServer((request, response) => {
    const name = request.url.match(/^\/school\/(blanks\.html|blanks-offline\.js)(\?|$)/)?.[1];
    response.writeHead(name ? 200 : 404, {
      "content-type": name?.endsWith(".js") ? "text/javascript" : "text/html",
      "cache-control": "no-store",
    });
    response.end(name && readFileSync(join(STUDIO, "..", name)));
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const close = () => server.close().closeAllConnections();
  t.after(close);
  return { address: `http://127.0.0.1:${server.address().port}/school/blanks.html`, close };
}

test("it opens with an example, and axe finds nothing serious", async (t) => {
  for (const options of [{}, { ...PHONE, colorScheme: "dark" }]) {
    const page = await open(t, STUDIO, options);
    await settled(page, "Awake at night");
    await press(page, "Options");
    await assertAccessible(page);
    await h.assertNoSidewaysScroll(page);
    await page.getByRole("link", { name: "Play" }).click();
    await page.getByRole("button", { name: "animals" }).waitFor();
    await assertAccessible(page);
    await h.assertNoSidewaysScroll(page);
  }
});

test("a typed list becomes every kind of file, and is kept with its layout", async (t) => {
  const page = await withList(t, LIST);
  await page.getByLabel("Title").fill("Rivers <b>");
  await press(page, "Options");
  await page.getByLabel("Language").selectOption("es");
  await page.getByLabel("Versions").selectOption("2");
  await page.getByLabel("Word bank").check();
  const sheet = pdfText(await download(page, "Download PDF"));
  for (const text of [
    "Rivers <b>",
    "Horizontales",
    "Versión B",
    "Banco de palabras",
    "Wading bird",
  ]) {
    assert.ok(sheet.includes(text), `${text} is not in ${sheet}`);
  }
  await press(page, "More downloads");
  const key = pdfText(await download(page, "Answer key (PDF)"));
  assert.match(key, /Soluciones/);
  assert.equal(
    readFileSync(await download(page, "Picture of the grid (PNG)"), "latin1").slice(1, 4),
    "PNG",
  );
  assert.match(
    blanks("info", await download(page, "File for crossword apps (ipuz)")).stdout,
    /Rivers <b>/,
  );
  const html = await download(page, "Playable page (HTML)");
  await (await open(t, html)).getByRole("heading", { name: "Verticales" }).waitFor();

  await page.reload();
  assert.equal(await page.getByLabel("Type or paste").inputValue(), LIST);
  await settled(page, "Horizontales");
  await press(page, "More downloads");
  assert.equal(pdfText(await download(page, "Answer key (PDF)")), key);
});

test("a slow start does not get in the way of typing", async (t) => {
  const before = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message) {
      setTimeout(() => post.apply(this, message), 1000);
    };
  };
  const page = await withList(t, "", { before });
  await page.keyboard.type("otter - River swimmer", { delay: 80 });
  assert.equal(await page.getByLabel("Type or paste").inputValue(), "otter - River swimmer");
  const early = await withList(t, "", { before });
  await press(early, "Options");
  await early.getByLabel("Language").selectOption("es");
});

test("problems stand on their rows, and the table mends them", async (t) => {
  const page = await withList(t, `${LIST}\nOtter - Again\nzyxxa\nhoney`);
  await press(page, "2 words are left out. See why");
  const rows = page.locator("tbody tr");
  assert.match(await rows.nth(5).innerText(), /already in the list/);
  assert.match(await rows.nth(6).innerText(), /needs a clue/);
  assert.match(await rows.nth(7).innerText(), /model-written/);
  await page.getByLabel("Clue 7").fill("A made-up word");
  await press(page, "Remove word 6");
  await settled(page, "A made-up word");
  assert.equal(await page.getByText("left out").count(), 0);
  assert.match(
    await page.getByLabel("Type or paste").inputValue(),
    /fish\nzyxxa - A made-up word\nhoney$/,
  );
});

test("text that cannot be read is kept, whatever is pressed", async (t) => {
  const text = `${LIST}\n??? - No word`;
  const page = await withList(t, text);
  await page.getByText("has no letters").waitFor();
  await press(page, "Add a word");
  await page.keyboard.type("eel - Slippery fish");
  await page.getByText("has no letters").waitFor();
  await page.reload();
  const box = page.getByLabel("Type or paste");
  assert.equal(await box.inputValue(), `${text}\neel - Slippery fish`);
  await box.fill(`${LIST}\neel - Slippery fish`);
  await press(page, "Add a word");
  await page.getByLabel("Word 7", { exact: true }).fill("pike");
  assert.equal(await box.inputValue(), `${LIST}\neel - Slippery fish\npike`);
});

test("About has the notices that the binary has", async (t) => {
  const page = await open(t, STUDIO, PHONE);
  await press(page, "About");
  const shown = await page.getByRole("region", { name: "Licences" }).textContent();
  assert.equal(shown, blanks("licenses").stdout);
});

test("a dropped file is read, and the reader's choices can be changed", async (t) => {
  const page = await open(t, STUDIO);
  await settled(page, "Awake at night");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["English,Spanish\ncat,gato\ngoat,cabra\n"], "Pets.csv"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await page.getByText("Found 2 words").waitFor();
  const first = await page.getByLabel("Word 1", { exact: true }).inputValue();
  await page.getByLabel("Words are in").selectOption(first === "cat" ? "2" : "1");
  await settled(page, first === "cat" ? /^goat$/ : /^cabra$/);
  await page.getByLabel("The first row is a heading").uncheck();
  await page.getByText("Found 3 words").waitFor();
  await page.locator("[type=file]").setInputFiles(file("pdf", "%PDF-1.4"));
  await page.getByRole("dialog").getByText("This is a PDF").waitFor();
  assert.equal(await page.getByLabel("Title").inputValue(), "Pets");
});

test("an unclear list is a question, and a plain one is read alike for every kind", async (t) => {
  const page = await withList(t, "perro chien\ngato chat\nvaca vache\noso ours", PHONE);
  const question = page.getByRole("group", { name: "How to read your list" });
  await question.getByText("Which did you mean?").waitFor();
  assert.equal(await page.getByLabel("Word 1", { exact: true }).count(), 0);
  await assertAccessible(page);
  await h.assertNoSidewaysScroll(page);
  await question
    .getByRole("button", { name: /perro — chien/ })
    .first()
    .click();
  await page.getByText("Found 4 words").waitFor();
  assert.equal(await page.getByLabel("Word 1", { exact: true }).inputValue(), "perro");
  assert.equal(await question.count(), 0);

  await page.getByLabel("Type or paste").fill("sea lion\nice cream\nsquid");
  await page.getByText("Found 3 words").waitFor();
  assert.equal(await page.getByLabel("Word 1", { exact: true }).inputValue(), "sea lion");
});

test("long work shows progress, can be stopped, and never holds up the page", async (t) => {
  const word = (n) =>
    [...((n + 9) * 7919 * 104729).toString(10)].map((digit) => "etaoinsrld"[digit]).join("");
  const page = await withList(
    t,
    Array.from({ length: 400 }, (_, n) => `${word(n)} - Clue ${n} of many`).join("\n"),
  );
  await page.locator(".pages > svg").getByText("Across").first().waitFor();
  await page.getByLabel("Title").fill("Still typing");
  await press(page, "Stop");
  await settled(page, "Still typing");
  assert.match(pdfText(await download(page, "Download PDF")), /Clue 399/);
});

test("a failure in the worker loses no list, even where nothing can be stored", async (t) => {
  const page = await withList(t, LIST, { before: h.refuseStorage });
  await settled(page, "Wading bird");
  await page.getByText("not saving your list").waitFor();
  await page.workers()[0].evaluate(() => {
    JSON.parse = () => {
      throw new Error("a fault for the test");
    };
  });
  await press(page, "Another layout");
  await page.getByText("Something went wrong").waitFor();
  await press(page, "Try again");
  await settled(page, "Wading bird");
  await press(page, "Play");
  await press(page, "Back");
  assert.equal(await page.getByLabel("Type or paste").inputValue(), LIST);
});

test("today's puzzles are the terminal's, and games in progress are listed", async (t) => {
  const page = await open(t, STUDIO);
  await page.getByRole("link", { name: "Play" }).click();
  for (const size of ["mini", "midi", "quick", "full"]) {
    const { id, cells } = h.gameIn(h.exported("new", size, "--daily"));
    await page.getByRole("button", { name: size }).click();
    await page.getByRole("grid").waitFor();
    assert.ok(page.url().endsWith(id), size);
    await page.keyboard.type(cells.find((cell) => cell.answer).answer);
    await press(page, "Back");
  }
  await page.locator("[type=file]").setInputFiles(h.fixture("features.ipuz"));
  await page.getByRole("grid").waitFor();
  await page.keyboard.type("hen");
  await press(page, "Back");
  await press(page, "animals");
  await page.getByText("Misses left: 10").waitFor();
  await press(page, "Back");
  await page.reload();
  assert.equal(await page.getByRole("link", { name: "% done" }).count(), 6);
  await page.getByRole("link", { name: "& more 27% done" }).click();
  await page.getByRole("grid").waitFor();
  assert.equal(await letters(page), "HEN.....H.......");
});

test("a link and its QR code open the game on a phone, offline too", async (t) => {
  const { address, close } = await host(t);
  const teacher = await open(t, `${address}?token=secret`);
  await teacher.getByLabel("Word search").check();
  await press(teacher, "Share");
  const link = await teacher.getByLabel("Link", { exact: true }).inputValue();
  assert.ok(link.startsWith(`${address}#p=`), link);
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
  assert.equal(jsQR(Uint8ClampedArray.from(pixels), 600, 600).data, link);

  const pupil = await open(t, link, PHONE);
  await pupil.getByText("Words · 0 of 12").waitFor();
  await pupil.evaluate(() => navigator.serviceWorker.ready);
  close();
  await pupil.reload();
  await pupil.getByText("Words · 0 of 12").waitFor();
  for (const damaged of [link.slice(0, -9), link.replace(/.(.{40})$/, "_-$1"), `${address}#p=`]) {
    await pupil.goto("about:blank");
    await pupil.goto(damaged);
    await pupil.getByText("cut short or changed").waitFor();
  }
});

test("version 1 of the browser's storage opens whole", async (t) => {
  const stored = readFileSync(h.fixture("storage-v1.json"), "utf8");
  const page = await open(t, STUDIO, { before: `Object.assign(localStorage, ${stored})` });
  await settled(page, "Wading bird");
  assert.equal(await page.getByLabel("Title").inputValue(), "Rivers");
  assert.equal(await page.getByLabel("Word 5", { exact: true }).inputValue(), "sea horse");
  const shown = { Rivers: null, Hidden: "Words · 1 of 5", Guessed: "Misses left: 9" };
  for (const [title, text] of Object.entries(shown)) {
    await page.getByRole("link", { name: "Play" }).click();
    await page.getByRole("link", { name: title }).click();
    if (!text) await page.getByRole("gridcell", { name: /^Z, Pencil/ }).waitFor();
    else await page.getByText(text).waitFor();
    await press(page, "Back");
  }
});
